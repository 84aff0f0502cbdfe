//! Keeping a planted toe where it was put down.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::spring::{Decay, Spring};
use crate::{Leg, Pose, Skeleton};

/// In metres from the animation. A foot lets go past the first, or past the second if the body has
/// stopped, and then steps after it. It takes hold within the third as it comes down, and otherwise the last.
const UNLOCK_DISTANCE: f32 = 0.3;
const IDLE_UNLOCK_DISTANCE: f32 = 0.08;
const LANDING_LOCK_DISTANCE: f32 = 0.1;
const LOCK_DISTANCE: f32 = 0.02;
/// Such a step is this high for each metre a second, in metres.
const LIFT_BY_SPEED: f32 = 0.04;
const MAX_LIFT: f32 = 0.05;
/// Half-lives, in seconds.
const LOCK_HALF_LIFE: f32 = 0.025;
const UNLOCK_HALF_LIFE: f32 = 0.07;
/// A leg is not pulled nearer to straight than this, where its knee would snap.
const MAX_STRETCH: f32 = 0.995;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FootContact {
    Lifted,
    Planted,
    /// Planted under a body that has stopped, and whose other foot holds.
    Standing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Foot {
    lock: Option<Vec3>,
    /// From the lock, or else from the animation, to where the toe is shown.
    offset: Spring<Vec3>,
    /// Where the animation last had it.
    last: Option<Vec3>,
    was_planted: bool,
    lift: Spring<f32>,
}

impl Foot {
    pub(super) fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    /// From where the animation has the toe on the ground to where it should be shown.
    pub(super) fn step(&mut self, toe: Vec3, footing: FootContact, seconds: f32) -> Vec3 {
        let (is_planted, reach) = (
            footing != FootContact::Lifted,
            if footing == FootContact::Standing { IDLE_UNLOCK_DISTANCE } else { UNLOCK_DISTANCE },
        );
        let near = if std::mem::replace(&mut self.was_planted, is_planted) {
            LOCK_DISTANCE
        } else {
            LANDING_LOCK_DISTANCE
        };
        let speed = self.last.replace(toe).map_or(Vec3::ZERO, |last| (toe - last) / seconds);
        self.offset = self.offset.after(Decay::new(
            if self.lock.is_some() { LOCK_HALF_LIFE } else { UNLOCK_HALF_LIFE },
            seconds,
        ));
        let shown = self.lock.unwrap_or(toe) + self.offset.value;
        match self.lock {
            Some(lock) if !is_planted || lock.distance(toe) > reach => {
                (self.lock, self.offset) =
                    (None, Spring { value: shown - toe, speed: self.offset.speed - speed });
            }
            None if is_planted && self.offset.value.length() < near => {
                // It comes to rest where its own speed takes it, and is not pulled back.
                let speed = self.offset.speed + speed;
                let coast = speed * LOCK_HALF_LIFE / 2.0;
                (self.lock, self.offset) = (Some(shown + coast), Spring { value: -coast, speed });
            }
            _ => {}
        }
        let lift = if is_planted && self.lock.is_none() {
            (self.offset.speed.length() * LIFT_BY_SPEED).min(MAX_LIFT)
        } else {
            0.0
        };
        self.lift = Spring { value: self.lift.value - lift, ..self.lift }
            .after(Decay::new(LOCK_HALF_LIFE, seconds));
        self.lift.value += lift;
        (shown - toe).clamp_length_max(UNLOCK_DISTANCE) + Vec3::Y * self.lift.value
    }

    pub(super) fn carry(&mut self, by: Vec3) {
        self.lock.iter_mut().chain(&mut self.last).for_each(|point| *point += by);
    }
}

/// Moves a foot `by` so much, in the skeleton's space.
pub(super) fn shift(skeleton: &Skeleton, pose: &mut Pose, leg: Leg, by: Vec3) {
    let [hip, knee, ankle] =
        leg.limb.joints.map(|joint| skeleton.world_of(pose, joint).translation);
    let (own, wanted) = (hip.distance(ankle), ankle + by - hip);
    let (room, extra) = (
        ((hip.distance(knee) + knee.distance(ankle)) * MAX_STRETCH - own).max(1e-6),
        wanted.length() - own,
    );
    // Past its own length it gives less and less.
    let length = own + if extra > 0.0 { room * libm::tanhf(extra / room) } else { extra };
    leg.reach(skeleton, pose, hip + wanted.normalize_or_zero() * length);
}
