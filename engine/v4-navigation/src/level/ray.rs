//! Rays against a level's triangles.

use glam::{DVec3, Vec3};
use v4_core::{Space, Surroundings};

use super::{Level, LevelPart};
use crate::geometry::{Bounds, WORLD_EDGE};

/// A surface this near to either end of a line of sight does not block it, in metres.
const TOUCHING: f32 = 0.005;

/// Where a ray met a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// The point that was hit.
    pub point: Vec3,
    /// The unit normal there, on the side that the ray came from.
    pub normal: Vec3,
    /// How far the ray went, in metres.
    pub distance: f32,
    /// The triangle's index in [`Level::triangles`].
    pub triangle: usize,
}

/// A ray, ready to be tested against many boxes.
pub(super) struct BoxRay {
    from: Vec3,
    per_metre: Vec3,
    margin: Vec3,
}

impl BoxRay {
    /// It meets each box as if that were wider by `margin`.
    pub(super) fn new(from: Vec3, direction: Vec3, margin: Vec3) -> BoxRay {
        let nonzero = direction.abs().max(Vec3::splat(1e-20)).copysign(direction);
        let rounding = 1e-4 + from.abs().max_element() * 4.0 * f32::EPSILON;
        BoxRay { from, per_metre: nonzero.recip(), margin: margin + rounding }
    }

    /// How far along the ray a box starts; infinite if the ray misses it.
    #[inline]
    pub(super) fn entry(&self, bounds: &Bounds) -> f32 {
        let one = (bounds.min - self.from - self.margin) * self.per_metre;
        let other = (bounds.max - self.from + self.margin) * self.per_metre;
        let entry = one.min(other).max_element().max(0.0) * 0.999_99;
        if entry <= one.max(other).min_element() { entry } else { f32::INFINITY }
    }
}

/// How far along a ray from the origin a triangle is. Two triangles get the same number for the
/// edge that they share, so no ray slips between them.
#[inline]
fn distance_to([first, second, third]: [DVec3; 3], direction: DVec3) -> Option<f64> {
    let side = |start: DVec3, end: DVec3| direction.dot(start.cross(end));
    let weights = DVec3::new(side(second, third), side(third, first), side(first, second));
    let total = weights.element_sum();
    let is_inside = weights.min_element() >= 0.0 || weights.max_element() <= 0.0;
    (is_inside && total.abs() > 1e-12).then(|| first.dot(second.cross(third)) / total)
}

impl Level {
    /// The first triangle within `range` metres along a ray. `direction` need not be of unit
    /// length. A ray that is not finite, or has no direction, hits nothing.
    pub fn raycast(&self, from: Vec3, direction: Vec3, range: f32) -> Option<RayHit> {
        self.whole().raycast(from, direction, range)
    }
}

impl LevelPart<'_> {
    /// As [`Level::raycast`], against this part's triangles.
    pub fn raycast(&self, from: Vec3, direction: Vec3, range: f32) -> Option<RayHit> {
        let direction = direction.as_dvec3().try_normalize()?;
        let mut first: Option<(f32, usize)> = None;
        self.along(from, direction, range, |distance, triangle| {
            let hit =
                first.filter(|first| *first < (distance, triangle)).unwrap_or((distance, triangle));
            first = Some(hit);
            hit.0.next_up()
        });
        let (distance, triangle) = first?;
        let (normal, direction) = (self.level.triangles[triangle].normal(), direction.as_vec3());
        let normal = if normal.dot(direction) > 0.0 { -normal } else { normal };
        Some(RayHit { point: from + direction * distance, normal, distance, triangle })
    }

    /// Gives `visit` the distance and index of triangles along a ray. It returns the range that is
    /// still of interest.
    #[inline]
    fn along(
        &self,
        from: Vec3,
        direction: DVec3,
        range: f32,
        mut visit: impl FnMut(f32, usize) -> f32,
    ) {
        if !from.is_finite() || range.is_nan() {
            return;
        }
        let ray = BoxRay::new(from, direction.as_vec3(), Vec3::ZERO);
        self.level.bvh.nearest(
            range.min(8.0 * WORLD_EDGE).next_up(),
            |bounds| ray.entry(bounds),
            |triangle, limit| {
                let corners = self.level.triangles[triangle as usize]
                    .corners
                    .map(|corner| corner.as_dvec3() - from.as_dvec3());
                match distance_to(corners, direction).map(|distance| distance as f32) {
                    Some(distance) if (0.0..limit).contains(&distance) && self.has(triangle) => {
                        visit(distance.abs(), triangle as usize)
                    }
                    _ => limit,
                }
            },
        );
    }
}

/// Triangles block sight and muffle sound. One that either end merely touches does not, so a sound
/// can be on the floor.
impl Surroundings for Level {
    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }

    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        self.whole().is_clear(from, to)
    }
}

impl Surroundings for LevelPart<'_> {
    fn space(&self) -> Option<Space> {
        Some(Space::YUp)
    }

    fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (line, mut is_clear) = (to.as_dvec3() - from.as_dvec3(), true);
        let Some(direction) = line.try_normalize() else { return line.is_finite() };
        let start = from + direction.as_vec3() * TOUCHING;
        self.along(start, direction, line.length() as f32 - 2.0 * TOUCHING, |_, _| {
            is_clear = false;
            0.0
        });
        is_clear
    }
}
