//! The meshes, skins and sockets of glTF 2.0.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use glam::{Affine3, Mat4, Vec2, Vec3};
use v4_core::content::{ContentError, Files};
use v4_gltf::json::mesh::{self, Semantic};
use v4_gltf::json::validation::Checked::Valid;
use v4_gltf::json::{self, Accessor, Index, accessor};
use v4_gltf::{Gltf, Nodes};

use super::gltf;
use super::gltf_material::{self, TextureCoordinates};
use crate::{
    Influence, Joint, Material, Mesh, Model, MorphTarget, Primitive, Skeleton, Skin, Socket,
    Transform,
};

/// Over all the meshes and skins, since many can share one accessor.
const MAX_NUMBERS: u64 = 128 << 20;
/// Over all the nodes, since many can share one mesh.
const MAX_VERTICES: usize = 16 << 20;
const MAX_SKINS: usize = 256;

type Read<T> = Result<T, ContentError>;

struct Reader<'a> {
    file: &'a Gltf,
    nodes: &'a Nodes,
    /// For each material, the coordinates that its texture takes.
    coordinates: Vec<TextureCoordinates>,
    /// How many numbers have been read.
    numbers: u64,
}

impl Model {
    /// Reads a `.gltf` or `.glb` file. Units and axes stay the file's own. A texture that cannot be
    /// found is left out, and listed in the motion's [`warnings`](crate::Motion::warnings).
    pub fn load(files: &Files, path: &str) -> Result<Model, ContentError> {
        let file = Gltf::load(files, path)?;
        let (mut motion, nodes) = gltf::motion(&file)?;
        let (mut materials, mut coordinates) = gltf_material::all(&file, &mut motion.warnings);
        // For the primitives that name none.
        materials.push(Material::plain("default", [1.0; 3]));
        coordinates.push(TextureCoordinates::default());
        let mut reader = Reader { file: &file, nodes: &nodes, coordinates, numbers: 0 };
        let skins = reader.skins()?;
        let meshes = reader.meshes(&skins)?;
        let sockets = sockets(&motion.skeleton, &meshes, &skins);
        Ok(Model { motion, meshes, skins, materials, sockets })
    }
}

impl Reader<'_> {
    fn at(&self, place: &str, cause: &ContentError) -> ContentError {
        self.file.error(format!("{place}: {}", cause.message()))
    }

    fn floats<const N: usize>(&mut self, index: Index<Accessor>) -> Read<Vec<[f32; N]>> {
        self.count(self.file.get("accessor", index)?.count.0.saturating_mul(N as u64))?;
        self.file.floats(index)
    }

    fn count(&mut self, numbers: u64) -> Read<()> {
        self.numbers = self.numbers.saturating_add(numbers);
        if self.numbers > MAX_NUMBERS {
            return Err(self.file.error(format!("over the limit of {MAX_NUMBERS} numbers")));
        }
        Ok(())
    }

    fn skins(&mut self) -> Read<Vec<Skin>> {
        let written = &self.file.json().skins;
        if written.len() > MAX_SKINS {
            return Err(self.file.error(format!("over the limit of {MAX_SKINS} skins")));
        }
        let read = |(at, skin)| self.skin(skin).map_err(|it| self.at(&format!("skins[{at}]"), &it));
        written.iter().enumerate().map(read).collect()
    }

    fn skin(&mut self, skin: &json::Skin) -> Read<Skin> {
        let joint = |node: &Index<json::Node>| match self.nodes.position(*node) {
            Some(position) => Ok(Joint(position as u16)),
            None => Err(self.file.error(format!("there is no node {node}"))),
        };
        let joints = skin.joints.iter().map(joint).collect::<Read<Vec<_>>>()?;
        let mut inverse_binds = match skin.inverse_bind_matrices {
            Some(accessor) => {
                let matrices = self.floats::<16>(accessor)?;
                matrices.iter().map(|it| Affine3::from_mat4(Mat4::from_cols_array(it))).collect()
            }
            None => vec![Affine3::IDENTITY; joints.len()],
        };
        if joints.is_empty() || inverse_binds.len() < joints.len() {
            let (joints, matrices) = (joints.len(), inverse_binds.len());
            return Err(self.file.error(format!("it has {joints} joints and {matrices} matrices")));
        }
        inverse_binds.truncate(joints.len());
        Ok(Skin { joints, inverse_binds })
    }

    fn meshes(&mut self, skins: &[Skin]) -> Read<Vec<Mesh>> {
        let (file, mut read) = (self.file, BTreeMap::<usize, Arc<[Primitive]>>::new());
        let (mut meshes, mut vertices) = (Vec::new(), 0);
        for (position, node) in self.nodes.list().iter().enumerate() {
            let (written, place) =
                (file.get("node", node.index)?, format!("nodes[{}]", node.index));
            let Some(index) = written.mesh else { continue };
            let primitives = match read.get(&index.value()) {
                Some(primitives) => primitives.clone(),
                None => {
                    self.mesh(index, file.get("mesh", index).map_err(|it| self.at(&place, &it))?)?
                }
            };
            read.insert(index.value(), primitives.clone());
            vertices += primitives.iter().map(|it| it.positions.len()).sum::<usize>();
            if vertices > MAX_VERTICES {
                return Err(file.error(format!("over the limit of {MAX_VERTICES} vertices")));
            }
            let skin = written.skin.map(|skin| skin.value());
            if let Some(skin) = skin {
                check_skin(&primitives, skin, skins)
                    .map_err(|cause| file.error(format!("{place}: {cause}")))?;
            }
            let (name, joint) = (node.name.clone(), Joint(position as u16));
            meshes.push(Mesh { name, joint, skin, primitives });
        }
        Ok(meshes)
    }

    fn mesh(&mut self, index: Index<json::Mesh>, mesh: &json::Mesh) -> Read<Arc<[Primitive]>> {
        let read = |(at, primitive)| {
            let place = || format!("meshes[{index}].primitives[{at}]");
            self.primitive(primitive).map_err(|cause| self.at(&place(), &cause))
        };
        mesh.primitives.iter().enumerate().map(read).collect()
    }

    /// An attribute that must have an element for each vertex. It is empty if there is no accessor.
    fn by_vertex<const N: usize>(
        &mut self,
        accessor: Option<Index<Accessor>>,
        vertices: usize,
    ) -> Read<Vec<[f32; N]>> {
        let Some(accessor) = accessor else { return Ok(Vec::new()) };
        let elements = self.floats(accessor)?;
        if elements.len() != vertices {
            let found = elements.len();
            let cause =
                format!("accessor {accessor} has {found} elements, for {vertices} vertices");
            return Err(self.file.error(cause));
        }
        Ok(elements)
    }

    fn vectors(&mut self, accessor: Option<Index<Accessor>>, vertices: usize) -> Read<Vec<Vec3>> {
        Ok(self.by_vertex(accessor, vertices)?.into_iter().map(Vec3::from).collect())
    }

    fn primitive(&mut self, written: &mesh::Primitive) -> Read<Primitive> {
        let attribute = |semantic| written.attributes.get(&Valid(semantic)).copied();
        let material = match written.material {
            Some(index) => self.file.get("material", index).map(|_| index.value())?,
            None => self.coordinates.len() - 1,
        };
        let Some(positions) = attribute(Semantic::Positions) else {
            return Ok(Primitive { material, ..Primitive::default() });
        };
        let positions = Vec::from_iter(self.floats(positions)?.into_iter().map(Vec3::from));
        let (vertices, coordinates) = (positions.len(), self.coordinates[material]);
        let triangles = self.file.triangles(written, vertices)?;
        self.count(3 * triangles.len() as u64)?;
        let uvs = self.by_vertex(attribute(Semantic::TexCoords(coordinates.set)), vertices)?;
        let mut targets = Vec::new();
        for target in written.targets.iter().flatten() {
            targets.push(MorphTarget {
                positions: self.vectors(target.positions, vertices)?,
                normals: self.vectors(target.normals, vertices)?,
            });
        }
        Ok(Primitive {
            material,
            triangles,
            positions,
            normals: self.vectors(attribute(Semantic::Normals), vertices)?,
            uvs: uvs.into_iter().map(|uv| coordinates.apply(Vec2::from(uv))).collect(),
            colors: self.colors(attribute(Semantic::Colors(0)), vertices)?,
            influences: self.influences(attribute, vertices)?,
            targets,
        })
    }

    fn colors(
        &mut self,
        accessor: Option<Index<Accessor>>,
        vertices: usize,
    ) -> Read<Vec<[f32; 4]>> {
        let Some(index) = accessor else { return Ok(Vec::new()) };
        if self.file.get("accessor", index)?.type_ == Valid(accessor::Type::Vec4) {
            return self.by_vertex(accessor, vertices);
        }
        Ok(self
            .vectors(accessor, vertices)?
            .into_iter()
            .map(|it| [it.x, it.y, it.z, 1.0])
            .collect())
    }

    /// Weights are scaled to add up to 1, which those of quantized files only nearly do.
    fn influences(
        &mut self,
        attribute: impl Fn(Semantic) -> Option<Index<Accessor>>,
        vertices: usize,
    ) -> Read<Vec<Vec<Influence>>> {
        let mut lists: Vec<Vec<Influence>> = Vec::new();
        for set in 0.. {
            let pair = [Semantic::Joints(set), Semantic::Weights(set)].map(&attribute);
            let [joints, weights] = match pair {
                [None, None] => break,
                [Some(_), Some(_)] => pair.map(|accessor| self.by_vertex::<4>(accessor, vertices)),
                _ => {
                    return Err(self.file.error(format!("it lacks JOINTS_{set} or WEIGHTS_{set}")));
                }
            };
            let influence = |(joints, weights): ([f32; 4], [f32; 4])| Influence {
                // Exporters leave any number in a place that has no weight.
                joints: [0, 1, 2, 3]
                    .map(|at| if weights[at] > 0.0 { joints[at] as u16 } else { 0 }),
                weights: weights.map(|weight| weight.max(0.0)),
            };
            lists.push(joints?.into_iter().zip(weights?).map(influence).collect());
        }
        for vertex in 0..lists.first().map_or(0, Vec::len) {
            let sum: f32 = lists.iter().flat_map(|list| list[vertex].weights).sum();
            if sum > 0.0 && sum.is_finite() {
                let weights = lists.iter_mut().flat_map(|list| &mut list[vertex].weights);
                weights.for_each(|weight| *weight /= sum);
            } else {
                lists.iter_mut().for_each(|list| list[vertex].weights = [0.0; 4]);
                lists[0][vertex].weights[0] = 1.0;
            }
        }
        Ok(lists)
    }
}

fn check_skin(primitives: &[Primitive], skin: usize, skins: &[Skin]) -> Result<(), String> {
    let count = skins.get(skin).ok_or(format!("there is no skin {skin}"))?.joints.len();
    let influences = primitives.iter().flat_map(|it| it.influences.iter().flatten());
    match influences.flat_map(|it| it.joints).find(|joint| usize::from(*joint) >= count) {
        Some(joint) => Err(format!("its mesh uses joint {joint}, and skin {skin} has {count}")),
        None => Ok(()),
    }
}

fn sockets(skeleton: &Skeleton, meshes: &[Mesh], skins: &[Skin]) -> Vec<Socket> {
    let mut bends_a_mesh = vec![false; skeleton.joints().len()];
    for (mesh, skin) in meshes.iter().filter_map(|mesh| Some((mesh, &skins[mesh.skin?]))) {
        for influence in mesh.primitives.iter().flat_map(|it| it.influences.iter().flatten()) {
            for (joint, weight) in influence.joints.into_iter().zip(influence.weights) {
                bends_a_mesh[skin.joints[usize::from(joint)].index()] |= weight > 0.0;
            }
        }
    }
    let holders = BTreeSet::from_iter(meshes.iter().map(|mesh| mesh.joint));
    let is_socket = |joint: &Joint| {
        !bends_a_mesh[joint.index()]
            && !holders.contains(joint)
            && skeleton.ancestors(*joint).any(|above| bends_a_mesh[above.index()])
    };
    let socket =
        |joint| Socket { name: skeleton.name(joint).into(), joint, offset: Transform::IDENTITY };
    skeleton.joints().filter(is_socket).map(socket).collect()
}
