//! Removing points from a tile's polygons, one at a time.
//!
//! The polygons around a point are merged, the point is taken out, and what is left is split into
//! convex polygons again. A removal that would fold a polygon is not made, so the mesh is sound
//! after every step, and no passage is ever closed. It needs no notion of storeys or holes.

use glam::Vec2;

use super::outlines::Fate;
use super::rectangles::Rectangles;
use crate::area::Area;
use crate::geometry::{Ring, merge_convex, outline, split_convex, turn};

struct Polygons<'a> {
    points: &'a [Vec2],
    /// One that has been replaced is empty.
    rings: Vec<Ring>,
    areas: Vec<Area>,
    /// For each point, the polygons that have it.
    around: Vec<Vec<usize>>,
}

/// Convex polygons, over the same points as the rectangles.
pub(super) fn simplify(rectangles: &mut Rectangles, fates: &[Fate]) -> Vec<(Ring, Area)> {
    let points = &rectangles.points;
    let mut polygons = Polygons {
        points,
        rings: Vec::new(),
        areas: Vec::new(),
        around: vec![Vec::new(); points.len()],
    };
    for (ring, area) in rectangles.rings.drain(..).zip(&rectangles.areas) {
        polygons.add(ring, *area);
    }
    let mut doomed = Vec::from_iter(
        (0..points.len() as u32).filter(|point| fates[*point as usize] != Fate::Kept),
    );
    doomed.sort_by_key(|point| fates[*point as usize] == Fate::Inner);
    // One removal can clear the way for another.
    loop {
        let before = doomed.len();
        doomed.retain(|point| polygons.remove(*point).is_none());
        if doomed.len() == before {
            break;
        }
    }
    let left = polygons.rings.into_iter().zip(polygons.areas).filter(|(ring, _)| !ring.is_empty());
    let (mut rings, areas): (Vec<_>, Vec<_>) = left.unzip();
    merge_convex(points, &mut rings, |one, other, _| areas[one] == areas[other]);
    rings.into_iter().zip(areas).filter(|(ring, _)| !ring.is_empty()).collect()
}

impl Polygons<'_> {
    fn add(&mut self, ring: Ring, area: Area) {
        ring.iter().for_each(|point| self.around[*point as usize].push(self.rings.len()));
        self.rings.push(ring);
        self.areas.push(area);
    }

    /// `None`, and no change, if the point cannot go yet.
    fn remove(&mut self, point: u32) -> Option<()> {
        let mut old = self.around[point as usize].clone();
        old.sort_by_key(|polygon| self.areas[*polygon]);
        let mut new = Vec::new();
        for alike in old.chunk_by(|one, other| self.areas[*one] == self.areas[*other]) {
            let ring =
                self.without(outline(alike.iter().map(|polygon| &self.rings[*polygon]))?, point)?;
            if ring.len() > 2 {
                new.push((split_convex(self.points, ring)?, self.areas[alike[0]]));
            }
        }
        for polygon in old {
            for point in std::mem::take(&mut self.rings[polygon]) {
                self.around[point as usize].retain(|other| *other != polygon);
            }
        }
        for (rings, area) in new {
            rings.into_iter().for_each(|ring| self.add(ring, area));
        }
        Some(())
    }

    /// A ring with one corner cut off; `None` if another of its points is in the way.
    fn without(&self, mut ring: Ring, point: u32) -> Option<Ring> {
        let Some(at) = ring.iter().position(|own| *own == point) else { return Some(ring) };
        ring.rotate_left(at + 1);
        ring.pop();
        let position = |point: &u32| self.points[*point as usize];
        let [before, corner, after] =
            [ring[ring.len() - 1], point, ring[0]].each_ref().map(position);
        let is_in_corner = |other: Vec2| {
            turn(before, corner, other) >= 0.0
                && turn(corner, after, other) >= 0.0
                && turn(after, before, other) >= 0.0
        };
        let is_blocked = turn(before, corner, after) > 0.0
            && ring[1..ring.len() - 1].iter().map(position).any(is_in_corner);
        (!is_blocked).then_some(ring)
    }
}
