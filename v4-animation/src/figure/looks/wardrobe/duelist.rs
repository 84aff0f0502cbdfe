//! A tunic with a sash, shoulder plates and tall boots.

use glam::Vec3;

use super::{COLLAR, CROWN, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SKULL, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::form::Form;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid, Turned};
use crate::figure::looks::weapons::SWORD;
use crate::figure::looks::weights::Binding::{Arm, Head, Leg, Skirt};

const FACE: Complexion = complexion(0xdca878, 0xb06a56, 0x26202a);
const TUNIC: Paint = Paint("Tunic", 0x1f9690);
const CREAM: Paint = Paint("Sleeves", 0xe8dcc0);
const HOSE: Paint = Paint("Hose", 0x3d3450);
const SASH: Paint = Paint("Sash", 0xf08428);
const LEATHER: Paint = Paint("Leather", 0x70452a);
const STEEL: Paint = Paint("Plates", 0xbcc6d2);

#[rustfmt::skip]
const TAILS: Form<'_> = form(Skirt, 0, 12, &[
    [740, 218, 120, -2], [770, 213, 120, -2], [880, 196, 118, -6], [980, 168, 112, -6], [1040, 150,
    102, -2],
]);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Solid(TRUNK, TUNIC), Solid(NECK, FACE.skin), Solid(COLLAR, STEEL), SOLES,
        Band(TAILS, 770, 1040, 0, TUNIC), Band(TAILS, 740, 770, 0, CREAM),
        Band(TRUNK, 1020, 1095, 12, SASH),
        Patch(TRUNK, 7, &[
            [1090, 35, 75], [1260, -14, 14], [1425, -52, -24], [1465, -95, -45],
        ], SASH),
        Patch(TRUNK, 7, &[
            [1090, 105, 145], [1260, 166, 194], [1425, 204, 232], [1465, 225, 275],
        ], SASH),
        Patch(TAILS, 9, &[[690, 52, 52], [740, 38, 62], [1030, 46, 60]], SASH),
        Pair(&hand(LEATHER)),
        Pair(&[
            Band(ARM, 1010, 1440, 0, CREAM), Band(ARM, 850, 1010, 7, LEATHER),
            Solid(form(Arm, 204, 8, &[
                [1362, 88, 92, 0], [1424, 78, 82, 0], [1464, 40, 48, 0],
            ]), STEEL),
            Solid(form(Arm, 202, 8, &[[1304, 76, 80, 0], [1366, 62, 70, 0]]), STEEL),
            Band(LEG, 760, 975, 0, TUNIC), Band(LEG, 400, 760, 0, HOSE),
            Band(LEG, 90, 400, 4, LEATHER), Band(BOOT, 20, 115, 0, LEATHER),
            Solid(form(Leg, 95, 8, &[[385, 66, 72, -6], [455, 76, 80, 0]]), LEATHER),
        ]),
    ],
    hair: &[
        Solid(CROWN, FACE.hair), short_hair(FACE.hair), Band(SKULL, 1680, 1704, 11, SASH),
        Solid(form(Head, 0, 6, &[
            [1750, 18, 18, -44], [1785, 32, 34, -56], [1815, 14, 16, -70],
        ]), FACE.hair),
        Solid(form(Head, 0, 4, &[
            [1478, 4, 4, 88], [1512, 26, 22, 80], [1540, 18, 12, 92],
        ]), FACE.hair),
        Pair(&[Turned(Vec3::Z, 14, [4, 1695, -114], &[
            Block(Head, [0, -65, 0], [22, 140, 8], SASH),
        ])]),
    ],
    hat: &[],
    weapon: Some(SWORD),
};
