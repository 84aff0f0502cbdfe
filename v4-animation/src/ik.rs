//! Inverse kinematics. It only turns joints, so no bone changes its length.

use glam::{Mat3, Quat, Vec3};

use crate::rotation::{self, QuatExt};
use crate::{InvalidAnimation, Joint, Pose, Skeleton};

/// Halvings that find the length of a bone under an uneven scale, to the last bit of an `f32`.
const HALVINGS: usize = 26;

/// A two-bone IK chain, such as a thigh and a shin, given by its three joints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limb(pub(crate) [Joint; 3]);

/// Gives a joint this rotation in the skeleton's space.
pub(crate) fn orient(skeleton: &Skeleton, pose: &mut Pose, joint: Joint, world: Quat) {
    pose[joint].rotation = rotation::normalized(skeleton.above(pose, joint).local_rotation(world));
}

/// Turns a joint so that `way`, a direction in the skeleton's space that moves with the joint, comes
/// to point along `wanted`. It is exact under any scale but 0, which leaves the joint as it is.
pub(crate) fn aim(skeleton: &Skeleton, pose: &mut Pose, joint: Joint, way: Vec3, wanted: Vec3) {
    let inward = skeleton.matrix_above(pose, joint).matrix3.inverse_or_zero();
    turn(pose, joint, rotation::between(inward * way, inward * wanted));
}

/// Turns a joint by a rotation in its parent's space.
fn turn(pose: &mut Pose, joint: Joint, by: Quat) {
    pose[joint].rotation = rotation::normalized(by.after(pose[joint].rotation));
}

/// What a limb is asked to do, as vectors in one space.
struct Problem {
    upper: Vec3,
    lower: Vec3,
    /// From the top joint to the target.
    wanted: Vec3,
    /// From the top joint to the pole.
    pole: Vec3,
}

struct Solution {
    /// The turn of the top joint.
    swing: Quat,
    /// The lower bone, once both joints have turned.
    lower: Vec3,
    /// From the top joint to the end.
    span: f32,
}

impl Problem {
    fn is_finite(&self) -> bool {
        [self.upper, self.lower, self.wanted].iter().all(|way| way.length().is_finite())
            && self.pole.is_finite()
    }

    /// Solves it for a lower bone that will have the length `b`.
    fn solve(&self, b: f32) -> Solution {
        let Problem { upper, lower, wanted, pole } = *self;
        let a = upper.length();
        let (span, along) = (
            wanted.length().clamp((a - b).abs(), a + b),
            wanted.try_normalize().unwrap_or((upper + lower).normalize_or(Vec3::NEG_Y)),
        );
        let across = |way: Vec3| {
            Some(way.reject_from_normalized(along))
                .filter(|it| it.length() > 1e-4 * way.length())
                .map(Vec3::normalize)
        };
        let aside = across(pole).or(across(upper)).unwrap_or(along.any_orthonormal_vector());
        // The law of cosines.
        let ahead = if span > 0.0 { ((a * a - b * b) / span + span) / 2.0 } else { 0.0 };
        let new_upper = along * ahead + aside * (a * a - ahead * ahead).max(0.0).sqrt();
        let mut swing = rotation::between(upper, new_upper);
        // The middle is a hinge, so the upper bone rolls until that lies across the new bend.
        let hinge = swing.apply(upper.cross(lower));
        if hinge.length() > 0.05 * a * lower.length() {
            let (axis, new_hinge) = (new_upper / a, aside.cross(along));
            swing = rotation::about(
                axis,
                libm::atan2f(hinge.cross(new_hinge).dot(axis), hinge.dot(new_hinge)),
            )
            .after(swing);
        }
        Solution { swing, lower: along * span - new_upper, span }
    }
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
    /// joint keeps its rotation. Returns the distance by which it misses. The joints may have
    /// uneven or mirrored scales.
    pub fn reach(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3, pole: Vec3) -> f32 {
        let [top, middle, end] = self.0.map(|joint| skeleton.world_of(pose, joint));
        let problem = Problem {
            upper: middle.translation - top.translation,
            lower: end.translation - middle.translation,
            wanted: target - top.translation,
            pole: pole - top.translation,
        };
        if !problem.is_finite() {
            return f32::INFINITY;
        } else if !skeleton.is_even_above(pose, self.0[1]) {
            self.bend_under_uneven_scale(skeleton, pose, &problem);
            orient(skeleton, pose, self.0[2], end.rotation);
            return skeleton.world_of(pose, self.0[2]).translation.distance(target);
        }
        let Solution { swing, lower, span } = problem.solve(problem.lower.length());
        let bend = rotation::between(swing.apply(problem.lower), lower);
        let turns =
            [swing.after(top.rotation), bend.after(swing).after(middle.rotation), end.rotation];
        self.0
            .into_iter()
            .zip(turns)
            .for_each(|(joint, world)| orient(skeleton, pose, joint, world));
        (problem.wanted.length() - span).abs()
    }

    /// Under an uneven scale, a bone's length changes as it turns. The upper bone is rigid in the
    /// space of the top joint's parent, so the limb is solved there. The lower bone's length there
    /// still depends on the bend, so the length that agrees with its own bend is searched for.
    fn bend_under_uneven_scale(self, skeleton: &Skeleton, pose: &mut Pose, outer: &Problem) {
        let [top, middle, _] = self.0;
        let inward = skeleton.matrix_above(pose, top).matrix3.inverse_or_zero();
        let [upper, lower, wanted, pole] =
            [outer.upper, outer.lower, outer.wanted, outer.pole].map(|way| inward * way);
        let problem = Problem { upper, lower, wanted, pole };
        // Between that space and the one in which the lower bone is rigid.
        let stretch: Mat3 = inward * skeleton.matrix_above(pose, middle).matrix3;
        let Some(unstretch) = stretch.try_inverse() else { return };
        let rigid = unstretch * lower;
        let rigid_after =
            |solution: &Solution| unstretch * solution.swing.conjugate().apply(solution.lower);
        let most_stretch: f32 = (0..3).map(|axis| stretch.col(axis).length()).sum();
        let (mut short, mut long) = (0.0, rigid.length() * most_stretch);
        if !(problem.is_finite() && long.is_finite()) {
            return;
        }
        for _ in 0..HALVINGS {
            let length = f32::midpoint(short, long);
            if rigid_after(&problem.solve(length)).length() < rigid.length() {
                short = length;
            } else {
                long = length;
            }
        }
        let solution = problem.solve(long);
        turn(pose, middle, rotation::between(rigid, rigid_after(&solution)));
        turn(pose, top, solution.swing);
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
    let way = skeleton.matrix_above(pose, joint).matrix3 * (pose[joint].matrix().matrix3 * forward);
    let (axis, w) = rotation::parts(rotation::between(way, target - world.translation));
    let angle = (2.0 * libm::atan2f(axis.length(), w)).min(most_radians.max(0.0));
    let swing = rotation::about(axis.normalize_or_zero(), angle);
    if skeleton.is_even_above(pose, joint) {
        orient(skeleton, pose, joint, swing.after(world.rotation));
    } else {
        aim(skeleton, pose, joint, way, swing.apply(way));
    }
}
