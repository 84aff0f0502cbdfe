//! glTF and GLB files.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use glam::{Mat3, Vec3};
use serde_json::{Map, Value};
use v4_core::content::{ContentError, loosely};
use v4_gltf::json::mesh::{Primitive, Semantic};
use v4_gltf::json::validation::Checked::Valid;
use v4_gltf::json::{Index, Mesh};
use v4_gltf::{Gltf, Node};

use super::triangles::MAX_TRIANGLES;
use super::{InvalidLevel, Level, Mark, Triangle};
use crate::area::{Area, Ground};
use crate::geometry::{Bounds, WORLD_EDGE, is_in_world};
use crate::volume::Volume;

const INSTANCING: &str = "EXT_mesh_gpu_instancing";

/// What a node passes on to its children.
#[derive(Clone, Copy)]
struct Placement {
    axes: Mat3,
    origin: Vec3,
    ground: Ground,
    is_ignored: bool,
    is_in_scene: bool,
}

impl Placement {
    fn point(&self, point: Vec3) -> Vec3 {
        self.axes * point + self.origin
    }
}

struct Reader<'a> {
    file: &'a Gltf,
    /// Each mesh that has been read, by its index, with the number of triangles in all of them.
    meshes: BTreeMap<usize, Vec<[Vec3; 3]>>,
    triangles_read: usize,
    triangles: Vec<Triangle>,
    marks: Vec<Mark>,
    volumes: Vec<(Volume, Ground)>,
}

pub(super) fn read(file: &Gltf, scale: f32) -> Result<Level, ContentError> {
    let (json, nodes) = (file.json(), file.nodes()?);
    let scene = json.scene.or((!json.scenes.is_empty()).then(|| Index::new(0)));
    let mut is_root = vec![scene.is_none(); json.nodes.len()];
    for root in scene
        .map(|scene| file.get("scene", scene))
        .transpose()?
        .iter()
        .flat_map(|scene| &scene.nodes)
    {
        file.get("node", *root)?;
        is_root[root.value()] = true;
    }
    let axes = Mat3::from_diagonal(Vec3::splat(scale));
    let top = Placement {
        axes,
        origin: Vec3::ZERO,
        ground: Ground::default(),
        is_ignored: false,
        is_in_scene: false,
    };

    let (meshes, triangles, marks, volumes) = Default::default();
    let mut reader = Reader { file, meshes, triangles_read: 0, triangles, marks, volumes };
    let mut placements: Vec<Placement> = Vec::new();
    for node in nodes.list() {
        let parent = node.parent.map_or(top, |parent| placements[parent]);
        let mut own = Placement {
            axes: parent.axes * Mat3::from_quat(node.rotation) * Mat3::from_diagonal(node.scale),
            origin: parent.point(node.translation),
            is_in_scene: parent.is_in_scene || is_root[node.index.value()],
            ..parent
        };
        if own.is_in_scene {
            reader.add_node(node, &mut own)?;
        }
        placements.push(own);
    }
    let level = Level::of(reader.triangles).map_err(|cause| file.error(cause))?;
    Ok(Level { marks: reader.marks, volumes: reader.volumes, ..level })
}

impl Reader<'_> {
    fn add_node(&mut self, node: &Node, place: &mut Placement) -> Result<(), ContentError> {
        let (file, written) = (self.file, self.file.get("node", node.index)?);
        let fault =
            |cause: &str| file.error(format!("nodes[{}] (`{}`): {cause}", node.index, node.name));
        let extras = written.extras.as_ref().and_then(|text| serde_json::from_str(text.get()).ok());
        let properties: Map<String, Value> = extras.unwrap_or_default();
        let property = |name: &str| {
            properties.iter().find(|(key, _)| loosely(key) == loosely(name)).map(|(_, value)| value)
        };
        let ground = property("nav_area").map(|value| {
            ground(value)
                .ok_or_else(|| fault("`nav_area` is a number from 0 to 31, or \"unwalkable\""))
        });
        let ground = ground.transpose()?;
        place.ground = ground.unwrap_or(place.ground);
        if let Some(value) = property("nav_ignore") {
            // Older versions of Blender write a tick box as 0 or 1.
            let flag = value.as_bool().or(value.as_f64().map(|number| number != 0.0));
            place.is_ignored = flag.ok_or_else(|| fault("`nav_ignore` is true or false"))?;
        }

        if written.extensions.as_ref().is_some_and(|all| all.others.contains_key(INSTANCING))
            && !place.is_ignored
        {
            return Err(fault(&format!(
                "`{INSTANCING}` is not read; export the level without GPU instances"
            )));
        }
        // A skinned mesh is a character, and no part of the level.
        let mesh = written.mesh.filter(|_| written.skin.is_none());
        mesh.map(|mesh| self.read_mesh(mesh)).transpose()?;
        let own = mesh.map_or(&[][..], |mesh| &self.meshes[&mesh.value()]);
        let is_solid = !own.is_empty() && !place.is_ignored;
        if is_solid && self.triangles.len() + own.len() > MAX_TRIANGLES {
            return Err(file.error(InvalidLevel::TooManyTriangles));
        }
        let too_far = || fault(&format!("it reaches over {WORLD_EDGE} m from the origin"));
        for triangle in own.iter().filter(|_| is_solid) {
            let mut corners = triangle.map(|corner| place.point(corner));
            if place.axes.determinant() < 0.0 {
                corners.reverse();
            }
            corners.into_iter().all(is_in_world).then_some(()).ok_or_else(too_far)?;
            self.triangles.push(Triangle { corners, ground: place.ground });
        }
        if !properties.is_empty() {
            let cube = [Vec3::NEG_ONE, Vec3::ONE];
            let Bounds { min, max } = Bounds::around(
                if own.is_empty() { &cube } else { own.as_flattened() }.iter().copied(),
            );
            let corner = |bits: u32| {
                place.point(Vec3::select([1, 2, 4].map(|bit| bits & bit != 0).into(), max, min))
            };
            let volume = Some(Volume::around((0..8).map(corner)))
                .filter(Volume::is_valid)
                .ok_or_else(too_far)?;
            let is_group = written.children.as_ref().is_some_and(|children| !children.is_empty());
            self.volumes.extend(
                ground.filter(|_| !is_solid && !is_group).map(|ground| (volume.clone(), ground)),
            );
            let (name, forward) = (node.name.clone(), place.axes.z_axis.normalize_or(Vec3::Z));
            self.marks.push(Mark { name, position: place.origin, forward, volume, properties });
        }
        Ok(())
    }

    fn read_mesh(&mut self, mesh: Index<Mesh>) -> Result<(), ContentError> {
        if let Entry::Vacant(entry) = self.meshes.entry(mesh.value()) {
            let triangles = entry.insert(Vec::new());
            for primitive in &self.file.get("mesh", mesh)?.primitives {
                let own = read_primitive(self.file, mesh, primitive)?;
                self.triangles_read += own.len();
                if self.triangles_read > MAX_TRIANGLES {
                    return Err(self.file.error(InvalidLevel::TooManyTriangles));
                }
                triangles.extend(own);
            }
        }
        Ok(())
    }
}

fn ground(value: &Value) -> Option<Ground> {
    if value.as_str().is_some_and(|text| loosely(text) == "unwalkable") {
        return Some(Ground::Unwalkable);
    }
    let number = value.as_f64().filter(|number| f64::from(*number as u8) == *number)?;
    Area::new(number as u8).map(Ground::Area)
}

/// Points and lines give no triangles.
fn read_primitive(
    file: &Gltf,
    mesh: Index<Mesh>,
    primitive: &Primitive,
) -> Result<Vec<[Vec3; 3]>, ContentError> {
    let Some(positions) = primitive.attributes.get(&Valid(Semantic::Positions)) else {
        return Ok(Vec::new());
    };
    let vertices = file.floats::<3>(*positions)?;
    let triangles = file
        .triangles(primitive, vertices.len())
        .map_err(|cause| file.error(format!("meshes[{mesh}]: {}", cause.message())))?;
    let corners = |triangle: [u32; 3]| triangle.map(|at| Vec3::from(vertices[at as usize]));
    Ok(triangles.into_iter().map(corners).collect())
}
