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
}
