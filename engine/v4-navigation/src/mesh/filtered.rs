//! Queries on a mesh, for one agent's filter or for none.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_core::StateHash;

use super::{MeshField, NavMesh};
use crate::area::{Area, Filter};
use crate::geometry::WORLD_EDGE;
use crate::nav_path::{NavPath, NoPath, PathEnd};
use crate::navigation::{GroundRay, NavPoint, Navigation};
use crate::search::{Search, World};
use crate::surface::{Islands, Spot, View};

/// A path can start this many metres from the mesh, beyond twice the agent's radius, so that an
/// agent who was pushed off it, or had a crate dropped on it, still gets one.
const START_REACH: f32 = 2.5;

/// A mesh as an agent with a [`Filter`] sees it. Its queries are those of [`Navigation`].
#[derive(Clone, Copy, Debug)]
pub struct FilteredMesh<'a> {
    pub(super) mesh: &'a NavMesh,
    pub(super) filter: &'a Filter,
}

impl NavMesh {
    /// The mesh with one agent's costs, and without the areas that it keeps out of.
    pub fn filtered<'a>(&'a self, filter: &'a Filter) -> FilteredMesh<'a> {
        FilteredMesh { mesh: self, filter }
    }

    #[inline]
    pub(super) fn unfiltered(&self) -> FilteredMesh<'_> {
        self.filtered(&Filter::EVERYWHERE)
    }

    /// The height of the mesh straight under or over a point, on the storey that the point belongs
    /// to; `None` if that has no mesh there.
    pub fn height_at(&self, point: Vec3) -> Option<f32> {
        let view = self.unfiltered().view();
        let spot = view
            .nearest(point, f32::INFINITY, |polygon| view.polygon(polygon).contains(point.xz()))?;
        Some(view.lift(spot).y)
    }

    /// The area of the ground at a point; `None` if the point has been carved away.
    pub fn area_at(&self, point: NavPoint) -> Option<Area> {
        let mesh = self.unfiltered();
        Some(mesh.view().polygon(mesh.exact_spot(point)?.polygon).area)
    }
}

impl<'a> FilteredMesh<'a> {
    #[inline]
    pub(super) fn world(&self) -> World<'a> {
        self.mesh.world(self.filter)
    }

    #[inline]
    pub(super) fn view(&self) -> View<'a> {
        self.world().view
    }

    #[inline]
    pub(super) fn with_islands<T>(&self, read: impl FnOnce(&Islands) -> T) -> T {
        if self.filter.excluded() == 0 {
            read(&self.mesh.live.islands)
        } else {
            read(&self.mesh.live.filtered_islands.get(&self.world()))
        }
    }

    #[inline]
    pub(super) fn point(&self, spot: Spot) -> NavPoint {
        NavPoint { position: self.view().lift(spot), region: spot.polygon.base.into() }
    }

    /// The spot that a point names, if that is still there.
    #[inline]
    fn exact_spot(&self, point: NavPoint) -> Option<Spot> {
        let view = self.view();
        let polygon = u32::try_from(point.region)
            .ok()
            .filter(|polygon| *polygon < view.base.polygon_count())?;
        let spot = view.spot_in(polygon, point.position.xz())?;
        ((view.lift(spot).y - point.position.y).abs() < view.base.layout.agent.height / 2.0)
            .then_some(spot)
    }

    #[inline]
    pub(super) fn spot(&self, point: NavPoint) -> Option<Spot> {
        self.exact_spot(point)
            .or_else(|| self.view().nearest(point.position, f32::INFINITY, |_| true))
    }

    /// Where a path starts and ends, and whether that is at its goal.
    #[inline]
    pub(super) fn path_ends(&self, from: Vec3, to: Vec3) -> Result<(Spot, Spot, PathEnd), NoPath> {
        if !from.is_finite() || !to.is_finite() {
            return Err(NoPath::NotFinite);
        }
        let view = self.view();
        let reach = START_REACH + 2.0 * view.base.layout.agent.radius;
        let start = view.nearest(from, reach, |_| true).ok_or(NoPath::StartOffGround)?;
        self.with_islands(|islands| {
            let is_reachable = |polygon| islands.leads(view.base, start.polygon, polygon);
            Ok(match view.standing_at(to).filter(|goal| is_reachable(goal.polygon)) {
                Some(goal) => (start, goal, PathEnd::AtGoal),
                None => (
                    start,
                    view.nearest(to, f32::INFINITY, is_reachable).unwrap_or(start),
                    PathEnd::Partial,
                ),
            })
        })
    }
}

impl Navigation for FilteredMesh<'_> {
    type Field = MeshField;

    fn nearest(&self, point: Vec3) -> Option<NavPoint> {
        Some(self.point(self.view().nearest(point, f32::INFINITY, |_| true)?))
    }

    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        let ((from, to, end), world) = (self.path_ends(from, to)?, self.world());
        let path = Search::straight(&world, from, to, end)
            .or_else(|| Search::new(&world, from, to, end).run(&world, u64::MAX));
        Ok(path.expect("a search with no limit ends"))
    }

    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay {
        let (view, Some(start)) = (self.view(), self.spot(from)) else {
            return GroundRay { end: from, wall: Some(-step.normalize_or_zero()) };
        };
        let step = if step.is_finite() { step } else { Vec2::ZERO };
        let step = step / (step.abs().max_element() / (4.0 * WORLD_EDGE)).max(1.0);
        let (end, wall) = view.walk_past_corners(start, start.at + step);
        let wall = wall.map(|wall| wall.normalize_or_zero().perp().as_vec2());
        GroundRay { end: self.point(end), wall }
    }

    fn distance_field(&self, goals: &[Vec3]) -> MeshField {
        MeshField::new(*self, goals)
    }

    fn revision(&self) -> u64 {
        StateHash::of(&(self.mesh.revision(), self.filter)).bits()
    }

    /// Takes constant time, but for the first query with these excluded areas after a change.
    fn is_reachable(&self, from: NavPoint, to: NavPoint) -> bool {
        let goal = self.exact_spot(to).or_else(|| self.view().standing_at(to.position));
        self.spot(from).zip(goal).is_some_and(|(from, to)| {
            self.with_islands(|islands| islands.leads(self.view().base, from.polygon, to.polygon))
        })
    }
}

impl Navigation for NavMesh {
    type Field = MeshField;

    fn nearest(&self, point: Vec3) -> Option<NavPoint> {
        self.unfiltered().nearest(point)
    }

    /// The shortest path seen from above, at any angle. It is refused if the start is more than
    /// about 3 m from the mesh.
    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        self.unfiltered().path(from, to)
    }

    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay {
        self.unfiltered().raycast(from, step)
    }

    fn distance_field(&self, goals: &[Vec3]) -> MeshField {
        self.unfiltered().distance_field(goals)
    }

    fn revision(&self) -> u64 {
        self.baked.hash.bits() ^ self.live.revision
    }

    /// Takes constant time.
    fn is_reachable(&self, from: NavPoint, to: NavPoint) -> bool {
        self.unfiltered().is_reachable(from, to)
    }
}
