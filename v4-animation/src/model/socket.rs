use glam::{Affine3, Mat4};

use crate::{Joint, Transform};

/// A named place on a skeleton at which to attach a prop or an effect.
#[derive(Clone, Debug, PartialEq)]
pub struct Socket {
    /// The socket's name.
    pub name: String,
    /// The joint that the socket moves with.
    pub joint: Joint,
    /// The socket's transform relative to that joint.
    pub offset: Transform,
}

impl Socket {
    /// The socket's matrix in the space that the skeleton stands in. `world` has every joint's.
    pub fn matrix(&self, world: &[Mat4]) -> Mat4 {
        Mat4::from(Affine3::from_mat4(world[self.joint.index()]) * self.offset.matrix())
    }
}
