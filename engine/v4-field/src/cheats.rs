use v4_core::Outcome;
use v4_core::cheats::{Cheat, Invocation};

use crate::WorldMut;
use crate::state::Aid;

pub(crate) fn all() -> [Cheat; 2] {
    [Cheat::new("god", "Nothing hurts your side"), Cheat::new("win", "Wins the mission")]
}

impl WorldMut<'_> {
    pub(crate) fn cheat(&mut self, cheat: &Invocation) {
        match cheat.name() {
            "god" => {
                self.field.aid = Aid::God;
                for actor in &mut self.field.actors {
                    actor.take_aid(&self.rules.gameplay, Aid::God);
                }
            }
            "win" => self.end(Outcome::Cleared),
            _ => {}
        }
    }
}
