use std::collections::BTreeMap;

use glam::Vec3;
use v4_core::content::loosely;

use crate::placement::yaw_of;
use crate::{InvalidAnimation, Joint, Limb, Pose, Skeleton};

/// One leg of a [`Rig`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The leg's hip, knee and ankle joints.
    pub limb: Limb,
    /// The joint that stays on the ground longest: the ball of the foot, or else the ankle.
    pub toe: Joint,
}

/// Which joints of a two-legged skeleton are the hips, the legs and the named chains.
#[derive(Clone, Debug, PartialEq)]
pub struct Rig {
    hips: Joint,
    legs: [Leg; 2],
    pub(crate) chains: BTreeMap<String, Vec<Joint>>,
}

impl Rig {
    /// Builds a rig from the names of the hip, knee, ankle and toe of the left leg and of the
    /// right.
    pub fn new(skeleton: &Skeleton, legs: [[&str; 4]; 2]) -> Result<Rig, InvalidAnimation> {
        let [left, right] = legs.map(|[hip, knee, ankle, toe]| {
            let (limb, toe) = (Limb::new(skeleton, [hip, knee, ankle])?, skeleton.find(toe)?);
            skeleton.chain(limb.0[2], toe).map(|_| Leg { limb, toe })
        });
        let legs = [left?, right?];
        let [left, right] = legs.map(|leg| leg.limb.0[0]);
        let hips =
            skeleton.ancestors(left).find(|joint| skeleton.ancestors(right).any(|it| it == *joint));
        let hips = hips
            .filter(|it| ![left, right].contains(it))
            .ok_or(InvalidAnimation("the two legs do not hang from one joint".into()))?;
        Ok(Rig { hips, legs, chains: BTreeMap::new() })
    }

    /// Builds a rig by finding feet with names such as `LeftFoot`, `Foot_L`, `foot.l`, `lfoot` or
    /// `L_Ankle`. The rig has no chains.
    pub fn guess(skeleton: &Skeleton) -> Result<Rig, InvalidAnimation> {
        let [left, right] = [["left", "l"], ["right", "r"]].map(|sides| {
            let is_a_foot = |joint: &Joint| {
                let name = loosely(skeleton.name(*joint).rsplit(':').next().unwrap_or_default());
                let mut spellings = sides
                    .iter()
                    .flat_map(|side| {
                        ["foot", "ankle"]
                            .map(|part| [format!("{side}{part}"), format!("{part}{side}")])
                    })
                    .flatten();
                spellings
                    .any(|it| name.trim_start_matches("bip01").trim_start_matches("bip001") == it)
            };
            let ankle = skeleton.joints().find(is_a_foot)?;
            let toe =
                skeleton.joints().find(|it| skeleton.parent(*it) == Some(ankle)).unwrap_or(ankle);
            let knee = skeleton.parent(ankle)?;
            Some([skeleton.parent(knee)?, knee, ankle, toe].map(|joint| skeleton.name(joint)))
        });
        let legs = left.zip(right).ok_or(InvalidAnimation("no two legs end in joints named like `LeftFoot` and `RightFoot`, or `Foot_L` and `Foot_R`".into()))?;
        Rig::new(skeleton, legs.into())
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
        yaw_of((left - right).cross(Vec3::Y))
    }

    /// The left leg and the right leg.
    pub fn legs(&self) -> [Leg; 2] {
        self.legs
    }
}
