//! Losses that come out of lasting `add` modifiers, such as a shield or temporary health.

use serde::{Deserialize, Serialize};
use v4_core::Key;

use super::Pawn;
use super::ids::Serial;
use crate::{Attribute, EntityId, Op};

/// What one stack has absorbed for one attribute. It outlasts the stack's modifier, which is made
/// anew after a suspension or a reload.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Absorbed {
    pub owner: Serial,
    pub attribute: Key<Attribute>,
    /// The modifier's amount before any loss.
    pub whole: f32,
    pub taken: f64,
}

impl Absorbed {
    fn left(&self) -> f64 {
        let whole = f64::from(self.whole);
        (whole - self.taken).max(whole.min(0.0))
    }
}

impl<E: EntityId> Pawn<E> {
    /// Takes as much of `loss` as it can from the positive `add` modifiers of `slot`, the oldest
    /// first, and returns the rest.
    #[inline]
    pub(super) fn absorb(&mut self, slot: usize, mut loss: f64) -> f64 {
        for at in 0..self.terms.len() {
            let term = &self.terms[at];
            if term.slot as usize == slot && term.op == Op::Add && term.amount > 0.0 && loss > 0.0 {
                loss -= self.take_from(at, loss);
            }
        }
        loss
    }

    fn take_from(&mut self, term: usize, loss: f64) -> f64 {
        let (owner, whole) = (self.terms[term].owner, self.terms[term].amount);
        let slot = self.terms[term].slot as usize;
        let at = self.find_absorbed(owner, slot).unwrap_or_else(|at| {
            self.absorbed
                .insert(at, Absorbed { owner, attribute: self.stats[slot].key, whole, taken: 0.0 });
            at
        });
        let absorbed = &mut self.absorbed[at];
        let left = absorbed.left().max(0.0);
        absorbed.taken = if loss < left {
            absorbed.taken + loss
        } else {
            absorbed.taken.max(absorbed.whole.into())
        };
        self.terms[term].amount = absorbed.left() as f32;
        loss.min(left)
    }

    /// What is left of a stack's `add` modifier on `slot`, whose amount is now `whole`.
    #[inline]
    pub(super) fn left_of(&mut self, owner: Serial, slot: usize, whole: f32) -> f32 {
        let Ok(at) = self.find_absorbed(owner, slot) else { return whole };
        self.absorbed[at].whole = whole;
        self.absorbed[at].left() as f32
    }

    /// The stacks that have absorbed all that they could for some attribute, in order of serial.
    pub(super) fn spent(&self) -> impl Iterator<Item = Serial> {
        self.absorbed
            .iter()
            .filter(|absorbed| absorbed.left() <= 0.0)
            .map(|absorbed| absorbed.owner)
    }

    /// What a stack has absorbed, for all attributes together.
    pub(super) fn absorbed_by(&self, owner: Serial) -> f64 {
        let own = self.absorbed.iter().filter(|absorbed| absorbed.owner == owner);
        own.map(|absorbed| absorbed.taken).sum()
    }

    #[inline]
    pub(super) fn forget_absorbed(&mut self, owner: Serial) {
        if !self.absorbed.is_empty() {
            self.absorbed.retain(|absorbed| absorbed.owner != owner);
        }
    }

    fn find_absorbed(&self, owner: Serial, slot: usize) -> Result<usize, usize> {
        self.absorbed
            .binary_search_by_key(&(owner, self.stats[slot].key), |it| (it.owner, it.attribute))
    }
}
