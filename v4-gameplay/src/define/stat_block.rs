use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Cell, Key, Name};

use super::Layout;
use crate::Attribute;
use crate::attribute::HEALTH;
use crate::setters::setters;

/// The attributes that a pawn has, and the cell that it is in while it has them.
///
/// Its keys in JSON are `attributes`, `cell` and `health`, as the methods describe.
#[doc(alias = "AttributeSet")]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StatBlock {
    /// The cell that the block is of.
    #[serde(default)]
    pub(crate) cell: Cell,
    /// The attributes, by name.
    pub(crate) attributes: BTreeMap<Name<Attribute>, Attribute>,
    /// The attribute that damage is taken from.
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
        /// Sets the cell whose abilities and effects the block's pawns accept.
        set cell: Cell;
        /// Names the attribute that acts as health, when it is not called `Health`. That attribute
        /// then answers to both names, so one damage effect hurts the pawns of every block.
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
