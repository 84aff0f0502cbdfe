//! The head, and the shapes of its mouth.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::anatomy::{SKULL, form};
use super::builder::{Builder, Paint};
use super::form::Form;
use super::part::Part::{Block, Pair, Solid};
use super::weights::Binding::Head;

const WHITE: Paint = Paint("Eyes and teeth", 0xf6f3ec);
const DARK: Paint = Paint("Pupils and mouth", 0x2a1418);
const TONGUE: Paint = Paint("Tongue", 0xe8707e);

/// The height of the line between closed lips.
const MOUTH_HEIGHT: f32 = 1566.0;

#[derive(Clone, Copy)]
pub(super) struct Complexion {
    pub skin: Paint,
    pub lips: Paint,
    pub hair: Paint,
}

/// In millimetres.
#[derive(Clone, Copy)]
pub(super) struct Mouth {
    /// How far the chin drops.
    jaw: i16,
    half_width: f32,
    /// How far the opening reaches over and under the line between the lips.
    opening: [f32; 2],
    /// The thickness of the upper and the lower lip.
    lips: [f32; 2],
    /// How far the lips stand out.
    pout: f32,
    /// How much of the upper teeth shows.
    teeth: f32,
    /// How far the tongue is out, from 0 to 1.
    tongue: f32,
}

pub(super) const AT_REST: Mouth = Mouth {
    jaw: 0,
    half_width: 25.0,
    opening: [2.0, 2.0],
    lips: [4.5, 6.0],
    pout: 4.0,
    teeth: 0.2,
    tongue: 0.0,
};

/// The morph targets.
#[rustfmt::skip]
pub(super) const SHAPES: [(&str, Mouth); 6] = [
    ("jaw-open", Mouth { jaw: 24, half_width: 23.0, opening: [5.0, 27.0], teeth: 6.0, ..AT_REST }),
    ("lips-press", Mouth {
        half_width: 30.0, opening: [1.0; 2], lips: [2.5; 2], pout: 3.0, ..AT_REST
    }),
    ("lips-round", Mouth {
        jaw: 4, half_width: 10.0, opening: [7.0, 9.0], lips: [7.0; 2], pout: 15.0, ..AT_REST
    }),
    ("lips-wide", Mouth {
        half_width: 38.0, opening: [4.0, 7.0], lips: [3.5, 4.5], teeth: 7.0, ..AT_REST
    }),
    ("lip-tuck", Mouth { jaw: -3, opening: [6.0, 2.0], lips: [5.5, 2.5], teeth: 11.0, ..AT_REST }),
    ("tongue-out", Mouth { jaw: 6, opening: [4.0, 8.0], teeth: 3.0, tongue: 1.0, ..AT_REST }),
];

/// Adds a head. Every mouth gives the same faces in the same order.
pub(super) fn add_head(builder: &mut Builder<'_>, complexion: Complexion, mouth: Mouth) {
    let Complexion { skin, hair, .. } = complexion;
    let mut rings = SKULL.rings.to_vec();
    rings[..2].iter_mut().for_each(|ring| ring[0] -= mouth.jaw);
    let skull = Form { rings: &rings, ..SKULL };
    let nose = form(Head, 0, 4, &[[1592, 10, 8, 106], [1602, 17, 22, 106], [1655, 6, 5, 102]]);
    let ear = Block(Head, [89, 1625, -2], [16, 44, 26], skin);
    builder.add(&[Solid(skull, skin), Solid(nose, skin), Pair(&[ear])]);

    let eye = [[19, 1634], [48, 1634], [51, 1647], [44, 1655], [21, 1654]];
    let pupil = [[25, 1634], [40, 1634], [40, 1655], [25, 1654]];
    let brow = [[14, 1660], [52, 1663], [50, 1673], [14, 1672]];
    for (outline, lift, paint) in [(&eye[..], 1.5, WHITE), (&pupil, 2.5, DARK), (&brow, 3.0, hair)]
    {
        let on_face = |corner: &[i16; 2]| SKULL.front(corner.map(f32::from).into(), lift);
        let left = Vec::from_iter(outline.iter().map(on_face));
        let right = Vec::from_iter(left.iter().rev().map(|corner| corner.with_x(-corner.x)));
        builder.face(&left, Head, paint);
        builder.face(&right, Head, paint);
    }
    add_mouth(builder, skull, complexion.lips, mouth);
}

fn add_mouth(builder: &mut Builder<'_>, skull: Form<'_>, lips: Paint, mouth: Mouth) {
    let at = |x: f32, y: f32, lift: f32| skull.front(Vec2::new(x, MOUTH_HEIGHT + y), lift);
    // The edge of the opening, or of the lips round it, anticlockwise from the left corner.
    let outline = |of_lips: f32, lift: f32| {
        Vec::from_iter((0..=8u8).map(|corner| {
            let (sine, cosine) = libm::sincosf(f32::from(corner % 8) / 8.0 * TAU);
            let lip = usize::from(sine < 0.0);
            let height = mouth.opening[lip] + mouth.lips[lip] * of_lips;
            at(cosine * (mouth.half_width + 4.0 * of_lips), sine * height, lift)
        }))
    };
    builder.sheet(&[outline(1.0, 1.0), outline(0.0, mouth.pout)], Head, lips);
    for [from, to] in outline(0.0, mouth.pout - 1.0).array_windows() {
        builder.face(&[at(0.0, 0.0, mouth.pout - 1.0), *from, *to], Head, DARK);
    }

    // Teeth that hardly show are behind the dark of the mouth.
    let (top, lift) = (mouth.opening[0], mouth.pout - 2.0 + mouth.teeth.min(3.5));
    let teeth = [(top - mouth.teeth, 0.6), (top, 0.6)].map(|(y, width)| {
        let corner = |x: f32| at(x * width * mouth.half_width, y - x.abs() * top / 4.0, lift);
        Vec::from([-1.0, 0.0, 1.0].map(corner))
    });
    builder.sheet(&teeth, Head, WHITE);

    // At rest the tongue is inside the head.
    let root = at(0.0, -2.0, -24.0 + 26.0 * mouth.tongue);
    let tongue = [(15.0, 5.0, 0.0, -4.0), (14.0, 5.0, -4.0, 12.0), (5.0, 2.0, -12.0, 22.0)];
    let tongue = tongue.map(|(width, height, y, z)| {
        let ring = [Vec3::X * width, Vec3::Y * height, Vec3::NEG_X * width, Vec3::NEG_Y * height];
        Vec::from_iter((0..=4).map(|corner| root + Vec3::new(0.0, y, z) + ring[corner % 4]))
    });
    builder.sheet(&tongue, Head, TONGUE);
    builder.face(&tongue[2][..4], Head, TONGUE);
}
