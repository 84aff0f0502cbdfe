//! Aiming, firing, reloading and throwing.

use super::cue::Cue::{Back, Elbow, Foot, Hand, Hips, Like, Look, Mark, Pelvis, Point, Tilt};
use super::cue::Space::{Chest, Ground, Head, Weapon};
use super::cue::{Cue, L, R};
use super::poses::{LIMP, STAND};
use super::script::Script;

/// The weapon moves with the head, so that it points wherever the figure looks.
#[rustfmt::skip]
const SHOULDERED: &[Cue] = &[
    Back(6, -28, 0), Look(1, 28, 0), Hand(R, Head, -12, 147, 28), Point(R, 0, 7, 36),
    Elbow(R, 7, -7, -1), Hand(L, Weapon, 6, -4, 0), Point(L, -4, 2, 10), Elbow(L, 3, -10, 0),
];

#[rustfmt::skip]
const AIM: &[Cue] = &[
    Hips(0, 88, 0), Pelvis(4, 0, 0), Foot(L, 15, 18, -4), Foot(R, -16, -18, -32), Like(SHOULDERED),
];

#[rustfmt::skip]
pub(super) const ALL: &[Script] = &[
    Script::looping("aim", &[
        (0.0, AIM),
        (1.0, &[Hips(0, 87, 0), Back(5, -28, 0), Look(2, 28, 0)]),
        (2.0, AIM),
    ]),
    Script::once("aim-up", &[(0.0, &[Like(AIM), Back(-22, -28, 0), Look(-16, 28, 0)])]),
    Script::once("aim-down", &[(0.0, &[Like(AIM), Back(39, -28, 0), Look(13, 28, 0)])]),
    Script::once("aim-left", &[(0.0, &[Like(AIM), Back(6, 12, 0), Look(4, 33, -7)])]),
    Script::once("aim-right", &[(0.0, &[Like(AIM), Back(6, -64, 0), Look(4, 19, 7)])]),
    Script::once("fire", &[
        (0.0, AIM),
        (0.033, &[Mark("Shot")]),
        (0.067, &[Hips(0, 88, -1), Back(2, -31, 0), Look(2, 31, 0), Hand(R, Head, -12, 148, 23),
            Point(R, 0, 12, 36)]),
        (0.2, &[Like(SHOULDERED), Back(7, -28, 0)]),
        (0.3, AIM),
    ]),
    Script::once("reload", &[
        (0.0, AIM),
        (0.3, &[Back(6, -14, 0), Look(20, 8, 0), Hand(R, Chest, -17, 122, 27), Point(R, 4, 5, 10),
            Hand(L, Weapon, 7, -10, 6), Point(L, -5, 4, 6)]),
        (0.4, &[Mark("MagOut")]),
        (0.55, &[Hand(L, Weapon, 12, -26, 4), Elbow(L, 6, -6, -4)]),
        (0.8, &[Back(9, -4, -4), Look(22, 14, 0), Hand(L, Chest, 17, 104, 15)]),
        (0.9, &[Hand(L, Chest, 16, 101, 15)]),
        (1.15, &[Back(6, -14, 0), Look(20, 8, 0), Hand(L, Weapon, 7, -23, 8), Point(L, -5, 4, 6)]),
        (1.27, &[Mark("MagIn"), Back(3, -14, 0), Hand(R, Chest, -17, 125, 27), Point(R, 4, 6, 10),
            Hand(L, Weapon, 6, -11, 7), Point(L, -5, 4, 6)]),
        (1.48, &[Look(12, 14, 0), Hand(R, Chest, -16, 126, 28), Point(R, 4, 3, 10),
            Hand(L, Weapon, 10, 8, 9)]),
        (1.6, &[Hand(L, Weapon, 10, 8, -3)]),
        (1.9, AIM),
    ]),
    Script::once("throw-standing", &[
        (0.0, &[]),
        (0.2, &[Hips(0, 91, -3), Back(2, -18, 0), Look(0, 18, 0), Foot(R, -15, -24, -30),
            Hand(R, Chest, -26, 130, 24), Hand(L, Chest, 16, 116, 28)]),
        (0.45, &[Hips(-3, 87, -14), Pelvis(-4, -20, 0), Back(-10, -36, 6), Look(-2, 52, 0),
            Hand(R, Chest, -44, 158, -12), Elbow(R, 8, -6, 0), Hand(L, Ground, 10, 148, 38)]),
        (0.6, &[Mark("Release"), Hips(0, 89, -2), Pelvis(4, 6, 0), Back(8, 14, -8),
            Look(-16, -18, 0), Tilt(R, 22, 0), Hand(R, Ground, -16, 174, 42), Elbow(R, 8, -4, 2),
            Hand(L, Chest, 32, 112, 14)]),
        (0.68, &[Hips(1, 87, 2), Pelvis(9, 11, 0), Back(15, 21, -4), Look(-21, -27, 0),
            Tilt(R, 30, 0), Hand(R, Ground, -6, 140, 74)]),
        (0.78, &[Hips(1, 86, 4), Pelvis(12, 14, 0), Back(20, 26, 0), Look(-24, -34, 0),
            Tilt(R, 36, 0), Hand(R, Ground, 6, 100, 58), Elbow(R, 8, -4, -2),
            Hand(L, Chest, 32, 98, -10)]),
        (0.98, &[Hips(0, 90, 1), Pelvis(4, 4, 0), Back(8, 8, 0), Look(-10, -12, 0), Like(LIMP)]),
        (1.2, STAND),
    ]),
];
