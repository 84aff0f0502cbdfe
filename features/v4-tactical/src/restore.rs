//! The way back in for a breach that was saved.

use v4_field::{Ground, InvalidState, World};

use crate::Tactical;

impl Tactical {
    /// Supplies that the level no longer has are gone.
    pub(crate) fn restored(mut self, world: World<'_>) -> Result<Self, InvalidState> {
        let is_the_hero = world
            .hero()
            .is_none_or(|hero| hero.id() == self.hero && world.kind(hero).gun.is_some());
        InvalidState::unless(
            is_the_hero,
            "hero",
            "is not the first friend in the cast, with a gun",
        )?;
        let is_a_door = self.door.is_none_or(|cell| world.level().ground(cell) == Ground::Door);
        InvalidState::unless(is_a_door, "door", "is not a door of the level")?;
        self.supplies.retain(|cell| world.level().has_mark(*cell, "supply"));
        Ok(self)
    }
}
