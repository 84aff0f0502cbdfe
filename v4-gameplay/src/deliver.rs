//! Applying a cast to the pawns that it is addressed to.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::{self, Debug, Display};
use std::hash::{BuildHasher, Hash};

use v4_core::Printable;

use crate::chain::ChainLengths;
use crate::pawn::Impact;
use crate::wording::name_in;
use crate::{Cast, Definitions, Delivery, EntityId, Hit, Pawn, Receipt, Refusal};

/// The result of applying one [`Delivery`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Delivered<E> {
    /// The delivery that was applied or refused.
    pub delivery: Delivery<E>,
    /// A receipt if the effect lasts, or the reason why the target refused it.
    pub result: Result<Option<Receipt<E>>, Refusal>,
    impact: Impact<E>,
}

impl<E> Delivered<E> {
    /// The damage or healing that the effect did as it landed. Later pulses are [`Event::Hit`](crate::Event::Hit)s
    /// of the target.
    pub fn hit(&self) -> Option<&Hit<E>> {
        if let Impact::Hit(hit) = &self.impact { Some(hit) } else { None }
    }

    /// Whether the effect has a `chance` that did not come up.
    pub fn has_missed(&self) -> bool {
        matches!(self.impact, Impact::Missed)
    }
}

impl<E: Debug> Delivered<E> {
    /// What came of the delivery, as one line. The wording may change between releases.
    pub fn display(&self, definitions: &Definitions) -> impl Display {
        let (effect, target) =
            (name_in(&definitions.effects, self.delivery.effect), &self.delivery.target);
        Printable(fmt::from_fn(move |to| match (&self.result, &self.impact) {
            (Err(refusal), _) => write!(to, "{effect} on {target:?} refused: {refusal}"),
            (_, Impact::Hit(hit)) => write!(to, "{}", hit.display(definitions)),
            (_, Impact::Missed) => write!(to, "{effect} missed {target:?}"),
            (_, Impact::Other) => write!(to, "{effect} landed on {target:?}"),
        }))
    }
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
        let (mut own, mut reactions) = (self.0.into_iter().enumerate(), VecDeque::new());
        let (mut lengths, mut results) = (ChainLengths::default(), Vec::new());
        while let Some((chain, delivery)) = own.next().or_else(|| reactions.pop_front()) {
            let (result, impact) = match pawns.pawn_mut(delivery.target) {
                _ if !lengths.grow(chain) => (Err(Refusal::Runaway), Impact::Other),
                Some(pawn) => {
                    let (landed, answer) = pawn.receive_and_answer(definitions, &delivery);
                    reactions.extend(answer.into_iter().map(|reaction| (chain, reaction)));
                    landed
                }
                None => (Err(Refusal::TargetGone), Impact::Other),
            };
            if !delivery.is_report() {
                results.push(Delivered { delivery, result, impact });
            }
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
