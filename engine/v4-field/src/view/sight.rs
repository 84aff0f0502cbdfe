//! What sentries feel, and what the hero cannot see.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_perception::Alertness;
use v4_present::{Align, CANVAS, Color};

use super::Painter;
use crate::{Actor, turned};
use v4_present::palette::{DANGER, GOLD, GOOD, MUTED, NIGHT};

const FOG: Color = NIGHT.with_alpha(135);
const FOG_RAYS: i32 = 540;
/// The fog stops this far into a wall, so that the wall shows. In metres.
const INTO_WALLS: f32 = 0.6;

pub(super) fn color_of(alertness: Alertness) -> Color {
    match alertness {
        Alertness::Calm => GOOD,
        Alertness::Curious => GOLD,
        Alertness::Alert => Color::hex(0xff9a48),
        Alertness::Hostile => DANGER,
    }
}

impl Painter<'_, '_> {
    /// The place just over an actor's head in the picture, for a label or a bar.
    pub fn over(&self, actor: &Actor) -> Vec3 {
        match self.is_3d() {
            true => actor.eyes() + Vec3::Y * 0.35,
            false => actor.feet() - Vec3::Z * (actor.radius + 0.6),
        }
    }

    /// Draws suspicion, and `?` or `!`, over each sentry whom `is_shown` admits.
    pub fn moods(&mut self, is_shown: impl Fn(&Actor) -> bool) {
        let world = self.world;
        let is_on_its_feet = |actor: &Actor| actor.is_up() && !actor.is_held();
        for sentry in world.actors().iter().filter(|it| is_on_its_feet(it) && is_shown(it)) {
            let Some(watch) = world.watch(sentry).filter(|_| self.shows(sentry, 1.0)) else {
                continue;
            };
            let (above, color) = (self.over(sentry), color_of(watch.alertness));
            if watch.suspicion > 0 {
                self.bar(above, 1.2, f32::from(watch.suspicion) / 100.0, color);
            }
            let (sign, color) = match watch.alertness {
                Alertness::Hostile => ("!", color),
                Alertness::Calm if watch.is_searching => ("?", MUTED),
                Alertness::Calm => continue,
                _ => ("?", color),
            };
            self.scene.text(
                sign,
                self.pixel(above).as_ivec2() - IVec2::Y * 11,
                Align::Center,
                1,
                color,
            );
        }
    }

    /// On the map, darkens all that walls hide from one who stands at a place.
    pub fn fog(&mut self, place: impl crate::Place) {
        if self.is_3d() {
            return;
        }
        let (geometry, far, from) =
            (self.world.geometry(), CANVAS.x as f32 / self.scale, place.y_up() + Vec3::Y * 1.5);
        let eye = from.xz();
        let ways = (0..=FOG_RAYS).map(|ray| turned(Vec2::X, -360.0 * ray as f32 / FOG_RAYS as f32));
        let seen = ways.map(|way| {
            self.pixel(
                eye + way * (geometry.reach(from, crate::at_height(way, 0.0), far) + INTO_WALLS),
            )
        });
        // The frame goes round the other way, which leaves what is seen as a hole in it.
        let reach = CANVAS.x as f32 * 1.2;
        let frame = [(1.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 0.0)];
        let points =
            Vec::from_iter(seen.chain(frame.map(|it| self.pixel(eye) + Vec2::from(it) * reach)));
        self.scene.polygon(points, FOG);
    }
}
