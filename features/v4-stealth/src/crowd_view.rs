//! The guests as the player sees them.

use v4_field::v4_present::palette::{DANGER, NIGHT};
use v4_field::v4_present::{Area, Color};
use v4_field::view::{Extra, Outfit, Painter, Stance};
use v4_field::{IVec2, Vec2, turned};

use crate::Stealth;

/// Muted, so that those who matter stand out.
const GOWNS: [u32; 8] =
    [0xb080a8, 0x7890b8, 0x70a098, 0xc0a878, 0x9090a8, 0xb88878, 0x9880c8, 0xc8c0c0];
const JACKETS: [u32; 5] = [0x34343f, 0x505868, 0x4c3c48, 0xb8b0a0, 0x3c4c48];
const HAIRS: [u32; 5] = [0x2a2028, 0x5c3c24, 0xb89050, 0x383040, 0x7c3c24];
const SKINS: [u32; 3] = [0xffd0a8, 0xd08858, 0x8c5434];

fn dressed(who: usize, feet: v4_field::Vec3, velocity: Vec2) -> Extra {
    let (outfit, cloths) =
        if who % 7 < 4 { (Outfit::Guest, &GOWNS[..]) } else { (Outfit::Suit, &JACKETS[..]) };
    let colors =
        [cloths[who % cloths.len()], HAIRS[who / 2 % HAIRS.len()], SKINS[who % SKINS.len()]];
    let mut extra = Extra::new(feet, who, outfit, colors.map(Color::hex));
    let is_walking = velocity.length() > 0.2;
    extra.velocity = velocity;
    extra.facing =
        if is_walking { velocity.normalize() } else { turned(Vec2::Y, 137.5 * who as f32) };
    extra.stance = if who.is_multiple_of(3) { Stance::Idle } else { Stance::Chatting };
    extra.size = 0.93 + 0.01 * (who % 11) as f32;
    extra
}

impl Stealth {
    pub(crate) fn draw_guests(&self, painter: &mut Painter<'_, '_>) {
        let own = self.guests().map(|guest| {
            let mut extra = dressed(guest.id().index(), guest.feet(), guest.velocity());
            extra.facing = guest.facing().unwrap_or(extra.facing);
            (extra, guest.is_in_panic())
        });
        let sent = self.gala.seen.iter().enumerate().filter_map(|(who, guest)| {
            guest.map(|guest| (dressed(who, guest.feet(), guest.velocity()), guest.is_in_panic))
        });
        for (extra, is_in_panic) in own.chain(sent) {
            if painter.is_3d() {
                painter.extra(extra);
            } else if painter.shows(extra.feet, 0.5) {
                on_the_map(painter, extra, is_in_panic);
            }
        }
    }
}

fn on_the_map(painter: &mut Painter<'_, '_>, guest: Extra, is_in_panic: bool) {
    let (at, [cloth, hair, skin]) = (painter.pixel(guest.feet).as_ivec2(), guest.colors);
    let cloth = cloth.mixed(DANGER, if is_in_panic { 0.6 } else { 0.0 });
    // Shoulders lie across the way that it goes.
    let is_sideways = guest.facing.x.abs() > guest.facing.y.abs();
    let (wide, deep) = if is_sideways { (IVec2::Y, IVec2::X) } else { (IVec2::X, IVec2::Y) };
    let parts = [
        (at + 1, wide * 4 + deep * 2, NIGHT.with_alpha(120)),
        (at, wide * 4 + deep, cloth.mixed(NIGHT, 0.25)),
        (at, wide * 3 + deep * 2, cloth),
        (at + (guest.facing * 1.2).round().as_ivec2(), IVec2::ONE, skin),
        (at, IVec2::ONE, hair),
    ];
    for (middle, half, color) in parts {
        let odd = IVec2::splat((half == IVec2::ONE).into());
        painter.scene().fill(Area::new(middle - half - odd, half * 2 + odd), color);
    }
}
