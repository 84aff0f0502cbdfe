//! The way back in for either side of a prediction that was saved.

use v4_core::InvalidState;

use super::{Authority, MAX_PENDING, Predictor};
use crate::{Definitions, EntityId};

impl<E: EntityId> Predictor<E> {
    /// Takes back a predictor that was read from a save, or says why it cannot be played on. Its
    /// pawn goes through [`Pawn::restore`](crate::Pawn::restore).
    pub fn restore(mut self, definitions: &Definitions) -> Result<Self, InvalidState> {
        InvalidState::unless_countable(self.last_update, "last_update")?;
        let keys = self.pending.iter().map(|request| request.key);
        let is_a_queue = self.pending.len() <= MAX_PENDING
            && keys.clone().is_sorted_by(|one, other| one < other)
            && keys.max() <= Some(self.last_key);
        InvalidState::unless(is_a_queue, "pending", "are not the latest requests, in order")?;
        self.pawn = self.pawn.restore(definitions).map_err(|fault| fault.within("pawn"))?;
        Ok(self)
    }
}

impl<E: EntityId> Authority<E> {
    /// Takes back an authority that was read from a save, or says why it cannot be played on.
    pub fn restore(self) -> Result<Self, InvalidState> {
        InvalidState::unless_countable(self.updates, "updates")?;
        let is_a_queue = self.waiting.len() <= MAX_PENDING
            && self
                .waiting
                .iter()
                .all(|(key, request)| *key == request.key && *key > self.answered);
        InvalidState::unless(
            is_a_queue,
            "waiting",
            "are not unanswered requests, each under its key",
        )?;
        Ok(self)
    }
}
