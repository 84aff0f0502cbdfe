//! Takedowns in which the attacker holds on.

use super::cue::Cue::{
    At, Back, Elbow, Floor, Foot, Hand, Hips, Like, Look, Mark, Palm, Pelvis, Point, Tilt,
};
use super::cue::Space::{Chest, Ground, Head, TheirChest, TheirHead};
use super::cue::{Cue, L, R};
use super::poses::{
    ARMS_DOWN, CLUTCH, KNEEL, LIMP, PRONE, SIT, STALK, STAND, SUPINE, TOPPLE, UPRIGHT,
};
use super::script::Takedown;

/// The right forearm across the throat, and the left hand behind the head.
#[rustfmt::skip]
const CHOKE: &[Cue] = &[
    Hand(R, TheirChest, 3, 146, 13), Palm(R, 0, 0, -1), Elbow(R, 8, 1, 5),
    Hand(L, TheirHead, 14, 159, -2), Palm(L, -8, 0, 2), Elbow(L, 8, -6, 0),
];

/// A fist on each side of the nape.
#[rustfmt::skip]
const CORD: &[Cue] = &[
    Hand(L, TheirChest, 12, 149, -13), Hand(R, TheirChest, -12, 149, -13), Elbow(L, 8, -4, -2),
    Elbow(R, 8, -4, -2),
];

/// Both hands over the face.
#[rustfmt::skip]
const SMOTHER: &[Cue] = &[
    Hand(L, TheirHead, 11, 164, 10), Point(L, -10, -2, 6), Hand(R, TheirHead, -11, 158, 10),
    Point(R, 10, -2, 6), Elbow(L, 8, 0, -1), Elbow(R, 8, 0, -1),
];

/// One hand on the nape and one between the shoulders.
#[rustfmt::skip]
const SCRUFF: &[Cue] = &[
    Hand(R, TheirChest, -7, 145, -11), Palm(R, 0, 0, 1), Hand(L, TheirChest, 4, 122, -15),
    Palm(L, 0, 0, 1), Elbow(L, 8, -4, -1), Elbow(R, 8, -5, -1),
];

/// Kneeling at the water's edge, with the head under the surface.
#[rustfmt::skip]
const DUNKED: &[Cue] = &[
    Floor(-60), Hips(0, 46, 74), Pelvis(104, 0, 0), Back(34, 0, 0), Look(12, 0, 0),
    Hand(L, Ground, 32, 6, 88), Palm(L, 0, -1, 0), Hand(R, Ground, -26, 6, 88), Palm(R, 0, -1, 0),
    Elbow(L, 6, 0, -8), Elbow(R, 6, 0, -8),
];

#[rustfmt::skip]
pub(super) const ALL: &[Takedown] = &[
    Takedown {
        name: "sneak-choke",
        sync: "Grab",
        attacker: &[
            (0.0, &[At(-85, STAND)]),
            (0.3, &[Hips(1, 85, -62), Like(STALK), Foot(L, 20, -30, 10),
                Hand(R, Chest, -40, 146, 30), Elbow(R, 8, -3, 0)]),
            (0.6, &[Mark("Grab"), Hips(0, 90, -32), Pelvis(2, 0, 0), Back(0, 12, -11),
                Look(-12, 14, -12), Foot(R, -20, -44, -15), Like(CHOKE)]),
            (0.95, &[Hips(3, 86, -42), Pelvis(-4, 0, 0), Back(-8, 8, -9), Foot(L, 22, -58, 15)]),
            (1.35, &[Hips(6, 85, -43), Back(-6, 16, -11)]),
            (1.75, &[Hips(1, 84, -45), Back(-6, 4, -9)]),
            (2.15, &[Hips(4, 77, -58), Pelvis(4, 0, 0), Back(0, 8, -9), Foot(R, -24, -100, -15)]),
            (2.75, &[Hips(4, 54, -100), Pelvis(24, 0, 0), Back(14, 8, -9), Look(-6, 6, -8),
                Foot(L, 30, -96, 25), Tilt(L, 20, 0), Tilt(R, 40, 0)]),
            (3.0, &[Hips(0, 58, -124), Pelvis(34, 0, 0), Back(18, 0, 0), Look(0, 0, 0),
                Foot(R, -20, -160, -10), Tilt(R, 35, 0), Hand(L, TheirChest, 20, 146, -10),
                Hand(R, TheirChest, -20, 146, -10), Elbow(R, 8, -4, -4)]),
            (3.4, &[Hips(0, 50, -166), Pelvis(46, 0, 0), Back(26, 0, 0), Look(-12, 0, 0),
                Foot(L, 10, -178, 0), Hand(L, Ground, 14, 20, -128), Hand(R, Ground, -14, 20, -128),
                Point(R, 0, -1, 10)]),
            (3.7, &[Hips(0, 76, -176), Pelvis(22, 0, 0), Back(12, 0, 0), Look(8, 0, 0),
                Foot(R, -10, -178, 0), Like(LIMP)]),
            (4.0, &[At(-178, STAND), Look(14, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.5, &[Look(0, -10, 0)]),
            (0.65, &[Back(-4, 0, 0), Look(-10, 0, 0), Hand(L, Chest, 36, 102, 14),
                Hand(R, Chest, -36, 102, 14)]),
            (0.95, &[Hips(0, 89, -8), Pelvis(-8, 0, 0), Back(-10, 0, 3), Look(-8, -10, 6),
                Like(CLUTCH)]),
            (1.15, &[Hips(2, 88, -8), Foot(R, -13, 30, 0), Tilt(R, -15, 16)]),
            (1.35, &[Hips(3, 87, -9), Back(-9, 12, 2), Foot(R, -15, 20, -10)]),
            (1.55, &[Foot(L, 13, 36, 0), Tilt(L, -20, 14), Hand(L, Chest, 42, 146, 22)]),
            (1.75, &[Hips(-3, 85, -10), Back(-9, -10, 5), Foot(L, 17, 22, 15), Like(CLUTCH)]),
            (2.15, &[Hips(0, 70, -16), Pelvis(-16, 0, 0), Back(-4, 0, 3), Look(4, -10, 8),
                Tilt(L, -18, 0), Hand(L, Chest, 28, 106, 22)]),
            (2.75, &[Hips(0, 13, -36), Pelvis(-26, 0, 0), Back(6, 0, 0), Look(22, -10, 12),
                Foot(L, 17, 42, 20), Tilt(L, -45, 0), Tilt(R, -25, 0), Like(LIMP)]),
            (3.0, &[Hips(0, 12, -40), Pelvis(-46, 0, 0), Hand(L, Ground, 40, 5, -40),
                Hand(R, Ground, -42, 5, -44), Palm(R, 0, -1, 0)]),
            (3.4, &[At(26, SUPINE), Look(4, 0, 0)]),
            (3.7, &[At(26, SUPINE)]),
            (4.0, &[]),
        ],
    },
    Takedown {
        name: "garrote",
        sync: "Loop",
        attacker: &[
            (0.0, &[At(-90, STAND)]),
            (0.22, &[Hips(1, 87, -68), Like(STALK), Foot(L, 24, -34, 10),
                Hand(L, Chest, 20, 160, 32), Hand(R, Chest, -20, 160, 32)]),
            (0.38, &[Hips(0, 91, -44), Pelvis(6, 0, 0), Back(4, 0, 0), Foot(R, -24, -56, -15),
                Hand(L, TheirHead, 18, 174, 4), Hand(R, TheirHead, -18, 174, 4), Elbow(L, 8, -4, 0),
                Elbow(R, 8, -4, 0)]),
            (0.5, &[Mark("Loop"), Hips(0, 88, -42), Hand(L, TheirChest, 14, 151, -2),
                Hand(R, TheirChest, -14, 151, -2)]),
            (0.75, &[Hips(0, 85, -50), Pelvis(-4, 0, 0), Back(-10, 0, 0), Look(10, 0, 0),
                Like(CORD)]),
            (1.05, &[Hips(3, 84, -50), Back(-8, 12, 0)]),
            (1.45, &[Hips(0, 78, -36), Pelvis(12, 0, 0), Back(2, -6, 0), Look(16, 0, 0)]),
            (1.8, &[Hips(0, 77, -37), Back(0, 4, 0)]),
            (2.05, &[Hips(0, 84, -40), Back(8, 0, 0), Hand(L, Chest, 32, 112, 30),
                Hand(R, Chest, -32, 112, 30)]),
            (2.28, &[Hips(0, 89, -50), Pelvis(4, 0, 0), Foot(L, 10, -56, 0), Like(LIMP)]),
            (2.5, &[At(-56, STAND), Look(16, 0, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.48, &[Look(-4, 0, 0)]),
            (0.75, &[Hips(0, 92, -1), Pelvis(-4, 0, 0), Back(-14, 0, 0), Look(-16, 0, 0),
                Tilt(L, 20, 0), Tilt(R, 20, 0), Like(CLUTCH)]),
            (0.92, &[Hips(2, 88, 0), Back(-14, 14, 0), Foot(R, -10, -26, 0), Tilt(R, 30, 0),
                Hand(L, Chest, 36, 150, 34)]),
            (1.12, &[Hips(-2, 80, 0), Back(-14, -12, 0), Foot(L, 10, -26, 0), Tilt(L, 35, 0),
                Like(CLUTCH)]),
            (1.45, &[At(-26, KNEEL), Back(-18, 6, 0)]),
            (1.8, &[Back(-10, 0, 0), Look(18, 0, 10), Like(LIMP)]),
            (2.1, &[At(-26, TOPPLE)]),
            (2.28, &[At(-26, PRONE)]),
            (2.37, &[Back(-4, 0, 0), Tilt(L, 142, 8)]),
            (2.5, &[At(-26, PRONE)]),
        ],
    },
    Takedown {
        name: "pillow-hood",
        sync: "Cover",
        attacker: &[
            (0.0, &[At(-100, STAND)]),
            (0.3, &[Hips(1, 87, -78), Like(STALK), Foot(L, 15, -44, 8)]),
            (0.53, &[Hips(0, 90, -55), Pelvis(12, 0, 0), Back(10, 0, 0), Look(6, 0, 0),
                Foot(R, -16, -64, -12), Hand(L, TheirHead, 18, 184, 8),
                Hand(R, TheirHead, -18, 184, 8), Elbow(L, 8, -2, -2), Elbow(R, 8, -2, -2)]),
            (0.7, &[Mark("Cover"), Hips(0, 88, -50), Pelvis(14, 0, 0), Back(10, 0, 0),
                Look(-4, 0, 0), Like(SMOTHER)]),
            (1.0, &[Hips(0, 87, -58), Pelvis(8, 0, 0), Back(6, 0, 0), Look(10, 0, 0)]),
            (1.35, &[Hips(3, 86, -57), Back(10, 9, 0)]),
            (1.7, &[Hips(-3, 86, -57), Back(10, -9, 0)]),
            (2.15, &[Hips(0, 87, -50), Pelvis(14, 0, 0), Back(12, 0, 0)]),
            (2.4, &[Hand(L, Chest, 36, 124, 34), Hand(R, Chest, -36, 124, 34), Elbow(L, 6, -4, -4),
                Elbow(R, 6, -4, -4)]),
            (2.85, &[Hips(0, 90, -58), Pelvis(4, 0, 0), Back(4, 0, 0), Foot(L, 10, -64, 0),
                Like(LIMP)]),
            (3.2, &[At(-64, STAND), Look(16, 0, 0)]),
        ],
        victim: &[
            (0.0, SIT),
            (0.66, &[Look(-6, 0, 0)]),
            (0.95, &[Pelvis(-14, 0, 0), Back(0, 0, 0), Look(-18, 0, 0), Like(CLUTCH),
                Hand(L, Head, 17, 148, 16), Hand(R, Head, -24, 146, 16), Foot(R, -14, 68, -8),
                Tilt(R, -35, 20)]),
            (1.3, &[Back(0, 12, 0), Look(-16, 12, 0), Foot(R, -16, 52, -8), Foot(L, 14, 70, 8),
                Tilt(L, -35, 24), Hand(R, Chest, -46, 150, 24)]),
            (1.65, &[Back(2, -12, 0), Look(-16, -12, 0), Foot(L, 16, 54, 8),
                Hand(R, Head, -24, 146, 16)]),
            (1.9, &[Back(4, 0, 0), Look(-10, 0, 0), Foot(R, -10, 2, 0), Tilt(R, 35, 0),
                Hand(L, Chest, 32, 108, 20)]),
            (2.2, &[Pelvis(-8, 0, 0), Back(14, 0, 0), Look(10, 0, 8), Foot(L, 10, 2, 0),
                Tilt(L, 35, 0), Like(LIMP)]),
            (2.48, &[Hips(0, 55, 14), Pelvis(16, 0, 0), Back(26, 0, 0), Look(24, 0, 8),
                Tilt(L, 50, 0), Tilt(R, 50, 0)]),
            (2.78, &[At(2, TOPPLE)]),
            (2.96, &[At(2, PRONE)]),
            (3.06, &[Back(-4, 0, 0), Tilt(L, 142, 8)]),
            (3.2, &[At(2, PRONE)]),
        ],
    },
    Takedown {
        name: "drown",
        sync: "Grab",
        attacker: &[
            (0.0, &[At(-100, STAND)]),
            (0.3, &[Hips(1, 86, -76), Like(STALK), Foot(L, 22, -42, 8)]),
            (0.6, &[Mark("Grab"), Hips(0, 88, -50), Pelvis(6, 0, 0), Back(4, 6, 0),
                Foot(R, -26, -50, -10), Like(SCRUFF)]),
            (0.9, &[Hips(-18, 84, -22), Pelvis(14, 12, 0), Back(8, 6, 0), Foot(R, -48, 16, 15),
                Tilt(L, 20, 0)]),
            (1.2, &[Hips(-44, 76, 20), Pelvis(22, 32, 0), Back(14, 6, 0), Look(0, 0, 0),
                Foot(L, -42, 38, 30)]),
            (1.65, &[Hips(-56, 54, 58), Pelvis(38, 42, 0), Back(30, 6, 0), Look(-16, 0, 0),
                Foot(R, -68, 70, 10)]),
            (2.1, &[Hips(-55, 52, 60), Back(34, 12, 0)]),
            (2.45, &[Hips(-56, 62, 52), Pelvis(30, 42, 0), Back(14, 0, 0)]),
            (2.8, &[Hips(-55, 52, 60), Pelvis(44, 42, 0), Back(34, 8, 0)]),
            (3.3, &[Hips(-56, 53, 59), Back(31, 2, 0)]),
            (3.75, &[Hips(-56, 60, 52), Pelvis(36, 48, 0), Back(20, 4, 0),
                Hand(R, TheirChest, -8, 128, -16), Hand(L, TheirChest, -4, 108, -15)]),
            (4.05, &[Hips(-52, 58, 58), Pelvis(42, 40, 0), Back(24, 0, 0),
                Hand(L, Ground, 2, 44, 104), Hand(R, Ground, -16, 40, 118)]),
            (4.4, &[Hips(-50, 80, 46), Pelvis(18, 20, 0), Back(12, 0, 0), Look(10, 0, 0),
                Foot(R, -62, 38, 0), Like(LIMP)]),
            (4.7, &[Hips(-53, 90, 39), Pelvis(6, 4, 0), Back(6, 6, 0), Look(18, 10, 0),
                Foot(L, -42, 38, 0)]),
            (5.0, &[Hips(-52, 93, 38), Like(UPRIGHT), Like(ARMS_DOWN), Look(22, 16, 0)]),
        ],
        victim: &[
            (0.0, &[]),
            (0.58, &[Look(4, 0, 0)]),
            (0.8, &[Hips(0, 86, 12), Pelvis(6, 0, 0), Back(-10, 0, 0), Look(-18, 0, 0),
                Tilt(L, 20, 0), Tilt(R, 20, 0), Hand(L, Chest, 44, 112, 16),
                Hand(R, Chest, -44, 112, 16)]),
            (1.2, &[Like(KNEEL), Hips(0, 48, 50), Pelvis(24, 0, 0), Back(6, 0, 0),
                Hand(L, Chest, 34, 124, 38), Hand(R, Chest, -34, 124, 38)]),
            (1.65, DUNKED),
            (1.88, &[Back(32, 12, 0), Tilt(L, 130, 22), Hand(L, Ground, 56, 40, 96)]),
            (2.1, &[Like(DUNKED), Back(34, -10, 0), Tilt(L, 72, 0), Tilt(R, 130, 24)]),
            (2.45, &[Hips(0, 49, 66), Pelvis(80, 0, 0), Back(6, 0, 0), Look(-35, 15, 0),
                Tilt(R, 72, 0)]),
            (2.8, &[Like(DUNKED), Tilt(L, 125, 18)]),
            (3.05, &[Back(34, 8, 0), Tilt(L, 72, 0), Hand(L, Ground, 54, 30, 100)]),
            (3.3, &[Like(DUNKED), Tilt(R, 100, 7)]),
            (3.75, &[Back(38, 0, 0), Look(22, 0, 0), Tilt(R, 72, 0), Hand(L, Ground, 30, -20, 116),
                Hand(R, Ground, -30, -20, 116)]),
            (4.1, &[Floor(-300), Hips(0, 16, 116), Pelvis(128, 0, 0), Back(14, 0, 0),
                Foot(L, 10, 14, 0), Tilt(L, 140, 16), Foot(R, -10, 12, 0), Tilt(R, 140, 10),
                Hand(L, Chest, 34, 150, 36), Hand(R, Chest, -34, 150, 36)]),
            (4.5, &[Hips(0, -50, 156), Pelvis(140, 0, 0), Foot(L, 12, 76, 0), Tilt(L, 175, 6),
                Foot(R, -12, 80, 0), Tilt(R, 175, 12)]),
            (5.0, &[Hips(0, -110, 180), Pelvis(120, 0, 0), Foot(L, 12, 84, 0), Tilt(L, 170, -76),
                Foot(R, -12, 88, 0), Tilt(R, 170, -68)]),
        ],
    },
];
