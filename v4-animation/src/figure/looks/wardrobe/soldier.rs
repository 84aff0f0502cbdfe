//! Olive drab with webbing, a pack and a brimmed helmet.

use glam::Vec3;

use super::{COLLAR, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SKULL, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid, Turned};
use crate::figure::looks::weapons::SERVICE_RIFLE;
use crate::figure::looks::weights::Binding::{Head, Trunk};

const FACE: Complexion = complexion(0xe2aa84, 0xb86e5c, 0xa87c3c);
const DRAB: Paint = Paint("Uniform", 0x75863f);
const HELMET: Paint = Paint("Helmet", 0x4f6236);
const CANVAS: Paint = Paint("Webbing", 0xcdb982);
const PACK: Paint = Paint("Pack", 0x96794a);
const BLANKET: Paint = Paint("Blanket", 0x9c4a38);
const LEATHER: Paint = Paint("Leather", 0x573823);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Solid(TRUNK, DRAB), Solid(NECK, FACE.skin), Solid(COLLAR, HELMET), SOLES,
        Band(TRUNK, 1010, 1062, 10, CANVAS),
        Solid(form(Trunk, 0, 8, &[
            [1110, 130, 36, -118], [1160, 158, 56, -122], [1370, 158, 58, -124],
        ]), PACK),
        Block(Trunk, [0, 1320, -172], [150, 90, 20], CANVAS),
        Turned(Vec3::Z, 90, [0, 1418, -128], &[
            Solid(form(Trunk, 0, 8, &[[-205, 52, 52, 0], [205, 52, 52, 0]]), BLANKET),
        ]),
        Solid(form(Trunk, 160, 6, &[
            [900, 34, 44, -50], [1000, 34, 44, -50], [1030, 12, 14, -50],
        ]), HELMET),
        Pair(&hand(FACE.skin)),
        Pair(&[
            Band(ARM, 1010, 1440, 0, DRAB), Band(ARM, 985, 1035, 7, HELMET),
            Band(ARM, 850, 990, -3, FACE.skin),
            Band(LEG, 300, 975, 0, DRAB), Band(LEG, 90, 300, 5, CANVAS),
            Band(BOOT, 20, 115, 0, LEATHER),
            Patch(TRUNK, 6, &[[1060, 22, 40], [1425, 26, 42], [1460, 52, 90]], CANVAS),
            Block(Trunk, [82, 1045, 108], [76, 84, 44], PACK),
        ]),
    ],
    hair: &[short_hair(FACE.hair)],
    hat: &[
        Solid(form(Head, 0, 12, &[
            [1672, 134, 144, 2], [1696, 106, 118, 0], [1745, 94, 105, 0], [1776, 62, 70, 0], [1788,
            22, 26, 0],
        ]), HELMET),
        Solid(form(Head, 0, 12, &[[1698, 109, 121, 0], [1716, 105, 117, 0]]), CANVAS),
        Pair(&[Patch(SKULL, 4, &[[1512, 50, 75], [1590, 64, 72], [1680, 68, 76]], LEATHER)]),
    ],
    weapon: Some(SERVICE_RIFLE),
};
