use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::content::Named;
use crate::{Cell, Name, Seconds};

/// How much noise a takedown makes. [`Library::noise`](super::Library::noise) says how far that
/// carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Sound {
    Silent,
    Quiet,
    Loud,
}

/// What a takedown leaves of the victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// Unconscious, on the ground.
    Senseless,
    /// Dead, on the ground.
    Dead,
    /// Dead, with no body to find.
    Gone,
}

/// Two clips that are played together. They are assets for a host to resolve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClipPair {
    /// The attacker's clip.
    #[serde(serialize_with = "crate::hashing::any_case")]
    pub attacker: String,
    /// The victim's clip.
    #[serde(serialize_with = "crate::hashing::any_case")]
    pub victim: String,
    /// The marker, in both clips, at which attacker and victim must meet.
    #[serde(serialize_with = "crate::hashing::any_case")]
    pub sync: String,
    /// Whether the attacker is moved onto the victim by that marker.
    pub warps: bool,
}

/// One row of a [`Library`](super::Library).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Takedown {
    /// The takedown's name.
    pub id: Name<Takedown>,
    /// How long the takedown takes.
    pub seconds: Seconds,
    /// How much noise the takedown makes.
    pub sound: Sound,
    /// What becomes of the victim.
    pub leaves: Fate,
    /// The greatest distance between attacker and victim, in metres.
    pub reach: f32,
    /// Further conditions that must hold.
    #[serde(default)]
    pub needs: Vec<Condition>,
    /// The animation clips of attacker and victim.
    pub clips: ClipPair,
    /// The ability that starts it, in each cell that has it.
    #[serde(serialize_with = "crate::hashing::any_case")]
    pub(super) abilities: BTreeMap<Cell, String>,
}

impl Named for Takedown {
    const KIND: &'static str = "takedown";
}

impl Takedown {
    /// The cells in which the takedown can be used.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.abilities.keys().copied()
    }

    /// The name of the ability that performs the takedown in a cell.
    pub fn ability(&self, cell: Cell) -> Option<&str> {
        self.abilities.get(&cell).map(String::as_str)
    }
}
