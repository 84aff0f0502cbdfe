//! What enemies fire: attacks, beams and bullets.

use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Name, Seconds, Ticks};
use v4_present::{Color, Sprite};

use super::bestiary::Offset;
use super::{Degrees, EnemyKind, Units};
use crate::RATE;

/// It has one of `bullet`, `summons` and `beam`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub bullet: Option<Name<BulletKind>>,
    pub summons: Option<Name<EnemyKind>>,
    pub beam: Option<Beam>,
    #[serde(default)]
    pub speed: Units,
    #[serde(default)]
    pub aim: Aiming,
    #[serde(default)]
    pub pivot: Offset,
    /// From the pivot to the muzzle.
    #[serde(default)]
    pub reach: Units,
    /// In a volley, `fan` degrees from first to last.
    #[serde(default = "one")]
    pub shots: NonZeroU8,
    #[serde(default)]
    pub fan: Units,
    /// In the attack, `gap` apart, each turned by `spin` from the last.
    #[serde(default = "one")]
    pub volleys: NonZeroU8,
    #[serde(default)]
    pub gap: Seconds,
    #[serde(default)]
    pub spin: Degrees,
    /// How long it shows that it is about to fire.
    #[serde(default)]
    pub warning: Seconds,
    /// The pause after it.
    #[serde(default)]
    pub rest: Seconds,
}

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}

impl Attack {
    /// How long each volley's beam lasts.
    pub(crate) fn burn(&self) -> Ticks {
        self.beam.as_ref().map_or(Ticks::ZERO, |beam| RATE.ticks(beam.seconds))
    }
}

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
    #[serde(skip_serializing)]
    pub color: Option<Color>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BulletKind {
    #[serde(skip_serializing)]
    pub sprite: Name<Sprite>,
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
