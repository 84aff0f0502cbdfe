//! The way back in for a breach that was saved.

use v4_field::{InvalidState, World};

use crate::Tactical;

impl Tactical {
    /// Supplies that the level no longer has are gone.
    pub(crate) fn restored(mut self, world: World<'_>) -> Result<Self, InvalidState> {
        let is_armed = world.players().all(|player| world.kind(player).gun.is_some());
        InvalidState::unless(is_armed, "players", "have no gun")?;
        InvalidState::unless(
            self.rounds.is_some() == world.is_versus(),
            "rounds",
            "are not those of this mode",
        )?;
        self.supplies.retain(|cell| world.level().has_mark(*cell, "supply"));
        Ok(self)
    }
}
