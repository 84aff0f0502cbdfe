//! What can be seen along the ground from a point, found by pushing cones through polygons.
//!
//! A cone's sides always pass through vertices, so no crossing point is computed and nothing is
//! lost to rounding.

use glam::{DVec2, Vec2};

use super::fan::SLACK;
use super::{Bend, Fan, HalfEdge, Polygon, PolygonId, View, is_taut};
use crate::geometry::offset;

/// No ray crosses this many polygons. It ends a scan whatever rounding has done to carved pieces.
const MAX_DEPTH: u32 = 1 << 16;

/// The directions from `right` leftward to `left`, about to enter a polygon by one of its edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cone {
    pub right: DVec2,
    pub left: DVec2,
    pub entry: HalfEdge,
    depth: u32,
}

impl Cone {
    #[inline]
    pub(crate) fn contains(&self, direction: DVec2) -> bool {
        self.right.perp_dot(direction) >= 0.0 && direction.perp_dot(self.left) >= 0.0
    }
}

/// Takes what a scan finds. With no cone, all of the polygon or edge is in sight.
pub(crate) trait Viewer {
    /// A polygon has come into sight.
    fn polygon(&mut self, _polygon: &Polygon<'_>, _cone: Option<&Cone>) {}

    /// The vertex at the start of an edge is in sight.
    fn vertex(&mut self, polygon: &Polygon<'_>, index: usize);

    /// The scan stops at this edge, since the area beyond it has another cost.
    fn border(&mut self, _polygon: &Polygon<'_>, _edge: usize, _cone: Option<&Cone>) {}

    /// The scan goes on when this is given to [`View::advance`].
    fn cone(&mut self, cone: Cone);
}

impl View<'_> {
    /// Takes a cone from `eye` through one polygon.
    #[inline]
    pub(crate) fn advance(&self, eye: Vec2, cone: &Cone, viewer: &mut impl Viewer) {
        let polygon = self.polygon(cone.entry.polygon);
        viewer.polygon(&polygon, Some(cone));
        if cone.depth == MAX_DEPTH {
            return;
        }
        let entry = cone.entry.index as usize;
        // From the right end of the entry, round the far side of the polygon, to its left end.
        let (mut edge, mut right, mut is_done) = (polygon.after(entry), cone.right, false);
        while edge != entry {
            let next = polygon.after(edge);
            let toward = offset(eye, polygon.edges[next].start);
            let (past_right, past_left) = (right.perp_dot(toward), cone.left.perp_dot(toward));
            if is_done && past_left != 0.0 {
                return;
            }
            if past_right > 0.0 && !is_done {
                is_done = past_left >= 0.0;
                let left = if is_done { cone.left } else { toward };
                self.pass(&polygon, edge, [right, left], cone.depth + 1, viewer);
                right = if is_done { right } else { toward };
            }
            if past_right >= 0.0 && past_left <= 0.0 && next != entry {
                viewer.vertex(&polygon, next);
            } else if is_done {
                return;
            }
            edge = next;
        }
    }

    #[inline(always)]
    fn pass(
        &self,
        polygon: &Polygon<'_>,
        edge: usize,
        [right, left]: [DVec2; 2],
        depth: u32,
        viewer: &mut impl Viewer,
    ) {
        if let Some((next, index)) = self.across(polygon, edge) {
            let cone = Cone { right, left, entry: next.half_edge(index), depth };
            if next.area == polygon.area || self.cost(&next) == self.cost(polygon) {
                viewer.cone(cone);
            } else {
                viewer.border(polygon, edge, (depth > 0).then_some(&cone));
            }
        }
    }

    /// Starts a scan in all directions from a point in a polygon, or on its edge.
    #[inline]
    pub(crate) fn look_around(&self, eye: Vec2, home: PolygonId, viewer: &mut impl Viewer) {
        let polygon = self.polygon(home);
        if let Some(index) = polygon.corners().position(|corner| corner == eye) {
            return self.look_from_vertex(&self.fan(polygon.half_edge(index)), viewer);
        }
        if let Some(edge) = self.look_out(eye, &polygon, Some, viewer)
            && let Some((neighbour, _)) = self.across(&polygon, edge)
        {
            self.look_out(eye, &neighbour, Some, viewer);
        }
    }

    /// Starts a scan in all directions from a vertex.
    pub(crate) fn look_from_vertex(&self, fan: &Fan, viewer: &mut impl Viewer) {
        for (polygon, _) in self.around(fan.first) {
            self.look_out(fan.at, &polygon, Some, viewer);
        }
    }

    /// Starts a scan of what a corner hides from a path that comes to it along `arrival`.
    pub(crate) fn look_past(
        &self,
        fan: &Fan,
        arrival: DVec2,
        bend: Bend,
        viewer: &mut impl Viewer,
    ) {
        let (start, inward) = match bend {
            Bend::Left => (fan.last, Bend::Right),
            Bend::Right => (fan.first, Bend::Left),
            Bend::Any => return self.look_from_vertex(fan, viewer),
        };
        let is_hidden = |direction| is_taut(arrival, direction, bend.sign());
        let ahead = arrival - arrival.perp() * (bend.sign() * SLACK);
        let clip = |mut sides: [DVec2; 2]| {
            let (outer, inner) = if bend == Bend::Left { (1, 0) } else { (0, 1) };
            if !is_hidden(sides[inner]) {
                sides[inner] = ahead;
            }
            (is_hidden(sides[outer]) && sides[0].perp_dot(sides[1]) > 0.0).then_some(sides)
        };
        for (polygon, index) in self.around_toward(start, inward) {
            self.look_out(fan.at, &polygon, clip, viewer);
            let inner =
                if bend == Bend::Left { polygon.after(index) } else { polygon.before(index) };
            if !is_hidden(offset(fan.at, polygon.edges[inner].start)) {
                return;
            }
        }
    }

    /// Looks out of a polygon that holds the eye. Returns the edge that the eye is on, if any.
    #[inline]
    fn look_out(
        &self,
        eye: Vec2,
        polygon: &Polygon<'_>,
        clip: impl Fn([DVec2; 2]) -> Option<[DVec2; 2]>,
        viewer: &mut impl Viewer,
    ) -> Option<usize> {
        viewer.polygon(polygon, None);
        let mut underfoot = None;
        for edge in 0..polygon.edges.len() {
            let [right, left] = polygon.ends(edge).map(|end| offset(eye, end));
            viewer.vertex(polygon, edge);
            let opening = right.perp_dot(left);
            if opening > 0.0 {
                if let Some(sides) = clip([right, left]) {
                    self.pass(polygon, edge, sides, 0, viewer);
                }
                continue;
            }
            if opening == 0.0 && right.dot(left) < 0.0 {
                underfoot = Some(edge);
            }
            if self
                .across(polygon, edge)
                .is_some_and(|(next, _)| self.cost(&next) != self.cost(polygon))
            {
                viewer.border(polygon, edge, None);
            }
        }
        underfoot
    }

    /// Where a cone from `eye` crosses its entry, from right to left, as offsets from `eye`; and
    /// the entry's own ends, in the same way.
    #[inline]
    pub(crate) fn window(&self, eye: Vec2, cone: &Cone) -> [[DVec2; 2]; 2] {
        let polygon = self.polygon(cone.entry.polygon);
        let [left, right] = polygon.ends(cone.entry.index as usize).map(|end| offset(eye, end));
        let along = left - right;
        let crossing = |side: DVec2| {
            let share = right.perp_dot(side) / side.perp_dot(along);
            if share > 0.0 { right + along * share.min(1.0) } else { right }
        };
        [[crossing(cone.right), crossing(cone.left)], [right, left]]
    }
}
