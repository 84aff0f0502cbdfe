//! What sentries see and feel, and what the hero cannot see.

use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use v4_perception::{Alertness, Mind};
use v4_present::{Align, Area, CANVAS, Color};

use super::Painter;
use crate::{Actor, ActorId, World, turned};
use v4_present::palette::{DANGER, GOLD, GOOD, MUTED, NIGHT};

const FOG: Color = NIGHT.with_alpha(135);
const FOG_RAYS: i32 = 540;
/// The fog stops this far into a wall, so that the wall shows. In metres.
const INTO_WALLS: f32 = 0.6;

fn color_of(alertness: Alertness) -> Color {
    match alertness {
        Alertness::Calm => GOOD,
        Alertness::Curious => GOLD,
        Alertness::Alert => Color::hex(0xff9a48),
        Alertness::Hostile => DANGER,
    }
}

fn minds<'a>(
    world: World<'a>,
    is_shown: impl Fn(&Actor) -> bool,
) -> impl Iterator<Item = (&'a Actor, &'a Mind<ActorId>)> {
    world
        .actors()
        .iter()
        .filter(move |it| is_shown(it))
        .filter_map(move |it| Some((it, world.mind(it)?)))
}

impl Painter<'_, '_> {
    /// Draws the view cones of the sentries whom `is_shown` admits. That of one who takes the actor in focus for an ally is faint.
    pub fn cones(&mut self, is_shown: impl Fn(&Actor) -> bool) {
        let world = self.world;
        for (sentry, mind) in minds(world, is_shown) {
            let is_fooled = mind.alertness() == Alertness::Calm
                && self.focus.is_some_and(|it| !world.suspects(sentry, it));
            let color = if is_fooled {
                Color::WHITE.with_alpha(26)
            } else {
                color_of(mind.alertness()).with_alpha(50)
            };
            for cone in [mind.senses().focus, mind.senses().periphery] {
                if cone.range() > 0.0 && self.shows(sentry, cone.range()) {
                    self.fan(sentry, sentry.facing, cone.degrees(), cone.range(), color);
                }
            }
        }
    }

    /// The place just over an actor's head in the picture, for a label or a bar.
    pub fn over(&self, actor: &Actor) -> Vec3 {
        match self.is_3d() {
            true => actor.eyes() + Vec3::Y * 0.45,
            false => actor.feet() - Vec3::Z * (actor.radius + 0.6),
        }
    }

    /// Draws suspicion, and `?` or `!`, over each sentry whom `is_shown` admits.
    pub fn moods(&mut self, is_shown: impl Fn(&Actor) -> bool) {
        let world = self.world;
        for (sentry, mind) in minds(world, is_shown) {
            if !self.shows(sentry, 1.0) {
                continue;
            }
            let (above, color) = (self.over(sentry), color_of(mind.alertness()));
            if mind.suspicion() > 0.0 {
                self.bar(above, 1.2, mind.suspicion() / 100.0, color);
            }
            let (sign, color) = match mind.alertness() {
                Alertness::Hostile => ("!", color),
                Alertness::Calm if sentry.is_searching() => ("?", MUTED),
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

    /// On the map, darkens all but some circles, each a middle and a radius.
    pub fn shroud(&mut self, circles: &[(Vec2, f32)]) {
        if self.is_3d() {
            return;
        }
        for y in self.frame.at.y..self.frame.end().y {
            let chord = |&(middle, radius): &(Vec2, f32)| {
                let (middle, radius) = (self.pixel(middle), radius * self.scale);
                let half = (radius * radius - (y as f32 - middle.y) * (y as f32 - middle.y))
                    .max(0.0)
                    .sqrt();
                ((middle.x - half) as i32, (middle.x + half) as i32)
            };
            let (mut lit, mut from) =
                (Vec::from_iter(circles.iter().map(chord).chain([(CANVAS.x, CANVAS.x)])), 0);
            lit.sort_unstable();
            for (start, end) in lit {
                self.scene.fill(
                    Area::new(IVec2::new(from, y), IVec2::new((start - from).max(0), 1)),
                    FOG,
                );
                from = from.max(end);
            }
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
