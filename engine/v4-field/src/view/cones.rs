//! View cones, drawn on just those floors where a sentry would see one who stood there.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_perception::{Alertness, Senses};
use v4_present::Color;

use super::Painter;
use super::sight::color_of;
use crate::sentry::HEAD;
use crate::{Actor, Ground, STOREY, Square, World, at_height, turned};

/// A cone is tested along rays about so many degrees apart, at every so many metres.
const WEDGE: f32 = 3.0;
const RING: f32 = 0.6;
/// Where two such tests differ, the gap between them is halved so many times to find the edge.
const HALVINGS: u8 = 4;
/// How far over the floor it lies, in metres.
const LIFT: f32 = 0.03;

/// A stretch of a ray that is seen, on one floor.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    near: f32,
    far: f32,
    height: f32,
}

impl Span {
    fn touches(&self, other: &Span) -> bool {
        self.height == other.height && self.near < other.far && other.near < self.far
    }
}

/// The spans of a ray of length `range`. `floor` is the height of the floor at a distance, if that is seen.
fn spans(range: f32, floor: impl Fn(f32) -> Option<f32>) -> Vec<Span> {
    let edge = |mut inside: f32, mut outside: f32, height: f32| {
        for _ in 0..HALVINGS {
            let middle = inside.midpoint(outside);
            *if floor(middle) == Some(height) { &mut inside } else { &mut outside } = middle;
        }
        inside
    };
    let (mut spans, mut last) = (Vec::<Span>::new(), (0.0, None));
    for ring in 0..=(range / RING).ceil() as u32 {
        let far = ((ring as f32 + 0.3) * RING).min(range);
        let ((before, was), is) = (last, floor(far));
        if let Some(span) = spans.last_mut().filter(|_| was.is_some()) {
            span.far = if is == was { far } else { edge(before, far, span.height) };
        }
        if let Some(height) = is.filter(|_| is != was) {
            let near = if ring == 0 { 0.0 } else { edge(far, before, height) };
            spans.push(Span { near, far, height });
        }
        last = (far, is);
    }
    spans
}

/// The sides of the pieces between two rays. Where a span faces several, each piece keeps to its own part of it.
fn joined<'a>(left: &'a [Span], right: &'a [Span]) -> impl Iterator<Item = [Span; 2]> + 'a {
    let pairs = left.iter().flat_map(|one| right.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| one.touches(other)).map(|(one, other)| {
        let rivals = || {
            let on_the_left =
                left.iter().filter(|span| span.touches(other)).map(|span| (span, one));
            on_the_left
                .chain(right.iter().filter(|span| span.touches(one)).map(|span| (span, other)))
        };
        let mut sides = [*one, *other];
        for side in &mut sides {
            if rivals().any(|(rival, own)| rival.near < own.near) {
                side.near = one.near.max(other.near);
            }
            if rivals().any(|(rival, own)| rival.far > own.far) {
                side.far = one.far.min(other.far);
            }
        }
        sides
    })
}

/// The stretches of a ray that have a piece on one side and none on the other.
fn exposed(mut sides: Vec<Span>) -> Vec<Span> {
    sides.sort_by(|one, other| one.height.total_cmp(&other.height));
    let mut stretches = Vec::new();
    for floor in sides.chunk_by(|one, other| one.height == other.height) {
        let mut ends = Vec::from_iter(floor.iter().flat_map(|side| [side.near, side.far]));
        ends.sort_by(f32::total_cmp);
        let pairs = ends.as_chunks().0.iter().filter(|[near, far]| near < far);
        stretches.extend(pairs.map(|&[near, far]| Span { near, far, ..floor[0] }));
    }
    stretches
}

#[derive(Clone, Copy)]
struct ViewCone<'a> {
    sentry: &'a Actor,
    senses: &'a Senses,
    /// The heights of the floors that it is drawn on.
    floors: [f32; 3],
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

    fn seen_along(self, cone: ViewCone<'_>, way: Vec2, range: f32) -> Vec<Span> {
        let ViewCone { sentry, senses, floors } = cone;
        let (eyes, storey) = (sentry.eyes(), sentry.square().storey);
        // One ray does for all of the sentry's own floor.
        let reach = self.geometry().reach(eyes, at_height(way, 0.0), range + RING);
        spans(range, |far| {
            let point = sentry.at + way * far;
            let height = self.floor_from(storey, point).filter(|it| floors.contains(it))?;
            let (head, is_level) =
                (at_height(point, height + HEAD), height == f32::from(storey) * STOREY);
            let is_seen = (!is_level || far < reach)
                && self.is_in_cone(sentry, senses, head)
                && (is_level || self.geometry().is_line_clear(eyes, head));
            is_seen.then_some(height)
        })
    }
}

impl Painter<'_, '_> {
    /// Draws the view cones of the sentries whom `is_shown` admits. Walls, the edges of roofs and
    /// darkness cut them. Each is drawn on its sentry's floor, on that of the actor in focus, and on
    /// the one that the player points at. That of one who takes the actor in focus for an ally is faint.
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

    /// The rays across a cone from left to right, each with what is seen along it.
    fn rays(&self, cone: ViewCone<'_>) -> Vec<(Vec2, Vec<Span>)> {
        let Senses { focus, periphery, .. } = *cone.senses;
        let (inner, outer) =
            (focus.degrees() / 2.0, periphery.degrees().max(focus.degrees()) / 2.0);
        let sectors = [
            (-outer, -inner, periphery.range(), 4.0 * WEDGE),
            (-inner, inner, focus.range().max(periphery.range()), WEDGE),
            (inner, outer, periphery.range(), 4.0 * WEDGE),
        ];
        let mut rays = Vec::new();
        for (from, to, range, wedge) in sectors {
            // The outer rays are just inside the sector, whose own edge may count as out.
            let (from, to, count) = (from + 0.05, to - 0.05, ((to - from) / wedge).ceil() as u32);
            rays.extend((0..=count).filter(|_| from < to).map(|ray| {
                let way =
                    turned(cone.sentry.facing, from + (to - from) * ray as f32 / count as f32);
                (way, self.world.seen_along(cone, way, (range - 0.02).max(0.0)))
            }));
        }
        rays
    }

    fn cone(&mut self, sentry: &Actor, senses: &Senses, color: Color) {
        let floor_of = |place: Vec3| f32::from(Square::of(place).storey) * STOREY;
        let others = [self.focus.map(Actor::feet), self.pointer];
        let [focus, pointer] = others.map(|place| floor_of(place.unwrap_or(sentry.feet())));
        let floors = [floor_of(sentry.feet()), focus, pointer];
        let rays = self.rays(ViewCone { sentry, senses, floors });

        let point =
            |way: Vec2, far: f32, height: f32| at_height(sentry.at + way * far, height + LIFT);
        let (mut quads, mut sides) = (Vec::new(), vec![Vec::new(); rays.len()]);
        for (index, [(left, on_the_left), (right, on_the_right)]) in
            rays.array_windows().enumerate()
        {
            for [one, other] in joined(on_the_left, on_the_right) {
                let corners =
                    [(left, one.near), (left, one.far), (right, other.far), (right, other.near)];
                quads.push(corners.map(|(way, far)| point(*way, far, one.height)));
                sides[index].push(one);
                sides[index + 1].push(other);
            }
        }
        let Some(scene) = &mut self.space else {
            return self.quads_on_the_map(sentry, &quads, color);
        };
        let mut outline = Vec::new();
        for &[a, b, c, d] in &quads {
            scene.triangle([a, b, c], color);
            scene.triangle([a, c, d], color);
            outline.extend([[b, c], [a, d]].into_iter().filter(|[from, to]| from != to));
        }
        for ((way, _), sides) in rays.iter().zip(sides) {
            let ends = |span: Span| [span.near, span.far].map(|far| point(*way, far, span.height));
            outline.extend(exposed(sides).into_iter().map(ends));
        }
        let (edge, raised) = (color.with_alpha(color.a.saturating_mul(2)), Vec3::Y * LIFT);
        for [from, to] in outline {
            scene.streak(from + raised, to + raised, 0.05, edge);
        }
        // A patch beyond a drop has a beam from the eyes that see it.
        let is_apart = |[near, ..]: &&[Vec3; 4]| {
            let before = near.xz().move_towards(sentry.at, RING);
            near.y != floors[0] + LIFT
                || self.world.floor_from(sentry.square().storey, before) != Some(floors[0])
        };
        for &[a, _, _, d] in quads.iter().filter(is_apart) {
            scene.triangle([sentry.eyes(), a, d], color.with_alpha(color.a / 2));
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
        outline.dedup();
        let points = Vec::from_iter(outline.into_iter().map(|point| self.pixel(point)));
        self.scene.polygon(points, color);
    }
}
