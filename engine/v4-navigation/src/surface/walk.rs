//! Following a straight line over the ground.

use glam::{DVec2, Vec2};

use super::{Bend, Polygon, PolygonId, Spot, View};
use crate::geometry::{offset, turn};

/// No line crosses this many polygons. It ends a walk whatever rounding has done to carved pieces.
const MAX_STEPS: u32 = 1 << 20;
const MAX_CLIPPED_CORNERS: u32 = 16;

/// Where a line ended.
pub(crate) struct Walked {
    pub polygon: PolygonId,
    /// The share of the line that was walked, from 0 to 1.
    pub share: f64,
    /// The direction of the wall that stopped the line, with the ground on its left.
    pub wall: Option<DVec2>,
}

/// How a line leaves a polygon.
enum Exit {
    Edge(usize),
    Vertex(usize),
}

impl<'a> View<'a> {
    /// Walks from a spot toward a point. `visit` is given each polygon on the way, with the share
    /// of the line at which it is left. A line can graze a corner, and run along a wall.
    #[inline]
    pub(crate) fn walk(
        &self,
        from: Spot,
        to: Vec2,
        mut visit: impl FnMut(&Polygon<'a>, f64),
    ) -> Walked {
        let (line, mut polygon) = (offset(from.at, to), self.polygon(from.polygon));
        let mut share = 0.0f64;
        for _ in 0..MAX_STEPS {
            let onward = match exit(&polygon, from.at, line) {
                Some(Exit::Edge(edge)) => {
                    let [start, end] = polygon.ends(edge);
                    let beyond = turn(start, end, to);
                    (beyond < 0.0).then(|| {
                        let before = turn(start, end, from.at).max(0.0);
                        share = share.max(before / (before - beyond));
                        self.across(&polygon, edge).map(|(next, _)| next).ok_or(offset(start, end))
                    })
                }
                Some(Exit::Vertex(index)) => {
                    let vertex = polygon.edges[index].start;
                    (offset(vertex, to).dot(line) > 0.0).then(|| {
                        share =
                            share.max(offset(from.at, vertex).dot(line) / line.length_squared());
                        self.round_vertex(&polygon, index, line)
                    })
                }
                None => Some(Err(line.perp())),
            };
            visit(&polygon, if onward.is_some() { share } else { 1.0 });
            match onward {
                None => return Walked { polygon: polygon.id, share: 1.0, wall: None },
                Some(Err(wall)) => return Walked { polygon: polygon.id, share, wall: Some(wall) },
                Some(Ok(next)) => polygon = next,
            }
        }
        Walked { polygon: polygon.id, share, wall: Some(line.perp()) }
    }

    /// Whether a line toward a spot got there, and not to another storey.
    #[inline]
    pub(crate) fn arrived(&self, walked: &Walked, to: Spot) -> bool {
        // A spot on an edge or a vertex is in more than one polygon.
        let shares_spot = || {
            let own = self.polygon(to.polygon);
            let Some(vertex) = own.corners().position(|corner| corner == to.at) else {
                let mut neighbours =
                    (0..own.edges.len()).filter_map(|edge| self.across(&own, edge));
                return neighbours.any(|(next, _)| next.id == walked.polygon);
            };
            self.around(self.fan(own.half_edge(vertex)).first)
                .any(|(next, _)| next.id == walked.polygon)
        };
        walked.wall.is_none() && (walked.polygon == to.polygon || shares_spot())
    }

    /// Where a line ends, and the wall that stopped it. One that clips a corner by no more than
    /// rounding goes on from that corner, as a line along a path must.
    pub(crate) fn walk_past_corners(&self, mut from: Spot, to: Vec2) -> (Spot, Option<DVec2>) {
        for corners_left in (0..=MAX_CLIPPED_CORNERS).rev() {
            let walked = self.walk(from, to, |_, _| {});
            let polygon = self.polygon(walked.polygon);
            let Some(wall) = walked.wall else { return (polygon.spot(to), None) };
            let hit = (from.at.as_dvec2() + offset(from.at, to) * walked.share).as_vec2();
            let is_clipped = |index: &usize| {
                let corner = polygon.edges[*index].start;
                corner != from.at && f64::from(corner.distance(hit)) <= self.base.tolerance
            };
            match (0..polygon.edges.len()).find(is_clipped).filter(|_| corners_left > 0) {
                Some(index) => from = Spot { at: polygon.edges[index].start, polygon: polygon.id },
                None => return (polygon.spot(hit), Some(wall)),
            }
        }
        (from, None)
    }

    /// The polygon that a line enters from a vertex, or else the wall there that is easier to
    /// slide along.
    fn round_vertex(
        &self,
        from: &Polygon<'a>,
        index: usize,
        line: DVec2,
    ) -> Result<Polygon<'a>, DVec2> {
        let (vertex, at) = (from.half_edge(index), from.edges[index].start);
        let mut walls = [DVec2::ZERO; 2];
        for side in [Bend::Right, Bend::Left] {
            for (polygon, index) in self.around_toward(vertex, side) {
                let ends = [polygon.after(index), polygon.before(index)];
                let [right, left] = ends.map(|end| offset(at, polygon.edges[end].start));
                if right.perp_dot(line) >= 0.0 && line.perp_dot(left) >= 0.0 {
                    return Ok(polygon);
                }
                walls = if side == Bend::Right { [right, walls[1]] } else { [walls[0], left] };
            }
        }
        let [right, left] = walls.map(DVec2::normalize_or_zero);
        Err(if right.dot(line) >= left.dot(line) { right } else { -left })
    }
}

/// Where a line that passes through a convex polygon leaves it; `None` if it misses.
#[inline]
fn exit(polygon: &Polygon<'_>, from: Vec2, line: DVec2) -> Option<Exit> {
    let side = |index: usize| line.perp_dot(offset(from, polygon.edges[index].start));
    let mut furthest_on_line: Option<(f64, usize)> = None;
    let mut edge = polygon.edges.len() - 1;
    let mut start_side = side(edge);
    for next in 0..polygon.edges.len() {
        let end_side = side(next);
        if start_side < 0.0 && end_side > 0.0 {
            return Some(Exit::Edge(edge));
        } else if end_side == 0.0 {
            let along = line.dot(offset(from, polygon.edges[next].start));
            furthest_on_line =
                furthest_on_line.filter(|(most, _)| *most >= along).or(Some((along, next)));
        }
        (edge, start_side) = (next, end_side);
    }
    furthest_on_line.map(|(_, index)| Exit::Vertex(index))
}
