//! Poses that several clips pass through.

use super::cue::Cue::{Back, Elbow, Foot, Hand, Hips, Like, Look, Palm, Pelvis, Point, Tilt};
use super::cue::Space::{Chest, Ground};
use super::cue::{Cue, L, R};

#[rustfmt::skip]
pub(super) const ARMS_DOWN: &[Cue] = &[
    Hand(L, Chest, 25, 86, 5), Hand(R, Chest, -25, 86, 5), Elbow(L, 4, -4, -8), Elbow(R, 4, -4, -8),
];

pub(super) const UPRIGHT: &[Cue] = &[Pelvis(0, 0, 0), Back(0, 0, 0), Look(0, 0, 0)];

#[rustfmt::skip]
pub(super) const STAND: &[Cue] = &[
    Hips(0, 93, 0), Like(UPRIGHT), Like(ARMS_DOWN), Foot(L, 10, 0, 0), Foot(R, -10, 0, 0),
];

/// On a seat that is 45 cm high.
#[rustfmt::skip]
pub(super) const SIT: &[Cue] = &[
    Hips(0, 55, 0), Pelvis(-8, 0, 0), Back(12, 0, 0), Look(-2, 0, 0), Foot(L, 14, 44, 8),
    Foot(R, -14, 40, -8), Hand(L, Ground, 16, 68, 20), Palm(L, 0, -1, 0),
    Hand(R, Ground, -16, 68, 20), Palm(R, 0, -1, 0),
];

/// Arms that hang a little ahead of a slumped body.
#[rustfmt::skip]
pub(super) const LIMP: &[Cue] = &[
    Hand(L, Chest, 27, 89, 14), Hand(R, Chest, -27, 89, 14), Elbow(L, 4, -4, -8),
    Elbow(R, 4, -4, -8),
];

/// Both hands at one's own throat.
#[rustfmt::skip]
pub(super) const CLUTCH: &[Cue] = &[
    Hand(L, Chest, 10, 137, 19), Palm(L, 0, 0, -1), Hand(R, Chest, -12, 138, 19),
    Point(R, 10, 0, 2), Elbow(L, 6, -8, 2), Elbow(R, 6, -8, 2),
];

/// Kneeling, toppling and lying face down all leave the toes where they stood.
#[rustfmt::skip]
pub(super) const KNEEL: &[Cue] = &[
    Hips(0, 47, 42), Pelvis(4, 0, 0), Foot(L, 10, 0, 0), Tilt(L, 72, 0), Foot(R, -10, 0, 0),
    Tilt(R, 72, 0),
];

#[rustfmt::skip]
pub(super) const TOPPLE: &[Cue] = &[
    Like(KNEEL), Hips(0, 42, 78), Pelvis(52, 0, 0), Back(6, 0, 0), Look(-10, 25, 0),
    Hand(L, Chest, 36, 122, 34), Hand(R, Chest, -36, 94, 16), Elbow(L, 8, -4, -4),
    Elbow(R, 8, -2, -4),
];

#[rustfmt::skip]
pub(super) const PRONE: &[Cue] = &[
    Like(KNEEL), Hips(0, 12, 116), Pelvis(87, 0, 0), Back(3, 0, 0), Look(0, 75, 0), Tilt(L, 138, 0),
    Tilt(R, 134, 0), Hand(L, Ground, 38, 5, 184), Palm(L, 0, -1, 0), Hand(R, Ground, -42, 5, 116),
    Palm(R, 0, 1, 0), Elbow(L, 8, -4, -1), Elbow(R, 8, 2, -1),
];

/// Lying face up, with the heels at the origin.
#[rustfmt::skip]
pub(super) const SUPINE: &[Cue] = &[
    Hips(0, 11, -76), Pelvis(-84, 0, 0), Back(-6, 0, 0), Look(-6, 28, 0), Foot(L, 17, 17, 20),
    Tilt(L, -62, 0), Foot(R, -14, 16, -14), Tilt(R, -50, 0), Hand(L, Ground, 52, 5, -88),
    Palm(L, 0, -1, 0), Hand(R, Ground, -58, 5, -96), Palm(R, 0, -1, 0), Elbow(L, 8, 4, -1),
    Elbow(R, 8, 4, -1),
];

/// Creeping up on someone, with the hands ready.
#[rustfmt::skip]
pub(super) const STALK: &[Cue] = &[
    Pelvis(8, 0, 0), Back(6, 0, 0), Look(-12, 0, 0), Hand(L, Chest, 28, 124, 30),
    Hand(R, Chest, -30, 128, 28),
];
