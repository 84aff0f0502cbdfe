//! The gadgets that an actor carries. Its pawn keeps the cooldown of each, under the gadget's id.

use v4_core::Ticks;
use v4_core::gadgets::Gadget;

use crate::state::GadgetSlot;
use crate::{Actor, ActorId, Place, World, WorldMut};

impl<'a> World<'a> {
    /// The gadget that an actor has in hand, its charges, and the time until it is ready.
    pub fn in_hand(self, actor: &Actor) -> Option<(&'a Gadget, u8, Ticks)> {
        let slot = actor.belt.pouches.first()?;
        let wait = actor.pawn.cooldown(&self.rules.gameplay, slot.gadget.cast());
        Some((self.gadgets().get(slot.gadget)?, slot.charges, wait))
    }
}

impl WorldMut<'_> {
    pub(crate) fn equip(&mut self, id: ActorId, gadget: &Gadget) {
        let slot = GadgetSlot {
            gadget: gadget.id.key(),
            charges: gadget.profile.charges,
            saved_ready: None,
        };
        if let Some(actor) = self.actor_mut(id) {
            actor.belt.pouches.push(slot);
        }
    }

    /// Has an actor take the next of its gadgets in hand.
    pub fn next_gadget(&mut self, id: ActorId) {
        if let Some(actor) = self.actor_mut(id).filter(|it| it.belt.pouches.len() > 1) {
            actor.belt.pouches.rotate_left(1);
            self.say("field-swap");
        }
    }

    /// Uses the gadget in hand through a verb, toward a point. Returns whether it had a charge, was ready, and the verb began.
    pub fn use_gadget(&mut self, id: ActorId, verb: &str, aim: impl Place) -> bool {
        let is_used = self.check_gadget(id) && self.verb(id, verb, []);
        if is_used {
            self.spend_gadget(id, aim);
        }
        is_used
    }

    /// Whether the gadget in hand has a charge and is ready. If not, the player is told.
    pub fn check_gadget(&mut self, id: ActorId) -> bool {
        let world = self.world();
        match world.actor(id).and_then(|it| world.in_hand(it)) {
            None | Some((_, 0, _)) => self.say("field-no-charges"),
            Some((.., wait)) if !wait.is_zero() => self.say("field-not-ready"),
            Some(_) => return true,
        }
        false
    }

    /// Sends the gadget in hand toward a point, with no verb, if it passes [`check_gadget`](Self::check_gadget).
    pub fn spend_gadget(&mut self, id: ActorId, aim: impl Place) {
        let rules = self.rules;
        let Some(actor) = self.check_gadget(id).then(|| self.actor_mut(id)).flatten() else {
            return;
        };
        let slot = &mut actor.belt.pouches[0];
        let Some(gadget) = rules.gadgets.get(slot.gadget) else { return };
        slot.charges -= 1;
        actor.pawn.start_cooldown(&rules.gameplay, slot.gadget.cast(), gadget.profile.cooldown);
        self.launch(id, gadget.id.key(), aim);
    }
}
