//! Cutting one baked polygon along the sides of the footprints on it.

use glam::{DVec2, Vec2};

use super::footprint::HalfPlane;
use super::{Effect, Footprint, Polygon};
use crate::area::Area;
use crate::geometry::{Ring, sides};

/// A convex part of the polygon.
pub(super) struct Part {
    pub ring: Ring,
    pub area: Area,
    bounds: [Vec2; 2],
}

/// What is left of a polygon. Its parts meet each other corner to corner, and it knows nothing of
/// the polygon's neighbours.
pub(super) struct Cut {
    /// The polygon's own corners come first.
    pub points: Vec<DVec2>,
    pub parts: Vec<Part>,
    /// Each edge that was split, listed under its lower end: the other end, and the new point.
    splits: Vec<Vec<(u32, u32)>>,
}

impl Cut {
    pub(super) fn new<'a>(
        polygon: &Polygon<'_>,
        footprints: impl Iterator<Item = &'a Footprint>,
        tolerance: f64,
    ) -> Cut {
        let points = Vec::from_iter(polygon.corners().map(|corner| corner.as_dvec2()));
        let ring = Ring::from_iter(0..points.len() as u32);
        let mut cut = Cut { splits: vec![Vec::new(); points.len()], points, parts: Vec::new() };
        cut.add_part(ring, polygon.area);
        for footprint in footprints {
            cut.apply(footprint, tolerance);
        }
        for at in 0..cut.parts.len() {
            cut.parts[at].ring = cut.with_splits(&cut.parts[at].ring);
        }
        cut
    }

    fn add_part(&mut self, ring: Ring, area: Area) {
        let corners = ring.iter().map(|point| self.points[*point as usize].as_vec2());
        let widen = |[min, max]: [Vec2; 2], corner| [min.min(corner), max.max(corner)];
        self.parts.push(Part { bounds: corners.fold([Vec2::MAX, Vec2::MIN], widen), ring, area });
    }

    fn apply(&mut self, footprint: &Footprint, tolerance: f64) {
        let points = &self.points;
        let covered = Vec::from_iter(self.parts.extract_if(.., |part| {
            let corners = || part.ring.iter().map(|point| points[*point as usize]).collect();
            footprint.may_cover(part.bounds) && !footprint.clip(corners(), tolerance).is_empty()
        }));
        for Part { ring, area, .. } in covered {
            let mut inside = self.with_splits(&ring);
            for plane in &footprint.planes {
                let outside;
                [inside, outside] = self.split(inside, plane, tolerance);
                if !outside.is_empty() {
                    self.add_part(outside, area);
                }
            }
            if let Effect::Area(area) | Effect::Gate(area) = footprint.effect
                && !inside.is_empty()
            {
                self.add_part(inside, area);
            }
        }
    }

    /// The parts of a ring inside and outside a half-plane. Either can be empty.
    fn split(&mut self, ring: Ring, plane: &HalfPlane, tolerance: f64) -> [Ring; 2] {
        let side = |points: &[DVec2], point: u32| plane.side(points[point as usize], tolerance);
        if !ring.iter().any(|point| side(&self.points, *point) > 0.0) {
            return [ring, Ring::new()];
        } else if !ring.iter().any(|point| side(&self.points, *point) < 0.0) {
            return [Ring::new(), ring];
        }
        let mut halves = [(); 2].map(|()| Ring::with_capacity(ring.len() + 2));
        for (at, [start, end]) in sides(&ring).enumerate() {
            let [from, to] = [start, end].map(|point| side(&self.points, point));
            if from == 0.0 {
                // Of several points in a row on the line, the ring is split at the first.
                let side_at = |step: usize| side(&self.points, ring[(at + step) % ring.len()]);
                let came_from = side_at(ring.len() - 1);
                let goes_to = (1..ring.len()).map(side_at).find(|side| *side != 0.0).unwrap_or(0.0);
                halves[usize::from(goes_to > 0.0)].push(start);
                if came_from * goes_to < 0.0 {
                    halves[usize::from(came_from > 0.0)].push(start);
                }
                continue;
            }
            halves[usize::from(from > 0.0)].push(start);
            if from * to < 0.0 {
                let [one, other] = [start, end].map(|point| self.points[point as usize]);
                let middle = self.points.len() as u32;
                self.points.push(one + (other - one) * (from / (from - to)));
                self.splits.push(Vec::new());
                self.splits[start.min(end) as usize].push((start.max(end), middle));
                halves.iter_mut().for_each(|half| half.push(middle));
            }
        }
        halves
    }

    /// A ring with the points that the splitting of its neighbours has put on its edges.
    fn with_splits(&self, ring: &[u32]) -> Ring {
        let mut whole = Ring::with_capacity(ring.len() + 2);
        for [start, end] in sides(ring) {
            whole.push(start);
            self.points_between(start, end, &mut whole);
        }
        whole
    }

    /// Adds the points that are on an edge, in order from its start.
    pub(super) fn points_between(&self, start: u32, end: u32, found: &mut Vec<u32>) {
        let splits = &self.splits[start.min(end) as usize];
        if let Some(&(_, middle)) = splits.iter().find(|(other, _)| *other == start.max(end)) {
            self.points_between(start, middle, found);
            found.push(middle);
            self.points_between(middle, end, found);
        }
    }
}
