//! The gadgets that an actor carries.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::gadgets::Gadget;
use v4_core::{Key, Tick, Ticks};

use crate::{Actor, ActorId, Turn, World, ticks};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Belt {
    /// The first is in hand.
    pouches: Vec<Pouch>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Pouch {
    gadget: Key<Gadget>,
    charges: u8,
    ready: Tick,
}

impl<'a> World<'a> {
    /// The gadget that an actor has in hand, its charges, and the time until it is ready.
    pub fn in_hand(self, actor: &Actor) -> Option<(&'a Gadget, u8, Ticks)> {
        let pouch = actor.belt.pouches.first()?;
        Some((self.gadgets().get(pouch.gadget)?, pouch.charges, pouch.ready.since(self.now())))
    }
}

impl Turn<'_> {
    pub(crate) fn equip(&mut self, id: ActorId, gadget: &Gadget) {
        let pouch =
            Pouch { gadget: gadget.id.key(), charges: gadget.profile.charges, ready: Tick(0) };
        self.actor_mut(id).into_iter().for_each(|it| it.belt.pouches.push(pouch));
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
                let pouch =
                    Pouch { gadget, charges: charges - 1, ready: self.field.now + ticks(cooldown) };
                self.actor_mut(id).into_iter().for_each(|it| it.belt.pouches[0] = pouch);
                self.launch(id, gadget, aim);
                return true;
            }
            Some(_) => {}
        }
        false
    }
}
