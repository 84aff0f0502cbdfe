//! The polygons around a vertex, and how a path can bend there.

use glam::{DVec2, Vec2};

use super::{HalfEdge, Polygon, View};
use crate::geometry::offset;

/// A path can bend the wrong way by this many radians. That keeps a way open between corners that
/// are exactly in line.
pub(super) const SLACK: f64 = 1e-4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FanKind {
    /// No shortest path turns here.
    Flat,
    /// A wall sticks out, and paths bend round it.
    Corner,
    /// Areas of different cost meet, and a path can turn any way.
    Mixed,
}

/// The walkable polygons around a vertex. They go leftward from one wall to another, or all round.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fan {
    pub at: Vec2,
    /// The vertex in the rightmost polygon. It is the same wherever the fan was found from.
    pub first: HalfEdge,
    /// The vertex in the leftmost polygon.
    pub last: HalfEdge,
    /// The far ends of the wall on the right of `first`, and of that on the left of `last`.
    pub walls: [Vec2; 2],
    pub kind: FanKind,
}

/// Which way a path goes on from a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bend {
    Left,
    Right,
    Any,
}

impl Bend {
    /// 1 for left, and −1 for right.
    #[inline]
    pub(crate) fn sign(self) -> f64 {
        if self == Bend::Right { -1.0 } else { 1.0 }
    }
}

/// Whether a string that arrives at a corner along `arrival`, and leaves along `departure`, bends
/// to the side with this [`Bend::sign`], so that the corner holds it tight.
#[inline]
pub(crate) fn is_taut(arrival: DVec2, departure: DVec2, sign: f64) -> bool {
    sign * arrival.perp_dot(departure) + SLACK * arrival.dot(departure).max(0.0) >= 0.0
}

impl Fan {
    /// How a path from `from` can bend round this corner; `None` if it would run into the corner.
    #[inline]
    pub(crate) fn bend(&self, from: Vec2) -> Option<Bend> {
        let arrival = offset(from, self.at);
        let [first, last] = self.walls.map(|wall| arrival.perp_dot(offset(self.at, wall)));
        match (first >= 0.0 && last >= 0.0, first <= 0.0 && last <= 0.0) {
            (true, true) => Some(Bend::Any),
            (true, false) => Some(Bend::Left),
            (false, true) => Some(Bend::Right),
            (false, false) => None,
        }
    }
}

impl<'a> View<'a> {
    /// The polygons around a vertex, each with the vertex's index in it, from `start` toward one
    /// side until a wall or `start` again.
    #[inline]
    pub(crate) fn around_toward(
        self,
        start: HalfEdge,
        side: Bend,
    ) -> impl Iterator<Item = (Polygon<'a>, usize)> {
        let first = (self.polygon(start.polygon), start.index as usize);
        // Each edge has one twin, so this comes back to the start or ends.
        std::iter::successors(Some(first), move |(polygon, index)| {
            let (next, index) = if side == Bend::Right {
                self.across(polygon, *index).map(|(next, twin)| (next, next.after(twin)))?
            } else {
                self.across(polygon, polygon.before(*index))?
            };
            (next.half_edge(index) != start).then_some((next, index))
        })
    }

    /// All of a fan's polygons, given its [`Fan::first`].
    #[inline]
    pub(crate) fn around(self, first: HalfEdge) -> impl Iterator<Item = (Polygon<'a>, usize)> {
        self.around_toward(first, Bend::Left)
    }

    pub(crate) fn fan(&self, vertex: HalfEdge) -> Fan {
        let own = (self.polygon(vertex.polygon), vertex.index as usize);
        let (mut lowest, mut is_mixed) = (vertex, false);
        let mut last_toward = |side| {
            self.around_toward(vertex, side).fold(own, |_, (polygon, index)| {
                lowest = lowest.min(polygon.half_edge(index));
                is_mixed |= self.cost(&polygon) != self.cost(&own.0);
                (polygon, index)
            })
        };
        let (right, right_index) = last_toward(Bend::Right);
        let is_closed = self.across(&right, right_index).is_some();
        let (left, left_index) = if is_closed { own } else { last_toward(Bend::Left) };
        let [at, right_wall] = right.ends(right_index);
        let mut walls = [right_wall, left.edges[left.before(left_index)].start];
        let is_past_half = |end: Vec2| {
            let (wall, edge) = (offset(at, right_wall), offset(at, end));
            wall.perp_dot(edge) < 0.0 || (wall.perp_dot(edge) == 0.0 && wall.dot(edge) > 0.0)
        };
        // At the tip of a very thin obstacle, the two walls can cross. They count as one.
        let mut left_ends = self
            .around(right.half_edge(right_index))
            .map(|(polygon, index)| polygon.edges[polygon.before(index)].start);
        if !is_closed && !is_past_half(walls[1]) && left_ends.any(is_past_half) {
            walls[1] = right_wall;
        }
        let kind = if is_mixed {
            FanKind::Mixed
        } else if !is_closed && is_past_half(walls[1]) {
            FanKind::Corner
        } else {
            FanKind::Flat
        };
        let first = if is_closed { lowest } else { right.half_edge(right_index) };
        Fan { at, first, last: left.half_edge(left_index), walls, kind }
    }
}
