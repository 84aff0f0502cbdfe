//! Crouching, sitting, talking and rolling.

use super::cue::Cue::{At, Back, Foot, Hand, Hips, Like, Look, Pelvis, Point, Tilt};
use super::cue::Space::{Chest, Ground};
use super::cue::{Cue, L, R};
use super::poses::{SIT, STAND};
use super::script::Script;

#[rustfmt::skip]
const CROUCH: &[Cue] = &[
    Hips(0, 56, 0), Pelvis(22, 0, 0), Back(18, 0, 0), Look(-34, 0, 0), Foot(L, 16, 20, 10),
    Foot(R, -15, -14, -14), Tilt(R, 35, 0), Hand(L, Chest, 20, 122, 38),
    Hand(R, Chest, -22, 124, 34), Point(R, 1, 4, 10),
];

/// The left foot has just landed.
#[rustfmt::skip]
const SNEAK: &[Cue] = &[
    Like(CROUCH), Hips(0, 63, 0), Pelvis(24, 0, 0), Back(18, 6, 0), Look(-36, -6, 0),
    Foot(L, 13, 27, 6), Foot(R, -13, -23, -6), Tilt(R, 25, 0),
];

#[rustfmt::skip]
const CHAT: &[Cue] = &[
    Like(STAND), Hips(2, 92, 0), Back(0, 5, 0), Look(0, 6, 0), Hand(R, Chest, -21, 112, 30),
];

#[rustfmt::skip]
const TUCK: &[Cue] = &[
    Back(55, 0, 0), Look(45, 0, 0), Hand(L, Chest, 24, 128, 30), Hand(R, Chest, -18, 122, 28),
    Point(R, 10, 0, 2),
];

#[rustfmt::skip]
pub(super) const ALL: &[Script] = &[
    Script::looping("crouch", &[
        (0.0, CROUCH),
        (1.0, &[Hips(0, 57, 0), Back(15, 3, 0), Look(-32, 6, 0)]),
        (2.0, CROUCH),
    ]),
    Script::looping("crouch-walk", &[
        (0.0, SNEAK),
        (0.1, &[Hips(1, 62, 8), Tilt(R, 42, 0)]),
        (0.35, &[Hips(3, 66, 29), Back(17, 0, 0), Look(-35, 0, 0), Foot(R, -13, 26, -6),
            Tilt(R, 28, 9)]),
        (0.6, &[Hips(0, 63, 50), Back(18, -6, 0), Look(-36, 6, 0), Foot(R, -13, 77, -6),
            Tilt(L, 25, 0)]),
        (0.7, &[Hips(-1, 62, 58), Tilt(L, 42, 0)]),
        (0.95, &[Hips(-3, 66, 79), Back(17, 0, 0), Look(-35, 0, 0), Foot(L, 13, 76, 6),
            Tilt(L, 28, 9)]),
        (1.2, &[At(100, SNEAK)]),
    ]),
    Script::looping("sit", &[
        (0.0, SIT),
        (1.5, &[Back(9, 0, 0), Look(-2, 7, 0)]),
        (3.0, SIT),
    ]),
    Script::looping("chat", &[
        (0.0, CHAT),
        (0.5, &[Look(6, 0, 0), Hand(R, Chest, -30, 124, 38)]),
        (0.9, &[Hips(-2, 92, 0), Look(-3, -8, 3), Hand(R, Chest, -20, 114, 32)]),
        (1.4, &[Back(-3, -8, 0), Look(4, -10, 0), Hand(R, Chest, -40, 120, 30),
            Hand(L, Chest, 36, 108, 26)]),
        (2.1, &[Back(2, 0, 0), Look(7, 4, -3), Hand(R, Chest, -22, 110, 28),
            Hand(L, Chest, 24, 92, 12)]),
        (2.8, CHAT),
    ]),
    Script::once("roll", &[
        (0.0, &[]),
        (0.16, &[Hips(0, 72, 24), Pelvis(38, 0, 0), Back(18, 0, 0), Look(-25, 0, 0),
            Foot(L, 11, 38, 0), Tilt(R, 30, 0), Hand(L, Chest, 22, 130, 42),
            Hand(R, Chest, -24, 130, 40), Point(R, 6, 3, 8)]),
        (0.3, &[Hips(0, 76, 76), Pelvis(98, 0, 0), Back(32, 0, 0), Look(25, 0, 0), Tilt(L, 55, 0),
            Foot(R, -11, 0, 0), Tilt(R, 100, 36), Hand(L, Ground, 24, 8, 128),
            Hand(R, Chest, -20, 126, 34), Point(R, 10, 0, 4)]),
        (0.42, &[Like(TUCK), Hips(0, 56, 118), Pelvis(168, 0, 0), Foot(L, 12, 48, 0),
            Tilt(L, 170, 62), Foot(R, -12, 50, 0), Tilt(R, 175, 76)]),
        (0.54, &[Hips(0, 22, 164), Pelvis(238, 0, 0), Foot(L, 12, 130, 0), Tilt(L, 250, 84),
            Foot(R, -12, 136, 0), Tilt(R, 255, 82)]),
        (0.66, &[Hips(0, 13, 192), Pelvis(300, 0, 0), Foot(L, 12, 234, 0), Tilt(L, 325, 32),
            Foot(R, -12, 236, 0), Tilt(R, 330, 26)]),
        (0.78, &[Hips(0, 32, 220), Pelvis(362, 0, 0), Back(42, 0, 0), Look(-10, 0, 0),
            Foot(L, 10, 250, 0), Tilt(L, 360, 0), Foot(R, -10, 250, 0), Tilt(R, 360, 0),
            Hand(L, Chest, 26, 134, 44), Hand(R, Chest, -28, 134, 42), Point(R, 6, 4, 8)]),
        (0.94, &[Hips(0, 64, 240), Pelvis(385, 0, 0), Back(18, 0, 0), Look(-28, 0, 0),
            Hand(L, Chest, 26, 108, 30), Hand(R, Chest, -26, 108, 30)]),
        (1.2, &[At(250, STAND), Pelvis(360, 0, 0), Tilt(L, 360, 0), Tilt(R, 360, 0)]),
    ]),
];
