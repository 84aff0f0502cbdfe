//! A dinner jacket over a white shirt, and a tie.

use super::{COLLAR, CROWN, Costume, complexion, short_hair};
use crate::figure::looks::anatomy::{ARM, BOOT, LEG, NECK, SOLES, TRUNK, form, hand};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::form::Form;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid};
use crate::figure::looks::weights::Binding::{Skirt, Trunk};

const FACE: Complexion = complexion(0xe0a878, 0xa86454, 0x3a2a24);
const LINEN: Paint = Paint("Linen", 0xf3f0e8);
const JACKET: Paint = Paint("Jacket", 0x2c3858);
const BLACK: Paint = Paint("Trousers", 0x2e2d35);
const TIE: Paint = Paint("Tie", 0xa82838);

#[rustfmt::skip]
const HEM: Form<'_> = form(Skirt, 0, 12, &[
    [810, 198, 120, -2], [880, 196, 118, -2], [980, 168, 114, -4], [1030, 156, 106, -3],
]);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Band(TRUNK, 840, 1475, 0, JACKET), Solid(HEM, JACKET),
        Solid(NECK, FACE.skin), Solid(COLLAR, LINEN), SOLES,
        Patch(TRUNK, 3, &[[1090, 0, 0], [1400, -42, 42], [1474, -74, 74]], BLACK),
        Patch(TRUNK, 6, &[[1170, 0, 0], [1425, -25, 25], [1474, -56, 56]], LINEN),
        Patch(TRUNK, 9, &[[1200, 0, 0], [1250, -7, 7], [1465, -4, 4]], TIE),
        Block(Trunk, [112, 1345, 100], [44, 22, 10], LINEN),
        Pair(&hand(FACE.skin)),
        // A leg that swings through the hem is of its colour there.
        Pair(&[Band(LEG, 90, 800, 0, BLACK), Band(LEG, 800, 975, 0, JACKET)]),
        Pair(&[Solid(ARM, JACKET), Band(BOOT, 20, 115, 0, BLACK)]),
    ],
    hair: &[Solid(CROWN, FACE.hair), short_hair(FACE.hair)],
    hat: &[],
    weapon: None,
};
