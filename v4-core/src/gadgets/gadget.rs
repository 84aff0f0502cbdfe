use serde::{Deserialize, Serialize};

use super::Profile;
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

/// What kind of thing a gadget is, which limits its first [`Payload`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`leads_with` says what each does")]
pub enum Class {
    Breach,
    Recon,
    Smoke,
    Flash,
    Trap,
    Fortification,
    Distraction,
    Charm,
    Explosive,
    Sedative,
    Disguise,
    Mobility,
    Medical,
    Jammer,
}

impl Class {
    /// Whether a gadget of this class can have `payload` as its first. A charm can have any.
    pub(super) fn leads_with(self, payload: Payload) -> bool {
        use Payload::*;
        match self {
            Class::Breach => matches!(payload, Breach),
            Class::Recon => matches!(payload, Reveal),
            Class::Smoke => matches!(payload, Screen),
            Class::Flash => matches!(payload, Blind | Stun),
            Class::Trap => matches!(payload, Snare | Stun | Hurt(_) | Sleep),
            Class::Fortification => matches!(payload, Wall | Shield),
            Class::Distraction => matches!(payload, Lure | Rout),
            Class::Charm => true,
            Class::Explosive => matches!(payload, Hurt(_) | Burn(_)),
            Class::Sedative => matches!(payload, Sleep | Snare),
            Class::Disguise => matches!(payload, Mask | Cloak),
            Class::Mobility => matches!(payload, Haste | Leap),
            Class::Medical => matches!(payload, Heal(_)),
            Class::Jammer => matches!(payload, Deafen),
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

/// What a gadget does within its radius, for its duration. In a file: `"blind"`, or `{ "hurt": 60 }`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Payload {
    /// Doors and thin walls give way.
    Breach,
    /// Enemies show through walls.
    Reveal,
    /// Nobody sees through it.
    Screen,
    /// Enemies see nothing.
    Blind,
    /// Enemies hear nothing, their allies' alerts included.
    Deafen,
    /// Enemies do nothing.
    Stun,
    /// Enemies are slowed.
    Snare,
    /// Enemies lie senseless.
    Sleep,
    /// Enemies come to look.
    Lure,
    /// Enemies run from it.
    Rout,
    /// Enemies take this much damage, once.
    Hurt(u16),
    /// Enemies who stay in it take this much each second.
    Burn(u16),
    /// Nobody walks or shoots through it.
    Wall,
    /// Friends regain this much health.
    Heal(u16),
    /// Friends take less damage.
    Shield,
    /// Friends do more.
    Empower,
    /// Friends move faster.
    Haste,
    /// Friends cannot be seen.
    Cloak,
    /// Friends pass for the enemy's own.
    Mask,
    /// Its user is carried to it.
    Leap,
}

impl Payload {
    /// Whether it goes on for the gadget's duration.
    pub fn lasts(self) -> bool {
        !matches!(self, Payload::Breach | Payload::Hurt(_) | Payload::Heal(_) | Payload::Leap)
    }

    /// The same with its amount, if it has one, at zero.
    pub(super) fn kind(self) -> Payload {
        match self {
            Payload::Hurt(_) => Payload::Hurt(0),
            Payload::Burn(_) => Payload::Burn(0),
            Payload::Heal(_) => Payload::Heal(0),
            other => other,
        }
    }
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
