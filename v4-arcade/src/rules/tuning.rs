use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::Seconds;
use v4_core::content::Version;

use super::Units;
use crate::{Camera, DT};

/// The arcade's figures. Lengths are world units, 50 to a tile.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Tuning {
    version: Version<1>,
    /// The default camera.
    pub camera: Camera,
    /// How a hero runs and jumps.
    pub movement: Movement,
    /// Lives and continues.
    pub lives: Lives,
    /// How long the game stands still after a hit.
    pub hit_pause: HitPause,
    /// The share of its health that a boss gains for each player after the first.
    pub boss_health_for_each_partner: Units,
}

/// Lengths are world units, and speeds are units a second.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Movement {
    /// A standing hero's width and height.
    size: [u8; 2],
    /// The height of one who lies down.
    pub prone_height: u8,
    /// The top speed on the ground.
    pub run_speed: Units,
    /// How quickly a hero starts and stops.
    pub acceleration: Units,
    /// The same on ice.
    pub ice_acceleration: Units,
    /// The upward speed as a jump begins.
    pub jump_speed: Units,
    /// The height of a jump whose button is tapped.
    pub tap_height: Units,
    /// The height of one whose button is held.
    pub hold_height: Units,
    /// The top speed of a fall.
    pub fall_speed: Units,
    /// The speed of a slide down a wall.
    pub wall_slide_speed: Units,
    /// How long a jump off a wall carries the hero away from it.
    pub wall_jump_push: Seconds,
    /// The speed on a ladder.
    pub ladder_speed: Units,
    /// How long platforms are passed through after a drop.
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Lives {
    /// How many continues a hero has.
    pub continues: u8,
    /// From a death to the return.
    pub time_down: Seconds,
    /// How long a player has to choose to continue.
    pub time_to_continue: Seconds,
    /// The points that earn a life.
    pub score_for_a_life: std::num::NonZeroU32,
}

/// How long the whole game stands still when each of these is destroyed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct HitPause {
    /// When a hero is hit.
    pub hero: Seconds,
    /// When a boss loses a part.
    pub part: Seconds,
    /// When a boss is destroyed.
    pub boss: Seconds,
}
