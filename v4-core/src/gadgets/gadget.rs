use serde::{Deserialize, Serialize};

use super::{Class, Payload, Profile};
use crate::content::Named;
use crate::{Cell, Name};

/// The play style that a gadget is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Domain {
    /// Gadgets for clearing rooms.
    #[serde(rename = "TacticalFPS")]
    TacticalFps,
    /// Gadgets for going unseen.
    StealthSplinterCell,
    /// Gadgets for getting people out of the way.
    HitmanPacification,
    /// The gadgets of a squad's specialists.
    #[serde(rename = "RTSTSpecialist")]
    RtstSpecialist,
    /// A champion's spells.
    WukongCharm,
}

impl Domain {
    /// The cell in which the domain's gadgets are used.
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Delivery {
    /// Thrown to where its user aims, or to the first wall on the way.
    Thrown,
    /// Placed just ahead of its user.
    Placed,
    /// Placed just ahead of its user, where it waits for an enemy to come within its radius.
    Tripped,
    /// Fired into the first enemy along the aim, whom it then follows.
    Dart,
    /// Stays on its user.
    Worn,
}

/// One row of a [`Library`](super::Library).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Gadget {
    /// The id by which loadouts and the ledger refer to the gadget.
    pub id: Name<Gadget>,
    /// The gadget's display name.
    pub name: String,
    /// The play style that the gadget is for.
    pub domain: Domain,
    /// The kind of gadget, which limits its first payload.
    pub class: Class,
    /// How the gadget gets to where it works.
    pub delivery: Delivery,
    /// The gadget's payloads: what it does within its radius.
    pub does: Vec<Payload>,
    /// The gadget's balance numbers.
    pub profile: Profile,
}

impl Named for Gadget {
    const KIND: &'static str = "gadget";
}
