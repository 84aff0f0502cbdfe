use glam::{Affine3, Mat4};

use crate::Joint;

/// The joints that bend a mesh, and where each was when the mesh was bound to them.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Skin {
    /// The joints, in the order by which an [`Influence`](crate::Influence) names them.
    pub joints: Vec<Joint>,
    /// For each of those, the matrix from the mesh's space to the joint's.
    pub inverse_binds: Vec<Affine3>,
}

impl Skin {
    /// The matrices that a vertex shader skins with, one for each of [`joints`](Self::joints).
    /// `world` has every joint's matrix, from [`Poser::matrices`](crate::Poser::matrices) or
    /// [`Skeleton::world_matrices`](crate::Skeleton::world_matrices).
    #[doc(alias = "palette")]
    pub fn joint_matrices(&self, world: &[Mat4]) -> impl ExactSizeIterator<Item = Mat4> {
        self.palette(world).map(Mat4::from)
    }

    pub(super) fn palette(&self, world: &[Mat4]) -> impl ExactSizeIterator<Item = Affine3> {
        let pairs = self.joints.iter().zip(&self.inverse_binds);
        pairs.map(|(joint, inverse_bind)| Affine3::from_mat4(world[joint.index()]) * *inverse_bind)
    }
}
