//! Queries on a mesh, for one agent's filter or for none.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_core::StateHash;

use super::{FieldSearch, MeshField, NavMesh};
use crate::area::{Area, Filter};
use crate::geometry::WORLD_EDGE;
use crate::nav_path::{NavPath, NoPath, PathEnd};
use crate::navigation::{GroundRay, NavPoint, Navigation};
use crate::search::{Search, World};
use crate::surface::{Islands, Spot, View};

/// A path can start this many metres from the baked mesh, beyond twice the agent's radius, so that
/// an agent who was pushed off it still gets one.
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
    /// to: from a little under a floor to about the agent's height over it. `None` if that storey
    /// has no mesh there.
    pub fn height_at(&self, point: Vec3) -> Option<f32> {
        let view = self.unfiltered().view();
        let is_under = |polygon| view.polygon(polygon).contains(point.xz());
        let spot = view.nearest(point, view.standing_reach(), is_under)?;
        view.is_standing_at(spot, point).then(|| view.lift(spot).y)
    }

    /// The area of the ground at a point; `None` if the point has been carved away.
    pub fn area_at(&self, point: NavPoint) -> Option<Area> {
        let mesh = self.unfiltered();
        Some(mesh.view().polygon(mesh.exact_spot(point)?.polygon).area)
    }
}

impl<'a> From<&'a NavMesh> for FilteredMesh<'a> {
    fn from(mesh: &'a NavMesh) -> FilteredMesh<'a> {
        mesh.unfiltered()
    }
}

impl<'a> FilteredMesh<'a> {
    /// The whole mesh.
    pub fn mesh(&self) -> &'a NavMesh {
        self.mesh
    }

    /// The filter through which it is seen.
    pub fn filter(&self) -> &'a Filter {
        self.filter
    }

    /// Whether a point is on the mesh, and neither under an obstacle nor in a forbidden area.
    pub fn is_walkable(&self, point: NavPoint) -> bool {
        self.step_within_polygon(point, Vec2::ZERO).is_some()
            || self.exact_spot(point).is_some_and(|spot| {
                let (view, height) = (self.view(), self.mesh.agent().height);
                let off = view.lift(spot) - point.position;
                f64::from(off.xz().length()) <= 2.0 * view.base.tolerance
                    && off.y.abs() < height / 2.0
            })
    }

    /// Where a step ends, if it stays in a polygon that nothing has carved. Most steps do.
    #[inline]
    fn step_within_polygon(&self, from: NavPoint, step: Vec2) -> Option<NavPoint> {
        let (view, start) = (self.view(), from.position.xz());
        let number =
            u32::try_from(from.region).ok().filter(|it| *it < view.base.polygon_count())?;
        let polygon = view.base.polygon(number);
        let stays = !view.overlay.is_carved(number)
            && self.filter.allows(polygon.area)
            && polygon.contains(start + step)
            && polygon.contains(start);
        let position = stays.then(|| view.base.lift(number, start + step))?;
        let is_on_storey =
            (position.y - from.position.y).abs() < view.base.layout.agent.height / 4.0;
        is_on_storey.then_some(NavPoint { position, ..from })
    }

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

    /// The spot of the baked mesh that a point names, or else the nearest.
    #[inline]
    fn baked_spot(&self, point: NavPoint) -> Option<Spot> {
        let baked = View::baked(self.view().base);
        let polygon = u32::try_from(point.region)
            .ok()
            .filter(|polygon| *polygon < baked.base.polygon_count());
        let is_on_storey = |spot: &Spot| {
            (baked.lift(*spot).y - point.position.y).abs() < baked.base.layout.agent.height / 2.0
        };
        let named = polygon
            .and_then(|polygon| baked.spot_in(polygon, point.position.xz()))
            .filter(is_on_storey);
        named.or_else(|| baked.nearest(point.position, f32::INFINITY, |_| true))
    }

    /// The spot at a point; `None` if that is covered or forbidden.
    #[inline]
    pub(super) fn exact_spot(&self, point: NavPoint) -> Option<Spot> {
        let (view, baked) = (self.view(), self.baked_spot(point)?);
        // A piece can reach past its baked polygon by a rounding error.
        let is_same = f64::from(baked.at.distance(point.position.xz())) <= view.base.tolerance;
        view.spot_in(baked.polygon.base, if is_same { point.position.xz() } else { baked.at })
    }

    /// The spot at a point, or the way out from there.
    #[inline]
    pub(super) fn spot(&self, point: NavPoint) -> Option<Spot> {
        self.exact_spot(point).or_else(|| self.view().way_out(self.baked_spot(point)?))
    }

    /// Where a path starts and ends, and whether that is at its goal.
    #[inline]
    pub(super) fn path_ends(&self, from: Vec3, to: Vec3) -> Result<(Spot, Spot, PathEnd), NoPath> {
        if !from.is_finite() || !to.is_finite() {
            return Err(NoPath::NotFinite);
        }
        let view = self.view();
        let reach = START_REACH + 2.0 * view.base.layout.agent.radius;
        let start = view.locate(from, reach).ok_or(NoPath::StartOffGround)?;
        self.with_islands(|islands| {
            let is_reachable = |polygon| islands.leads(view.base, start.polygon, polygon);
            let goal =
                view.locate(to, view.standing_reach()).filter(|goal| is_reachable(goal.polygon));
            let is_at_goal = goal.is_some_and(|goal| view.is_standing_at(goal, to));
            let end =
                goal.or_else(|| view.nearest(to, f32::INFINITY, is_reachable)).unwrap_or(start);
            Ok((start, end, if is_at_goal { PathEnd::AtGoal } else { PathEnd::Partial }))
        })
    }
}

impl Navigation for FilteredMesh<'_> {
    type Field = MeshField;

    fn nearest(&self, point: Vec3) -> Option<NavPoint> {
        let view = self.view();
        let anywhere = || view.nearest(point, f32::INFINITY, |_| true);
        Some(self.point(view.locate(point, f32::INFINITY).or_else(anywhere)?))
    }

    fn path(&self, from: Vec3, to: Vec3) -> Result<NavPath, NoPath> {
        let ((from, to, end), world) = (self.path_ends(from, to)?, self.world());
        let path = Search::straight(&world, from, to, end)
            .or_else(|| Search::new(&world, from, to, end).run(&world, u64::MAX));
        Ok(path.expect("a search with no limit ends"))
    }

    fn raycast(&self, from: NavPoint, step: Vec2) -> GroundRay {
        if let Some(end) = self.step_within_polygon(from, step) {
            return GroundRay { end, wall: None };
        }
        let exact = self.exact_spot(from);
        if exact.is_none()
            && let Some(area) = self.mesh.area_at(from)
        {
            // An agent who is caught in a forbidden area can walk out of it.
            return self.mesh.filtered(&self.filter.clone().with(area, 1.0)).raycast(from, step);
        }
        let (view, Some(start)) = (self.view(), exact.or_else(|| self.spot(from))) else {
            return GroundRay { end: from, wall: Some(-step.normalize_or_zero()) };
        };
        let step = if step.is_finite() { step } else { Vec2::ZERO };
        let step = step / (step.abs().max_element() / (4.0 * WORLD_EDGE)).max(1.0);
        let (end, wall) = view.walk_past_corners(start, start.at + step);
        let wall = wall.map(|wall| wall.normalize_or_zero().perp().as_vec2());
        GroundRay { end: self.point(end), wall }
    }

    fn distance_field(&self, goals: &[Vec3]) -> MeshField {
        FieldSearch::new(*self, goals).finish()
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
