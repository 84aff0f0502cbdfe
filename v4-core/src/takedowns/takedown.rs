use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Condition;
use crate::content::Named;
use crate::{Cell, Name, Seconds};

/// How much noise a takedown makes. [`Library::noise`] says how far that carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Sound {
    Silent,
    Quiet,
    Loud,
}

/// What becomes of the victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// Alive, on the ground.
    Senseless,
    /// Dead, on the ground.
    Dead,
    /// Dead, with no body to find.
    Gone,
}

/// Two clips that are played together. They are assets for a host to resolve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClipPair {
    /// The attacker's.
    pub attacker: String,
    /// The victim's.
    pub victim: String,
    /// The marker, in both, at which they must meet.
    pub sync: String,
    /// Whether the attacker is moved onto the victim by that marker.
    pub warps: bool,
}

/// One row of a [`Library`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Takedown {
    /// Its name.
    pub id: Name<Takedown>,
    /// How long it takes.
    pub seconds: Seconds,
    /// How it sounds.
    pub sound: Sound,
    /// How it ends.
    pub leaves: Fate,
    /// The greatest distance between the two, in metres.
    pub reach: f32,
    /// What else must hold.
    #[serde(default)]
    pub needs: Vec<Condition>,
    /// How it looks.
    pub clips: ClipPair,
    pub(super) abilities: BTreeMap<Cell, String>,
}

impl Named for Takedown {
    const KIND: &'static str = "takedown";
}

impl Takedown {
    /// Those in which it can be used.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.abilities.keys().copied()
    }

    /// The name of the ability that does it in a cell.
    pub fn ability(&self, cell: Cell) -> Option<&str> {
        self.abilities.get(&cell).map(String::as_str)
    }
}
