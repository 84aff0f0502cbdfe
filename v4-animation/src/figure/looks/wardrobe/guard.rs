//! A short-sleeved uniform and a peaked cap.

use glam::Vec3;

use super::{COLLAR, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid, Turned};
use crate::figure::looks::weapons::PISTOL;
use crate::figure::looks::weights::Binding::{Head, Trunk};

const FACE: Complexion = complexion(0xe8b590, 0xc07a68, 0x6b4428);
const SHIRT: Paint = Paint("Shirt", 0x86b4e6);
const NAVY: Paint = Paint("Uniform", 0x2c3c72);
const LEATHER: Paint = Paint("Leather", 0x26252b);
const GOLD: Paint = Paint("Badges", 0xf2c544);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Band(TRUNK, 840, 1020, 0, NAVY), Band(TRUNK, 1020, 1475, 0, SHIRT),
        Solid(NECK, FACE.skin), Solid(COLLAR, SHIRT), SOLES,
        Band(TRUNK, 995, 1045, 9, LEATHER),
        Block(Trunk, [0, 1020, 108], [52, 42, 12], GOLD),
        Block(Trunk, [-166, 960, -10], [34, 140, 70], LEATHER),
        Block(Trunk, [135, 1030, -66], [46, 96, 46], LEATHER),
        Patch(TRUNK, 6, &[[1120, 0, 0], [1160, -8, 8], [1425, -4, 4], [1470, -14, 14]], NAVY),
        Patch(TRUNK, 7, &[[1318, 28, 28], [1340, 20, 36], [1378, 20, 36]], GOLD),
        Pair(&hand(FACE.skin)),
        Pair(&[
            Band(ARM, 850, 1230, -4, FACE.skin), Band(ARM, 1240, 1440, 0, SHIRT),
            Band(ARM, 1212, 1240, 5, NAVY),
            Solid(LEG, NAVY), Band(BOOT, 20, 115, 0, LEATHER),
            Patch(LEG, 3, &[[100, 81, 99], [880, 84, 96]], GOLD),
            Patch(TRUNK, 4, &[[1275, 16, 42], [1302, 16, 42]], NAVY),
            Turned(Vec3::Z, -19, [150, 1453, -4], &[Block(Trunk, [0, 0, 0], [125, 14, 56], NAVY)]),
        ]),
    ],
    hair: &[
        short_hair(FACE.hair),
        Pair(&[Turned(Vec3::Z, -14, [18, 1584, 104], &[
            Block(Head, [0, 0, 0], [38, 12, 14], FACE.hair),
        ])]),
    ],
    hat: &[
        Solid(form(Head, 0, 12, &[[1686, 96, 109, 2], [1722, 96, 109, 2]]), LEATHER),
        Solid(form(Head, 0, 12, &[
            [1722, 96, 109, 2], [1762, 122, 132, 8], [1784, 84, 94, 16],
        ]), NAVY),
        Solid(form(Head, 0, 8, &[[1678, 86, 74, 92], [1698, 82, 56, 70]]), LEATHER),
        Block(Head, [0, 1738, 128], [32, 36, 16], GOLD),
    ],
    weapon: Some(PISTOL),
};
