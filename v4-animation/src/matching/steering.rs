//! Where the stick would take a body that had no legs to mind.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::placement::{from_ground, wrap_angle, yaw_of};
use crate::spring::{Decay, Spring};
use crate::{Filter, Placement};

/// Slower than this, in metres a second, a stick has no direction.
const MIN_SPEED: f32 = 0.01;
/// Faster is cut down to this.
const MAX_SPEED: f32 = 100.0;

/// The movement input that a player or an AI gives a [`Character`](crate::Character).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stick {
    /// The wanted velocity over the ground, as X and Z, in metres a second.
    pub velocity: Vec2,
    /// The direction to face, as X and Z, for strafing. With `None`, the character faces the way
    /// that it goes.
    pub facing: Option<Vec2>,
    /// The clips that the character may use.
    pub filter: Filter,
}

impl Stick {
    /// A stick with this velocity, facing the way that it goes, and allowing any clip.
    pub fn new(velocity: Vec2) -> Stick {
        Stick { velocity, ..Stick::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Steering {
    pub placement: Placement,
    /// What is wanted, and how far it is from that.
    velocity: (Vec3, Spring<Vec3>),
    yaw: (f32, Spring<f32>),
}

impl Steering {
    pub(super) fn at(placement: Placement, velocity: Vec3) -> Steering {
        let (velocity, yaw) = ((velocity, Spring::default()), (placement.yaw, Spring::default()));
        Steering { placement, velocity, yaw }
    }

    /// Returns by how much the velocity that is wanted has changed.
    pub(super) fn set_input(&mut self, stick: &Stick) -> f32 {
        let wanted = if stick.velocity.is_finite() {
            from_ground(stick.velocity).clamp_length_max(MAX_SPEED)
        } else {
            Vec3::ZERO
        };
        let change = std::mem::replace(&mut self.velocity.0, wanted) - wanted;
        self.velocity.1.value += change;
        let way = stick.facing.map_or(wanted, from_ground);
        self.yaw.0 = if way.length() > MIN_SPEED { yaw_of(way) } else { self.yaw.0 };
        self.yaw.1.value = wrap_angle(self.placement.yaw - self.yaw.0);
        change.length()
    }

    /// So many seconds on, if the stick stays as it is.
    pub(super) fn after(&self, half_life: f32, seconds: f32) -> Steering {
        let (decay, (wanted, off)) = (Decay::new(half_life, seconds), self.velocity);
        let yaw = (self.yaw.0, self.yaw.1.after(decay));
        let placement = Placement::new(
            self.placement.position + wanted * seconds + off.integral(decay),
            wrap_angle(yaw.0 + yaw.1.value),
        );
        Steering { placement, velocity: (wanted, off.after(decay)), yaw }
    }
}
