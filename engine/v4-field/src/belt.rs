//! The gadgets that an actor carries.

use glam::Vec2;
use v4_core::gadgets::Gadget;
use v4_core::{Tick, Ticks};

use crate::state::GadgetSlot;
use crate::{Actor, ActorId, World, WorldMut, ticks};

impl<'a> World<'a> {
    /// The gadget that an actor has in hand, its charges, and the time until it is ready.
    pub fn in_hand(self, actor: &Actor) -> Option<(&'a Gadget, u8, Ticks)> {
        let slot = actor.belt.pouches.first()?;
        Some((self.gadgets().get(slot.gadget)?, slot.charges, slot.ready.since(self.now())))
    }
}

impl WorldMut<'_> {
    pub(crate) fn equip(&mut self, id: ActorId, gadget: &Gadget) {
        let slot =
            GadgetSlot { gadget: gadget.id.key(), charges: gadget.profile.charges, ready: Tick(0) };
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
    pub fn use_gadget(&mut self, id: ActorId, verb: &str, aim: Vec2) -> bool {
        let world = self.world();
        let held = world.actor(id).and_then(|it| world.in_hand(it));
        match held.map(|(gadget, charges, wait)| {
            (gadget.id.key(), gadget.profile.cooldown, charges, wait)
        }) {
            None | Some((.., 0, _)) => self.say("field-no-charges"),
            Some((.., wait)) if !wait.is_zero() => self.say("field-not-ready"),
            Some((gadget, cooldown, charges, _)) if self.verb(id, verb, []) => {
                let slot = GadgetSlot {
                    gadget,
                    charges: charges - 1,
                    ready: self.field.now + ticks(cooldown),
                };
                if let Some(actor) = self.actor_mut(id) {
                    actor.belt.pouches[0] = slot;
                }
                self.launch(id, gadget, aim);
                return true;
            }
            Some(_) => {}
        }
        false
    }
}
