//! Inverse kinematics. It only turns joints, so no bone changes its length.

use glam::{Quat, Vec3};

use crate::rotation::{self, QuatExt};
use crate::{InvalidAnimation, Joint, Pose, Skeleton};

/// A two-bone IK chain, such as a thigh and a shin, given by its three joints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limb(pub(crate) [Joint; 3]);

/// Gives a joint this rotation in the skeleton's space.
pub(crate) fn orient(skeleton: &Skeleton, pose: &mut Pose, joint: Joint, world: Quat) {
    let (vector, w) =
        rotation::parts(skeleton.above(pose, joint).rotation.conjugate().after(world));
    pose[joint].rotation = rotation::unit(vector, w);
}

impl Limb {
    /// Builds a limb from the names of its top, middle and end joints. Other joints may lie between
    /// them.
    pub fn new(
        skeleton: &Skeleton,
        [top, middle, end]: [&str; 3],
    ) -> Result<Limb, InvalidAnimation> {
        let joints = [skeleton.find(top)?, skeleton.find(middle)?, skeleton.find(end)?];
        match [
            skeleton.chain(joints[0], joints[1])?.len(),
            skeleton.chain(joints[1], joints[2])?.len(),
        ] {
            [(2..), (2..)] => Ok(Limb(joints)),
            _ => Err(InvalidAnimation(format!("`{middle}` is named twice in one limb"))),
        }
    }

    /// The limb's top, middle and end joints.
    pub fn joints(self) -> [Joint; 3] {
        self.0
    }

    /// When it is straight.
    pub(crate) fn length(self, world: &Pose) -> f32 {
        let [top, middle, end] = self.0.map(|joint| world[joint].translation);
        top.distance(middle) + middle.distance(end)
    }

    /// Solves two-bone IK: puts the end joint at `target`, or as near as it reaches, with the
    /// middle joint bent toward `pole`. Both are points in the skeleton's space, in which the end
    /// joint keeps its rotation. Returns the distance by which it misses.
    pub fn reach(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3, pole: Vec3) -> f32 {
        let [top, middle, end] = self.0.map(|joint| skeleton.world_of(pose, joint));
        let (upper, lower) =
            (middle.translation - top.translation, end.translation - middle.translation);
        let (a, b, wanted) = (upper.length(), lower.length(), target - top.translation);
        if !(wanted.length().is_finite() && pole.is_finite()) {
            return f32::INFINITY;
        }
        let (span, along) = (
            wanted.length().clamp((a - b).abs(), a + b),
            wanted.try_normalize().unwrap_or((upper + lower).normalize_or(Vec3::NEG_Y)),
        );
        let across = |way: Vec3| {
            Some(way.reject_from_normalized(along))
                .filter(|it| it.length() > 1e-4 * way.length())
                .map(Vec3::normalize)
        };
        let aside = across(pole - top.translation)
            .or(across(upper))
            .unwrap_or(along.any_orthonormal_vector());
        // The law of cosines.
        let ahead = if span > 0.0 { ((a * a - b * b) / span + span) / 2.0 } else { 0.0 };
        let new_upper = along * ahead + aside * (a * a - ahead * ahead).max(0.0).sqrt();
        let mut swing = rotation::between(upper, new_upper);
        // The middle is a hinge, so the upper bone rolls until that lies across the new bend.
        let hinge = swing.apply(upper.cross(lower));
        if hinge.length() > 0.05 * a * b {
            let (axis, new_hinge) = (new_upper / a, aside.cross(along));
            swing = rotation::about(
                axis,
                libm::atan2f(hinge.cross(new_hinge).dot(axis), hinge.dot(new_hinge)),
            )
            .after(swing);
        }
        let bend = rotation::between(swing.apply(lower), along * span - new_upper);
        let turns =
            [swing.after(top.rotation), bend.after(swing).after(middle.rotation), end.rotation];
        self.0
            .into_iter()
            .zip(turns)
            .for_each(|(joint, world)| orient(skeleton, pose, joint, world));
        (wanted.length() - span).abs()
    }

    /// The pole that keeps the bend that it has.
    pub(crate) fn pole(self, skeleton: &Skeleton, pose: &Pose, ahead: Vec3) -> Vec3 {
        let [top, middle, end] = self.0.map(|joint| skeleton.world_of(pose, joint).translation);
        let span = end - top;
        // A straight limb has no bend to keep, and takes it from `ahead`.
        middle
            + ((middle - top).reject_from_normalized(span.normalize_or_zero()) * 10.0
                + ahead * 0.1 * span.length())
    }
}

/// Turns `joint` so that `forward`, a direction in its own space, points at `target`, a point in the
/// skeleton's. It turns by at most `most_radians`.
pub fn look_at(
    skeleton: &Skeleton,
    pose: &mut Pose,
    joint: Joint,
    forward: Vec3,
    target: Vec3,
    most_radians: f32,
) {
    let world = skeleton.world_of(pose, joint);
    let (axis, w) = rotation::parts(rotation::between(
        world.rotation.apply(forward),
        target - world.translation,
    ));
    let angle = (2.0 * libm::atan2f(axis.length(), w)).min(most_radians.max(0.0));
    orient(
        skeleton,
        pose,
        joint,
        rotation::about(axis.normalize_or_zero(), angle).after(world.rotation),
    );
}
