//! Gadgets in flight, in wait and at work.

use glam::Vec2;
use v4_core::gadgets::{Gadget, Payload};
use v4_present::Color;

use super::Painter;
use crate::gadgets::Phase;
use crate::{Side, turned};
use v4_present::palette::{DANGER, FRIEND, GOLD, GOOD, MUTED, NIGHT};

const FIRE: Color = Color::hex(0xff8a30);

pub(super) fn color_of(gadget: &Gadget) -> Color {
    match gadget.does.first() {
        Some(Payload::Hurt(_) | Payload::Burn(_) | Payload::Breach) => FIRE,
        Some(Payload::Blind | Payload::Stun) => Color::WHITE,
        Some(Payload::Sleep | Payload::Snare) => Color::hex(0xb080ff),
        Some(Payload::Lure | Payload::Rout) => GOLD,
        Some(Payload::Heal(_) | Payload::Haste) => GOOD,
        Some(Payload::Screen | Payload::Deafen | Payload::Wall) => MUTED,
        _ => FRIEND,
    }
}

impl Painter<'_, '_> {
    pub(super) fn devices_below(&mut self) {
        let (world, now) = (self.world, self.world.now().0);
        for (device, gadget) in
            world.field.devices.iter().filter_map(|it| Some((it, world.gadgets().get(it.gadget)?)))
        {
            let (at, radius) = (device.at, gadget.profile.radius);
            let color = if device.side == Side::Foe { DANGER } else { color_of(gadget) };
            match device.phase {
                Phase::FlyingTo(to) => self.ring(to, radius, color.with_alpha(110)),
                Phase::Waiting => self.ring(at, radius, color.with_alpha(110)),
                Phase::Priming(_) => {
                    self.disc(at, radius, color.with_alpha(if now % 12 < 6 { 60 } else { 25 }));
                    self.ring(at, radius, color);
                }
                Phase::Working(_) => {
                    self.disc(at, radius, color.with_alpha(22));
                    self.ring(at, radius, color.with_alpha(120));
                }
            }
            if let Phase::Working(_) = device.phase
                && gadget.does.iter().any(|it| matches!(it, Payload::Burn(_)))
            {
                for flame in 0..24 {
                    let (spot, age) =
                        (spiral(flame, 24), ((now + 7 * u64::from(flame)) % 30) as f32 / 30.0);
                    self.disc(
                        at + spot * radius - Vec2::Y * 0.4 * age,
                        0.26 * (1.0 - age),
                        GOLD.mixed(DANGER, age),
                    );
                }
            }
            for corner in device.walls.iter().map(|it| it.as_vec2()) {
                self.block(corner, corner + 1.0, NIGHT);
                self.block(corner + 0.1, corner + Vec2::new(0.9, 0.7), Color::hex(0x8c94a8));
            }
            self.disc(at, 0.22, NIGHT);
            self.disc(at, 0.14, color);
        }
    }

    pub(super) fn devices_above(&mut self) {
        let drift = self.world.now().0 as f32 * 0.3;
        for (at, radius) in self.world.screens() {
            for puff in 0..14 {
                self.disc(
                    at + turned(spiral(puff, 14), drift) * radius * 0.7,
                    radius * 0.42,
                    MUTED.with_alpha(95),
                );
            }
        }
    }
}

/// One of some points that are spread evenly over a unit disc.
pub(super) fn spiral(at: u8, of: u8) -> Vec2 {
    turned(Vec2::X, 137.5 * f32::from(at)) * ((f32::from(at) + 0.5) / f32::from(of)).sqrt()
}
