use glam::{Affine3, Mat3, Mat4, Vec3};
use v4_core::content::{UnknownName, loosely};

use super::{Material, Mesh, Primitive, Skin, Socket, Surface};
use crate::{InvalidAnimation, Morph, Motion};

/// A character: its skeleton and clips, and the meshes that they move.
///
/// ```
/// use v4_animation::{Seconds, figure};
///
/// let model = figure::model(figure::Outfit::Operator); // or `Model::load(&files, "knight.glb")?`
/// let pose = model.motion.clip("run")?.sample(Seconds(0.2));
/// let world = model.motion.skeleton.world_matrices(&pose);
/// let for_the_shader = Vec::from_iter(model.skins[0].joint_matrices(&world));
/// let gun = model.socket("RightGrip")?.matrix(&world);
/// # assert!(for_the_shader.len() > 15 && gun.w_axis.y > 0.5);
/// # Ok::<(), v4_animation::InvalidAnimation>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Model {
    /// The skeleton, the clips, the names of the morph targets, and the file's warnings.
    pub motion: Motion,
    /// Every mesh, skinned or not.
    pub meshes: Vec<Mesh>,
    /// The skins that the meshes refer to.
    pub skins: Vec<Skin>,
    /// The materials that the meshes refer to.
    pub materials: Vec<Material>,
    /// The places for props. From a file, these are the nodes that have no mesh and bend none, but
    /// hang from a joint that does. Add your own to attach at any other joint.
    pub sockets: Vec<Socket>,
}

/// A model with no meshes.
impl From<Motion> for Model {
    fn from(motion: Motion) -> Model {
        let (meshes, skins, materials, sockets) = Default::default();
        Model { motion, meshes, skins, materials, sockets }
    }
}

impl Model {
    /// Looks up a socket by name, in any letter case.
    pub fn socket(&self, name: &str) -> Result<&Socket, InvalidAnimation> {
        find(&self.sockets, "socket", name, |socket| &socket.name)
    }

    /// Looks up a mesh by name, in any letter case.
    pub fn mesh(&self, name: &str) -> Result<&Mesh, InvalidAnimation> {
        find(&self.meshes, "mesh", name, |mesh| &mesh.name)
    }

    /// Morphs and skins a mesh on the processor, and returns a surface for each of its primitives.
    /// This is the reference to check a shader against, and is not meant for every frame.
    ///
    /// `world` has every joint's matrix. `weights` are those of [`Motion::morphs`]; any that are
    /// left out are at rest.
    pub fn skinned(&self, mesh: &Mesh, world: &[Mat4], weights: &[f32]) -> Vec<Surface> {
        let palette = mesh.skin.map(|skin| Vec::from_iter(self.skins[skin].palette(world)));
        let weight = |target| {
            let morph = Morph::position(&self.motion.morphs, mesh.joint, target)?;
            Some(weights.get(morph).copied().unwrap_or(self.motion.morphs[morph].rest))
        };
        let surface = |primitive: &Primitive| {
            let mut surface = morphed(primitive, |target| weight(target).unwrap_or(0.0));
            for (vertex, position) in surface.positions.iter_mut().enumerate() {
                let matrix = match &palette {
                    Some(palette) if !primitive.influences.is_empty() => {
                        blended(primitive, vertex, palette)
                    }
                    _ => Affine3::from_mat4(world[mesh.joint.index()]),
                };
                *position = matrix.transform_point3(*position);
                if let Some(normal) = surface.normals.get_mut(vertex) {
                    let for_normals = matrix.matrix3.inverse_or_zero().transpose();
                    *normal = (for_normals * *normal).normalize_or_zero();
                }
            }
            surface
        };
        mesh.primitives.iter().map(surface).collect()
    }
}

fn find<'a, T>(
    all: &'a [T],
    kind: &str,
    name: &str,
    name_of: fn(&T) -> &String,
) -> Result<&'a T, InvalidAnimation> {
    let exact = all.iter().find(|item| name_of(item) == name);
    let found = exact.or_else(|| all.iter().find(|item| loosely(name_of(item)) == loosely(name)));
    found.ok_or_else(|| UnknownName::new(kind, name, all.iter().map(|it| &**name_of(it))).into())
}

fn morphed(primitive: &Primitive, weight_of: impl Fn(usize) -> f32) -> Surface {
    let (mut positions, mut normals) = (primitive.positions.clone(), primitive.normals.clone());
    for (at, target) in primitive.targets.iter().enumerate() {
        let weight = weight_of(at);
        let moves = positions.iter_mut().zip(&target.positions);
        for (own, change) in moves.chain(normals.iter_mut().zip(&target.normals)) {
            *own += *change * weight;
        }
    }
    Surface { positions, normals }
}

/// The weighted sum of the matrices that move a vertex.
fn blended(primitive: &Primitive, vertex: usize, palette: &[Affine3]) -> Affine3 {
    let (mut axes, mut translation) = (Mat3::ZERO, Vec3::ZERO);
    for influence in primitive.influences.iter().map(|list| list[vertex]) {
        for (joint, weight) in influence.joints.into_iter().zip(influence.weights) {
            axes += palette[usize::from(joint)].matrix3 * weight;
            translation += palette[usize::from(joint)].translation * weight;
        }
    }
    Affine3::from_mat3_translation(axes, translation)
}
