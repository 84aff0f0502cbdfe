//! Seeding a pawn, and rolling its chances.

use super::Pawn;
use super::pawn_mut::PawnMut;
use crate::dice::{Dice, mix};
use crate::{Definitions, EntityId};

impl<E: EntityId> Pawn<E> {
    /// This pawn, with its chances rolled from `seed`. The rolls are part of its state, so they save,
    /// rewind and predict with it.
    ///
    /// Give each pawn a seed of its own, and each game others. With none, a pawn still rolls fairly,
    /// but two pawns whose fights are alike in every way have the same luck.
    #[must_use]
    pub fn seeded(mut self, seed: u64) -> Self {
        self.dice = Some(Box::new(Dice::new(seed)));
        self
    }

    /// This pawn's part in the rolls of the `nth` effect that it sends in a call.
    #[inline]
    pub(super) fn salt(&self, definitions: &Definitions, nth: usize) -> u64 {
        if !definitions.has_chance {
            return 0;
        }
        let seed = self.dice.as_ref().map_or(0, |dice| dice.seed);
        mix(mix(mix(seed, self.now.0), self.last_serial), nth as u64)
    }
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// From 0 up to, and never, 1.
    #[inline]
    pub(super) fn random(&mut self) -> f32 {
        self.pawn.dice.get_or_insert_default().roll(self.stream)
    }

    /// What is certain either way takes no roll.
    #[inline]
    pub(super) fn roll(&mut self, chance: f32) -> bool {
        chance >= 1.0 || (chance > 0.0 && self.random() < chance)
    }
}
