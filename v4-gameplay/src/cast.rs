use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, Hash};

use serde::{Deserialize, Serialize};
use v4_core::Key;

use crate::formula::Values;
use crate::{Definitions, Effect, EntityId, Pawn, Receipt, Refusal};

/// How many triggers deep a chain of effects may go, as when two pawns both wear thorns.
pub const MAX_CHAIN_DEPTH: u8 = 8;

/// How many reactions one cause may set off in all, however shallow each is.
pub const MAX_CHAIN_LENGTH: usize = 10_000;

/// One effect on its way to one pawn, with what it captured from its source.
///
/// It is plain data: keep it on a projectile, and [`Pawn::receive`] it on impact.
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
    /// What it carries.
    pub fn effect(&self) -> Key<Effect> {
        self.effect
    }

    /// Who sent it.
    pub fn source(&self) -> E {
        self.source
    }

    /// Whom it is for.
    pub fn target(&self) -> E {
        self.target
    }
}

/// How one [`Delivery`] went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Delivered<E> {
    /// What was sent.
    pub delivery: Delivery<E>,
    /// A receipt if the effect lasts, or why the target refused it.
    pub result: Result<Option<Receipt<E>>, Refusal>,
}

/// The effects that a pawn sends to its targets, in order. Nothing happens to them until you
/// [`deliver`](Cast::deliver) it, so no pawn ever borrows another.
#[must_use = "its targets are not hit until it is delivered"]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cast<E>(pub(crate) Vec<Delivery<E>>);

impl<E: EntityId> Cast<E> {
    /// Applies each effect to its target, and then whatever those set off. Returns how each went.
    pub fn deliver(
        self,
        definitions: &Definitions,
        pawns: &mut (impl Pawns<E> + ?Sized),
    ) -> Vec<Delivered<E>> {
        let limit = self.0.len() + MAX_CHAIN_LENGTH;
        let (mut queue, mut results) = (VecDeque::from(self.0), Vec::new());
        while let Some(delivery) = queue.pop_front() {
            let result = match pawns.pawn_mut(delivery.target) {
                _ if results.len() >= limit => Err(Refusal::Runaway),
                Some(pawn) => {
                    pawn.land(definitions, &delivery, |reactions| queue.extend(reactions.0))
                }
                None => Err(Refusal::TargetGone),
            };
            results.push(Delivered { delivery, result });
        }
        results
    }

    /// What it holds.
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

/// Wherever you keep your pawns. One pawn, slices and maps have it already.
pub trait Pawns<E> {
    /// The pawn of that entity, if it still exists.
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>>;
}

impl<E: EntityId> Pawns<E> for Pawn<E> {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        (self.id() == id).then_some(self)
    }
}

impl<E, P: Pawns<E> + ?Sized> Pawns<E> for &mut P {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        P::pawn_mut(self, id)
    }
}

/// Searches from the front, so prefer a map for many pawns.
impl<E: EntityId, P: Pawns<E>> Pawns<E> for [P] {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        self.iter_mut().find_map(|pawns| pawns.pawn_mut(id))
    }
}

impl<E: EntityId, P: Pawns<E>, const N: usize> Pawns<E> for [P; N] {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        self[..].pawn_mut(id)
    }
}

impl<E: EntityId, P: Pawns<E>> Pawns<E> for Vec<P> {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        self[..].pawn_mut(id)
    }
}

impl<E: Ord> Pawns<E> for BTreeMap<E, Pawn<E>> {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        self.get_mut(&id)
    }
}

#[expect(clippy::disallowed_types, reason = "it is only looked up in, never iterated")]
impl<E: Eq + Hash, S: BuildHasher> Pawns<E> for std::collections::HashMap<E, Pawn<E>, S> {
    fn pawn_mut(&mut self, id: E) -> Option<&mut Pawn<E>> {
        self.get_mut(&id)
    }
}
