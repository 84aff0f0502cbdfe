//! An attribute's stored values, its modifiers, and how they add up.

use serde::{Deserialize, Serialize};
use v4_core::Key;

use super::ids::Serial;
use crate::{Attribute, Op};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Stat {
    pub key: Key<Attribute>,
    pub base: f32,
    pub current: f32,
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
            Op::Compound => self.compound *= wide,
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
        if let Some((_, _, amount)) = self.replacement {
            return amount;
        }
        let mut value = (f64::from(base) + self.add) * self.multiply;
        if self.divide != 1.0 && self.divide.abs() > f64::from(f32::EPSILON) {
            value /= self.divide;
        }
        (value * self.compound + self.last) as f32
    }
}

/// As `f32::clamp`, but the minimum wins over the maximum and over a NaN, and nothing panics.
#[inline]
pub(super) fn bounded(value: f32, min: f32, max: f32) -> f32 {
    let capped = if value > max { max } else { value };
    if capped >= min { capped } else { min }
}
