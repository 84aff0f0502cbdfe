//! Seeded random points.

use std::collections::BTreeSet;

use glam::{Vec2, Vec3Swizzles};
use v4_core::Rng;

use super::{FilteredMesh, NavMesh};
use crate::geometry::{closest_on_segment, sides, signed_area, turn};
use crate::navigation::NavPoint;
use crate::surface::{Polygon, Spot};

/// How many points are drawn and thrown away before a slower way is taken.
const TRIES: usize = 32;

impl NavMesh {
    /// A point anywhere on the mesh, with every square metre as likely; `None` if obstacles cover
    /// all of it.
    pub fn random_point(&self, rng: &mut Rng) -> Option<NavPoint> {
        self.unfiltered().random_point(rng)
    }

    /// A point within `radius` metres of `center`, seen from above, that can be walked to from
    /// there without leaving the polygons that touch that circle.
    pub fn random_point_near(
        &self,
        center: NavPoint,
        radius: f32,
        rng: &mut Rng,
    ) -> Option<NavPoint> {
        self.unfiltered().random_point_near(center, radius, rng)
    }
}

impl FilteredMesh<'_> {
    /// As [`NavMesh::random_point`], in the areas that the filter allows.
    pub fn random_point(&self, rng: &mut Rng) -> Option<NavPoint> {
        let view = self.view();
        let spot = (0..TRIES).find_map(|_| {
            let polygon = view.base.polygon(view.base.polygon_at_share(share(rng)));
            view.spot_in(polygon.id.base, point_in(&Vec::from_iter(polygon.corners()), rng))
        });
        let whole = |polygon| (polygon, Vec::from_iter(Polygon::corners(&polygon)));
        Some(
            self.point(
                spot.or_else(|| spot_among(&Vec::from_iter(view.polygons().map(whole)), rng))?,
            ),
        )
    }

    /// As [`NavMesh::random_point_near`], in the areas that the filter allows.
    pub fn random_point_near(
        &self,
        center: NavPoint,
        radius: f32,
        rng: &mut Rng,
    ) -> Option<NavPoint> {
        let (view, center) = (self.view(), self.point(self.spot(center)?));
        let (middle, home) = (center.position.xz(), self.spot(center)?.polygon);
        let (mut found, mut waiting, mut parts) =
            (BTreeSet::from([home]), vec![view.polygon(home)], Vec::new());
        while let Some(polygon) = waiting.pop() {
            for edge in 0..polygon.edges.len() {
                let [start, end] = polygon.ends(edge);
                if closest_on_segment(start, end, middle).distance(middle) <= radius
                    && let Some((next, _)) = view.across(&polygon, edge)
                    && found.insert(next.id)
                {
                    waiting.push(next);
                }
            }
            parts.push((polygon, within_square(polygon.corners().collect(), middle, radius)));
        }
        let mut tries = (0..TRIES).filter_map(|_| spot_among(&parts, rng));
        Some(
            tries
                .find(|spot| spot.at.distance(middle) <= radius)
                .map_or(center, |spot| self.point(spot)),
        )
    }
}

/// From 0 up to 1, finely enough to tell a million polygons apart.
fn share(rng: &mut Rng) -> f64 {
    f64::from(rng.next_u32()) / (f64::from(u32::MAX) + 1.0)
}

/// An index, with each as likely as its weight.
fn weighted(weights: impl Iterator<Item = f64> + Clone, rng: &mut Rng) -> Option<usize> {
    let mut left = share(rng) * weights.clone().sum::<f64>();
    weights.into_iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}

/// A spot in one of some convex parts of polygons.
fn spot_among(parts: &[(Polygon<'_>, Vec<Vec2>)], rng: &mut Rng) -> Option<Spot> {
    let areas = parts.iter().map(|(_, corners)| signed_area(corners.iter().copied()));
    let (polygon, corners) = &parts[weighted(areas, rng)?];
    Some(polygon.spot(point_in(corners, rng)))
}

fn point_in(corners: &[Vec2], rng: &mut Rng) -> Vec2 {
    let areas = corners[1..].array_windows().map(|[one, other]| turn(corners[0], *one, *other));
    let triangle = weighted(areas, rng).unwrap_or(0);
    let shares = Vec2::new(rng.unit(), rng.unit());
    let shares = if shares.element_sum() > 1.0 { 1.0 - shares } else { shares };
    corners[0]
        + (corners[triangle + 1] - corners[0]) * shares.x
        + (corners[triangle + 2] - corners[0]) * shares.y
}

/// The part of a convex polygon that is within `half` of `middle` along both axes.
fn within_square(corners: Vec<Vec2>, middle: Vec2, half: f32) -> Vec<Vec2> {
    [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].into_iter().fold(corners, |corners, outward| {
        let mut inside = Vec::new();
        for [start, end] in sides(&corners) {
            let [from, to] = [start, end].map(|corner| (corner - middle).dot(outward) - half);
            inside.extend((from <= 0.0).then_some(start));
            inside.extend((from * to < 0.0).then(|| start + (end - start) * (from / (from - to))));
        }
        inside
    })
}
