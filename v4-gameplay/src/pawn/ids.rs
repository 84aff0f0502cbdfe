//! The ids of pawns, and of what they are granted.

use serde::{Deserialize, Serialize};

/// The host's id for an entity: an index, an ECS handle, anything `Copy + Eq`.
pub trait EntityId: Copy + Eq {}

impl<E: Copy + Eq> EntityId for E {}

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
}
