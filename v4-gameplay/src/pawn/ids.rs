//! The ids of what a pawn is granted.

use serde::{Deserialize, Serialize};

use crate::EntityId;

/// Numbers each grant, stack and run on a pawn, in order of age.
pub(super) type Serial = u64;

/// A handle to one grant: an ability, a tag, a stat block or one stack of an effect. See
/// [`Pawn::revoke`](crate::Pawn::revoke).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Receipt<E> {
    pub(super) pawn: E,
    pub(super) serial: Serial,
}

impl<E: EntityId> Receipt<E> {
    /// The id of the pawn that holds the grant.
    pub fn pawn(&self) -> E {
        self.pawn
    }

    /// The grant's number among those of its pawn, from 1, for a script that can hold only numbers.
    pub fn number(&self) -> u64 {
        self.serial
    }

    /// The receipt that has this pawn and this [`number`](Self::number).
    pub fn from_number(pawn: E, number: u64) -> Receipt<E> {
        Receipt { pawn, serial: number }
    }
}
