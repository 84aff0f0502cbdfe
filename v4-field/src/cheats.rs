use v4_core::Outcome;
use v4_core::cheats::{Cheat, Invocation};

use crate::Turn;

pub(crate) fn all() -> [Cheat; 2] {
    [Cheat::new("god", "Nothing hurts your side"), Cheat::new("win", "Wins the mission")]
}

impl Turn<'_> {
    pub(crate) fn cheat(&mut self, cheat: &Invocation) {
        match cheat.name() {
            "god" => self.field.mercy = 0.0,
            "win" => self.end(Outcome::Cleared),
            _ => {}
        }
    }
}
