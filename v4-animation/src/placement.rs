use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use crate::{Transform, rotation};

/// No number in a saved state is further from 0, so that products of a few of them are finite.
pub(crate) const MAX_SAVED_NUMBER: f32 = 1e9;

/// Where a character stands, and which way it faces. Y is up, and at a yaw of 0 it faces +Z with +X on its left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Placement {
    /// The point on the ground under the hips, in metres.
    pub position: Vec3,
    /// The rotation about Y in radians, from +Z toward +X.
    pub yaw: f32,
}

/// The same angle, from −π to π.
pub(crate) fn wrap_angle(radians: f32) -> f32 {
    if radians.abs() <= PI { radians } else { (radians + PI).rem_euclid(TAU) - PI }
}

pub(crate) fn yaw_of(way: Vec3) -> f32 {
    libm::atan2f(way.x, way.z)
}

/// A point of the ground, as X and Z.
pub(crate) fn to_ground(point: Vec3) -> Vec2 {
    Vec2::new(point.x, point.z)
}

pub(crate) fn from_ground(point: Vec2) -> Vec3 {
    Vec3::new(point.x, 0.0, point.y)
}

impl Placement {
    /// A placement at `position`, turned by `yaw` radians.
    pub const fn new(position: Vec3, yaw: f32) -> Placement {
        Placement { position, yaw }
    }

    /// The unit vector that the placement faces along.
    pub fn facing(self) -> Vec3 {
        from_ground(libm::sincosf(self.yaw).into())
    }

    /// The placement as a transform, for a renderer.
    pub fn transform(self) -> Transform {
        Transform::new(self.position, rotation::about(Vec3::Y, self.yaw))
    }

    /// The placement that results from `step`, which is in this placement's local space.
    #[must_use]
    pub fn then(self, step: Placement) -> Placement {
        Placement::new(self.transform().point(step.position), wrap_angle(self.yaw + step.yaw))
    }

    /// The step, in this placement's local space, that leads to `other`.
    #[must_use]
    pub fn step_to(self, other: Placement) -> Placement {
        let back = Placement::new(Vec3::ZERO, -self.yaw).transform();
        Placement::new(back.point(other.position - self.position), wrap_angle(other.yaw - self.yaw))
    }

    pub(crate) fn scaled(self, share: f32) -> Placement {
        Placement::new(self.position * share, self.yaw * share)
    }
}
