//! Times and counts, each a number or a formula. A number is hashed as itself, so a definition
//! with no formula keeps the hash that saved pawns and recordings hold for it.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use v4_core::Seconds;

use super::Formula;

/// A time in seconds: in JSON, a number or a [`Formula`] such as `"0.4 / source.Haste"`.
#[derive(Clone, Debug, PartialEq)]
pub struct Time(pub(crate) Formula);

impl From<Seconds> for Time {
    fn from(time: Seconds) -> Self {
        Time(time.into())
    }
}

impl From<Formula> for Time {
    fn from(seconds: Formula) -> Self {
        Time(seconds)
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self.0.constant() {
            Some(seconds) => seconds.serialize(to),
            None => self.0.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Time {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let seconds = Formula::deserialize(from)?;
        match seconds.constant() {
            Some(number @ ..0.0) => {
                Err(de::Error::custom(format!("{number} is not a time in seconds")))
            }
            _ => Ok(Time(seconds)),
        }
    }
}

/// A whole number: in JSON, a number or a [`Formula`] such as `"2 + level"`. A formula's result is
/// rounded down, and is at least 1.
#[derive(Clone, Debug, PartialEq)]
pub struct Count(Amount);

#[derive(Clone, Debug, PartialEq)]
enum Amount {
    Fixed(u32),
    Formula(Formula),
}

impl Count {
    pub(crate) fn fixed(&self) -> Option<u32> {
        if let Amount::Fixed(count) = self.0 { Some(count) } else { None }
    }

    pub(crate) fn formula(&self) -> Option<&Formula> {
        if let Amount::Formula(formula) = &self.0 { Some(formula) } else { None }
    }

    /// A formula that has no value counts as 1.
    #[inline]
    pub(crate) fn value(&self, evaluate: impl FnOnce(&Formula) -> Option<f32>) -> u32 {
        match &self.0 {
            Amount::Fixed(count) => *count,
            Amount::Formula(formula) => evaluate(formula).map_or(1, |count| (count as u32).max(1)),
        }
    }
}

impl From<u32> for Count {
    fn from(count: u32) -> Self {
        Count(Amount::Fixed(count))
    }
}

impl From<Formula> for Count {
    fn from(formula: Formula) -> Self {
        Count(Amount::Formula(formula))
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match &self.0 {
            Amount::Fixed(count) => count.serialize(to),
            Amount::Formula(formula) => formula.serialize(to),
        }
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(CountVisitor)
    }
}

struct CountVisitor;

impl de::Visitor<'_> for CountVisitor {
    type Value = Count;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("a whole number or a formula")
    }
    fn visit_u64<E: de::Error>(self, count: u64) -> Result<Count, E> {
        u32::try_from(count).map(Count::from).map_err(|_| E::custom("this number is too large"))
    }
    fn visit_i64<E: de::Error>(self, count: i64) -> Result<Count, E> {
        let negative = |_| E::invalid_value(de::Unexpected::Signed(count), &CountVisitor);
        self.visit_u64(u64::try_from(count).map_err(negative)?)
    }
    fn visit_str<E: de::Error>(self, text: &str) -> Result<Count, E> {
        text.parse::<Formula>().map(Count::from).map_err(E::custom)
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Time => { "type": ["number", "string"], "minimum": 0 });

#[cfg(feature = "schema")]
v4_core::written_as!([] Count => { "type": ["integer", "string"], "minimum": 1 });
