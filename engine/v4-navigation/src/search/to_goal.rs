//! A search from one spot to another, which can stop and go on.

use glam::Vec2;

use super::frontier::{Frontier, Goal, Place, Stop};
use super::landmarks::Distances;
use super::profile::{self, Waypoint};
use super::windows::Windows;
use super::{Index, World, relax};
use crate::nav_path::{NavPath, PathEnd};
use crate::surface::{Cone, Polygon, Spot, VertexKind, View, Viewer};

#[derive(Clone)]
pub(crate) struct Search {
    from: Spot,
    end: PathEnd,
    frontier: Frontier,
    /// Before the search proper, the baked mesh is scanned from this spot at the goal.
    goal_scan: Option<(Spot, Distances)>,
}

/// Notes which corners see the goal, and how far that makes the goal from each landmark.
struct GoalScan<'a> {
    view: View<'a>,
    index: &'a Index,
    eye: Vec2,
    frontier: &'a mut Frontier,
    distances: &'a mut Distances,
}

impl GoalScan<'_> {
    #[inline(always)]
    fn corner(&mut self, corner: u32, at: Vec2) {
        self.distances.lower_through(self.index.distances(corner), at.distance(self.eye));
        if self.view.base.corners()[corner as usize].bend(self.eye).is_some() {
            self.frontier.note_sight_of_goal(corner);
        }
    }
}

impl Viewer for GoalScan<'_> {
    #[inline(always)]
    fn vertex(&mut self, polygon: &Polygon<'_>, index: usize) {
        if let VertexKind::Corner(corner) = self.view.vertex_kind(&polygon.edges[index]) {
            self.corner(corner, polygon.edges[index].start);
        }
    }

    #[inline(always)]
    fn cone(&mut self, cone: Cone) {
        self.frontier.cones.push(cone);
    }
}

impl Search {
    /// The path along the straight line, if that is open and nothing can be cheaper.
    pub(crate) fn straight(
        world: &World<'_>,
        from: Spot,
        to: Spot,
        end: PathEnd,
    ) -> Option<NavPath> {
        let (view, mut is_cheapest) = (&world.view, world.links.straight_slack == 0.0);
        let rate = view.filter.least_cost();
        let walked = view.walk(from, to.at, |polygon, _| is_cheapest &= view.cost(polygon) == rate);
        (is_cheapest && view.arrived(&walked, to)).then(|| {
            let ends = [Waypoint::at(from, 0.0), Waypoint::at(to, from.at.distance(to.at) * rate)];
            profile::path(view, &ends, end)
        })
    }

    pub(crate) fn new(world: &World<'_>, from: Spot, to: Spot, end: PathEnd) -> Search {
        let frontier = Frontier::new(Some(Goal { spot: to, landmarks: None }));
        let on_baked =
            || (world.view.base.polygon(to.polygon.base).spot(to.at), Distances::UNKNOWN);
        Search { from, end, frontier, goal_scan: world.index.is_some().then(on_baked) }
    }

    /// The polygons and corners looked at so far.
    pub(crate) fn work(&self) -> u64 {
        self.frontier.work
    }

    /// Goes on until [`work`](Self::work) is `limit`, or the path is found. The world must be the
    /// same each time.
    pub(crate) fn run(&mut self, world: &World<'_>, limit: u64) -> Option<NavPath> {
        if self.frontier.work >= limit || !self.prepare(world, limit) {
            return None;
        }
        match self.frontier.run(world, limit) {
            Stop::AtGoal(node) => Some(self.path_to(world, node, self.end)),
            Stop::OutOfWork => None,
            // The goal was known to be reachable, so only a gap too thin to see through leads there.
            Stop::Exhausted => {
                let goal = self.frontier.goal.as_ref()?.spot.at;
                let reached =
                    (0..).zip(&self.frontier.nodes).filter(|(_, node)| node.cost.is_finite());
                let (nearest, _) =
                    reached.min_by_key(|(_, node)| node.at.distance(goal).to_bits())?;
                Some(self.path_to(world, nearest, PathEnd::Partial))
            }
        }
    }

    /// Scans from the goal, and then sets out. Returns false if the work ran out first.
    fn prepare(&mut self, world: &World<'_>, limit: u64) -> bool {
        let is_new = self.frontier.work == 0;
        self.frontier.work += u64::from(is_new);
        if let (Some(index), Some((spot, distances))) = (world.index, &mut self.goal_scan) {
            let view = View::baked(world.view.base);
            let mut scan =
                GoalScan { view, index, eye: spot.at, frontier: &mut self.frontier, distances };
            let is_listed = |windows: &Windows| {
                windows.corners_in_sight(*spot, |corner, at| scan.corner(corner, at))
            };
            if is_new && !index.windows.as_ref().is_some_and(is_listed) {
                view.look_around(spot.at, spot.polygon, &mut scan);
            }
            while scan.frontier.work < limit
                && let Some(cone) = scan.frontier.cones.pop()
            {
                scan.frontier.work += 1;
                view.advance(spot.at, &cone, &mut scan);
            }
            if !self.frontier.cones.is_empty() {
                return false;
            } else if let Some(goal) = self.frontier.goal.as_mut().filter(|_| distances.are_known())
            {
                goal.landmarks = Some((view.base.island_of(spot.polygon.base), *distances));
            }
        }
        if self.goal_scan.take().is_some() || is_new {
            self.frontier.add_source(self.from);
        }
        true
    }

    fn path_to(&self, world: &World<'_>, last: u32, end: PathEnd) -> NavPath {
        let (mut waypoints, mut number) = (Vec::with_capacity(12), last);
        loop {
            let node = &self.frontier.nodes[number as usize];
            let spot = Spot { at: node.at, polygon: node.place.polygon(world) };
            let mut waypoint =
                Waypoint::at(spot, node.cost - self.frontier.nodes[node.parent as usize].cost);
            match node.place {
                Place::Landing(jump) => waypoint.link = Some(world.links.jump(jump).id),
                Place::Border(edge, _) => waypoint.border = Some(edge.index),
                _ => {}
            }
            waypoints.push(waypoint);
            if std::mem::replace(&mut number, node.parent) == node.parent {
                break;
            }
        }
        waypoints.reverse();
        if !world.view.filter.has_one_cost() {
            relax::relax(&world.view, &mut waypoints);
        }
        profile::path(&world.view, &waypoints, end)
    }
}
