//! A scene's data as the shaders read it.

use bytemuck::{Pod, Zeroable};
use glam::{Mat4, Vec3, Vec4};
use v4_present::Color;
use v4_present::space::{Cutout, FilmVertex, Instance, Scene3d, Skyline, Vertex};
use wgpu::{VertexBufferLayout, VertexStepMode, vertex_attr_array};

/// The width of the sun's depth map, in texels.
pub(crate) const SHADOW_MAP: u32 = 2048;
/// How far toward the sun and away from it shadows are cast, in metres.
const SHADOW_DEPTH: f32 = 90.0;

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct MeshVertex {
    position: [f32; 3],
    normal: [f32; 3],
    color: [u8; 4],
    surface_and_tint: [u16; 2],
    joints: [u16; 4],
    weights: [f32; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct MeshInstance {
    rows: [[f32; 4]; 3],
    tints_and_wash: [[u8; 4]; 4],
    first_joint: u32,
    is_held: u32,
    silhouette: [u8; 4],
}

#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(crate) struct FilmCorner {
    position: [f32; 3],
    color: [u8; 4],
    /// The place in the quad, the number of the cutout, and its hole or phase.
    shape: [f32; 4],
}

pub(crate) const MESH_BUFFERS: [Option<VertexBufferLayout<'_>>; 2] = [
    Some(VertexBufferLayout {
        array_stride: size_of::<MeshVertex>() as u64,
        step_mode: VertexStepMode::Vertex,
        attributes: &vertex_attr_array![0 => Float32x3, 1 => Float32x3, 2 => Unorm8x4, 3 => Uint16x2, 4 => Uint16x4, 5 => Float32x4],
    }),
    Some(VertexBufferLayout {
        array_stride: size_of::<MeshInstance>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &vertex_attr_array![6 => Float32x4, 7 => Float32x4, 8 => Float32x4, 9 => Unorm8x4, 10 => Unorm8x4, 11 => Unorm8x4, 12 => Unorm8x4, 13 => Uint32x2, 14 => Unorm8x4],
    }),
];

pub(crate) const FILM_BUFFERS: [Option<VertexBufferLayout<'_>>; 1] = [Some(VertexBufferLayout {
    array_stride: size_of::<FilmCorner>() as u64,
    step_mode: VertexStepMode::Vertex,
    attributes: &vertex_attr_array![0 => Float32x3, 1 => Unorm8x4, 2 => Float32x4],
})];

fn bytes(Color { r, g, b, a }: Color) -> [u8; 4] {
    [r, g, b, a]
}

impl From<&Vertex> for MeshVertex {
    fn from(&Vertex { position, normal, paint, joints, weights }: &Vertex) -> Self {
        let surface_and_tint = [paint.surface as u16, paint.tint as u16];
        MeshVertex {
            position: position.into(),
            normal: normal.into(),
            color: bytes(paint.color),
            surface_and_tint,
            joints,
            weights,
        }
    }
}

impl From<&Instance> for MeshInstance {
    fn from(instance: &Instance) -> Self {
        let [cloth, hair, skin] = instance.tints;
        MeshInstance {
            rows: [0, 1, 2].map(|row| instance.transform.row(row).into()),
            tints_and_wash: [cloth, hair, skin, instance.wash].map(bytes),
            first_joint: instance.first_joint.unwrap_or(u32::MAX),
            is_held: instance.is_held.into(),
            silhouette: bytes(instance.silhouette),
        }
    }
}

impl From<&FilmVertex> for FilmCorner {
    fn from(vertex: &FilmVertex) -> Self {
        let (cutout, hole) = match vertex.cutout {
            Cutout::Whole => (0.0, 0.0),
            Cutout::Ring(hole) => (1.0, hole),
            Cutout::Puff => (2.0, 0.0),
            Cutout::Glow => (3.0, 0.0),
            Cutout::Flash => (4.0, 0.0),
            Cutout::Flame(phase) => (5.0, phase),
        };
        FilmCorner {
            position: vertex.position.into(),
            color: bytes(vertex.color),
            shape: [vertex.corner.x, vertex.corner.y, cutout, hole],
        }
    }
}

/// The shaders' `Frame`, in the order of its fields.
pub(crate) fn frame_uniform(scene: &Scene3d) -> Vec<f32> {
    let (camera, sky) = (scene.camera, scene.sky);
    let ([right, up], spread) = (camera.axes(), camera.spread());
    let color = |color: Color| Vec4::from(bytes(color).map(f32::from)) / 255.0;
    let extent = scene.light.counts().as_vec3() * scene.light.box_size();
    let vectors = [
        camera.eye.extend(scene.seconds),
        camera.forward.extend(sky.fog_distance),
        (right * spread.x).extend(f32::from(sky.skyline == Skyline::City)),
        (up * spread.y).extend(2.0 * scene.shadow_range / SHADOW_MAP as f32),
        sky.sun_direction.extend(0.0),
        extent.extend(scene.light.box_size().y),
    ];
    let colors = [sky.zenith, sky.horizon, sky.sun, sky.dark, sky.bright].map(color);
    let matrices =
        [camera.view_projection(), sun_projection(scene)].map(|matrix| matrix.to_cols_array());
    matrices
        .into_iter()
        .flatten()
        .chain(vectors.into_iter().chain(colors).flat_map(<[f32; 4]>::from))
        .collect()
}

/// It moves by whole texels, or the edges of shadows would crawl as the camera does.
fn sun_projection(scene: &Scene3d) -> Mat4 {
    let (camera, range, sun) = (scene.camera, scene.shadow_range, scene.sky.sun_direction);
    let to_the_ground =
        if camera.forward.y < -0.5 { camera.eye.y / -camera.forward.y } else { 0.0 };
    let middle = camera.eye + camera.forward * to_the_ground.max(0.6 * range);
    let ((right, up), texel) = (sun.any_orthonormal_pair(), 2.0 * range / SHADOW_MAP as f32);
    let row = |axis: Vec3| axis.extend(-(axis.dot(middle) / texel).round() * texel) / range;
    let depth = (-sun).extend(sun.dot(middle) + SHADOW_DEPTH) / (2.0 * SHADOW_DEPTH);
    Mat4::from_cols(row(right), row(up), depth, Vec4::W).transpose()
}
