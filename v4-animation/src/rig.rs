use std::collections::BTreeMap;

use glam::Vec3;
use v4_core::content::loosely;

use crate::placement::yaw_of;
use crate::{InvalidAnimation, Joint, Limb, Pose, Skeleton, legs};

/// The most times that a leg is solved again, to bring back a toe that an uneven scale has moved.
const TOE_CORRECTIONS: usize = 10;
/// A toe this near is left as it is, in metres.
const TOE_TOLERANCE: f32 = 1e-4;

/// One leg of a [`Rig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The leg's hip, knee and ankle joints.
    pub limb: Limb,
    /// The joint that stays on the ground longest: the ball of the foot, or else the ankle.
    pub toe: Joint,
}

impl Leg {
    /// Puts the ankle at `target` by [`Limb::reach`], so that the toe moves as far as the ankle was
    /// asked to. Under an uneven scale the foot changes its shape as the leg bends, and the ankle
    /// gives way. Returns the distance by which the toe misses.
    pub(crate) fn reach(
        self,
        skeleton: &Skeleton,
        pose: &mut Pose,
        target: Vec3,
        pole: Vec3,
    ) -> f32 {
        let ankle = self.limb.0[2];
        if skeleton.is_even_above(pose, ankle) {
            return self.limb.reach(skeleton, pose, target, pole);
        }
        let at = |pose: &Pose, joint| skeleton.world_of(pose, joint).translation;
        let toe = target + at(pose, self.toe) - at(pose, ankle);
        let start = self.limb.0.map(|joint| (joint, pose[joint]));
        let mut error_with = |target| {
            start.iter().for_each(|(joint, transform)| pose[*joint] = *transform);
            self.limb.reach(skeleton, pose, target, pole);
            toe - at(pose, self.toe)
        };
        // Near straight, a knee bends far for a small move, so a whole correction would overshoot.
        let (mut target, mut error, mut share) = (target, error_with(target), 1.0);
        for _ in 0..TOE_CORRECTIONS {
            if error.length() < TOE_TOLERANCE {
                break;
            }
            let nearer = target + error * share;
            match error_with(nearer) {
                new if new.length() < error.length() * (1.0 - share / 2.0) => {
                    (target, error) = (nearer, new);
                }
                _ => share /= 2.0,
            }
        }
        error_with(target).length()
    }
}

/// Which joints of a two-legged skeleton are the hips, the legs and the named chains.
#[derive(Clone, Debug, PartialEq)]
pub struct Rig {
    hips: Joint,
    legs: [Leg; 2],
    /// Whether the left leg is on the left only while the hips are mirrored, as when a mirror at the
    /// root converts a skeleton from left-handed axes.
    needs_mirror: bool,
    pub(crate) chains: BTreeMap<String, Vec<Joint>>,
}

impl Rig {
    /// Builds a rig from the names of the hip, knee, ankle and toe of the left leg and of the
    /// right. For a leg with no toe, name its ankle twice.
    pub fn new(skeleton: &Skeleton, legs: [[&str; 4]; 2]) -> Result<Rig, InvalidAnimation> {
        let [left, right] = legs.map(|names| legs::named(skeleton, names));
        Rig::of(skeleton, [left?, right?])
    }

    /// Builds a rig by finding the legs from the names of the feet, in any letter case and after any
    /// prefix: `mixamorig:LeftFoot`, `DEF-foot.L`, `J_Bip_L_Foot`, `CC_Base_L_Foot`, `foot_l`,
    /// `Bip01 L Foot`, `lfoot` or `L_Ankle`. The rig has no chains. For other names, use
    /// [`new`](Self::new).
    pub fn guess(skeleton: &Skeleton) -> Result<Rig, InvalidAnimation> {
        Rig::of(skeleton, legs::guess(skeleton)?)
    }

    fn of(skeleton: &Skeleton, legs: [Leg; 2]) -> Result<Rig, InvalidAnimation> {
        let hips = legs::hips_of(skeleton, legs)
            .ok_or(InvalidAnimation("the two legs do not hang from one joint".into()))?;
        let at = |joint| skeleton.world_of(skeleton.rest(), joint).translation;
        let ([hip, _, ankle], toe) = (legs[0].limb.0.map(at), at(legs[0].toe));
        let leftward = (hip - ankle).cross(toe - ankle);
        let needs_mirror = skeleton.world_of(skeleton.rest(), hips).is_mirrored()
            && leftward.dot(hip - at(legs[1].limb.0[0])) > 0.0;
        Ok(Rig { hips, legs, needs_mirror, chains: BTreeMap::new() })
    }

    /// Adds a named chain for retargeting, such as an arm, by its first and last joints.
    pub fn with_chain(
        mut self,
        skeleton: &Skeleton,
        name: &str,
        [first, last]: [&str; 2],
    ) -> Result<Rig, InvalidAnimation> {
        self.chains.insert(loosely(name), skeleton.chain_between(first, last)?);
        Ok(self)
    }

    /// Whether it can be of that skeleton.
    pub(crate) fn check(&self, skeleton: &Skeleton) -> Result<(), InvalidAnimation> {
        let of_legs = self.legs.iter().flat_map(|leg| leg.limb.0.into_iter().chain([leg.toe]));
        let mut joints = of_legs.chain(self.chains.values().flatten().copied());
        let hangs = |leg: &Leg| skeleton.ancestors(leg.toe).any(|it| it == leg.limb.0[0]);
        (joints.all(|it| it.index() < skeleton.joints().len()) && self.legs.iter().all(hangs))
            .then_some(())
            .ok_or(InvalidAnimation("the rig is of another skeleton".into()))
    }

    /// The joint that both legs hang from.
    pub fn hips(&self) -> Joint {
        self.hips
    }

    /// The direction that a pose's hips face, in radians, as in a [`Placement`](crate::Placement).
    /// `world` is from [`Skeleton::world`].
    pub fn yaw(&self, world: &Pose) -> f32 {
        let [left, right] = self.legs.map(|leg| world[leg.limb.0[0]].translation);
        let leftward = if self.has_sides_swapped(world) { right - left } else { left - right };
        yaw_of(leftward.cross(Vec3::Y))
    }

    /// Whether a mirror has put the leg that is named left on the body's right.
    pub(crate) fn has_sides_swapped(&self, world: &Pose) -> bool {
        world[self.hips].is_mirrored() != self.needs_mirror
    }

    /// The left leg and the right leg.
    pub fn legs(&self) -> [Leg; 2] {
        self.legs
    }
}
