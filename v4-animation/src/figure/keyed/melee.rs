//! Sword play and a punch.

use super::cue::Cue::{Back, Blade, Elbow, Foot, Hand, Hips, Like, Look, Mark, Palm, Pelvis, Tilt};
use super::cue::Space::{Chest, Ground};
use super::cue::{Cue, L, R};
use super::poses::STAND;
use super::script::Script;

#[rustfmt::skip]
const GUARD: &[Cue] = &[
    Hips(0, 84, 0), Pelvis(5, 0, 0), Back(4, 22, 0), Look(-6, -22, 0), Foot(R, -14, 25, -8),
    Foot(L, 16, -25, 46), Hand(R, Ground, -17, 108, 40), Blade(2, 8, 7), Elbow(R, 5, -7, -3),
    Hand(L, Chest, 34, 112, 16), Elbow(L, 6, -4, -6),
];

/// The front foot steps in under a blow.
const LUNGE: &[Cue] = &[Hips(-2, 77, 22), Foot(R, -15, 54, -8)];

#[rustfmt::skip]
const FISTS_UP: &[Cue] = &[
    Hand(L, Chest, 14, 136, 28), Hand(R, Chest, -17, 132, 20), Elbow(L, 3, -10, 0),
    Elbow(R, 4, -10, -2),
];

#[rustfmt::skip]
pub(super) const ALL: &[Script] = &[
    Script::looping("guard", &[
        (0.0, GUARD),
        (0.8, &[Hips(0, 82, 1), Back(6, 20, 0), Look(-8, -20, 0), Hand(R, Ground, -16, 105, 42),
            Blade(2, 8, 8)]),
        (1.6, GUARD),
    ]),
    Script::once("strike-left", &[
        (0.0, GUARD),
        (0.24, &[Hips(2, 83, -6), Pelvis(3, 16, 0), Back(2, 46, 0), Look(-4, -56, 0),
            Hand(R, Ground, 26, 138, 16), Blade(7, 6, -5), Elbow(R, 3, -3, 8)]),
        (0.37, &[Mark("HitBegin"), Like(LUNGE), Hips(-1, 79, 15), Pelvis(8, 10, 0), Back(6, 28, 0),
            Look(-10, -36, 0), Hand(R, Ground, 18, 124, 66), Blade(8, 2, 6), Elbow(R, 7, -4, 0)]),
        (0.43, &[Like(LUNGE), Pelvis(10, 0, 0), Back(8, 6, 0), Look(-14, -6, 0),
            Hand(R, Ground, -18, 114, 86), Blade(0, 1, 10)]),
        (0.5, &[Mark("HitEnd"), Back(8, -18, 0), Look(-14, 20, 0), Hand(R, Ground, -54, 104, 64),
            Blade(-8, -1, 6), Hand(L, Chest, 52, 120, -4)]),
        (0.64, &[Pelvis(10, -8, 0), Back(8, -28, 0), Look(-14, 34, 0), Hand(R, Ground, -66, 98, 36),
            Blade(-10, -1, 0)]),
        (1.0, GUARD),
    ]),
    Script::once("strike-right", &[
        (0.0, GUARD),
        (0.24, &[Hips(-2, 83, -6), Pelvis(2, -12, 0), Back(-2, -30, 0), Look(0, 40, 0),
            Hand(R, Ground, -50, 142, -4), Blade(-5, 7, -5), Hand(L, Chest, 16, 124, 38)]),
        (0.37, &[Mark("HitBegin"), Like(LUNGE), Hips(-1, 79, 15), Pelvis(8, 0, 0), Back(6, -2, 0),
            Look(-10, 2, 0), Hand(R, Ground, -48, 124, 58), Blade(-8, 3, 6)]),
        (0.43, &[Like(LUNGE), Pelvis(10, 8, 0), Back(8, 20, 0), Look(-14, -26, 0),
            Hand(R, Ground, -12, 112, 88), Blade(0, 1, 10), Hand(L, Chest, 38, 112, 6)]),
        (0.5, &[Mark("HitEnd"), Pelvis(10, 14, 0), Back(10, 38, 0), Look(-14, -46, 0),
            Hand(R, Ground, 24, 102, 74), Blade(8, -1, 6), Elbow(R, 6, -3, 3)]),
        (0.64, &[Back(12, 48, 0), Look(-14, -54, 0), Hand(R, Ground, 34, 96, 54), Blade(10, -2, 0),
            Hand(L, Chest, 38, 104, -12)]),
        (1.0, GUARD),
    ]),
    Script::once("strike-overhead", &[
        (0.0, GUARD),
        (0.18, &[Hips(0, 86, -4), Back(-4, 10, 0), Look(0, -10, 0), Hand(R, Ground, -20, 154, 26),
            Blade(0, 10, -2), Elbow(R, 6, -4, 5)]),
        (0.36, &[Hips(0, 88, -8), Pelvis(-3, 0, 0), Back(-14, -8, 0), Look(10, 8, 0),
            Hand(R, Ground, -16, 178, -14), Blade(1, 2, -10), Elbow(R, 5, 0, 8),
            Hand(L, Chest, 24, 130, 38)]),
        (0.5, &[Mark("HitBegin"), Like(LUNGE), Hips(-1, 81, 15), Pelvis(6, 4, 0), Back(4, 12, 0),
            Look(-8, -14, 0), Hand(R, Ground, -12, 166, 56), Blade(0, 10, 3), Elbow(R, 5, -6, 2)]),
        (0.56, &[Like(LUNGE), Pelvis(12, 6, 0), Back(14, 20, 0), Look(-20, -24, 0),
            Hand(R, Ground, -8, 122, 90), Blade(0, 3, 10), Hand(L, Chest, 38, 108, 0)]),
        (0.63, &[Mark("HitEnd"), Hips(-2, 71, 25), Pelvis(18, 6, 0), Back(22, 22, 0),
            Look(-28, -26, 0), Hand(R, Ground, -5, 74, 82), Blade(0, -3, 10)]),
        (0.8, &[Hips(-2, 70, 25), Hand(R, Ground, -4, 66, 76), Blade(0, -5, 10),
            Hand(L, Chest, 38, 100, -14)]),
        (1.2, GUARD),
    ]),
    Script::once("thrust", &[
        (0.0, GUARD),
        (0.23, &[Hips(1, 82, -10), Back(0, -14, 0), Look(-4, 14, 0), Hand(R, Ground, -30, 112, -4),
            Blade(1, 1, 10), Elbow(R, 4, -2, -8), Hand(L, Chest, 18, 126, 36)]),
        (0.33, &[Mark("HitBegin"), Hips(-1, 79, 12), Pelvis(8, 12, 0), Back(4, 20, 0),
            Look(-8, -30, 0), Foot(R, -13, 50, 0), Tilt(R, -15, 7), Hand(R, Ground, -14, 118, 60),
            Blade(1, 1, 12), Elbow(R, 5, -7, -3), Hand(L, Chest, 44, 124, 8)]),
        (0.43, &[Hips(-2, 69, 34), Pelvis(14, 24, 0), Back(8, 36, 0), Look(-14, -56, 0),
            Foot(R, -13, 72, 0), Hand(R, Ground, -4, 116, 116), Blade(0, 1, 14),
            Hand(L, Chest, 66, 132, -14)]),
        (0.53, &[Mark("HitEnd"), Hips(-2, 68, 35)]),
        (1.0, GUARD),
    ]),
    Script::once("parry", &[
        (0.0, GUARD),
        (0.1, &[Hips(0, 82, -4), Back(-2, 10, 0), Look(2, -10, 0), Hand(R, Ground, -28, 148, 36),
            Blade(10, 4, 2), Elbow(R, 8, -5, 0)]),
        (0.2, &[Hips(0, 78, -10), Back(-8, 6, 0), Look(6, -6, 0), Hand(R, Ground, -30, 142, 20),
            Blade(10, 4, 0), Hand(L, Chest, 40, 116, 4)]),
        (0.34, &[Hips(0, 81, -5), Back(0, 4, 0), Look(-2, -4, 0), Hand(R, Ground, -42, 136, 36),
            Blade(2, 10, 4)]),
        (0.6, GUARD),
    ]),
    Script::once("punch", &[
        (0.0, &[]),
        (0.18, &[Hips(-1, 87, -3), Pelvis(4, -12, 0), Back(4, -22, 0), Look(0, 32, 0),
            Like(FISTS_UP)]),
        (0.3, &[Mark("HitBegin"), Hips(1, 85, 12), Pelvis(8, 6, 0), Back(6, 10, 0),
            Look(-8, -16, 0), Foot(L, 13, 34, 0), Tilt(R, 18, 0), Hand(R, Ground, -12, 134, 60),
            Palm(R, 5, -5, 0), Elbow(R, 8, -6, 0)]),
        (0.37, &[Hips(2, 84, 18), Pelvis(10, 16, 0), Back(8, 26, 0), Look(-12, -40, 0),
            Tilt(R, 34, 0), Hand(R, Ground, -1, 138, 96), Palm(R, 0, -1, 0),
            Hand(L, Chest, 18, 134, 20)]),
        (0.43, &[Mark("HitEnd"), Back(10, 29, 0)]),
        (0.6, &[Hips(0, 87, 10), Pelvis(4, 2, 0), Back(4, 2, 0), Look(-4, -4, 0), Tilt(R, 0, 0),
            Like(FISTS_UP)]),
        (0.9, STAND),
    ]),
];
