//! Applying a cast to the pawns that it is addressed to.

use std::collections::{BTreeMap, VecDeque};
use std::hash::{BuildHasher, Hash};

use crate::{Cast, Definitions, Delivery, EntityId, MAX_CHAIN_LENGTH, Pawn, Receipt, Refusal};

/// The result of applying one [`Delivery`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Delivered<E> {
    /// The delivery that was applied or refused.
    pub delivery: Delivery<E>,
    /// A receipt if the effect lasts, or the reason why the target refused it.
    pub result: Result<Option<Receipt<E>>, Refusal>,
}

impl<E: EntityId> Cast<E> {
    /// Applies each effect to its target, and then any reactions that those trigger. Returns the
    /// result of each.
    pub fn deliver(
        self,
        definitions: &Definitions,
        pawns: &mut (impl Pawns<E> + ?Sized),
    ) -> Vec<Delivered<E>> {
        // Each delivery of the cast begins a chain, with a limit of its own.
        let (mut lengths, mut results) = (vec![0; self.0.len()], Vec::new());
        let mut queue = VecDeque::from_iter(self.0.into_iter().enumerate());
        while let Some((chain, delivery)) = queue.pop_front() {
            let result = match pawns.pawn_mut(delivery.target) {
                _ if lengths[chain] > MAX_CHAIN_LENGTH => Err(Refusal::Runaway),
                Some(pawn) => pawn.apply_incoming(definitions, &delivery, |reactions| {
                    queue.extend(reactions.into_iter().map(|reaction| (chain, reaction)));
                }),
                None => Err(Refusal::TargetGone),
            };
            lengths[chain] += 1;
            results.push(Delivered { delivery, result });
        }
        results
    }
}

/// Storage in which a pawn can be looked up by its id. A single pawn, slices and maps implement it.
pub trait Pawns<E> {
    /// The pawn of entity `id`, if it still exists.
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
