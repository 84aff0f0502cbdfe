//! The ground under a body that is lying down.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};

use super::{Ground, cast};
use crate::rotation;
use crate::spring::Decay;

/// In lengths of a leg. Hips that are lower than the first are lying, and those above the second are not.
const HIPS_HEIGHT: [f32; 2] = [0.3, 0.5];
/// The ground is felt this far from the hips, on four sides.
const SPREAD: f32 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Bed {
    up: Vec3,
    /// Its height under the hips, above the character's own.
    pub rise: f32,
}

impl Bed {
    /// How far a body with its hips so many legs high is lying, from 0 to 1.
    pub(super) fn share(hips: f32) -> f32 {
        let [low, high] = HIPS_HEIGHT;
        let share = ((high - hips) / (high - low)).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    /// The plane through the ground round `middle`, so that stairs count as a slope. It is reached
    /// smoothly from the `last`.
    pub(super) fn under(
        middle: Vec3,
        leg: f32,
        ground: &dyn Ground,
        last: Option<Bed>,
        decay: Decay,
    ) -> Bed {
        let [east, west, north, south] = [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|way| {
            let plane = cast(ground, middle + way * SPREAD * leg, middle.y, 1.5 * leg);
            plane.map_or(0.0, |plane| plane.height - middle.y)
        });
        let up = Vec3::new(west - east, 2.0 * SPREAD * leg, south - north).normalize_or(Vec3::Y);
        let bed = Bed { up, rise: (east + west).max(north + south) / 2.0 };
        last.map_or(bed, |last| Bed {
            up: bed.up.lerp(last.up, decay.left).normalize_or(Vec3::Y),
            rise: bed.rise + (last.rise - bed.rise) * decay.left,
        })
    }

    pub(super) fn tilt(self, share: f32) -> Quat {
        rotation::between(Vec3::Y, Vec3::Y.lerp(self.up, share))
    }
}
