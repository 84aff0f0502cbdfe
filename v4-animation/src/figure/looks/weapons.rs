//! What the outfits carry, in the space of the right hand's grip.

use glam::Vec3;

use super::anatomy::form;
use super::builder::Paint;
use super::part::Part::{self, Block, Solid, Turned};
use super::weights::Binding::Hand;
use crate::figure::joints::Side;
use crate::{Pose, Skeleton, Transform, rotation};

const GUNMETAL: Paint = Paint("Gunmetal", 0x484c55);
const SLIDE: Paint = Paint("Slide", 0x8b929c);
const POLYMER: Paint = Paint("Polymer", 0x858a8c);
const WOOD: Paint = Paint("Wood", 0x96592b);
const STEEL: Paint = Paint("Blade", 0xe2e9f0);
const BRASS: Paint = Paint("Hilt", 0xe0ae42);

/// The angle of the sword in the hand, in degrees, and how far along it the blade begins and ends, in metres.
const SWORD_TILT: i16 = 37;
const BLADE: [f32; 2] = [0.08, 0.79];

/// The hilt and the tip of the duelist's sword in a pose of the walker's skeleton, for hit tests.
pub fn blade(walker: &Skeleton, pose: &Pose) -> [Vec3; 2] {
    let tilt = rotation::about(Vec3::X, f32::from(SWORD_TILT).to_radians());
    let grip = walker.world_of(pose, Side::Right.arm()[2]).then(&Side::Right.grip());
    BLADE.map(|along| grip.then(&Transform::new(Vec3::ZERO, tilt)).point(Vec3::Y * along))
}

/// A mesh's name and its parts.
pub(super) type Weapon = (&'static str, &'static [Part<'static>]);

const HANDLE: Part<'_> =
    Turned(Vec3::X, 12, [0, 0, 0], &[Block(Hand, [0, -5, 0], [28, 125, 42], GUNMETAL)]);

#[rustfmt::skip]
const BARREL: Part<'_> = Turned(Vec3::X, 90, [0, 80, 0], &[Solid(form(Hand, 0, 6, &[
    [240, 11, 11, 0], [370, 11, 11, 0], [375, 17, 17, 0], [420, 17, 17, 0],
]), GUNMETAL)]);

#[rustfmt::skip]
pub(super) const CARBINE: Weapon = ("Rifle", &[
    HANDLE, BARREL,
    Block(Hand, [0, 76, -60], [44, 62, 300], GUNMETAL),
    Block(Hand, [0, 76, 180], [50, 56, 180], POLYMER),
    Block(Hand, [0, 48, -260], [38, 104, 110], POLYMER),
    // A rail, with an open sight on it and a post at the front.
    Block(Hand, [0, 109, 40], [20, 8, 400], SLIDE),
    Block(Hand, [0, 120, 20], [34, 16, 60], GUNMETAL), Block(Hand, [0, 177, 20], [48, 5, 26], GUNMETAL),
    Block(Hand, [23, 150, 20], [5, 52, 24], GUNMETAL), Block(Hand, [-23, 150, 20], [5, 52, 24], GUNMETAL),
    Block(Hand, [0, 126, 20], [48, 6, 26], GUNMETAL), Block(Hand, [0, 124, 255], [4, 42, 8], BRASS),
    Turned(Vec3::X, -14, [0, 50, 105], &[Block(Hand, [0, -68, 0], [28, 150, 58], GUNMETAL)]),
]);

#[rustfmt::skip]
pub(super) const SERVICE_RIFLE: Weapon = ("Rifle", &[
    HANDLE, BARREL,
    Block(Hand, [0, 78, 10], [40, 56, 240], GUNMETAL),
    Block(Hand, [0, 72, 215], [46, 52, 170], WOOD),
    Block(Hand, [0, 104, 355], [8, 34, 14], GUNMETAL),
    Turned(Vec3::X, -90, [0, 72, 0], &[Solid(form(Hand, 0, 6, &[
        [105, 20, 30, 0], [170, 20, 34, -6], [315, 22, 64, -26],
    ]), WOOD)]),
    Turned(Vec3::X, -14, [0, 50, 105], &[Block(Hand, [0, -60, 0], [28, 134, 54], GUNMETAL)]),
]);

#[rustfmt::skip]
pub(super) const PISTOL: Weapon = ("Pistol", &[
    HANDLE,
    Block(Hand, [0, 78, 62], [32, 36, 205], SLIDE),
    Block(Hand, [0, 52, 62], [28, 20, 170], GUNMETAL),
    Block(Hand, [0, 100, 150], [8, 10, 12], GUNMETAL),
]);

/// It leans by the angle of [`BLADE`](crate::figure::joints::BLADE).
#[rustfmt::skip]
pub(super) const SWORD: Weapon = ("Sword", &[Turned(Vec3::X, SWORD_TILT, [0, 0, 0], &[
    Solid(form(Hand, 0, 6, &[[-75, 15, 17, 0], [62, 15, 17, 0]]), WOOD),
    Solid(form(Hand, 0, 6, &[[-108, 10, 10, 0], [-90, 25, 25, 0], [-72, 12, 12, 0]]), BRASS),
    Block(Hand, [0, 70, 0], [30, 20, 170], BRASS),
    Solid(form(Hand, 0, 4, &[[80, 11, 32, 0], [680, 9, 25, 0], [790, 1, 1, 0]]), STEEL),
])]);
