//! What is drawn of a mesh that a wall hides.

use std::sync::Arc;

use v4_render::v4_present::Color;
use v4_render::v4_present::glam::{IVec2, IVec3, Mat4, Vec3};
use v4_render::v4_present::space::{Camera, Instance, LightMap, Mesh, Scene3d, Sky, Skyline};
use v4_render::{Gpu, Quality, Renderer};

/// A black cube with a `silhouette`, which is `behind` metres behind a black wall, or else before it.
fn scene(silhouette: Color, behind: f32) -> Scene3d {
    let camera = Camera { eye: Vec3::Z * -9.0, forward: Vec3::Z, roll: 0.0, degrees: 60.0 };
    let [zenith, horizon, sun, dark, bright] = [Color::BLACK; 5];
    let (sun_direction, fog_distance, skyline) = (Vec3::Y, 100.0, Skyline::Hills);
    let sky = Sky { zenith, horizon, sun, dark, bright, sun_direction, fog_distance, skyline };
    let light = LightMap::from_fn(IVec3::ONE, Vec3::ONE, |_| [1.0, 1.0]);
    let mut scene = Scene3d::new(camera, sky, light.into());
    let [mut wall, mut cube]: [Mesh; 2] = Default::default();
    wall.cuboid(Vec3::new(-9.0, -9.0, 0.0), Vec3::new(9.0, 9.0, 0.1), Color::BLACK);
    cube.cuboid(Vec3::new(-1.0, -1.0, behind), Vec3::new(1.0, 1.0, behind + 0.5), Color::BLACK);
    scene.add(&Arc::new(wall), Instance::new(Mat4::IDENTITY));
    let mut instance = Instance::new(Mat4::IDENTITY);
    instance.silhouette = silhouette;
    scene.add(&Arc::new(cube), instance);
    scene
}

#[test]
fn a_silhouette_shows_only_where_its_mesh_is_hidden() {
    let Ok(gpu) = Gpu::headless() else { return eprintln!("skipped: there is no adapter") };
    let (mut renderer, red) = (Renderer::new(gpu, Quality::Fast), Color::hex(0xff0000));
    let is_red = [(red, 3.0), (red, -3.0), (Color::CLEAR, 3.0)].map(|(silhouette, behind)| {
        let (scene, mut pixels) = (scene(silhouette, behind), vec![[0; 4]; 64 * 36]);
        renderer.capture(&scene, None, IVec2::new(64, 36), &mut pixels).unwrap();
        pixels[18 * 64 + 32][0] > 60
    });
    assert_eq!(is_red, [true, false, false]);
}
