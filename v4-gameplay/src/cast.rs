use serde::{Deserialize, Serialize};
use v4_core::Key;

use crate::formula::Values;
use crate::{Effect, EntityId};

/// How many triggers deep a chain of effects may go, as when two pawns both wear thorns.
pub const MAX_CHAIN_DEPTH: u8 = 8;
/// How many reactions one signal or one delivery may set off in all, however shallow each is.
pub const MAX_CHAIN_LENGTH: usize = 10_000;

/// One effect on its way to one pawn, with what it captured from its source.
///
/// It is plain data: keep it on a projectile, and [`Pawn::receive`](crate::Pawn::receive) it on
/// impact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delivery<E> {
    pub(crate) effect: Key<Effect>,
    pub(crate) source: E,
    pub(crate) target: E,
    pub(crate) captured: Values,
    /// How many triggers led to it.
    pub(crate) depth: u8,
}

impl<E: EntityId> Delivery<E> {
    /// The effect to apply.
    pub fn effect(&self) -> Key<Effect> {
        self.effect
    }

    /// The id of the pawn that sent the effect.
    pub fn source(&self) -> E {
        self.source
    }

    /// The id of the pawn that the effect is addressed to.
    pub fn target(&self) -> E {
        self.target
    }
}

/// The effects that a pawn sends to its targets, in order. Nothing happens to them until you
/// [`deliver`](Cast::deliver) it, so no pawn ever borrows another.
#[must_use = "its targets are not hit until it is delivered"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast<E>(pub(crate) Vec<Delivery<E>>);

impl<E: EntityId> Cast<E> {
    /// The cast's deliveries, in order: one for each effect and target.
    pub fn deliveries(&self) -> &[Delivery<E>] {
        &self.0
    }
}

impl<E> IntoIterator for Cast<E> {
    type Item = Delivery<E>;
    type IntoIter = std::vec::IntoIter<Delivery<E>>;
    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}
