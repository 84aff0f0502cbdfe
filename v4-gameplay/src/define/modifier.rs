//! How an effect changes an attribute, and for how long.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::{Key, Name, Ticks};

use crate::number_or_text::NumberOrText;
use crate::{Attribute, Formula};

/// How an amount enters an attribute:
///
/// `(base + Σ add) × (1 + Σ(multiply − 1)) ÷ (1 + Σ(divide − 1)) × Π compound + Σ final`
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Op {
    /// Added to the base. While a positive one lasts, it absorbs losses before the base does.
    Add,
    /// A multiplier whose bonuses add up: two of 1.5 make 2. Together they never go below zero.
    Multiply,
    /// A divisor whose bonuses add up: two of 2 make 3. Divisors that add up to zero or less are left out.
    Divide,
    /// A multiplier that compounds: two of 1.5 make 2.25.
    Compound,
    /// Added after all multipliers.
    Final,
    /// Replaces the result. The highest [priority](crate::Effect::priority) wins, and then the
    /// oldest.
    Override,
}

impl Op {
    pub(crate) fn key(self) -> &'static str {
        match self {
            Op::Add => "add",
            Op::Multiply => "multiply",
            Op::Divide => "divide",
            Op::Compound => "compound",
            Op::Final => "final",
            Op::Override => "override",
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) enum Lasts {
    #[default]
    Instant,
    For(Formula),
    Forever,
}

impl<'de> Deserialize<'de> for Lasts {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match NumberOrText::deserialize(from)? {
            NumberOrText::Number(seconds) => Ok(Lasts::For(seconds.into())),
            NumberOrText::Text(word) if word.eq_ignore_ascii_case("forever") => Ok(Lasts::Forever),
            NumberOrText::Text(text) => text.parse().map(Lasts::For).map_err(|error| {
                serde::de::Error::custom(format!(
                    "expected seconds, a formula or `forever`: {error}"
                ))
            }),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Modifier {
    pub attribute: Name<Attribute>,
    pub op: Op,
    pub amount: Formula,
    pub is_live: bool,
    pub reads_hit: bool,
}

/// All that there is to an effect that only changes one value by a fixed amount for a fixed time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SimpleModifier {
    pub attribute: Key<Attribute>,
    pub op: Op,
    pub amount: f32,
    /// `None` is for ever.
    pub lasts: Option<Ticks>,
}

pub(super) type Amounts = BTreeMap<Name<Attribute>, Formula>;

#[cfg(feature = "schema")]
v4_core::written_as!([] Lasts => { "type": ["number", "string"] });
