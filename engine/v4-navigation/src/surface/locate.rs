//! Finding the polygon that a point is in or near.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::{Polygon, PolygonId, View};
use crate::geometry::{Bounds, WORLD_EDGE, centroid, closest_on_segment, turn};

/// A point that is inside a polygon or on its edge, exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub at: Vec2,
    pub polygon: PolygonId,
}

/// How far a point counts as being from a floor, given its offset from that and how far over or
/// under the floor a foot can be. Heads, eyes and sounds are well above the floor that they belong
/// to, and nothing is far below its own.
#[inline]
fn distance(apart: Vec3, foot: f32) -> f32 {
    let (above, below) = ((apart.y - foot) * 0.5, (-apart.y - foot) * 3.5);
    apart.xz().length() + Vec3::new(above, below, 0.0).max_element()
}

impl Polygon<'_> {
    /// The point of this polygon that is nearest to `point`, to within rounding.
    #[inline]
    fn closest(&self, point: Vec2) -> Vec2 {
        let (mut least, mut closest) = (f32::INFINITY, point);
        let mut start = self.edges[self.edges.len() - 1].start;
        for end in self.corners() {
            if turn(start, end, point) < 0.0 {
                let on_edge = closest_on_segment(start, end, point);
                if on_edge.distance_squared(point) < least {
                    (least, closest) = (on_edge.distance_squared(point), on_edge);
                }
            }
            start = end;
        }
        closest
    }

    /// A spot at `point`, which is moved in if rounding has left it outside.
    #[inline]
    pub(crate) fn spot(&self, point: Vec2) -> Spot {
        Spot { at: if self.contains(point) { point } else { self.nudged(point) }, polygon: self.id }
    }

    #[cold]
    fn nudged(&self, point: Vec2) -> Vec2 {
        let point = self.closest(point);
        let inward = centroid(self.corners()) - point.as_dvec2();
        let shares = (0..=24).rev().map(|halvings| 1.0 / f64::from(1 << halvings));
        let mut tries = shares.map(|share| (point.as_dvec2() + inward * share).as_vec2());
        // A sliver may have no point in it but its corners.
        tries.find(|point| self.contains(*point)).unwrap_or(self.edges[0].start)
    }
}

impl View<'_> {
    /// How far over or under the mesh a point can be and still be taken as on it, in metres.
    #[inline]
    fn foot_slack(&self) -> f32 {
        self.base.layout.agent.height * 0.28
    }

    /// The nearest spot within `reach` metres, among the polygons that `accept` takes.
    #[inline]
    pub(crate) fn nearest(
        &self,
        point: Vec3,
        reach: f32,
        accept: impl Fn(PolygonId) -> bool,
    ) -> Option<Spot> {
        if !point.is_finite() {
            return None;
        }
        let far = Vec3::splat(4.0 * WORLD_EDGE);
        let point = point.clamp(-far, far);
        let foot = self.foot_slack();
        let to_box =
            |bounds: &Bounds| distance(point - point.max(bounds.min).min(bounds.max), foot);
        let mut best = None;
        self.base.bvh.nearest(reach, to_box, |base, mut limit| {
            for piece in self.allowed_pieces(base).filter(|piece| accept(piece.id)) {
                let closest = piece.closest(point.xz());
                let distance = distance(point - self.base.lift(base, closest), foot);
                if distance < limit {
                    (limit, best) = (distance, Some((piece.id, closest)));
                }
            }
            limit
        });
        best.map(|(polygon, closest)| self.polygon(polygon).spot(closest))
    }

    /// The free spot that a point belongs to, if the baked mesh is within `reach` metres of it.
    #[inline]
    pub(crate) fn locate(&self, point: Vec3, reach: f32) -> Option<Spot> {
        self.way_out(View::baked(self.base).nearest(point, reach, |_| true)?)
    }

    /// The spot of an agent that stands at a point, or as near to it as a wall lets it; `None` if
    /// the point is further from the mesh than that.
    #[inline]
    pub(crate) fn standing_at(&self, point: Vec3) -> Option<Spot> {
        self.locate(point, self.standing_reach()).filter(|spot| self.is_standing_at(*spot, point))
    }

    /// No point is further than this from the spot that stands at it.
    #[inline]
    pub(crate) fn standing_reach(&self) -> f32 {
        self.side_slack() + 2.0 * self.base.layout.agent.height
    }

    /// A mesh is furthest from the level's own floor in a corner, beside a drop.
    #[inline]
    fn side_slack(&self) -> f32 {
        3.0 * self.base.layout.agent.radius + 20.0 * self.base.tolerance as f32
    }

    #[inline]
    pub(crate) fn is_standing_at(&self, spot: Spot, point: Vec3) -> bool {
        let (apart, foot) = (point - self.lift(spot), self.foot_slack());
        apart.xz().length() <= self.side_slack()
            && (-2.0 * foot..=self.base.layout.agent.height + foot).contains(&apart.y)
    }

    /// The spot at a point of a baked polygon; `None` if that is carved away or not allowed.
    #[inline]
    pub(crate) fn spot_in(&self, base: u32, at: Vec2) -> Option<Spot> {
        let holder = self.allowed_pieces(base).find(|piece| piece.contains(at));
        holder.map(|piece| Spot { at, polygon: piece.id }).or_else(|| {
            // Carving moves the edges of a polygon by a rounding error.
            let is_near = |piece: &Polygon<'_>| {
                f64::from(piece.closest(at).distance(at)) <= self.base.tolerance
            };
            self.allowed_pieces(base).find(is_near).map(|piece| piece.spot(at))
        })
    }

    #[inline]
    pub(crate) fn lift(&self, spot: Spot) -> Vec3 {
        self.base.lift(spot.polygon.base, spot.at)
    }
}
