//! A waistcoat, a bow tie and an apron, with a cloth over one arm.

use glam::Vec3;

use super::{COLLAR, CROWN, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::form::Form;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid, Turned};
use crate::figure::looks::weights::Binding::{Arm, Skirt, Trunk};

const FACE: Complexion = complexion(0x9a6644, 0x784238, 0x221c1c);
const LINEN: Paint = Paint("Linen", 0xf3f0e8);
const BLACK: Paint = Paint("Trousers", 0x2e2d35);
const WAISTCOAT: Paint = Paint("Waistcoat", 0x6e2238);
const BRASS: Paint = Paint("Buttons", 0xe0ae42);

#[rustfmt::skip]
const APRON: Form<'_> = form(Skirt, 0, 12, &[
    [540, 204, 108, 4], [760, 204, 114, 2], [880, 196, 116, -2], [980, 168, 112, -4], [1030, 156,
    106, -3],
]);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Band(TRUNK, 840, 1020, 0, BLACK), Band(TRUNK, 1020, 1475, 0, WAISTCOAT),
        Solid(NECK, FACE.skin), Solid(COLLAR, LINEN), SOLES,
        Patch(TRUNK, 4, &[[1230, 0, 0], [1425, -28, 28], [1474, -60, 60]], LINEN),
        Patch(APRON, 0, &[[540, -100, 100], [1030, -100, 100]], LINEN),
        Band(TRUNK, 1015, 1045, 9, LINEN),
        Block(Trunk, [0, 1200, 112], [14, 14, 8], BRASS),
        Block(Trunk, [0, 1145, 105], [14, 14, 8], BRASS),
        Block(Trunk, [0, 1090, 98], [14, 14, 8], BRASS),
        Block(Arm, [190, 985, -22], [98, 84, 146], LINEN),
        Block(Arm, [190, 985, -78], [100, 86, 12], WAISTCOAT),
        Pair(&hand(FACE.skin)),
        Pair(&[
            Solid(ARM, LINEN), Band(ARM, 1255, 1280, 4, BLACK),
            Solid(LEG, BLACK), Patch(LEG, 3, &[[565, -90, 90], [975, -90, 90]], LINEN),
            Band(BOOT, 20, 115, 0, BLACK),
            Turned(Vec3::Z, -90, [0, 1458, 74], &[
                Solid(form(Trunk, 0, 4, &[[0, 7, 9, 0], [48, 24, 10, -4]]), BLACK),
            ]),
            Turned(Vec3::Z, 18, [8, 1020, -114], &[
                Block(Trunk, [0, -55, 0], [24, 130, 10], LINEN),
            ]),
        ]),
    ],
    hair: &[Solid(CROWN, FACE.hair), short_hair(FACE.hair)],
    hat: &[],
    weapon: None,
};
