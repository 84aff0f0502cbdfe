//! Dark fatigues under a plate carrier.

use glam::Vec3;

use super::{COLLAR, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SKULL, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid, Turned};
use crate::figure::looks::weapons::CARBINE;
use crate::figure::looks::weights::Binding::{Head, Leg, Trunk};

const FACE: Complexion = complexion(0xc8906a, 0xa3604e, 0x2e231d);
const CLOTH: Paint = Paint("Fatigues", 0x566378);
const ARMOUR: Paint = Paint("Armour", 0xb39b6e);
const POUCH: Paint = Paint("Pouches", 0x85714c);
const GEAR: Paint = Paint("Gear", 0x33363e);
const LENS: Paint = Paint("Lenses", 0x62f0b0);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Solid(TRUNK, CLOTH), Solid(NECK, GEAR), Solid(COLLAR, GEAR), SOLES,
        Band(TRUNK, 975, 1025, 10, GEAR),
        Band(TRUNK, 1090, 1375, 20, ARMOUR),
        Block(Trunk, [0, 1160, 135], [68, 115, 44], POUCH),
        Block(Trunk, [0, 1318, 138], [120, 44, 12], GEAR),
        Block(Trunk, [0, 1270, -145], [180, 190, 44], POUCH),
        Block(Trunk, [70, 1440, -150], [10, 200, 10], GEAR),
        Block(Leg, [-180, 770, 0], [36, 150, 80], GEAR),
        Pair(&hand(GEAR)),
        Pair(&[
            Solid(ARM, CLOTH), Band(ARM, 1270, 1330, 6, POUCH),
            Band(LEG, 230, 975, 0, CLOTH), Band(LEG, 90, 230, 7, POUCH),
            Band(BOOT, 20, 115, 0, POUCH),
            Patch(LEG, 12, &[[440, -40, 40], [480, -65, 65], [545, -65, 65], [580, -40, 40]], GEAR),
            Block(Trunk, [78, 1160, 126], [68, 115, 44], POUCH),
            Turned(Vec3::Z, -20, [112, 1415, 0], &[
                Block(Trunk, [0, 0, -2], [58, 105, 205], ARMOUR),
            ]),
        ]),
    ],
    hair: &[short_hair(FACE.hair)],
    hat: &[
        Solid(form(Head, 0, 12, &[
            [1678, 108, 121, 0], [1725, 102, 114, -2], [1765, 74, 86, -4], [1782, 30, 36, -4],
        ]), ARMOUR),
        Patch(SKULL, 19, &[[1605, 120, 240], [1682, 95, 265]], ARMOUR),
        Block(Head, [0, 1722, 116], [84, 30, 24], GEAR),
        Pair(&[
            Block(Head, [101, 1632, 0], [32, 76, 62], GEAR),
            Block(Head, [30, 1726, 128], [40, 40, 34], GEAR),
            Block(Head, [30, 1726, 146], [28, 28, 4], LENS),
        ]),
    ],
    weapon: Some(CARBINE),
};
