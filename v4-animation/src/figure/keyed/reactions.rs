//! Being hit, and falling.

use super::cue::Cue::{At, Back, Elbow, Foot, Hand, Hips, Like, Look, Pelvis, Tilt};
use super::cue::Space::Chest;
use super::cue::{Cue, L, R};
use super::poses::{KNEEL, LIMP, PRONE, STAND, SUPINE, TOPPLE};
use super::script::Script;

/// The back arches and the arms fly out, as from a blow between the shoulders.
#[rustfmt::skip]
const ARCH: &[Cue] = &[
    Pelvis(8, 0, 0), Back(-22, 0, 0), Look(-20, 0, 0), Hand(L, Chest, 40, 100, -4),
    Hand(R, Chest, -40, 102, -2),
];

/// The body folds and the arms are left behind, as from a blow to the chest.
#[rustfmt::skip]
const FOLD: &[Cue] = &[
    Pelvis(-14, 0, 0), Back(6, 12, 0), Look(22, -8, 0), Hand(L, Chest, 26, 112, 32),
    Hand(R, Chest, -30, 106, 30),
];

#[rustfmt::skip]
pub(super) const ALL: &[Script] = &[
    Script::once("flinch-front", &[
        (0.0, &[]),
        (0.08, &[Hips(0, 90, -5), Like(FOLD)]),
        (0.22, &[Hips(0, 88, -7), Pelvis(0, 0, 0), Back(16, 6, 0), Look(8, -4, 0),
            Hand(L, Chest, 10, 118, 20), Hand(R, Chest, -28, 94, 18)]),
        (0.5, STAND),
    ]),
    Script::once("flinch-back", &[
        (0.0, &[]),
        (0.08, &[Hips(0, 91, 7), Like(ARCH)]),
        (0.24, &[Hips(0, 89, 5), Back(8, -10, 0), Look(6, -22, 0), Like(LIMP)]),
        (0.5, STAND),
    ]),
    Script::once("stagger", &[
        (0.0, &[]),
        (0.1, &[Hips(0, 90, -9), Like(FOLD), Back(-10, 12, 0), Tilt(L, -12, 0)]),
        (0.32, &[Hips(-4, 85, -32), Pelvis(-10, -10, 0), Back(-12, -8, 6), Look(10, 8, 0),
            Foot(R, -17, -52, -20), Tilt(L, -22, 0), Hand(L, Chest, 46, 142, 28),
            Hand(R, Chest, -56, 118, 8)]),
        (0.58, &[Hips(4, 82, -66), Pelvis(4, 8, 0), Back(10, 8, -6), Look(0, -10, 0),
            Foot(L, 10, -90, 0), Hand(L, Chest, 54, 112, 10), Hand(R, Chest, -40, 122, 32)]),
        (0.84, &[Hips(1, 82, -90), Pelvis(16, 0, 0), Back(18, 0, 0), Look(-12, 0, 0),
            Foot(R, -10, -90, 0), Hand(L, Chest, 10, 116, 20), Hand(R, Chest, -28, 98, 26)]),
        (1.3, &[At(-90, STAND)]),
    ]),
    Script::once("fall-forward", &[
        (0.0, &[]),
        (0.12, &[Hips(0, 91, 9), Like(ARCH), Tilt(L, 14, 0), Tilt(R, 14, 0)]),
        (0.45, &[Like(KNEEL), Back(6, 6, 0), Look(14, 0, 0), Like(LIMP)]),
        (0.7, TOPPLE),
        (0.87, PRONE),
        (0.97, &[Back(-7, 0, 0), Look(-8, 68, 0), Tilt(L, 140, 14), Tilt(R, 138, 7)]),
        (1.13, PRONE),
        (1.3, &[]),
    ]),
    Script::once("fall-backward", &[
        (0.0, &[]),
        (0.12, &[Hips(0, 89, -11), Like(FOLD), Back(-12, 8, 0), Tilt(L, -12, 0)]),
        (0.38, &[Hips(0, 58, -46), Pelvis(-28, 0, 0), Back(12, 0, 0), Look(16, 0, 0),
            Tilt(L, -25, 0), Tilt(R, -10, 0), Hand(L, Chest, 40, 140, 38),
            Hand(R, Chest, -44, 128, 32), Elbow(L, 8, -4, -3), Elbow(R, 8, -4, -3)]),
        (0.55, &[Hips(0, 13, -68), Pelvis(-52, 0, 0), Back(14, 0, 0), Tilt(L, -45, 6),
            Tilt(R, -35, 0)]),
        (0.72, &[Like(SUPINE), Look(12, 8, 0), Tilt(L, -70, 26), Tilt(R, -60, 12),
            Hand(L, Chest, 58, 122, 16), Hand(R, Chest, -58, 118, 14)]),
        (0.97, SUPINE),
        (1.3, &[Look(-6, 36, 0)]),
    ]),
];
