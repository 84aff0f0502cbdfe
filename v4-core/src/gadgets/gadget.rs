use serde::{Deserialize, Serialize};

use super::{Class, Payload, Profile};
use crate::content::Named;
use crate::{Cell, Name};

/// The school of play that a gadget is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Domain {
    /// Clearing rooms.
    #[serde(rename = "TacticalFPS")]
    TacticalFps,
    /// Going unseen.
    StealthSplinterCell,
    /// Getting people out of the way.
    HitmanPacification,
    /// A squad's specialists.
    #[serde(rename = "RTSTSpecialist")]
    RtstSpecialist,
    /// A champion's spells.
    WukongCharm,
}

impl Domain {
    /// Where its gadgets are used.
    pub fn cell(self) -> Cell {
        match self {
            Domain::TacticalFps => Cell::TACTICAL,
            Domain::StealthSplinterCell | Domain::HitmanPacification => Cell::STEALTH,
            Domain::RtstSpecialist => Cell::TACTICS,
            Domain::WukongCharm => Cell::ACTION_RPG,
        }
    }
}

/// How a gadget gets to where it works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Delivery {
    /// To where its user aims, or the first wall on the way.
    Thrown,
    /// Just ahead of its user.
    Placed,
    /// The same, and it waits for an enemy to come within its radius.
    Tripped,
    /// Into the first enemy along the aim, whom it then follows.
    Dart,
    /// It stays on its user.
    Worn,
}

/// One row of a [`Library`](super::Library).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gadget {
    /// What loadouts and the ledger know it by.
    pub id: Name<Gadget>,
    /// What a player knows it by.
    pub name: String,
    /// Whose it is.
    pub domain: Domain,
    /// What it is.
    pub class: Class,
    /// How it gets there.
    pub delivery: Delivery,
    /// What it does there.
    pub does: Vec<Payload>,
    /// Its numbers.
    pub profile: Profile,
}

impl Named for Gadget {
    const KIND: &'static str = "gadget";
}
