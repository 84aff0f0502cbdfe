use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Cell, Key, Name};

use super::Layout;
use crate::formula::NumberOrText;

/// Names a pawn's vital attribute, whatever its block calls it.
pub(crate) const HEALTH: Key<Attribute> = Key::new("Health");

/// The attributes that a pawn has, and the cell that it is in while it has them.
///
/// Its keys in JSON are `attributes`, `cell` and `health`, as the methods describe.
#[doc(alias = "AttributeSet")]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct StatBlock {
    #[serde(default)]
    pub(crate) cell: Cell,
    pub(crate) attributes: BTreeMap<Name<Attribute>, Attribute>,
    pub(crate) health: Option<Name<Attribute>>,
    #[serde(skip)]
    pub(crate) layout: Layout,
}

impl Named for StatBlock {
    const KIND: &'static str = "stat block";
}

impl StatBlock {
    /// A block with no attributes, in [`Cell::NONE`].
    pub fn new() -> StatBlock {
        StatBlock::default()
    }

    /// Adds an attribute.
    #[must_use]
    pub fn attribute(mut self, name: &str, attribute: Attribute) -> StatBlock {
        self.attributes.insert(name.into(), attribute);
        self
    }

    setters! {
        /// The cell whose abilities and effects its pawns accept.
        set cell: Cell;
        /// The vital attribute, when it is not called `Health`. It then answers to both names, so
        /// one damage effect hurts the pawns of every block.
        some health: Name<Attribute>;
    }

    pub(crate) fn has(&self, attribute: Key<Attribute>) -> bool {
        self.attributes.keys().any(|name| name.key() == attribute)
    }

    /// The attribute that `key` means here.
    pub(crate) fn resolve(&self, key: Key<Attribute>) -> Key<Attribute> {
        self.health.as_ref().filter(|_| key == HEALTH).map_or(key, Name::key)
    }
}

/// One number on a pawn. In JSON: `{ "base": 100, "min": 0, "max": "MaxHealth" }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attribute {
    pub(crate) base: f32,
    pub(crate) min: Option<Bound>,
    pub(crate) max: Option<Bound>,
}

impl Attribute {
    /// An unbounded attribute that starts at `base`.
    pub fn new(base: f32) -> Attribute {
        Attribute { base, min: None, max: None }
    }

    setters! {
        /// The least that the base and the current value can be. Only damage to temporary health
        /// takes a base below it.
        some min: Bound;
        /// The most. Should it fall below the minimum, the minimum wins. A base that a lowered
        /// maximum has cut stays cut.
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
