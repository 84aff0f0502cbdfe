use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;
use v4_core::content::Version;

use super::Units;
use crate::{Camera, DT};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Tuning {
    version: Version<1>,
    pub camera: Camera,
    pub movement: Movement,
    pub lives: Lives,
    pub hit_pause: HitPause,
    /// The share of its health that a boss gains for each player after the first.
    pub boss_health_for_each_partner: Units,
}

/// Lengths are world units, and speeds are units a second.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Movement {
    size: [u8; 2],
    pub prone_height: u8,
    pub run_speed: Units,
    pub acceleration: Units,
    pub ice_acceleration: Units,
    pub jump_speed: Units,
    pub tap_height: Units,
    pub hold_height: Units,
    pub fall_speed: Units,
    pub wall_slide_speed: Units,
    /// How long a jump off a wall carries the hero away from it.
    pub wall_jump_push: Seconds,
    pub ladder_speed: Units,
    pub drop_through: Seconds,
    /// How long after running off a ledge a jump still works.
    pub ledge_grace: Seconds,
    /// How long before landing a press of jump still counts.
    pub jump_buffer: Seconds,
    /// The largest step that is walked over, and the most that a jump is shifted past a corner.
    pub nudge: u8,
}

impl Movement {
    pub(crate) fn size(&self) -> IVec2 {
        self.size.map(i32::from).into()
    }

    pub(crate) fn with_speed(&self, run_speed: Units) -> Movement {
        Movement { run_speed, ..self.clone() }
    }

    /// The pull under which a jump rises by `tap_height`. It also brings everything down.
    pub(crate) fn gravity(&self) -> f32 {
        self.jump_speed.0 * self.jump_speed.0 / (2.0 * self.tap_height.0)
    }

    /// The lighter pull while jump is held. The first tick, which a tap shares, is under the full one.
    pub(crate) fn held_gravity(&self) -> f32 {
        let speed = self.jump_speed.0 - self.gravity() * DT;
        let risen = self.jump_speed.0.midpoint(speed) * DT;
        speed * speed / (2.0 * (self.hold_height.0 - risen))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Lives {
    pub continues: u8,
    /// From a death to the return.
    pub time_down: Seconds,
    pub time_to_continue: Seconds,
    pub score_for_a_life: std::num::NonZeroU32,
}

/// How long the whole game stands still when each of these is destroyed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct HitPause {
    pub hero: Seconds,
    pub part: Seconds,
    pub boss: Seconds,
}
