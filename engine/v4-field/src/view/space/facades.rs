//! The doors and windows that are painted on a solid house. Each is on the side of a square that +Z points to.

use glam::Vec3;
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface};

use super::props::{TRIM, WOOD, darker};
use crate::STOREY;

const GLASS: Color = Color::hex(0x34506c);
const SHUTTER: Color = Color::hex(0x2c7478);

/// A board from `left` to `right` and `bottom` to `top`, that stands `proud` metres out of the wall.
fn board(
    mesh: &mut Mesh,
    [left, right]: [f32; 2],
    [bottom, top]: [f32; 2],
    proud: f32,
    paint: impl Into<Paint>,
) {
    mesh.cuboid(Vec3::new(left, bottom, 0.5), Vec3::new(right, top, 0.5 + proud), paint);
}

/// The beam under the edge of the roof.
pub(super) fn cornice() -> Mesh {
    let mut mesh = Mesh::default();
    board(&mut mesh, [-0.5, 0.5], [STOREY - 0.32, STOREY - 0.2], 0.08, WOOD);
    mesh
}

pub(super) fn window(mesh: &mut Mesh, wall: Color) {
    let heights = [1.2, 2.15];
    board(mesh, [-0.3, 0.3], heights, 0.02, GLASS);
    board(mesh, [-0.025, 0.025], heights, 0.035, TRIM);
    board(mesh, [-0.3, 0.3], [1.7, 1.75], 0.035, TRIM);
    board(mesh, [-0.4, 0.4], [1.1, 1.2], 0.12, TRIM);
    for across in [[-0.55, -0.3], [0.3, 0.55]] {
        board(mesh, across, heights, 0.05, SHUTTER.mixed(wall, 0.15));
    }
}

pub(super) fn door(mesh: &mut Mesh, wall: Color) {
    board(mesh, [-0.56, 0.56], [0.0, 2.25], 0.04, darker(wall, 0.3));
    board(mesh, [-0.45, 0.45], [0.0, 2.1], 0.06, Paint::new(WOOD, Surface::Planks));
    board(mesh, [0.28, 0.36], [1.0, 1.1], 0.1, Color::hex(0xffd860));
}
