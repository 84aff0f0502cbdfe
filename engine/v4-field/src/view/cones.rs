//! View cones, drawn on just those floors where a sentry would see one who stood there.

use glam::{Vec2, Vec3};
use v4_perception::{Alertness, Senses};
use v4_present::Color;

use super::Painter;
use super::sight::color_of;
use crate::sentry::HEAD;
use crate::{Actor, Ground, STOREY, Square, World, at_height, turned};

/// A cone is tested in wedges of about so many degrees, and rings of so many metres.
const WEDGE: f32 = 3.0;
const RING: f32 = 0.4;
/// How far over the floor it lies, in metres.
const LIFT: f32 = 0.03;

/// A stretch of a wedge that is seen, on one floor.
struct Patch {
    near: f32,
    far: f32,
    height: f32,
}

impl World<'_> {
    /// The height of the floor at a point for one who looks from a storey: below an edge, or on top of a wall.
    fn floor_from(self, storey: u8, point: Vec2) -> Option<f32> {
        let (level, mut square) = (self.level(), Square { storey, ..Square::of(point) });
        while level.ground(square).is_open_air() {
            square = square.below()?;
        }
        while level.ground(square) == Ground::Wall && square.storey >= storey {
            square = square.above();
        }
        let ground = level.ground(square);
        let is_floor = !ground.is_open_air() && !matches!(ground, Ground::Wall | Ground::Drop);
        is_floor.then_some(f32::from(square.storey) * STOREY)
    }

    fn patches(self, sentry: &Actor, senses: &Senses, way: Vec2, range: f32) -> Vec<Patch> {
        let (eyes, storey) = (sentry.eyes(), sentry.square().storey);
        // One ray does for all of the sentry's own floor.
        let reach = self.geometry().reach(eyes, at_height(way, 0.0), range);
        let mut patches: Vec<Patch> = Vec::new();
        for near in (0..).map(|ring| ring as f32 * RING).take_while(|near| *near < range) {
            let point = sentry.at + way * (near + RING / 2.0).min(range - 0.01);
            let last_before_a_wall = sentry.at + way * (reach - 0.05);
            let point =
                if (near..near + RING).contains(&reach) { last_before_a_wall } else { point };
            let Some(height) = self.floor_from(storey, point) else { continue };
            let (head, is_level) =
                (at_height(point, height + HEAD), height == f32::from(storey) * STOREY);
            let far = (near + RING).min(if is_level { reach } else { range });
            if near >= far
                || !self.is_in_cone(sentry, senses, head)
                || !(is_level || self.geometry().is_line_clear(eyes, head))
            {
                continue;
            }
            match patches.last_mut() {
                Some(last) if last.height == height && near - last.far < 0.01 => last.far = far,
                _ => patches.push(Patch { near, far, height }),
            }
        }
        patches
    }
}

impl Painter<'_, '_> {
    /// Draws the view cones of the sentries whom `is_shown` admits. Walls, the edges of roofs and
    /// darkness cut them. That of one who takes the actor in focus for an ally is faint.
    pub fn cones(&mut self, is_shown: impl Fn(&Actor) -> bool) {
        let world = self.world;
        for sentry in world.actors().iter().filter(|actor| is_shown(actor)) {
            let Some(watch) = world.watch(sentry) else { continue };
            let is_fooled = watch.alertness == Alertness::Calm
                && self.focus.is_some_and(|focus| !world.suspects(sentry, focus));
            let color = match is_fooled {
                true => Color::WHITE.with_alpha(26),
                false => color_of(watch.alertness).with_alpha(70),
            };
            if self.shows(sentry, watch.senses.focus.range()) {
                self.cone(sentry, &watch.senses, color);
            }
        }
    }

    fn cone(&mut self, sentry: &Actor, senses: &Senses, color: Color) {
        let Senses { focus, periphery, .. } = *senses;
        let (inner, outer) =
            (focus.degrees() / 2.0, periphery.degrees().max(focus.degrees()) / 2.0);
        let sectors = [
            (-outer, -inner, periphery.range(), 4.0 * WEDGE),
            (-inner, inner, focus.range().max(periphery.range()), WEDGE),
            (inner, outer, periphery.range(), 4.0 * WEDGE),
        ];
        let mut quads = Vec::new();
        for (from, to, range, wedge) in sectors {
            let count = ((to - from) / wedge).ceil();
            let way = |at: f32| turned(sentry.facing, from + (to - from) * at / count);
            for at in (0..count as u32).map(|at| at as f32) {
                let (left, right) = (way(at), way(at + 1.0));
                for Patch { near, far, height } in
                    self.world.patches(sentry, senses, way(at + 0.5), range)
                {
                    let corners = [left * near, left * far, right * far, right * near];
                    quads.push(corners.map(|corner| at_height(sentry.at + corner, height + LIFT)));
                }
            }
        }
        let Some(scene) = &mut self.space else {
            return self.quads_on_the_map(sentry, &quads, color);
        };
        for [a, b, c, d] in quads {
            scene.triangle([a, b, c], color);
            scene.triangle([a, c, d], color);
        }
    }

    /// As one outline, so that no seam shows between them.
    fn quads_on_the_map(&mut self, sentry: &Actor, quads: &[[Vec3; 4]], color: Color) {
        let shown = quads.iter().filter(|[a, _, c, _]| self.is_on_the_map(a.midpoint(*c)));
        let (wedges, islands): (Vec<&[Vec3; 4]>, Vec<_>) = shown.partition(|[a, _, _, d]| a == d);
        let mut outline = vec![sentry.feet()];
        let mut last = Vec3::ZERO;
        for &[apex, left, right, _] in wedges {
            let is_adjacent = (left - apex).normalize_or_zero().abs_diff_eq(last, 0.01);
            outline.extend((!is_adjacent).then_some(apex).into_iter().chain([left, right]));
            last = (right - apex).normalize_or_zero();
        }
        // The way to each island is gone back over, so that it encloses nothing.
        outline.push(sentry.feet());
        outline.extend(islands.iter().flat_map(|&&[a, b, c, d]| [a, b, c, d, a]));
        outline.extend(islands.iter().rev().map(|quad| quad[0]));
        let points = Vec::from_iter(outline.into_iter().map(|point| self.pixel(point)));
        self.scene.polygon(points, color);
    }
}
