//! One leg of a skeleton, and how its foot is put in place.

use glam::Vec3;

use crate::{Joint, Limb, Pose, Skeleton};

/// The most times that a leg is solved again, to bring back a toe that an uneven scale has moved.
const TOE_CORRECTIONS: usize = 10;
/// A toe this near is left as it is, in metres.
const TOE_TOLERANCE: f32 = 1e-4;

/// One leg of a [`Rig`](crate::Rig).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Leg {
    /// The leg's hip, knee and ankle joints.
    pub limb: Limb,
    /// The joint that stays on the ground longest: the ball of the foot, or else the ankle.
    pub toe: Joint,
}

impl Leg {
    /// Puts the ankle at `target` by [`Limb::reach_keeping_bend`], so that the toe moves as far as the ankle was
    /// asked to. Under an uneven scale the foot changes its shape as the leg bends, and the ankle
    /// gives way. Returns the distance by which the toe misses.
    pub(crate) fn reach(self, skeleton: &Skeleton, pose: &mut Pose, target: Vec3) -> f32 {
        let ankle = self.limb.joints[2];
        if skeleton.is_even_above(pose, ankle) {
            return self.limb.reach_keeping_bend(skeleton, pose, target);
        }
        let at = |pose: &Pose, joint| skeleton.world_of(pose, joint).translation;
        let toe = target + at(pose, self.toe) - at(pose, ankle);
        let start = self.limb.joints.map(|joint| (joint, pose[joint]));
        let mut error_with = |target| {
            start.iter().for_each(|(joint, transform)| pose[*joint] = *transform);
            self.limb.reach_keeping_bend(skeleton, pose, target);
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
