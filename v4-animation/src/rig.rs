//! The hips, legs and named chains of a skeleton.

use std::collections::BTreeMap;

use glam::Vec3;
use v4_core::content::loosely;

use crate::placement::yaw_of;
use crate::{InvalidAnimation, Joint, Leg, Limb, Pose, Skeleton, find_chains, find_legs};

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
        let [left, right] = legs.map(|names| find_legs::named(skeleton, names));
        Rig::of(skeleton, [left?, right?])
    }

    /// Builds a rig by finding the legs from the names of the feet, in any letter case and after any
    /// prefix: `mixamorig:LeftFoot`, `DEF-foot.L`, `J_Bip_L_Foot`, `CC_Base_L_Foot`, `foot_l`,
    /// `Bip01 L Foot`, `lfoot` or `L_Ankle`. The rig has no chains. For other names, use
    /// [`new`](Self::new).
    pub fn guess(skeleton: &Skeleton) -> Result<Rig, InvalidAnimation> {
        Rig::of(skeleton, find_legs::guess(skeleton)?)
    }

    /// As [`guess`](Self::guess), and with the chains that retargeting needs: `Back`, `Neck`,
    /// `LeftArm` and `RightArm`, found from the names of the hands and the head.
    pub fn humanoid(skeleton: &Skeleton) -> Result<Rig, InvalidAnimation> {
        let mut rig = Rig::guess(skeleton)?;
        let chains = find_chains::guess(skeleton, rig.hips)?;
        rig.chains.extend(chains.into_iter().map(|(name, chain)| (loosely(name), chain)));
        Ok(rig)
    }

    fn of(skeleton: &Skeleton, legs: [Leg; 2]) -> Result<Rig, InvalidAnimation> {
        let hips = find_legs::hips_of(skeleton, legs)
            .ok_or(InvalidAnimation("the two legs do not hang from one joint".into()))?;
        let at = |joint| skeleton.world_of(skeleton.rest(), joint).translation;
        let ([hip, _, ankle], toe) = (legs[0].limb.joints.map(at), at(legs[0].toe));
        let leftward = (hip - ankle).cross(toe - ankle);
        let needs_mirror = skeleton.world_of(skeleton.rest(), hips).is_mirrored()
            && leftward.dot(hip - at(legs[1].limb.joints[0])) > 0.0;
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

    pub(crate) fn with_limbs(mut self, change: impl Fn(Limb) -> Limb) -> Rig {
        self.legs.iter_mut().for_each(|leg| leg.limb = change(leg.limb));
        self
    }

    /// Whether it can be of that skeleton.
    pub(crate) fn check(&self, skeleton: &Skeleton) -> Result<(), InvalidAnimation> {
        let of_legs = self.legs.iter().flat_map(|leg| leg.limb.joints.into_iter().chain([leg.toe]));
        let mut joints = of_legs.chain(self.chains.values().flatten().copied());
        let hangs = |leg: &Leg| skeleton.ancestors(leg.toe).any(|it| it == leg.limb.joints[0]);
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
        let [left, right] = self.legs.map(|leg| world[leg.limb.joints[0]].translation);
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
