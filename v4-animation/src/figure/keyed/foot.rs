//! A foot between keys: planted, rolling on its ball or heel, or stepping.

use std::f32::consts::PI;

use glam::{Quat, Vec3};

use super::cue::Key;
use super::spline::Moment;
use crate::figure::body::ANKLE_HEIGHT;
use crate::figure::gait::eased;
use crate::figure::joints::Side;
use crate::placement::wrap_angle;
use crate::rotation::{self, QuatExt};

/// The mean of the thigh and the shin.
pub(super) const LEG_BONE: f32 = 0.435;
/// The ball and the heel of a foot, from its ankle.
const BALL: Vec3 = Vec3::new(0.0, -0.06, 0.14);
const HEEL: Vec3 = Vec3::new(0.0, -ANKLE_HEIGHT, -0.065);
const TOE_LENGTH: f32 = 0.07;
/// The most that toes bend, in radians.
const TOE_BEND: f32 = 1.0;
const STEP_HEIGHT: f32 = 0.08;

/// A foot in the skeleton's space.
pub(super) struct Foothold {
    pub ankle: Vec3,
    pub rotation: Quat,
    /// Relative to the foot.
    pub toe: Quat,
    /// The way that the knee points.
    pub knee: Vec3,
}

pub(super) fn foothold(moment: &Moment<'_>, side: Side, hip: Vec3, pelvis: Quat) -> Foothold {
    let foot = |key: &Key| key.feet[side as usize];
    let mut place = moment.vector(|key| foot(key).position);
    let mut pitch = wrap_angle(moment.number(|key| foot(key).pitch));
    let yaw = rotation::about(Vec3::Y, moment.number(|key| foot(key).yaw));
    let [from, to] = [1, 2].map(|at| foot(moment.keys[at]));
    if from.position.y == 0.0 && to.position.y == 0.0 {
        let stride = from.position.distance(to.position) + (to.yaw - from.yaw).abs() * BALL.z;
        place.y += libm::sinf(moment.share * PI) * (stride / 2.0).min(STEP_HEIGHT);
    }
    let ankle_at = |pitch: f32| {
        // Upside down, in a roll, it turns about the ankle.
        let pivot = if pitch > 0.0 { BALL } else { HEEL } * eased((PI - pitch.abs()) / 0.6);
        let rolled = pivot - rotation::about(Vec3::X, pitch).apply(pivot);
        place + Vec3::Y * ANKLE_HEIGHT + yaw.apply(rolled)
    };
    // A foot that trails out of reach lifts its heel, and so does not slide.
    let short = (hip.distance(ankle_at(pitch)) - 1.98 * LEG_BONE).max(0.0);
    let trails = eased((hip - place).dot(yaw.apply(Vec3::Z)) / 0.1);
    pitch += (short * 8.0).min(TOE_BEND) * trails;

    let bend = pitch.clamp(0.0, TOE_BEND) * (1.0 - eased(pitch - 1.3));
    let dip = TOE_LENGTH * libm::sinf((pitch - bend).max(0.0));
    let ankle = ankle_at(pitch) + Vec3::Y * dip;
    let left = pelvis.apply(Vec3::X) + yaw.apply(Vec3::X) * 4.0;
    Foothold {
        ankle,
        rotation: yaw.after(rotation::about(Vec3::X, pitch)),
        toe: rotation::about(Vec3::X, -bend),
        knee: (ankle - hip).cross(left).normalize_or(Vec3::Z),
    }
}
