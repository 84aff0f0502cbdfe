//! What enemies fire, and how they aim it: beams and bullets.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Name, Seconds};

use super::{Degrees, SpriteRef, Units};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Beam {
    /// How wide it is, in world units.
    pub width: u8,
    /// How long it burns.
    pub seconds: Seconds,
    /// The degrees that it turns as it burns.
    #[serde(default)]
    pub sweep: Degrees,
    /// It ends here if no wall comes first.
    pub length: Option<Units>,
    /// As it is written, for the view to read.
    #[serde(skip_serializing)]
    pub color: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct BulletKind {
    /// Its sprite. One of 16 frames points the way that it flies.
    #[serde(skip_serializing)]
    pub sprite: Name<SpriteRef>,
    /// Its size, in world units.
    pub radius: u8,
    /// What pulls it down.
    #[serde(default)]
    pub gravity: Units,
    /// How often it rebounds from the ground.
    #[serde(default)]
    pub bounces: u8,
    /// Degrees a second, toward the nearest hero.
    #[serde(default)]
    pub turn: Units,
    /// How it snakes about its course.
    pub wave: Option<Wave>,
    /// The time after which it ends.
    pub lasts: Option<Seconds>,
    /// What it becomes where it ends.
    pub bursts: Option<Burst>,
    /// Whether it passes through the ground.
    #[serde(default, rename = "ghost")]
    pub is_ghost: bool,
}

impl Named for BulletKind {
    const KIND: &'static str = "bullet";
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Wave {
    /// How far it goes to each side.
    pub height: Units,
    /// The time of one wave.
    pub every: Seconds,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Burst {
    /// The kind of bullet that comes out.
    pub into: Name<BulletKind>,
    /// How many come out.
    pub shots: NonZeroU8,
    /// Their speed.
    pub speed: Units,
    /// About straight up. Without it, they make a ring.
    pub fan: Option<Units>,
}
