//! An attribute and its bounds. Stat blocks define attributes, and formulas read them.

use serde::{Deserialize, Serialize};
use v4_core::{Key, Name};

use crate::number_or_text::NumberOrText;
use crate::setters::setters;

/// Names a pawn's vital attribute, whatever its block calls it.
pub(crate) const HEALTH: Key<Attribute> = Key::new("Health");

/// One number on a pawn. In JSON: `{ "base": 100, "min": 0, "max": "MaxHealth" }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Attribute {
    /// The value that it begins with.
    pub(crate) base: f32,
    /// Its lower bound: a number, or another attribute's name.
    pub(crate) min: Option<Bound>,
    /// Its upper bound: a number, or another attribute's name.
    pub(crate) max: Option<Bound>,
}

impl Attribute {
    /// An unbounded attribute that starts at `base`.
    pub fn new(base: f32) -> Attribute {
        Attribute { base, min: None, max: None }
    }

    setters! {
        /// Sets the lower bound of the base and the current value. Only damage to health that a
        /// `final` modifier has raised takes a base below it.
        some min: Bound;
        /// Sets the upper bound of the base and the current value. Should it fall below the
        /// minimum, the minimum wins. A base that a lowered maximum has cut stays cut.
        some max: Bound;
    }
}

/// A limit on an attribute.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub enum Bound {
    /// A fixed number.
    Value(f32),
    /// The current value of another attribute of the same block.
    Attribute(Name<Attribute>),
}

impl From<f32> for Bound {
    fn from(value: f32) -> Self {
        Bound::Value(value)
    }
}

impl From<&str> for Bound {
    fn from(attribute: &str) -> Self {
        Bound::Attribute(attribute.into())
    }
}

impl<'de> Deserialize<'de> for Bound {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(match NumberOrText::deserialize(from)? {
            NumberOrText::Number(value) => value.into(),
            NumberOrText::Text(name) => name.as_str().into(),
        })
    }
}

#[cfg(feature = "schema")]
v4_core::written_as!([] Bound => { "type": ["number", "string"] });
