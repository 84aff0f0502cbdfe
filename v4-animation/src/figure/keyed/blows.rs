//! Takedowns that are over in one stroke.

use super::cue::Cue::{
    At, Back, Elbow, Floor, Foot, Hand, Hips, Like, Look, Mark, Palm, Pelvis, Point, Tilt,
};
use super::cue::Space::{Chest, Ground, TheirChest, TheirHead};
use super::cue::{Cue, L, R};
use super::poses::{CLUTCH, KNEEL, LIMP, PRONE, STALK, STAND, TOPPLE};
use super::script::Takedown;

#[rustfmt::skip]
const COVER_MOUTH: &[Cue] = &[
    Hand(L, TheirHead, 10, 155, 11), Point(L, -10, 0, 4), Elbow(L, 8, 0, 2),
];

#[rustfmt::skip]
const JOLT: &[Cue] = &[
    Back(-14, 0, 0), Look(-14, 0, 0), Hand(L, Chest, 38, 104, 14), Hand(R, Chest, -38, 104, 14),
];

const SLUMP: &[Cue] = &[Back(8, 0, 0), Look(20, 0, 8), Like(LIMP)];

#[rustfmt::skip]
pub(super) const ALL: &[Takedown] = &[
    Takedown {
        name: "stab-and-cover",
        sync: "Strike",
        attacker: &[
            (0.0, &[At(-90, STAND)]),
            (0.2, &[Hips(1, 86, -66), Like(STALK), Foot(L, 24, -28, 8), Hand(L, Chest, 36, 148, 34),
                Hand(R, Chest, -28, 108, 6)]),
            (0.38, &[Hips(1, 89, -41), Pelvis(4, 0, 0), Back(4, -26, 0), Look(-4, 12, 0),
                Foot(R, -24, -54, -20), Like(COVER_MOUTH), Hand(R, Chest, -32, 108, -6)]),
            (0.5, &[Mark("Strike"), Hips(0, 88, -38), Back(2, -12, 0), Look(0, -10, 6),
                Hand(R, TheirChest, -13, 114, -21), Point(R, 3, 2, 10)]),
            (0.72, &[Hips(2, 87, -42), Back(-3, -14, -5)]),
            (1.0, &[Hips(3, 77, -34), Pelvis(17, 0, 0), Back(10, -10, -5), Look(2, 0, 0),
                Hand(R, TheirChest, -18, 142, -12)]),
            (1.2, &[Hips(1, 82, -39), Back(12, 0, 0), Hand(L, Chest, 30, 116, 36),
                Hand(R, Chest, -28, 110, 30), Elbow(L, 4, -4, -8)]),
            (1.4, &[Hips(0, 88, -48), Pelvis(6, 0, 0), Back(6, 0, 0), Foot(L, 10, -54, 0),
                Like(LIMP)]),
            (1.6, &[At(-54, STAND), Look(16, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.34, &[]),
            (0.48, &[Back(-4, 0, 0), Look(-12, 0, 0), Like(LIMP)]),
            (0.58, &[Hips(0, 93, 5), Like(JOLT), Tilt(L, 18, 0), Tilt(R, 18, 0)]),
            (0.74, &[Hips(0, 86, 4), Foot(R, -10, -20, 0), Tilt(R, 30, 0),
                Hand(L, Chest, 16, 136, 22)]),
            (1.0, &[At(-20, KNEEL), Back(-10, 0, 0), Look(-4, 0, 0), Like(LIMP)]),
            (1.28, &[At(-20, TOPPLE)]),
            (1.44, &[At(-20, PRONE)]),
            (1.51, &[Back(-4, 0, 0), Tilt(L, 142, 7)]),
            (1.6, &[At(-20, PRONE)]),
        ],
    },
    Takedown {
        name: "slit-throat",
        sync: "Strike",
        attacker: &[
            (0.0, &[At(-72, STAND)]),
            (0.15, &[Hips(1, 88, -54), Like(STALK), Foot(L, 22, -26, 8),
                Hand(L, Chest, 32, 152, 30), Hand(R, Chest, -40, 146, 30), Elbow(R, 8, 0, 0)]),
            (0.3, &[Hips(0, 91, -36), Pelvis(3, 0, 0), Back(0, 10, -9), Look(-10, 10, -10),
                Foot(R, -22, -46, -15), Hand(L, TheirHead, 13, 168, 5), Point(L, -8, 1, 7),
                Elbow(L, 8, -2, 0), Hand(R, TheirChest, -3, 149, 15), Elbow(R, 8, 2, 4)]),
            (0.4, &[Mark("Strike"), Hips(0, 90, -36), Back(-2, 0, -9),
                Hand(R, TheirChest, -11, 149, 9), Point(R, 10, 0, 1)]),
            (0.52, &[Hips(0, 88, -38), Back(0, -20, 0), Look(4, 18, 0),
                Hand(R, Ground, -58, 142, -12), Elbow(R, 6, -4, -4), Hand(L, Chest, 36, 142, 28)]),
            (0.85, &[Hips(0, 90, -42), Back(4, -6, 0), Look(14, 6, 0), Foot(L, 10, -46, 0),
                Like(LIMP)]),
            (1.1, &[At(-46, STAND), Look(16, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.26, &[]),
            (0.4, &[Hips(0, 93, 2), Like(JOLT), Back(-7, 0, 0), Look(-18, 0, 0)]),
            (0.52, &[Hips(0, 84, 10), Back(2, 0, 0), Look(6, 0, 0), Tilt(L, 18, 0), Tilt(R, 18, 0),
                Like(CLUTCH)]),
            (0.72, &[Like(KNEEL), Back(12, 0, 0), Look(16, 0, 0)]),
            (0.9, TOPPLE),
            (1.04, PRONE),
            (1.1, &[]),
        ],
    },
    Takedown {
        name: "syringe",
        sync: "Strike",
        attacker: &[
            (0.0, &[At(-76, STAND), Hand(R, Chest, -28, 116, 26)]),
            (0.18, &[Hips(1, 88, -58), Like(STALK), Back(2, -18, 0), Look(-6, 18, 0),
                Foot(L, 14, -34, 5), Hand(R, Chest, -44, 156, 22), Elbow(R, 8, -4, 0)]),
            (0.3, &[Mark("Strike"), Hips(0, 88, -46), Back(4, 8, 0), Look(-8, -8, 0),
                Tilt(R, 20, 0), Hand(R, TheirChest, -14, 152, -8), Point(R, 8, 0, 5),
                Hand(L, TheirChest, 19, 144, -13), Palm(L, 0, -5, 8)]),
            (0.4, &[Hips(0, 87, -44)]),
            (0.62, &[Hips(0, 88, -56), Pelvis(4, 0, 0), Back(2, -8, 0), Look(10, 8, 0),
                Tilt(R, 0, 0), Hand(R, Chest, -32, 128, 24), Hand(L, Chest, 28, 104, 22)]),
            (0.9, &[At(-76, STAND), Look(14, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.28, &[]),
            (0.38, &[Hips(0, 91, 4), Back(-5, 0, -5), Look(-8, -14, -14),
                Hand(L, Chest, 8, 132, 22), Hand(R, Chest, -34, 98, 12)]),
            (0.58, &[Like(KNEEL), Like(SLUMP)]),
            (0.74, TOPPLE),
            (0.86, PRONE),
            (0.9, &[]),
        ],
    },
    Takedown {
        name: "brick",
        sync: "Strike",
        attacker: &[
            (0.0, &[At(-84, STAND), Hand(R, Chest, -34, 142, 28), Elbow(R, 8, -6, 0)]),
            (0.11, &[Hips(0, 90, -76), Back(-6, -22, 0), Look(0, 22, 0), Foot(L, 12, -60, 0),
                Tilt(L, -10, 7), Hand(R, Chest, -32, 174, 6), Elbow(R, 8, -2, 4),
                Hand(L, Chest, 24, 120, 32)]),
            (0.2, &[Mark("Strike"), Hips(0, 89, -60), Pelvis(6, 0, 0), Back(6, 18, 0),
                Look(-10, -18, 0), Foot(L, 13, -40, 0), Tilt(R, 20, 0),
                Hand(R, Ground, -5, 171, -18), Palm(R, 0, -7, 7), Elbow(R, 8, -5, 0),
                Hand(L, Chest, 32, 104, 8)]),
            (0.27, &[Hips(0, 86, -57), Pelvis(10, 0, 0), Back(12, 26, 0), Look(-10, -24, 0),
                Hand(R, Ground, 0, 144, 14)]),
            (0.37, &[Hips(0, 84, -56), Pelvis(12, 0, 0), Back(16, 30, 0), Look(-10, -28, 0),
                Hand(R, Ground, 6, 96, -4)]),
            (0.6, &[At(-84, STAND), Back(4, 0, 0), Look(10, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.2, &[]),
            (0.27, &[Hips(0, 84, 12), Pelvis(10, 0, 0), Back(14, 0, 0), Look(32, 0, 0),
                Tilt(L, 20, 0), Tilt(R, 20, 0), Hand(L, Chest, 38, 98, 4),
                Hand(R, Chest, -38, 98, 4)]),
            (0.43, &[Like(TOPPLE), Hips(0, 48, 68)]),
            (0.56, PRONE),
            (0.6, &[]),
        ],
    },
    Takedown {
        name: "push-off-ledge",
        sync: "Shove",
        attacker: &[
            (0.0, &[At(-96, STAND)]),
            (0.15, &[Hips(0, 85, -84), Like(STALK), Foot(L, 12, -70, 0), Tilt(L, 0, 7),
                Hand(L, Chest, 22, 128, 20), Hand(R, Chest, -22, 128, 20)]),
            (0.27, &[Mark("Shove"), Hips(0, 84, -60), Pelvis(14, 0, 0), Foot(L, 13, -36, 0),
                Tilt(R, 20, 0), Hand(L, TheirChest, 11, 128, -16), Palm(L, 0, 0, 1),
                Hand(R, TheirChest, -11, 128, -16), Palm(R, 0, 0, 1)]),
            (0.38, &[Hips(0, 79, -44), Pelvis(22, 0, 0), Back(8, 0, 0), Look(-22, 0, 0),
                Tilt(R, 40, 0), Hand(L, Ground, 14, 124, 30), Palm(L, 0, 0, 1),
                Hand(R, Ground, -14, 124, 30), Palm(R, 0, 0, 1)]),
            (0.62, &[Hips(0, 86, -40), Pelvis(10, 0, 0), Look(0, 0, 0), Foot(R, -10, -36, 0),
                Hand(L, Chest, 28, 108, 28), Hand(R, Chest, -28, 108, 28)]),
            (0.8, &[At(-36, STAND), Foot(L, 13, -36, 0), Back(8, 0, 0), Look(18, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.27, &[]),
            (0.37, &[Hips(0, 90, 32), Like(JOLT), Pelvis(20, 0, 0), Back(-20, 0, 0), Tilt(L, 40, 0),
                Foot(R, -12, 26, 0), Tilt(R, 25, 12)]),
            (0.5, &[Floor(-300), Hips(0, 72, 86), Pelvis(52, 0, 0), Foot(L, 12, 14, 0),
                Tilt(L, 85, 14), Foot(R, -14, 72, 0), Tilt(R, 40, 6), Hand(L, Chest, 50, 166, 18),
                Hand(R, Chest, -56, 146, 20), Elbow(L, 8, -5, 0), Elbow(R, 8, -5, 0)]),
            (0.65, &[Hips(0, 16, 142), Pelvis(92, 0, 0), Foot(L, 16, 50, 0), Tilt(L, 140, 44),
                Foot(R, -16, 60, 0), Tilt(R, 110, 10), Hand(R, Chest, -38, 178, 20)]),
            (0.77, &[Hips(0, -62, 182), Pelvis(122, 0, 0), Foot(L, 18, 96, 0), Tilt(L, 160, -26),
                Foot(R, -18, 118, 0), Tilt(R, 175, -10), Hand(L, Chest, 62, 142, 14)]),
            (0.8, &[Hips(0, -86, 191), Pelvis(129, 0, 0), Foot(L, 18, 108, 0), Tilt(L, 165, -46),
                Foot(R, -18, 130, 0), Tilt(R, 178, -30)]),
        ],
    },
];
