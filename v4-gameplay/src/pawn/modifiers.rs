//! An attribute's stored values, its modifiers, and how they add up.

use serde::{Deserialize, Serialize};
use v4_core::Key;

use super::ids::Serial;
use crate::added_field::hashed_if_set;
use crate::{Attribute, Op};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stat {
    pub key: Key<Attribute>,
    pub base: f32,
    pub current: f32,
    /// What `base` is too coarse to hold, so that small changes to a large value add up.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub rest: f32,
}

impl Stat {
    pub(super) fn new(key: Key<Attribute>, base: f32) -> Stat {
        Stat { key, base, current: base, rest: 0.0 }
    }

    #[inline]
    pub(super) fn exact_base(&self) -> f64 {
        f64::from(self.base) + f64::from(self.rest)
    }

    #[inline]
    pub(super) fn set_base(&mut self, exact: f64) {
        self.base = exact as f32;
        self.rest = if self.base.is_finite() { (exact - f64::from(self.base)) as f32 } else { 0.0 };
    }

    #[inline]
    pub(super) fn bound_base(&mut self, min: f32, max: f32) {
        if !(f64::from(min)..=f64::from(max)).contains(&self.exact_base()) {
            (self.base, self.rest) = (bounded(self.base, min, max), 0.0);
        }
    }
}

/// One modifier of an active lasting effect, with its amount worked out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AppliedModifier {
    pub owner: Serial,
    pub amount: f32,
    pub slot: u32,
    /// Its place among its effect's modifiers, if its amount follows an attribute.
    pub live: Option<u16>,
    pub priority: i16,
    pub op: Op,
}

/// The sums and products of [`Op`]'s formula. They are kept in `f64`, so that the order of the
/// modifiers does not show in the `f32` result.
pub(super) struct Totals {
    pub(super) add: f64,
    multiply: f64,
    divide: f64,
    compound: f64,
    pub(super) last: f64,
    /// The winning override: its priority, its owner and its amount.
    pub replacement: Option<(i16, Serial, f32)>,
}

impl Totals {
    pub(super) const NEUTRAL: Totals = Totals {
        add: 0.0,
        multiply: 1.0,
        divide: 1.0,
        compound: 1.0,
        last: 0.0,
        replacement: None,
    };

    /// What the modifiers of `slot` make of `base`. With only the two common operations, the
    /// compiler leaves out the arithmetic of the rest.
    #[inline(always)]
    pub(super) fn value(terms: &[AppliedModifier], slot: usize, base: f32) -> f32 {
        let mut totals = Totals::NEUTRAL;
        for term in terms.iter().filter(|term| term.slot as usize == slot) {
            match term.op {
                Op::Add | Op::Multiply => totals.include(term.op, term.amount, 0, 0),
                _ => return Totals::of(terms, slot).on(base),
            }
        }
        totals.on(base)
    }

    #[inline(never)]
    pub(super) fn of(terms: &[AppliedModifier], slot: usize) -> Totals {
        let mut totals = Totals::NEUTRAL;
        for term in terms.iter().filter(|term| term.slot as usize == slot) {
            totals.include(term.op, term.amount, term.priority, term.owner);
        }
        totals
    }

    #[inline]
    pub(super) fn include(&mut self, op: Op, amount: f32, priority: i16, owner: Serial) {
        let wide = f64::from(amount);
        // The common two are tested first, which predicts better than a jump through a table.
        if op == Op::Add {
            return self.add += wide;
        } else if op == Op::Multiply {
            return self.multiply += wide - 1.0;
        }
        self.include_rare(op, amount, priority, owner);
    }

    #[inline(always)]
    fn include_rare(&mut self, op: Op, amount: f32, priority: i16, owner: Serial) {
        let wide = f64::from(amount);
        match op {
            Op::Divide => self.divide += wide - 1.0,
            // It stays finite, so that a later zero still makes it zero.
            Op::Compound => self.compound = (self.compound * wide).clamp(f64::MIN, f64::MAX),
            Op::Final => self.last += wide,
            _ => {
                let beats =
                    |(rival, older, _)| priority > rival || (priority == rival && owner < older);
                if self.replacement.is_none_or(beats) {
                    self.replacement = Some((priority, owner, amount));
                }
            }
        }
    }

    #[inline]
    pub(super) fn on(&self, base: f32) -> f32 {
        self.on_exact(base.into()) as f32
    }

    #[inline]
    pub(super) fn on_exact(&self, base: f64) -> f64 {
        if let Some((_, _, amount)) = self.replacement {
            return amount.into();
        }
        let mut value = (base + self.add) * if self.multiply > 0.0 { self.multiply } else { 0.0 };
        if self.divide != 1.0 && self.divide > f64::from(f32::EPSILON) {
            value /= self.divide;
        }
        value * self.compound + self.last
    }
}

/// As `f32::clamp`, but the minimum wins over the maximum and over a NaN, and nothing panics.
#[inline]
pub(super) fn bounded(value: f32, min: f32, max: f32) -> f32 {
    let capped = if value > max { max } else { value };
    if capped >= min { capped } else { min }
}
