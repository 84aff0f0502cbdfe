//! Keeping a body out of the floor.

use glam::{Quat, Vec3};

use crate::figure::joints::{BLADE, CHEST, HEAD, HIPS, Side};
use crate::rotation::{self, QuatExt};
use crate::{Joint, Pose, Skeleton};

/// How high the middle of a knee, an elbow and a wrist are when they rest on the floor.
pub(super) const KNEE: f32 = 0.07;
pub(super) const ELBOW: f32 = 0.055;
pub(super) const WRIST: f32 = 0.06;

/// The ends of a fist and of a rifle, in the space of a grip.
const KNUCKLES: Vec3 = Vec3::new(0.0, 0.0, 0.05);
const MAGAZINE: Vec3 = Vec3::new(0.0, -0.09, 0.15);
const BUTT: Vec3 = Vec3::new(0.0, 0.04, -0.32);
const MUZZLE: Vec3 = Vec3::new(0.0, 0.08, 0.42);

/// Balls that stand for the trunk and the head: a joint, an offset from it and a radius.
const TRUNK: [(Joint, Vec3, f32); 4] = [
    (HIPS, Vec3::ZERO, 0.115),
    (CHEST, Vec3::new(0.0, -0.03, -0.01), 0.135),
    (CHEST, Vec3::new(0.0, 0.14, -0.04), 0.11),
    (HEAD, Vec3::new(0.0, 0.09, 0.0), 0.125),
];

/// The height of the lowest point of the trunk and the head.
pub(super) fn under_trunk(skeleton: &Skeleton, pose: &Pose) -> f32 {
    let bottoms = TRUNK
        .map(|(joint, offset, radius)| skeleton.world_of(pose, joint).point(offset).y - radius);
    bottoms.into_iter().fold(f32::INFINITY, f32::min)
}

/// The circle on which the middle joint of a limb can lie.
pub(super) struct Swivel {
    middle: Vec3,
    axis: Vec3,
    radius: f32,
}

impl Swivel {
    /// For a limb whose two bones are each `bone` long.
    pub(super) fn new(top: Vec3, end: Vec3, bone: f32) -> Swivel {
        let half = ((end - top) / 2.0).clamp_length_max(bone);
        let radius = (bone * bone - half.length_squared()).max(1e-6).sqrt();
        Swivel { middle: top + half, axis: half.normalize_or(Vec3::NEG_Y), radius }
    }

    /// Where the joint is when it points along `way`.
    pub(super) fn toward(&self, way: Vec3) -> Vec3 {
        self.middle + way.reject_from_normalized(self.axis).normalize_or_zero() * self.radius
    }

    /// The direction nearest to `way` that leaves the joint no lower than `height`.
    pub(super) fn above(&self, way: Vec3, height: f32) -> Vec3 {
        let up = Vec3::Y.reject_from_normalized(self.axis).normalize_or_zero();
        if self.toward(way).y >= height || up.y < 0.1 {
            return way;
        }
        let (aside, rise) = (up.cross(self.axis), (height - self.middle.y) / (self.radius * up.y));
        let rise = rise.clamp(-1.0, 0.9);
        up * rise + aside * (1.0 - rise * rise).sqrt().copysign(aside.dot(way))
    }
}

/// Turns a hand whose wrist is `height` over the floor, until its fingers and any weapon that it
/// might hold are clear of that.
pub(super) fn clear_hand(side: Side, mut hand: Quat, height: f32) -> Quat {
    if height > 1.0 {
        return hand;
    }
    let all = [KNUCKLES, MAGAZINE, BUTT, MUZZLE, BLADE * 0.79];
    let tips = if side == Side::Right { &all[..] } else { &all[..1] };
    // Lifting one tip can lower another.
    for tip in tips.iter().cycle().take(4 * tips.len()) {
        let tip = hand.apply(side.grip().point(*tip));
        let lowest = (0.025 - height).min(0.0);
        if tip.y < lowest {
            let level = (tip.length_squared() - lowest * lowest).sqrt();
            let raised = tip.with_y(0.0).normalize_or(Vec3::Z) * level + Vec3::Y * lowest;
            hand = rotation::between(tip, raised).after(hand);
        }
    }
    hand
}
