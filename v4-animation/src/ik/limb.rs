use glam::{Mat3, Quat, Vec3};

use super::problem::{Problem, Solution};
use super::turning::{orient, turn};
use crate::rotation::{self, QuatExt};
use crate::{Clip, InvalidAnimation, Joint, Pose, Skeleton, Transform};

/// Halvings that find the length of a bone under an uneven scale, to the last bit of an `f32`.
const HALVINGS: usize = 26;

/// A rest that is bent by less than the angle with this sine (3°) does not show which way it bends.
const STRAIGHT_SINE: f32 = 0.05;
/// The most poses of one clip that a hinge is fitted to.
const POSES_TO_FIT: usize = 8;

/// A two-bone IK chain, such as a thigh and a shin, given by its three joints. The middle one is a
/// hinge, so a limb that is straight still knows which way to bend.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Limb {
    pub(crate) joints: [Joint; 3],
    /// The way that the knee or the elbow points, in the top joint's space. It is finite.
    outward: Vec3,
}

impl Eq for Limb {}

impl Limb {
    /// Builds a limb from the names of its top, middle and end joints. Other joints may lie between
    /// them.
    ///
    /// It bends the way that it is bent at rest. If it rests straight, a leg's knee points toward
    /// its toes and an elbow points back, along −Z. For any other rig, use
    /// [`fitted_to`](Self::fitted_to) or [`pointing`](Self::pointing).
    pub fn new(
        skeleton: &Skeleton,
        [top, middle, end]: [&str; 3],
    ) -> Result<Limb, InvalidAnimation> {
        let joints = [skeleton.find(top)?, skeleton.find(middle)?, skeleton.find(end)?];
        match [
            skeleton.chain(joints[0], joints[1])?.len(),
            skeleton.chain(joints[1], joints[2])?.len(),
        ] {
            [(2..), (2..)] => Ok(Limb::of(skeleton, joints)),
            _ => Err(InvalidAnimation(format!("`{middle}` is named twice in one limb"))),
        }
    }

    pub(crate) fn of(skeleton: &Skeleton, joints: [Joint; 3]) -> Limb {
        let (limb, rest) = (Limb { joints, outward: Vec3::ZERO }, skeleton.rest());
        let bent = limb.bend_in(skeleton, rest);
        if bent.length() > STRAIGHT_SINE {
            return Limb { outward: bent.normalize(), ..limb };
        }
        let at = |joint| skeleton.world_of(rest, joint).translation;
        let is_leg = joints.iter().any(|joint| {
            let name = skeleton.name(*joint).to_lowercase();
            ["leg", "knee", "thigh", "shin", "calf", "foot"].iter().any(|word| name.contains(word))
        });
        let down = (at(joints[2]) - at(joints[0])).normalize_or(Vec3::NEG_Y);
        let toes = skeleton.joints().filter(|joint| skeleton.parent(*joint) == Some(joints[2]));
        let ahead: Vec3 =
            toes.map(|toe| (at(toe) - at(joints[2])).reject_from_normalized(down)).sum();
        limb.pointing(skeleton, if is_leg { ahead.normalize_or(Vec3::Z) } else { Vec3::NEG_Z })
    }

    /// Sets the way that the knee or the elbow points as the limb bends, in the skeleton's space at rest.
    #[must_use]
    pub fn pointing(self, skeleton: &Skeleton, way: Vec3) -> Limb {
        let axes = skeleton.world_of(skeleton.rest(), self.joints[0]).matrix().matrix3;
        Limb { outward: (axes.inverse_or_zero() * way).normalize_or(self.outward), ..self }
    }

    /// Takes the hinge from the way that some clips bend the limb. If none does, it is unchanged.
    #[must_use]
    pub fn fitted_to<'a>(
        self,
        skeleton: &Skeleton,
        clips: impl IntoIterator<Item = &'a Clip>,
    ) -> Limb {
        let poses = clips.into_iter().flat_map(|clip| {
            let step = clip.duration().0 / POSES_TO_FIT as f32;
            (0..POSES_TO_FIT).map(move |at| clip.pose(step * at as f32))
        });
        self.fitted_to_poses(skeleton, poses.filter(|pose| pose.0.len() == skeleton.joints().len()))
    }

    pub(crate) fn fitted_to_poses(
        self,
        skeleton: &Skeleton,
        poses: impl Iterator<Item = Pose>,
    ) -> Limb {
        let bends = poses.map(|pose| self.bend_in(skeleton, &pose));
        let sum: Vec3 = bends.filter(|bend| bend.length() > STRAIGHT_SINE).sum();
        Limb { outward: sum.normalize_or(self.outward), ..self }
    }

    /// The way that the middle joint points, in the top joint's space. Its length is the sine of the bend.
    fn bend_in(self, skeleton: &Skeleton, pose: &Pose) -> Vec3 {
        let [top, middle, end] = self.joints.map(|joint| skeleton.world_of(pose, joint));
        let upper = (middle.translation - top.translation).normalize_or(Vec3::NEG_Y);
        let lower = (end.translation - middle.translation).normalize_or_zero();
        top.rotation.conjugate().apply(-lower.reject_from_normalized(upper)) * top.scale.signum()
    }

    /// The limb's top, middle and end joints.
    pub fn joints(self) -> [Joint; 3] {
        self.joints
    }

    /// Its three joints in the skeleton's space.
    pub(crate) fn in_model_space(self, skeleton: &Skeleton, pose: &Pose) -> [Transform; 3] {
        match skeleton.is_even_above(pose, self.joints[2]) {
            true => Chain::of(skeleton, pose, self.joints).joints,
            false => self.joints.map(|joint| skeleton.world_of(pose, joint)),
        }
    }

    /// When it is straight.
    pub(crate) fn length(self, world: &Pose) -> f32 {
        let [top, middle, end] = self.joints.map(|joint| world[joint].translation);
        top.distance(middle) + middle.distance(end)
    }

    /// Solves two-bone IK: puts the end joint at `target`, or as near as it reaches, with the
    /// middle joint bent toward `pole`. Both are points in the skeleton's space, in which the end
    /// joint keeps its rotation. Returns the distance by which it misses. The joints may have
    /// uneven or mirrored scales.
    pub fn reach(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3, pole: Vec3) -> f32 {
        self.solve(skeleton, pose, target, Some(pole))
    }

    /// As [`reach`](Self::reach), but the limb goes on bending the way that it does in the pose.
    pub fn reach_keeping_bend(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3) -> f32 {
        self.solve(skeleton, pose, target, None)
    }

    fn solve(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3, pole: Option<Vec3>) -> f32 {
        let is_even = skeleton.is_even_above(pose, self.joints[1]);
        let mut chain = Chain::of(skeleton, pose, self.joints);
        if !skeleton.is_even_above(pose, self.joints[2]) {
            chain.joints = self.joints.map(|joint| skeleton.world_of(pose, joint));
        }
        let problem = self.problem(&chain.joints, target, pole);
        let [top, middle, end] = chain.joints.map(|joint| joint.rotation);
        if !problem.is_finite() {
            return f32::INFINITY;
        } else if !is_even {
            self.bend_under_uneven_scale(skeleton, pose, &problem);
            orient(skeleton, pose, self.joints[2], end);
            return skeleton.world_of(pose, self.joints[2]).translation.distance(target);
        }
        let Solution { swing, bend, span, .. } = problem.solve(problem.lower.length());
        let both = bend.after(swing);
        let turns = [(Quat::IDENTITY, swing.after(top)), (swing, both.after(middle)), (both, end)];
        for ((joint, parent), (carried, world)) in
            self.joints.into_iter().zip(chain.parents).zip(turns)
        {
            let parent = Transform { rotation: carried.after(parent.rotation), ..parent };
            pose[joint].rotation = rotation::normalized(parent.local_rotation(world));
        }
        (problem.wanted.length() - span).abs()
    }

    /// With no pole, the hinge swings with the limb.
    fn problem(
        self,
        [top, middle, end]: &[Transform; 3],
        target: Vec3,
        pole: Option<Vec3>,
    ) -> Problem {
        let mut problem = Problem {
            upper: middle.translation - top.translation,
            lower: end.translation - middle.translation,
            wanted: target - top.translation,
            pole: pole.map_or(Vec3::ZERO, |pole| pole - top.translation),
            outward: top.rotation.apply(self.outward * top.scale.signum()),
        };
        if pole.is_none() && problem.is_finite() {
            let span = problem.upper + problem.lower;
            problem.pole =
                rotation::between(span, problem.wanted).apply(span.cross(problem.hinge()));
        }
        problem
    }

    /// Under an uneven scale, a bone's length changes as it turns. The upper bone is rigid in the
    /// space of the top joint's parent, so the limb is solved there. The lower bone's length there
    /// still depends on the bend, so the length that agrees with its own bend is searched for.
    fn bend_under_uneven_scale(self, skeleton: &Skeleton, pose: &mut Pose, outer: &Problem) {
        let [top, middle, _] = self.joints;
        let inward = skeleton.matrix_above(pose, top).matrix3.inverse_or_zero();
        let [upper, lower, wanted, pole, outward] =
            [outer.upper, outer.lower, outer.wanted, outer.pole, outer.outward]
                .map(|way| inward * way);
        let problem = Problem { upper, lower, wanted, pole, outward };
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
}

/// A limb's joints and their parents in the skeleton's space, found in one walk down from the root.
struct Chain {
    parents: [Transform; 3],
    joints: [Transform; 3],
}

impl Chain {
    fn of(skeleton: &Skeleton, pose: &Pose, limb: [Joint; 3]) -> Chain {
        let (mut parents, mut joints) = ([Transform::IDENTITY; 3], [Transform::IDENTITY; 3]);
        let mut above = None;
        for (at, joint) in limb.into_iter().enumerate() {
            let between = skeleton.ancestors(joint).skip(1).take_while(|it| Some(*it) != above);
            let start = if at == 0 { Transform::IDENTITY } else { joints[at - 1] };
            let below = between.map(|joint| pose[joint]).reduce(|below, above| above.then(&below));
            parents[at] = below.map_or(start, |below| start.then(&below));
            (joints[at], above) = (parents[at].then(&pose[joint]), Some(joint));
        }
        Chain { parents, joints }
    }
}
