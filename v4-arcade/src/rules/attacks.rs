//! What enemies fire, and how they aim it: beams and bullets.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Name, Seconds};

use super::{Degrees, SpriteRef, Units};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aiming {
    #[default]
    AtPlayer,
    Level,
    Angle(Degrees),
    /// Rises at the attack's speed, and comes down where the player stands.
    Lob {
        gravity: Units,
    },
    /// Down from the top of the screen.
    Rain,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Beam {
    pub width: u8,
    pub seconds: Seconds,
    #[serde(default)]
    pub sweep: Degrees,
    /// It ends here if no wall comes first.
    pub length: Option<Units>,
    /// As it is written, for the view to read.
    #[serde(skip_serializing)]
    pub color: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BulletKind {
    #[serde(skip_serializing)]
    pub sprite: Name<SpriteRef>,
    pub radius: u8,
    #[serde(default)]
    pub gravity: Units,
    #[serde(default)]
    pub bounces: u8,
    /// Degrees a second, toward the nearest hero.
    #[serde(default)]
    pub turn: Units,
    pub wave: Option<Wave>,
    pub lasts: Option<Seconds>,
    pub bursts: Option<Burst>,
    #[serde(default, rename = "ghost")]
    pub is_ghost: bool,
}

impl Named for BulletKind {
    const KIND: &'static str = "bullet";
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Wave {
    pub height: Units,
    pub every: Seconds,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Burst {
    pub into: Name<BulletKind>,
    pub shots: NonZeroU8,
    pub speed: Units,
    /// About straight up. Without it, they make a ring.
    pub fan: Option<Units>,
}
