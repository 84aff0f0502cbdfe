//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::{Name, Seconds};
use v4_field::InvalidLevel;

pub(crate) const BOSS_DAMAGE: &str = "boss-damage";

pub(crate) const PARRY_WINDOW: &str = "parry-window";

/// A duel's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    pub(crate) light: Blow,
    pub(crate) heavy: Blow,
    /// The share of the master's health that a finisher takes.
    pub(crate) finisher: f32,
    /// The posture that a parry takes from him.
    pub(crate) parry: f32,
    /// The share of a blow that gets through a parry that came too early.
    pub(crate) block: f32,
    /// His, by name.
    pub(crate) attacks: Table<Attack>,
    /// The least and the most time between two of his strings.
    pub(crate) pause: [Seconds; 2],
}

/// One of the hero's attacks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Blow {
    pub(crate) damage: f32,
    pub(crate) posture: f32,
    /// In metres from its edge, and degrees.
    pub(crate) reach: f32,
    pub(crate) arc: f32,
}

impl Blow {
    pub(crate) fn check(self, key: &str) -> Result<(), InvalidLevel> {
        check_swing(key, self.damage, self.reach, self.arc)
            .and(InvalidLevel::check(key, [("posture", self.posture, 0.0..=100.0)]))
    }
}

pub(crate) fn check_swing(
    key: &str,
    damage: f32,
    reach: f32,
    arc: f32,
) -> Result<(), InvalidLevel> {
    InvalidLevel::check(
        key,
        [
            ("damage", damage, 0.0..=10_000.0),
            ("reach", reach, 0.0..=20.0),
            ("arc", arc, 0.0..=360.0),
        ],
    )
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub(crate) windup: Seconds,
    pub(crate) recovery: Seconds,
    pub(crate) damage: f32,
    /// In metres from his edge, and degrees.
    pub(crate) reach: f32,
    pub(crate) arc: f32,
    /// In metres.
    #[serde(default)]
    pub(crate) lunge: f32,
    /// It cannot be parried or blocked.
    #[serde(default)]
    pub(crate) perilous: bool,
    /// He uses it only with less than this share of his health.
    #[serde(default = "any")]
    pub(crate) below: f32,
    /// What follows at once. An attack that follows another never opens a string.
    pub(crate) then: Option<Name<Attack>>,
}

fn any() -> f32 {
    1.0
}

impl Named for Attack {
    const KIND: &'static str = "attack";
}
