//! An evening dress, long gloves and pearls.

use super::{CROWN, Costume, complexion};
use crate::figure::looks::anatomy::{
    NECK, SKULL, SLIM_ARM, SLIM_LEG, SLIM_TRUNK, SLIPPER, form, hand,
};
use crate::figure::looks::builder::Paint;
use crate::figure::looks::face::Complexion;
use crate::figure::looks::form::Form;
use crate::figure::looks::part::Part::{Band, Block, Pair, Patch, Solid};
use crate::figure::looks::weights::Binding::{Head, Skirt};

const FACE: Complexion = complexion(0xf0c4a4, 0xcc2a40, 0x9a4520);
const SILK: Paint = Paint("Dress", 0xcc2844);
const IVORY: Paint = Paint("Gloves and pearls", 0xf6efe2);
const GOLD: Paint = Paint("Jewellery", 0xf2c544);

#[rustfmt::skip]
const DRESS: Form<'_> = form(Skirt, 0, 12, &[
    [540, 236, 112, 2], [585, 228, 112, 2], [760, 202, 116, -2], [880, 182, 114, -6],
    [980, 158, 104, -6], [1070, 116, 82, 0],
]);

#[rustfmt::skip]
pub(super) const COSTUME: Costume = Costume {
    complexion: FACE,
    body: &[
        Band(SLIM_TRUNK, 840, 1468, 0, SILK),
        Band(NECK, 1440, 1570, -8, FACE.skin), Band(NECK, 1468, 1486, 0, IVORY),
        Solid(DRESS, SILK), Patch(DRESS, 3, &[[540, 0, 360], [585, 0, 360]], GOLD),
        Band(SLIM_TRUNK, 1062, 1100, 7, GOLD),
        Pair(&hand(IVORY)),
        Pair(&[
            Band(SLIM_ARM, 850, 1210, 2, IVORY), Band(SLIM_ARM, 1210, 1320, 0, FACE.skin),
            Band(SLIM_ARM, 1320, 1422, 0, SILK),
            Band(SLIM_LEG, 70, 535, 0, FACE.skin), Band(SLIM_LEG, 535, 960, 0, SILK),
            Solid(SLIPPER, SILK),
        ]),
    ],
    hair: &[
        Solid(CROWN, FACE.hair),
        Patch(SKULL, 10, &[
            [1560, 115, 245], [1640, 98, 262], [1650, 58, 302], [1702, 30, 350],
        ], FACE.hair),
        Solid(form(Head, 0, 8, &[
            [1700, 30, 28, -84], [1735, 60, 54, -78], [1782, 56, 50, -70], [1808, 24, 22, -66],
        ]), FACE.hair),
        Pair(&[Block(Head, [92, 1586, 0], [12, 34, 14], GOLD)]),
    ],
    hat: &[],
    weapon: None,
};
