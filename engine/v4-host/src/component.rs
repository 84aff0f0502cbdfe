use serde::{Deserialize, Serialize};
use v4_core::Name;

/// Something that a player's character has because its mode says so. A game ignores those that it
/// has no use for. In a file: `"score"`, or `{ "weapon": "spread" }`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Component {
    /// The character earns points.
    Score,
    /// The character collects what it touches.
    Pickups,
    /// The character can go on after its last life.
    Continues,
    /// The character starts each life with this weapon.
    Weapon(Name<Component>),
    /// The character carries this gadget, unless the [`Setup`](crate::Setup) names others.
    Gadget(Name<Component>),
}

impl Component {
    /// The ids of the gadgets among some components, in order of id.
    pub fn gadgets<'a>(all: impl IntoIterator<Item = &'a Component>) -> Vec<String> {
        let id = |component: &Component| match component {
            Component::Gadget(id) => Some(id.as_str().to_lowercase()),
            _ => None,
        };
        let mut ids = Vec::from_iter(all.into_iter().filter_map(id));
        ids.sort();
        ids
    }
}
