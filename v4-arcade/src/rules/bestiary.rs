//! Enemies and bosses, composed from a motion, attacks, parts and phases.
//!
//! Offsets are world units from the enemy's position, for one that faces right.

use std::num::{NonZeroU8, NonZeroU16};

use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table, Version};
use v4_core::{Name, Seconds};
use v4_present::Sprite;

use super::Units;
use crate::geometry::Rect;

#[derive(Deserialize)]
pub(super) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    pub bullets: Table<BulletKind>,
    pub enemies: Table<EnemyKind>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Offset([i16; 2]);

impl Offset {
    pub(crate) fn facing(self, facing: i32) -> IVec2 {
        IVec2::new(i32::from(self.0[0]) * facing, self.0[1].into())
    }
}

/// Left, bottom, right and top.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Extent([i16; 4]);

impl Extent {
    pub(crate) fn facing(self, facing: i32) -> Rect {
        let [left, bottom, right, top] = self.0.map(i32::from);
        if facing < 0 {
            Rect::new(-right, bottom, -left, top)
        } else {
            Rect::new(left, bottom, right, top)
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct EnemyKind {
    /// Its title, if the stage ends with it.
    pub boss: Option<String>,
    pub health: NonZeroU16,
    #[serde(default)]
    pub score: u32,
    /// Where it can be hurt: for a boss, its weak point.
    pub body: Extent,
    /// Armour that stops shots.
    pub hull: Option<Extent>,
    /// Touching it opens it, and does no harm.
    #[serde(default)]
    pub is_friendly: bool,
    #[serde(default)]
    pub motion: Motion,
    /// Used in turn, until a phase begins.
    #[serde(default)]
    pub attacks: Vec<Attack>,
    /// The last one whose conditions hold gives the attacks.
    #[serde(default)]
    pub phases: Vec<Phase>,
    /// It cannot be hurt while one of these is left.
    #[serde(default)]
    pub parts: Vec<Part>,
    #[serde(skip_serializing)]
    pub look: Look,
}

impl Named for EnemyKind {
    const KIND: &'static str = "enemy";
}

impl EnemyKind {
    /// Phase 0 is the time before the first of `phases`.
    pub(crate) fn attacks_in(&self, phase: usize) -> &[Attack] {
        phase
            .checked_sub(1)
            .and_then(|at| self.phases.get(at))
            .map_or(&self.attacks, |phase| &phase.attacks)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Motion {
    #[default]
    Still,
    /// Stays put, and out of reach while it rests.
    Lurk,
    /// Runs the way that it first faces, and leaps gaps and steps.
    Run { speed: Units },
    /// Flies level, bobbing by `height`.
    Drift { speed: Units, height: Units, every: Seconds },
    /// Closes to `range`, hangs there for a warning, and dives.
    Swoop { speed: Units, range: Units, warning: Seconds },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub bullet: Name<BulletKind>,
    pub speed: Units,
    #[serde(default)]
    pub aim: Aiming,
    pub pivot: Offset,
    /// From the pivot to the muzzle.
    #[serde(default)]
    pub reach: Units,
    /// Bullets in a volley, `fan` degrees from first to last.
    #[serde(default = "one")]
    pub shots: NonZeroU8,
    #[serde(default)]
    pub fan: Units,
    /// Volleys in the attack, `gap` apart.
    #[serde(default = "one")]
    pub volleys: NonZeroU8,
    #[serde(default)]
    pub gap: Seconds,
    /// How long it shows that it is about to fire.
    pub warning: Seconds,
    /// The pause after it.
    pub rest: Seconds,
}

fn one() -> NonZeroU8 {
    NonZeroU8::MIN
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Aiming {
    #[default]
    AtPlayer,
    Level,
    /// Rises at the attack's speed, and comes down where the player stands.
    Lob {
        gravity: Units,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Phase {
    /// At most this many parts are left.
    pub parts_left: Option<u8>,
    /// At most this share of its health is left.
    pub health_left: Option<Units>,
    pub attacks: Vec<Attack>,
}

/// An enemy of its own that weaves about `at`, on a neck from `socket`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Part {
    pub enemy: Name<EnemyKind>,
    pub socket: Offset,
    pub at: Offset,
    #[serde(default)]
    pub sway: Offset,
    #[serde(default)]
    pub every: Seconds,
    /// Before its first attack, so that parts take turns.
    #[serde(default)]
    pub delay: Seconds,
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Look {
    pub sprite: Name<Sprite>,
    pub aiming_up: Option<Name<Sprite>>,
    pub aiming_down: Option<Name<Sprite>>,
    pub attacking: Option<Name<Sprite>>,
    /// While it cannot be hurt.
    pub guarded: Option<Name<Sprite>>,
    /// Drawn at the pivot. Its frames are directions.
    pub barrel: Option<Name<Sprite>>,
    /// Drawn at its position; `sprite` then goes in the middle of its body.
    pub hull: Option<Name<Sprite>>,
    /// Repeated from the socket to a part.
    pub neck: Option<Name<Sprite>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct BulletKind {
    #[serde(skip_serializing)]
    pub sprite: Name<Sprite>,
    pub radius: u8,
}

impl Named for BulletKind {
    const KIND: &'static str = "bullet";
}
