use std::sync::Arc;

use glam::{Vec2, Vec3};

use crate::Joint;

/// One part of a [`Model`](crate::Model) that can be shown or hidden, such as a body or a helmet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mesh {
    /// The name of the mesh's node.
    pub name: String,
    /// The node that holds the mesh. A mesh with no skin moves with it.
    pub joint: Joint,
    /// The index in [`Model::skins`](crate::Model::skins) of the skin that bends the mesh.
    pub skin: Option<usize>,
    /// The mesh's triangles, grouped by material.
    pub primitives: Arc<[Primitive]>,
}

/// Triangles of one material. Each list but `triangles` and `targets` is by vertex, and is empty if
/// the file does not have it.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Primitive {
    /// The index in [`Model::materials`](crate::Model::materials).
    pub material: usize,
    /// The corners of each triangle, anticlockwise as seen from its front.
    pub triangles: Vec<[u32; 3]>,
    /// The positions before skinning.
    pub positions: Vec<Vec3>,
    /// The normals before skinning.
    pub normals: Vec<Vec3>,
    /// Where the material's texture is sampled, with any texture transform already applied.
    pub uvs: Vec<Vec2>,
    /// Linear red, green, blue and alpha.
    pub colors: Vec<[f32; 4]>,
    /// One list for each four joints that can move a vertex. Most meshes have one. A vertex's
    /// weights add up to 1 over all of the lists.
    pub influences: Vec<Vec<Influence>>,
    /// The morph targets, in the order of [`Morph::target`](crate::Morph::target).
    pub targets: Vec<MorphTarget>,
}

/// Four joints that move one vertex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Influence {
    /// Indices into the skin's [`joints`](crate::Skin::joints).
    pub joints: [u16; 4],
    /// How much each of those joints counts.
    pub weights: [f32; 4],
}

/// What a morph target adds to each vertex of a [`Primitive`] at a weight of 1. Either list can be empty.
#[doc(alias = "BlendShape")]
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MorphTarget {
    /// What is added to the positions.
    pub positions: Vec<Vec3>,
    /// What is added to the normals.
    pub normals: Vec<Vec3>,
}

/// The vertices of a [`Primitive`] in a pose, in the space that the skeleton stands in.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// Each vertex's position.
    pub positions: Vec<Vec3>,
    /// Each vertex's unit normal. It is empty if the primitive has no normals.
    pub normals: Vec<Vec3>,
}
