//! Splitting a host's very large polygons, as tiles do baked ones.
//!
//! A change carves each polygon under it afresh, with all else that stands on that polygon. So one
//! polygon under a whole town would make every change slow.

use std::collections::BTreeMap;

use glam::Vec2;

use crate::geometry::{Ring, signed_area, split_convex};
use crate::surface::Face;

/// No polygon has more area than a square this many metres wide.
const WIDEST: f32 = 20.0;
/// A mesh is not split more finely than this many polygons across, however big it is.
const MOST_ACROSS: f32 = 64.0;
/// A polygon is split at a corner if the line passes within this many metres of that.
const NEAR: f64 = 0.1;

fn bounds(points: impl Iterator<Item = Vec2>) -> [Vec2; 2] {
    points.fold([Vec2::MAX, Vec2::MIN], |[low, high], point| [low.min(point), high.max(point)])
}

pub(super) fn subdivide(points: &mut Vec<Vec2>, mut waiting: Vec<Face>) -> Vec<Face> {
    let [low, high] = bounds(points.iter().copied());
    let widest = WIDEST.max((high - low).max_element() / MOST_ACROSS);
    // The point that has been put on each edge, by the edge's ends with the lower first.
    let (mut splits, mut done) = (BTreeMap::new(), Vec::new());
    while let Some(face) = waiting.pop() {
        let area = signed_area(face.ring.iter().map(|point| points[*point as usize])) as f32;
        if area <= widest * widest {
            done.push(face);
            continue;
        }
        let halves = halve(points, with_splits(&face.ring, &splits), &mut splits);
        waiting.extend(halves.map(|ring| Face { ring, ..face.clone() }));
    }
    // Rounding leaves a new point just off its edge.
    let convex = |face: Face| {
        let rings = split_convex(points, with_splits(&face.ring, &splits)).unwrap_or_default();
        rings.into_iter().map(move |ring| Face { ring, ..face.clone() })
    };
    done.into_iter().flat_map(convex).collect()
}

/// Splits a convex ring across the middle of its longer side.
fn halve(
    points: &mut Vec<Vec2>,
    mut ring: Ring,
    splits: &mut BTreeMap<[u32; 2], u32>,
) -> [Ring; 2] {
    let [low, high] = bounds(ring.iter().map(|point| points[*point as usize]));
    let axis = (high - low).max_position();
    let (middle, mut crossings) = ((low + high)[axis] / 2.0, Vec::new());
    let mut at = 0;
    while at < ring.len() && crossings.len() < 2 {
        let (start, end) = (ring[at], ring[(at + 1) % ring.len()]);
        let [from, to] = [start, end].map(|point| points[point as usize].as_dvec2());
        let share = (f64::from(middle) - from[axis]) / (to - from)[axis];
        if (from[axis] < middle.into()) != (to[axis] < middle.into()) {
            if from.distance(to) * share < NEAR {
                crossings.push(at);
            } else if from.distance(to) * (1.0 - share) < NEAR {
                crossings.push(at + 1);
            } else {
                splits.insert([start.min(end), start.max(end)], points.len() as u32);
                ring.insert(at + 1, points.len() as u32);
                points.push((from + (to - from) * share).as_vec2());
                at += 1;
                crossings.push(at);
            }
        }
        at += 1;
    }
    let count = crossings[1] - crossings[0];
    ring.rotate_left(crossings[0]);
    [ring[..=count].to_vec(), [&ring[count..], &ring[..1]].concat()]
}

/// A ring with the points that the splitting of its neighbours has put on its edges.
fn with_splits(ring: &[u32], splits: &BTreeMap<[u32; 2], u32>) -> Ring {
    let mut ring = ring.to_vec();
    let mut at = 0;
    while at < ring.len() {
        let (start, end) = (ring[at], ring[(at + 1) % ring.len()]);
        match splits.get(&[start.min(end), start.max(end)]) {
            Some(middle) => ring.insert(at + 1, *middle),
            None => at += 1,
        }
    }
    ring
}
