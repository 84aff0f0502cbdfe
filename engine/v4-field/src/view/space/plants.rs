//! Trees, shrubs and tall grass, each built around the origin. A cell varies each.

use glam::{IVec2, Vec2, Vec3};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::props::{WOOD, darker};
use crate::level::COVER;
use crate::view::effects::spiral;
use crate::view::ground::noise;
use crate::{at_height, turned};

const BLADES: u8 = 26;
const NEW_GROWTH: Color = Color::hex(0xb0d070);

pub(super) fn tree(color: Color, cell: IVec2) -> Mesh {
    let (mut mesh, height) = (Mesh::default(), 3.6 + 0.7 * noise(cell * 7 + 1));
    mesh.lathe(Vec3::ZERO, 6, &[[0.22, 0.0], [0.14, 0.9]], WOOD);
    for (tier, radius) in [0.85, 0.68, 0.46].into_iter().enumerate() {
        let foot = Vec3::Y * (0.45 + tier as f32 * height * 0.25);
        let paint = color.mixed(NEW_GROWTH, 0.1 * tier as f32);
        mesh.lathe(foot, 7, &[[radius, 0.0], [0.0, height * 0.48]], paint);
    }
    mesh
}

/// A bush that is too thick to walk into.
pub(super) fn shrub(color: Color, cell: IVec2) -> Mesh {
    let (mut mesh, chance) = (Mesh::default(), |salt: i32| noise(cell * 7 + salt));
    let leaves = |shade: f32| Paint::new(darker(color, shade), Surface::Leaves);
    mesh.ball(Vec3::Y * (COVER - 0.45), 0.48, leaves(0.0));
    for lobe in 0..5 {
        let at = turned(Vec2::X * 0.3, 72.0 * lobe as f32 + 90.0 * chance(0));
        let radius = 0.33 + 0.05 * chance(lobe);
        mesh.ball(at_height(at, 0.85 * radius), radius, leaves(0.1 + 0.03 * lobe as f32));
    }
    mesh
}

/// A clump that one can walk into and hide in.
pub(super) fn tall_grass(color: Color, cell: IVec2) -> Mesh {
    let mut mesh = Mesh::default();
    for blade in 0..BLADES {
        let chance = |salt: i32| noise(cell * 97 + IVec2::new(blade.into(), salt));
        let root = spiral(blade, BLADES) * 0.4;
        let lean = turned(root.normalize_or(Vec2::X), 50.0 * chance(0));
        let height = 1.05 + 0.2 * chance(1) - 0.5 * root.length();
        let across = at_height(lean.perp(), 0.0);
        let [foot, knee, tip] = [(0.0, 0.0), (0.07, 0.6), (0.3, 1.0)]
            .map(|(out, up)| at_height(root + lean * out, height * up));
        let (left, right) = (knee - across * 0.07, knee + across * 0.07);
        let shade = color.mixed(NEW_GROWTH, 0.2 + 0.2 * chance(2));
        let lower = [foot - across * 0.04, foot + across * 0.04, right, left];
        for (corners, paint) in [(&lower[..], darker(shade, 0.15)), (&[left, right, tip], shade)] {
            mesh.face(corners, paint);
            mesh.face(&Vec::from_iter(corners.iter().rev().copied()), paint);
        }
    }
    mesh
}

/// The soil that plants grow from on paving or on a roof.
pub(super) fn bed() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.cuboid(Vec3::new(-0.46, 0.0, -0.46), Vec3::new(0.46, 0.05, 0.46), Color::hex(0x403028));
    for corner in [0.0, 90.0, 180.0, 270.0].map(|turn| turned(Vec2::splat(0.45), turn)) {
        mesh.beam(
            at_height(corner, 0.06),
            at_height(corner.perp(), 0.06),
            0.1,
            Color::hex(0xb87858),
        );
    }
    mesh
}
