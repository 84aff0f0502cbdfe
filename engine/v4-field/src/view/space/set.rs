//! The level as it is drawn in 3D: its mesh, its light, and the doors and panels that are still shut.

use std::sync::Arc;

use glam::{IVec2, IVec3, Mat4, Vec3};
use v4_animation::Model;
use v4_core::content::ContentError;
use v4_present::Color;
use v4_present::space::{Camera, Cutout, Instance, LightMap, Mesh, Scene3d, Sky, Surface};

use super::model_mesh::{Colors, Palette};
use super::{architecture, props, standing_at};
use crate::level::{LINTEL, ModelSource, SIDES};
use crate::view::level_art::LevelArt;
use crate::{Ground, Level, STOREY, Square, World};

/// The height of a lamp's glow over its floor, in metres.
const BULB: f32 = 2.4;

#[derive(Debug)]
struct Lamp {
    foot: Vec3,
    /// `None` in a level from a model, which has fittings of its own.
    fitting: Option<Arc<Mesh>>,
}

#[derive(Debug)]
pub(in crate::view) struct Set {
    level: Arc<Mesh>,
    light: Arc<LightMap>,
    sky: Sky,
    lamps: Vec<Lamp>,
    door: Arc<Mesh>,
    panel: Arc<Mesh>,
    pub gadget: Arc<Mesh>,
    pub placed_wall: Arc<Mesh>,
}

impl Set {
    pub(in crate::view) fn build(level: &Level, art: &LevelArt) -> Result<Set, ContentError> {
        let mesh = match &level.model {
            Some(source) => model_mesh(level, source)?,
            None => architecture::build(level, art),
        };
        let [on_a_post, hanging] =
            [false, true].map(|is_indoors| Arc::new(props::lamp(is_indoors)));
        let lamp = |square: Square| {
            let is_indoors = level.has_roof(square) || !level.ground(square.above()).is_open_air();
            let fitting = if is_indoors { &hanging } else { &on_a_post };
            Lamp { foot: square.center(), fitting: level.model.is_none().then(|| fitting.clone()) }
        };
        Ok(Set {
            level: mesh.into(),
            light: light_map(level, art).into(),
            sky: art.weather.sky(),
            lamps: level.lamps().map(|(square, _)| lamp(square)).collect(),
            door: props::barrier(true).into(),
            panel: props::barrier(false).into(),
            gadget: props::gadget().into(),
            placed_wall: props::placed_wall().into(),
        })
    }

    /// A scene with the level in it, and nobody. A lamp within `clearance` metres of the camera is left out.
    pub(in crate::view) fn scene(
        &self,
        world: World<'_>,
        art: &LevelArt,
        camera: Camera,
        clearance: f32,
    ) -> Scene3d {
        let mut scene = Scene3d::new(camera, self.sky, self.light.clone());
        scene.add(&self.level, Instance::new(Mat4::IDENTITY));
        for barrier in
            world.level().barriers.iter().filter(|barrier| world.geometry().is_shut(barrier.square))
        {
            let (size, foot) = (
                barrier.high - barrier.low,
                barrier.low.midpoint(barrier.high).with_y(barrier.low.y),
            );
            let scale = Vec3::new(size.x.max(size.z), size.y / LINTEL, size.x.min(size.z));
            let mut instance =
                Instance::new(standing_at(foot, barrier.across(), 1.0) * Mat4::from_scale(scale));
            instance.tints[0] =
                art.tile(world.level(), barrier.square).map_or(Color::WHITE, |tile| tile.color);
            scene.add(if barrier.is == Ground::Door { &self.door } else { &self.panel }, instance);
        }
        for Lamp { foot, fitting } in &self.lamps {
            let bulb = *foot + Vec3::Y * BULB;
            if camera.eye.distance(camera.eye.clamp(*foot, bulb)) < clearance {
                continue;
            }
            if let Some(fitting) = fitting {
                scene.add(fitting, Instance::new(Mat4::from_translation(*foot)));
            }
            if camera.shows(bulb, 1.0) {
                scene.particle(bulb, 0.45, props::LAMPLIGHT.with_alpha(150), Cutout::Glow);
            }
        }
        scene
    }
}

/// A wall has the light of the squares around it, so that none shines through and none is black.
fn light_map(level: &Level, art: &LevelArt) -> LightMap {
    let counts = IVec3::new(level.size().x, i32::from(level.storeys()) + 1, level.size().y);
    LightMap::from_fn(counts, Vec3::new(1.0, STOREY, 1.0), |place| {
        let square = Square { cell: IVec2::new(place.x, place.z), storey: place.y as u8 };
        let is_walled = |square: Square| level.ground(square).is_opaque();
        if square.storey == level.storeys() {
            return [level.light(Square { storey: square.storey - 1, ..square }).max(0.5), 1.0];
        } else if !is_walled(square) {
            // A bush that hides one is not drawn as a hole.
            let least =
                if art.tile(level, square).is_some_and(|tile| tile.stands()) { 0.45 } else { 0.0 };
            return [level.light(square).max(least), 1.0];
        }
        let open = Vec::from_iter(
            SIDES.map(|side| square.beside(side)).into_iter().filter(|near| !is_walled(*near)),
        );
        let light = open.iter().map(|near| level.light(*near)).sum::<f32>() / open.len() as f32;
        let is_solid = level.ground(square) == Ground::Wall && level.model.is_none();
        [if open.is_empty() { 0.5 } else { light }, if is_solid { 0.2 } else { 1.0 }]
    })
}

fn model_mesh(level: &Level, source: &ModelSource) -> Result<Mesh, ContentError> {
    let model = Model::load(&source.files, &source.path)?;
    let (skeleton, palette) =
        (&model.motion.skeleton, Palette::new(&model, Colors::Own, Surface::Plain));
    let (nodes, mut mesh) = (skeleton.world_matrices(skeleton.rest()), Mesh::default());
    for part in &model.meshes {
        let transform = Mat4::from_translation(source.offset) * nodes[part.joint.index()];
        part.primitives
            .iter()
            .for_each(|primitive| mesh.append(&palette.mesh(primitive), transform));
    }
    let Mesh { vertices, triangles } = &mut mesh;
    triangles.retain(|corners| {
        !level
            .barriers
            .iter()
            .any(|barrier| barrier.holds(corners.map(|at| vertices[at as usize].position)))
    });
    Ok(mesh)
}
