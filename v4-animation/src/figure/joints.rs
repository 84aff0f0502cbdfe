//! The walker's joints, and the places in its hands that both meshes and clips rely on.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Quat, Vec3};

use super::body::SIDES;
use crate::{Joint, Transform};

pub(super) const HIPS: Joint = Joint(0);
pub(super) const SPINE: Joint = Joint(1);
pub(super) const CHEST: Joint = Joint(2);
pub(super) const NECK: Joint = Joint(3);
pub(super) const HEAD: Joint = Joint(4);

/// The way that a sword's blade leaves the fist, in the space of [`Side::grip`].
pub(super) const BLADE: Vec3 = Vec3::new(0.0, 0.8, 0.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Side {
    Left,
    Right,
}

impl Side {
    pub(super) const BOTH: [Side; 2] = [Side::Left, Side::Right];

    /// The sign of X on this side.
    pub(super) fn sign(self) -> f32 {
        SIDES[self as usize].1
    }

    /// The upper arm, the forearm and the hand.
    pub(super) fn arm(self) -> [Joint; 3] {
        [5, 6, 7].map(|left| Joint(left + 7 * self as u16))
    }

    /// The thigh, the shin, the foot and the toe.
    pub(super) fn leg(self) -> [Joint; 4] {
        [8, 9, 10, 11].map(|left| Joint(left + 7 * self as u16))
    }

    /// The middle of the fist, relative to the hand. +Z is past the knuckles, the way that a gun
    /// points, and +Y is past the thumb.
    pub(super) fn grip(self) -> Transform {
        let knuckles_ahead = Quat::from_xyzw(FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);
        Transform::new(Vec3::new(-0.012 * self.sign(), -0.08, 0.0), knuckles_ahead)
    }
}
