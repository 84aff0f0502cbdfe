//! What a database's clip has between two of its poses.

use glam::{Quat, Vec3};

use super::sampled_clip::{Frame, RATE};
use super::{Database, PoseId};
use crate::rotation::{self, QuatExt};
use crate::spring::Spring;

/// A moment between two poses.
#[derive(Clone, Copy)]
pub(super) struct PoseBlend<'a>(pub &'a Frame, pub &'a Frame, pub f32);

impl<'a> PoseBlend<'a> {
    pub(super) fn of(database: &'a Database, pose: PoseId, share: f32) -> Self {
        let (take, at) = database.locate(pose);
        PoseBlend(take.frame(at), take.frame(at + 1), share)
    }

    /// Poses are so near that the straight way between them will do.
    pub(super) fn rotation(self, joint: usize) -> Quat {
        let ((a, aw), (b, bw)) =
            (rotation::parts(self.0.rotations[joint]), rotation::parts(self.1.rotations[joint]));
        let share = self.2.copysign(a.dot(b) + aw * bw);
        rotation::unit(a * (1.0 - self.2) + b * share, aw * (1.0 - self.2) + bw * share)
    }

    pub(super) fn spin(self, joint: usize) -> Vec3 {
        self.1.rotations[joint].after(self.0.rotations[joint].conjugate()).offset() * RATE
    }

    pub(super) fn hips(self) -> Spring<Vec3> {
        Spring {
            value: self.0.hips.lerp(self.1.hips, self.2),
            speed: (self.1.hips - self.0.hips) * RATE,
        }
    }

    pub(super) fn drift(self) -> Vec3 {
        let [from, to] =
            [self.0, self.1].map(|frame| frame.step.position.with_y(frame.step.yaw) * RATE);
        from.lerp(to, self.2)
    }
}
