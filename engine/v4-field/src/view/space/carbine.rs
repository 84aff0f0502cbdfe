//! The carbine and the hands on it as its holder sees them, with detail that would be lost on the figure's own.
//! It is in the space of the right hand's grip: metres, with +Z toward the muzzle.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Mat4, Quat, Vec2, Vec3};
use v4_present::Color;
use v4_present::space::{Mesh, Paint, Surface, Tint};

use crate::turned;

/// How far over the grip the bore and the middle of the sight are.
pub(super) const BORE: f32 = 0.075;
pub(super) const SIGHT: f32 = 0.15;
const STEEL: Color = Color::hex(0x5c6472);
const BLACK: Color = Color::hex(0x30343e);
const SAND: Color = Color::hex(0xb09c70);
const GLOVE: Color = Color::hex(0x705440);
const SLEEVE: Paint =
    Paint { tint: Tint::Cloth, ..Paint::new(Color::hex(0xb0b0b0), Surface::Plain) };

/// A part that is turned about the bore. `profile` is its radius at each distance along that.
fn turned_part(mesh: &mut Mesh, sides: u8, profile: &[[f32; 2]], color: Color) {
    let mut part = Mesh::default();
    part.lathe(Vec3::ZERO, sides, profile, color);
    let forward = Quat::from_xyzw(FRAC_1_SQRT_2, 0.0, 0.0, FRAC_1_SQRT_2);
    mesh.append(&part, Mat4::from_rotation_translation(forward, Vec3::Y * BORE));
}

/// A box that is as wide on both sides of the bore.
fn block(
    mesh: &mut Mesh,
    half: f32,
    [bottom, top]: [f32; 2],
    [back, front]: [f32; 2],
    color: Color,
) {
    mesh.cuboid(Vec3::new(-half, bottom, back), Vec3::new(half, top, front), color);
}

/// A rounded piece between two points, with a radius at each.
fn limb(mesh: &mut Mesh, [from, to]: [Vec3; 2], [thick, thin]: [f32; 2], paint: impl Into<Paint>) {
    let ((way, length), mut part) = ((to - from).normalize_and_length(), Mesh::default());
    let profile = [
        [0.6 * thick, -0.6 * thick],
        [thick, 0.0],
        [thin, length],
        [0.6 * thin, length + 0.6 * thin],
    ];
    part.lathe(Vec3::ZERO, 10, &profile, paint);
    mesh.append(
        &part,
        Mat4::from_rotation_translation(Quat::from_rotation_arc(Vec3::Y, way), from),
    );
}

/// A gloved hand from its wrist to its knuckles, and the forearm behind it.
fn arm(mesh: &mut Mesh, elbow: Vec3, wrist: Vec3, knuckles: Vec3) {
    let cuff = wrist.move_towards(elbow, 0.05);
    limb(mesh, [elbow, cuff], [0.05, 0.035], SLEEVE);
    limb(mesh, [cuff, wrist], [0.03, 0.026], BLACK);
    limb(mesh, [wrist, knuckles], [0.027, 0.034], GLOVE);
}

fn finger(mesh: &mut Mesh, joints: [Vec3; 3]) {
    for (ends, radii) in joints.array_windows().zip([[0.0115, 0.0105], [0.0105, 0.009]]) {
        limb(mesh, *ends, radii, GLOVE);
    }
}

/// The left hand is under the handguard, and the right is on the grip. +X is to the left.
fn hands(mesh: &mut Mesh) {
    let at = Vec3::new;
    arm(mesh, at(0.24, -0.2, -0.04), at(0.055, 0.0, 0.17), at(0.016, 0.025, 0.225));
    finger(mesh, [at(0.04, 0.025, 0.195), at(0.04, 0.062, 0.22), at(0.033, 0.085, 0.25)]);
    for z in (0..4).map(|finger| 0.195 + 0.023 * finger as f32) {
        finger(mesh, [at(0.0, 0.03, z), at(-0.034, 0.052, z + 0.005), at(-0.031, 0.088, z + 0.01)]);
    }
    arm(mesh, at(-0.15, -0.16, -0.3), at(-0.025, -0.025, -0.075), at(-0.015, -0.008, -0.015));
    finger(mesh, [at(-0.005, 0.0, -0.045), at(0.024, 0.018, -0.02), at(0.027, 0.022, 0.015)]);
    for y in (0..3).map(|finger| -0.008 - 0.022 * finger as f32) {
        finger(mesh, [at(-0.025, y, 0.015), at(0.005, y, 0.026), at(0.026, y, 0.004)]);
    }
}

pub(super) fn carbine() -> Mesh {
    let mesh = &mut Mesh::default();
    hands(mesh);
    // From the butt to the muzzle.
    turned_part(mesh, 8, &[[0.013, -0.3], [0.013, -0.1], [0.017, -0.095]], BLACK);
    turned_part(mesh, 8, &[[0.019, -0.32], [0.019, -0.19], [0.014, -0.18]], SAND);
    block(mesh, 0.012, [0.0, 0.07], [-0.32, -0.25], SAND);
    turned_part(mesh, 8, &[[0.016, -0.1], [0.023, -0.085], [0.023, 0.12]], STEEL);
    turned_part(mesh, 8, &[[0.027, 0.12], [0.027, 0.33], [0.02, 0.345]], SAND);
    turned_part(mesh, 8, &[[0.009, 0.34], [0.009, 0.44]], BLACK);
    turned_part(mesh, 8, &[[0.014, 0.44], [0.014, 0.49]], STEEL);
    // The lower receiver, the grip, the magazine and the trigger's guard.
    block(mesh, 0.018, [0.03, 0.07], [-0.07, 0.125], BLACK);
    mesh.beam(Vec3::new(0.0, 0.04, 0.005), Vec3::new(0.0, -0.06, -0.015), 0.032, SAND);
    block(mesh, 0.013, [-0.09, 0.03], [0.062, 0.12], SAND);
    block(mesh, 0.005, [0.0, 0.005], [0.01, 0.065], BLACK);
    // The charging handle, the bolt's catch, and vents in the handguard.
    block(mesh, 0.021, [0.088, 0.095], [-0.09, -0.078], BLACK);
    block(mesh, 0.0235, [0.068, 0.083], [0.0, 0.07], BLACK);
    for vent in (0..4).map(|vent| 0.14 + 0.046 * vent as f32) {
        block(mesh, 0.0258, [0.07, 0.08], [vent, vent + 0.03], BLACK);
    }
    // A toothed rail, with a ring sight on it.
    block(mesh, 0.008, [0.095, 0.102], [-0.075, 0.33], BLACK);
    for tooth in (0..20).map(|tooth| -0.07 + 0.02 * tooth as f32) {
        block(mesh, 0.0105, [0.102, 0.106], [tooth, tooth + 0.011], STEEL);
    }
    block(mesh, 0.013, [0.104, SIGHT - 0.027], [0.02, 0.06], BLACK);
    let rim =
        |step: u8| (turned(Vec2::X * 0.029, 22.5 * f32::from(step)) + Vec2::Y * SIGHT).extend(0.04);
    for step in 0..16 {
        let (from, to) = (rim(step), rim(step + 1));
        mesh.beam(from.lerp(to, -0.06), from.lerp(to, 1.06), 0.006, BLACK);
    }
    std::mem::take(mesh)
}
