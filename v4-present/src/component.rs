use serde::{Deserialize, Serialize};
use v4_core::Name;

/// Something that a player's character has because its mode says so. A game ignores those that it
/// has no use for. In a file: `"score"`, or `{ "weapon": "spread" }`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Component {
    /// It earns points.
    Score,
    /// It collects what it touches.
    Pickups,
    /// It can go on after its last life.
    Continues,
    /// It starts each life with this weapon.
    Weapon(Name<Component>),
    /// It carries this gadget, unless the [`Setup`](crate::Setup) names others.
    Gadget(Name<Component>),
}

impl Component {
    /// The ids of the gadgets among some components, in order of id.
    pub fn gadgets<'a>(all: impl IntoIterator<Item = &'a Component>) -> Vec<String> {
        let id = |it: &Component| {
            if let Component::Gadget(id) = it { Some(id.as_str().to_lowercase()) } else { None }
        };
        let mut ids = Vec::from_iter(all.into_iter().filter_map(id));
        ids.sort();
        ids
    }
}
