//! Beams, and the marks that warn of beams and of rain.

use glam::Vec2;
use v4_present::Color;

use super::painter::Painter;
use super::scenery::PIXEL;
use crate::Battle;
use crate::geometry::HALF_VIEW;
use crate::rules::Aiming;
use crate::state::GunPhase;

const DANGER: Color = Color::hex(0xff3c8c);
/// Around a beam, so that it reads against any background.
const OUTLINE: Color = Color::hex(0x140c1c).with_alpha(190);
/// How far under its start a drop of rain is marked.
const MARK_DEPTH: f32 = 100.0;

impl Painter<'_> {
    pub(super) fn beams(&mut self, battle: &Battle) {
        let (terrain, flicker) = (&self.stage.terrain, (self.tick.0 % 4 / 2) as f32);
        for enemy in battle.enemies.values().filter(|enemy| !enemy.gun.is_resting()) {
            let Some(kind) = self.rules.enemies.get(enemy.kind) else { continue };
            for ray in enemy.rays(kind, terrain) {
                let ends = [ray.from, ray.to].map(|end| self.pixel(end).as_vec2());
                let color =
                    ray.beam.color.as_ref().and_then(|text| text.parse().ok()).unwrap_or(DANGER);
                if enemy.gun.phase != GunPhase::Burning {
                    self.scene.line(ends, 1.0, color.with_alpha(130 + 90 * flicker as u8));
                    continue;
                }
                let width = f32::from(ray.beam.width) / PIXEL as f32 + 2.0 * flicker;
                for (share, color) in
                    [(1.0 + 3.0 / width, OUTLINE), (1.0, color), (0.4, Color::WHITE)]
                {
                    self.scene.line(ends, width * share, color);
                }
                for end in ends {
                    self.scene.disc(end, width * 0.7 + 1.0, color);
                    self.scene.disc(end, width * 0.45, Color::WHITE);
                }
            }
            let rain =
                enemy.attack(kind).filter(|it| matches!(it.aim, Aiming::Rain) && it.beam.is_none());
            for (top, _) in rain.into_iter().flat_map(|attack| enemy.muzzles(attack, terrain)) {
                let bottom = top - Vec2::Y * 2.0 * HALF_VIEW.y;
                let bottom = top.lerp(bottom, terrain.ray(top, bottom).unwrap_or(1.0));
                let ends = [top, bottom].map(|end| self.pixel(end).as_vec2() + 0.5);
                self.scene.line(ends, 1.0, DANGER.with_alpha(70 + 50 * flicker as u8));
                self.show(self.looping("warning", enemy.age, top - Vec2::Y * MARK_DEPTH));
            }
        }
    }
}
