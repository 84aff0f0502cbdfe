//! From a moment between keys to a pose: the trunk by angles, and the limbs by IK.

use glam::{Quat, Vec3};

use super::cue::{Key, Space, Wrist};
use super::floor::{self, Swivel};
use super::foot::{LEG_BONE, foothold};
use super::spline::Moment;
use crate::figure::gait::eased;
use crate::figure::joints::{BLADE, CHEST, HEAD, HIPS, NECK, SPINE, Side};
use crate::rotation::{self, QuatExt};
use crate::{Joint, Limb, Pose, Skeleton, Transform};

/// The length of each bone of an arm.
const ARM_BONE: f32 = 0.28;

/// The walker's skeleton, ready to be posed.
pub(in crate::figure) struct Puppet<'a> {
    pub(super) skeleton: &'a Skeleton,
    /// Where each joint is at rest, in the skeleton's space.
    rest: Pose,
    arms: [Limb; 2],
    legs: [Limb; 2],
}

fn turns(angles: Vec3) -> [Quat; 3] {
    [0, 1, 2].map(|axis| rotation::about(Vec3::AXES[axis], angles[axis]))
}

fn yaw_pitch_roll(angles: Vec3) -> Quat {
    let [pitch, yaw, roll] = turns(angles);
    yaw.after(pitch).after(roll)
}

/// Shares a rotation between a joint and its child.
fn spread(pose: &mut Pose, [lower, upper]: [Joint; 2], whole: Quat) {
    let (axis, w) = rotation::parts(whole);
    let half = rotation::unit(axis, w + 1.0);
    (pose[lower].rotation, pose[upper].rotation) = (half, half);
}

impl<'a> Puppet<'a> {
    pub(in crate::figure) fn new(skeleton: &'a Skeleton) -> Puppet<'a> {
        let leg = |[thigh, shin, foot, _]: [Joint; 4]| Limb::of(skeleton, [thigh, shin, foot]);
        Puppet {
            skeleton,
            rest: skeleton.world(skeleton.rest()),
            arms: Side::BOTH.map(|side| Limb::of(skeleton, side.arm())),
            legs: Side::BOTH.map(|side| leg(side.leg())),
        }
    }

    /// `victim` is the other body's pose in a takedown.
    pub(super) fn pose(&self, moment: &Moment<'_>, victim: Option<&Pose>) -> Pose {
        let (mut pose, floor) = (self.skeleton.rest().clone(), moment.number(|key| key.floor));
        let pelvis = yaw_pitch_roll(moment.vector(|key| key.pelvis));
        pose[HIPS] = Transform::new(moment.vector(|key| key.hips), pelvis);
        let [pitch, twist, roll] = turns(moment.vector(|key| key.back));
        spread(&mut pose, [SPINE, CHEST], pitch.after(roll).after(twist));
        spread(&mut pose, [NECK, HEAD], yaw_pitch_roll(moment.vector(|key| key.look)));

        pose[HIPS].translation.y += (floor - floor::under_trunk(self.skeleton, &pose)).max(0.0);
        let feet = Side::BOTH.map(|side| foothold(moment, side, hip(&pose, side), pelvis));
        for _ in 0..3 {
            let [left, right] = Side::BOTH.map(|side| {
                let foot = &feet[side as usize];
                Swivel::new(hip(&pose, side), foot.ankle, LEG_BONE).toward(foot.knee).y
            });
            pose[HIPS].translation.y += (floor + floor::KNEE - left.min(right)).max(0.0);
        }
        for (side, foot) in Side::BOTH.into_iter().zip(feet) {
            let ([thigh, shin, ankle, toe], pole) = (side.leg(), hip(&pose, side) + foot.knee);
            self.legs[side as usize].reach(self.skeleton, &mut pose, foot.ankle, pole);
            let above = pelvis.after(pose[thigh].rotation).after(pose[shin].rotation);
            (pose[ankle].rotation, pose[toe].rotation) =
                (above.conjugate().after(foot.rotation), foot.toe);
        }
        // The right hand comes first, since the left may hold its weapon.
        let mut spaces = Spaces::new(self, &pose, victim);
        let right = self.pose_arm(&mut pose, moment, Side::Right, &spaces, floor);
        spaces.weapon = right.then(&Side::Right.grip());
        self.pose_arm(&mut pose, moment, Side::Left, &spaces, floor);
        pose
    }

    /// Returns the hand, in the skeleton's space.
    fn pose_arm(
        &self,
        pose: &mut Pose,
        moment: &Moment<'_>,
        side: Side,
        spaces: &Spaces,
        floor: f32,
    ) -> Transform {
        let hand = |key: &Key| key.hands[side as usize];
        let target = moment.vector(|key| spaces.of(hand(key).space).point(hand(key).position));
        let elbow = spaces.chest.rotation.apply(moment.vector(|key| hand(key).elbow));
        let loose = self.reach(pose, side, target, elbow, floor);
        let [from, to] = [1, 2].map(|at| {
            let key = hand(moment.keys[at]);
            turned(side, key.wrist, spaces.of(key.space).rotation, loose.rotation)
        });
        self.turn_hand(pose, side, loose, from.toward(to, eased(moment.share)), floor)
    }

    /// Returns the hand in the skeleton's space, as it would be if it followed the forearm.
    fn reach(
        &self,
        pose: &mut Pose,
        side: Side,
        target: Vec3,
        elbow: Vec3,
        floor: f32,
    ) -> Transform {
        let [arm, _, hand] = side.arm();
        let shoulder = self.skeleton.world_of(pose, arm).translation;
        let target = shoulder + (target - shoulder).clamp_length_max(1.99 * ARM_BONE);
        let target = target.with_y(target.y.max(floor + floor::WRIST));
        let elbow = Swivel::new(shoulder, target, ARM_BONE).above(elbow, floor + floor::ELBOW);
        self.arms[side as usize].reach(self.skeleton, pose, target, shoulder + elbow);
        pose[hand].rotation = Quat::IDENTITY;
        self.skeleton.world_of(pose, hand)
    }

    fn turn_hand(
        &self,
        pose: &mut Pose,
        side: Side,
        loose: Transform,
        wanted: Quat,
        floor: f32,
    ) -> Transform {
        let rotation = floor::clear_hand(side, wanted, loose.translation.y - floor);
        pose[side.arm()[2]].rotation = loose.rotation.conjugate().after(rotation);
        Transform { rotation, ..loose }
    }

    /// Lifts the hands of any pose, and what they hold, out of the ground.
    pub(in crate::figure) fn keep_hands_up(&self, pose: &mut Pose) {
        for side in Side::BOTH {
            let [arm, _, hand] = side.arm();
            let mut hand = self.skeleton.world_of(pose, hand);
            if hand.translation.y < floor::WRIST {
                let elbow = self.skeleton.world_of(pose, arm).rotation.apply(Vec3::NEG_Z);
                hand = self.reach(pose, side, hand.translation, elbow, 0.0);
            }
            self.turn_hand(pose, side, hand, hand.rotation, 0.0);
        }
    }
}

/// Where each [`Space`] is in one frame.
struct Spaces {
    chest: Transform,
    head: Transform,
    their_chest: Transform,
    their_head: Transform,
    weapon: Transform,
}

impl Spaces {
    fn new(puppet: &Puppet<'_>, own: &Pose, victim: Option<&Pose>) -> Spaces {
        let of = |pose| {
            [CHEST, HEAD].map(|joint| {
                let now = puppet.skeleton.world_of(pose, joint);
                Transform { translation: now.point(-puppet.rest[joint].translation), ..now }
            })
        };
        let [chest, head] = of(own);
        let [their_chest, their_head] = victim.map_or([chest, head], of);
        Spaces { chest, head, their_chest, their_head, weapon: Transform::IDENTITY }
    }

    fn of(&self, space: Space) -> &Transform {
        match space {
            Space::Ground => &Transform::IDENTITY,
            Space::Chest => &self.chest,
            Space::Head => &self.head,
            Space::TheirChest => &self.their_chest,
            Space::TheirHead => &self.their_head,
            Space::Weapon => &self.weapon,
        }
    }
}

/// A hand's rotation, given that of its space and the one that it has if it follows the forearm.
fn turned(side: Side, wrist: Wrist, space: Quat, loose: Quat) -> Quat {
    let grip = side.grip().rotation;
    let swung = |own, way| rotation::between(loose.apply(own), space.apply(way)).after(loose);
    match wrist {
        Wrist::Loose => loose,
        Wrist::Palm(way) => swung(Vec3::NEG_X * side.sign(), way),
        Wrist::Blade(way) => swung(grip.apply(BLADE), way),
        Wrist::Point(way) => {
            let level = way.with_y(0.0).normalize_or(Vec3::Z);
            let yaw = rotation::round(Vec3::Y, Vec3::Z, level);
            space.after(rotation::between(level, way)).after(yaw).after(grip.conjugate())
        }
    }
}

fn hip(pose: &Pose, side: Side) -> Vec3 {
    pose[HIPS].point(pose[side.leg()[0]].translation)
}
