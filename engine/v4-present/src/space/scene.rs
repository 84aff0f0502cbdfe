use std::sync::Arc;

use glam::{Mat4, Vec2, Vec3};

use super::{Camera, LightMap, Mesh, Sky};
use crate::Color;

/// One copy of a mesh in a [`Scene3d`].
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Instance {
    /// From the mesh's own space to the world's.
    pub transform: Mat4,
    /// The colours of its cloth, hair and skin. See [`Tint`](super::Tint).
    pub tints: [Color; 3],
    /// A colour to mix in, by as much as its own alpha.
    pub wash: Color,
    /// The colour that it is hatched in where something else hides it. By default that is clear.
    pub silhouette: Color,
    /// For a skinned mesh, what [`Scene3d::add_joints`] returned. Any number can share a pose.
    pub first_joint: Option<u32>,
    /// Whether it is in the viewer's hands, and so is drawn in front of the world and casts no shadow.
    pub is_held: bool,
}

impl Instance {
    /// An instance with no tint or pose.
    pub fn new(transform: Mat4) -> Instance {
        Instance {
            transform,
            tints: [Color::WHITE; 3],
            wash: Color::CLEAR,
            silhouette: Color::CLEAR,
            first_joint: None,
            is_held: false,
        }
    }
}

/// All the copies of one mesh, which take one draw call.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Batch {
    /// A renderer can keep its own copy for as long as this is shared.
    pub mesh: Arc<Mesh>,
    /// Where and how it is drawn.
    pub instances: Vec<Instance>,
}

/// The part of a see-through quad that is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cutout {
    /// All of it.
    Whole,
    /// A disc with a hole of this share of its radius.
    Ring(f32),
    /// A ragged disc, such as smoke or a stain.
    Puff,
    /// A disc that fades outward and adds its light to what is behind it.
    Glow,
    /// A star of four points that adds its light.
    Flash,
    /// A tongue of fire with a yellow heart. The number, in radians, keeps its flicker out of step with others.
    Flame(f32),
}

/// A corner of a particle or a decal.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FilmVertex {
    /// Where it is in the world.
    pub position: Vec3,
    /// Its colour, which no light changes.
    pub color: Color,
    /// Where it is in its quad, from −1 to 1.
    pub corner: Vec2,
    /// The part of that quad which is drawn.
    pub cutout: Cutout,
}

/// What a camera sees in one frame: meshes, and particles and decals over them.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Scene3d {
    /// Where it is seen from.
    pub camera: Camera,
    /// The sky, the sun and the fog.
    pub sky: Sky,
    /// The light on everything in it.
    pub light: Arc<LightMap>,
    /// How far around the middle of the view the sun casts shadows, in metres.
    pub shadow_range: f32,
    /// The time by which water moves, in seconds.
    pub seconds: f32,
    batches: Vec<Batch>,
    joints: Vec<Mat4>,
    film: Vec<FilmVertex>,
}

impl Scene3d {
    /// A scene with nothing in it.
    pub fn new(camera: Camera, sky: Sky, light: Arc<LightMap>) -> Scene3d {
        Scene3d {
            camera,
            sky,
            light,
            shadow_range: 28.0,
            seconds: 0.0,
            batches: Vec::new(),
            joints: Vec::new(),
            film: Vec::new(),
        }
    }

    /// Adds a copy of a mesh.
    pub fn add(&mut self, mesh: &Arc<Mesh>, instance: Instance) {
        match self.batches.iter_mut().rfind(|batch| Arc::ptr_eq(&batch.mesh, mesh)) {
            Some(batch) => batch.instances.push(instance),
            None => self.batches.push(Batch { mesh: mesh.clone(), instances: vec![instance] }),
        }
    }

    /// Adds the matrices of a pose, and returns the [`Instance::first_joint`] for those that have it.
    pub fn add_joints(&mut self, matrices: impl IntoIterator<Item = Mat4>) -> u32 {
        let first = self.joints.len() as u32;
        self.joints.extend(matrices);
        first
    }

    /// Adds a particle, which faces the camera. Those that are added later are drawn over it.
    pub fn particle(&mut self, center: Vec3, radius: f32, color: Color, cutout: Cutout) {
        self.quad(center, self.camera.axes().map(|axis| axis * radius), color, cutout);
    }

    /// Adds a decal, on a surface with the unit vector `normal`.
    pub fn decal(&mut self, center: Vec3, normal: Vec3, radius: f32, color: Color, cutout: Cutout) {
        let (one, other) = normal.any_orthonormal_pair();
        self.quad(center + normal * 0.015, [one * radius, other * radius], color, cutout);
    }

    /// Adds a line of that width, which faces the camera.
    pub fn streak(&mut self, from: Vec3, to: Vec3, width: f32, color: Color) {
        let side = (to - from).cross(from - self.camera.eye).normalize_or_zero() * width / 2.0;
        self.quad(from.midpoint(to), [(to - from) / 2.0, side], color, Cutout::Whole);
    }

    /// Adds a see-through triangle, which shows from both sides.
    pub fn triangle(&mut self, corners: [Vec3; 3], color: Color) {
        self.film.extend(corners.map(|position| FilmVertex {
            position,
            color,
            corner: Vec2::ZERO,
            cutout: Cutout::Whole,
        }));
    }

    fn quad(&mut self, center: Vec3, [right, up]: [Vec3; 2], color: Color, cutout: Cutout) {
        let corners =
            [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
                .map(Vec2::from);
        let vertex = |corner: Vec2| FilmVertex {
            position: center + right * corner.x + up * corner.y,
            color,
            corner,
            cutout,
        };
        self.film.extend(corners.map(vertex));
    }

    /// The meshes, each with its copies.
    pub fn batches(&self) -> &[Batch] {
        &self.batches
    }

    /// The matrices of every pose.
    pub fn joints(&self) -> &[Mat4] {
        &self.joints
    }

    /// The particles and decals in the order in which they are drawn, three vertices to a triangle.
    pub fn film(&self) -> &[FilmVertex] {
        &self.film
    }
}
