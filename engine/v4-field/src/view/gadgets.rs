//! Gadgets in flight, in wait and at work, and sparks.

use glam::{Vec2, Vec3Swizzles};
use v4_core::gadgets::Payload;
use v4_present::Color;
use v4_present::palette::{DANGER, GOLD, MUTED, NIGHT};

use super::Painter;
use super::effects::{Shape, Spark, color_of, spiral};
use crate::state::Phase;
use crate::{Side, at_height, turned};

impl Painter<'_, '_> {
    pub(super) fn devices_below(&mut self) {
        let (world, now) = (self.world, self.world.now().0);
        for (device, gadget) in
            world.field.devices.iter().filter_map(|it| Some((it, world.gadgets().get(it.gadget)?)))
        {
            if !self.is_on_the_map(device.position()) {
                continue;
            }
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
            for corner in device.walls.iter().map(|wall| wall.cell.as_vec2()) {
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
                    at + at_height(turned(spiral(puff, 14), drift) * radius * 0.7, 0.0),
                    radius * 0.42,
                    MUTED.with_alpha(95),
                );
            }
        }
    }
}

impl Painter<'_, '_> {
    pub(super) fn sparks(&mut self) {
        for &Spark { shape, at, color, age } in &self.effects.sparks {
            if !self.is_on_the_map(self.world.geometry().floor_under(at)) {
                continue;
            }
            let (at, age) = (at.xz(), f32::from(age) / f32::from(shape.life()));
            let (grown, faded) = (1.0 - (1.0 - age) * (1.0 - age), |most: f32| {
                color.with_alpha((most * (1.0 - age)) as u8)
            });
            match shape {
                Shape::Tracer { to, .. } => {
                    self.line(at.lerp(to.xz(), 0.1 + 0.8 * age), to.xz(), 0.06, faded(240.0))
                }
                Shape::Ripple(reach) => self.ring(at, reach * grown, faded(110.0)),
                Shape::Blast(radius) => self.disc(at, radius * (0.4 + 0.6 * grown), faded(200.0)),
                Shape::Spray(radius) => {
                    for drop in (0..7).map(|it| at + spiral(it, 7) * radius * grown) {
                        self.block(drop, drop + 2.0 / self.scale, faded(255.0));
                    }
                }
            }
        }
    }
}
