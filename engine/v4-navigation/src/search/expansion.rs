//! Finding where a path can go straight on to from one node.

use glam::{DVec2, Vec2};

use super::frontier::{Frontier, Place, WaitingCone, Window};
use super::{Index, World};
use crate::area::Area;
use crate::geometry::offset;
use crate::surface::{Bend, Cone, FanKind, Polygon, PolygonId, Spot, VertexKind, Viewer, is_taut};

/// The points along a border between areas are about this far apart, in metres.
const BORDER_SPACING: f32 = 2.0;
const MAX_BORDER_POINTS: f32 = 8.0;

pub(super) struct Expansion<'a, 'w> {
    frontier: &'a mut Frontier,
    world: &'a World<'w>,
    node: u32,
    eye: Vec2,
    cost: f32,
    /// Whether the node's cones are all followed at once. That is quicker where the index has shown
    /// that views are short. Otherwise each waits its turn, and many are never followed.
    is_eager: bool,
    /// Whether there are no changes, and the filter treats all areas alike.
    is_as_baked: bool,
}

impl<'a, 'w> Expansion<'a, 'w> {
    #[inline]
    pub(super) fn new(frontier: &'a mut Frontier, world: &'a World<'w>, node: u32) -> Self {
        let own = &frontier.nodes[node as usize];
        let is_eager = world.index.is_some() && !matches!(own.place, Place::Border(..));
        let is_as_baked = world.view.overlay.is_empty()
            && world.links.is_empty()
            && world.view.filter.unlike_ground() == 0;
        Expansion { is_as_baked, eye: own.at, cost: own.cost, frontier, world, node, is_eager }
    }

    #[inline]
    pub(super) fn start(&mut self) {
        let (view, own) = (self.world.view, self.frontier.nodes[self.node as usize]);
        let arrival = offset(self.frontier.nodes[own.parent as usize].at, own.at);
        match own.place {
            Place::Corner(corner) => match self.world.index {
                Some(index) if self.is_up_to_date(index, corner) => {
                    self.follow_sights(index, corner, arrival, own.bend);
                }
                _ => view.look_past(&view.base.corners()[corner as usize], arrival, own.bend, self),
            },
            Place::Vertex(edge) => view.look_past(&view.fan(edge), arrival, own.bend, self),
            Place::Border(edge, _) => {
                view.look_around(own.at, edge.polygon, self);
                if let Some((other, _)) =
                    view.across(&view.polygon(edge.polygon), edge.index as usize)
                    && !other.contains(own.at)
                {
                    view.look_around(own.at, other.id, self);
                }
            }
            Place::Takeoff(number) => {
                let jump = self.world.links.jump(number);
                let cost = own.cost + jump.length * view.filter.cost_of(jump.area);
                self.frontier.reach(
                    self.world,
                    Place::Landing(number),
                    jump.to.at,
                    self.node,
                    cost,
                    Bend::Any,
                );
            }
            Place::Source(polygon) if self.follow_windows(polygon) => {}
            Place::Landing(_) | Place::Source(_) | Place::Goal(_) => {
                view.look_around(own.at, own.place.polygon(self.world), self);
            }
        }
    }

    /// Reaches the corners that the index lists as seeing the start. Returns false if it must be
    /// scanned from instead. The straight line to the goal has been tried already.
    #[inline]
    fn follow_windows(&mut self, polygon: PolygonId) -> bool {
        let windows = self.world.index.and_then(|index| index.windows.as_ref());
        let (view, rate) = (self.world.view, self.world.view.filter.cost_of(Area::GROUND));
        windows.filter(|_| self.is_as_baked).is_some_and(|windows| {
            windows.corners_in_sight(Spot { at: self.eye, polygon }, |corner, at| {
                if let Some(bend) = view.base.corners()[corner as usize].bend(self.eye) {
                    self.reach(Place::Corner(corner), at, rate, bend);
                }
            })
        })
    }

    /// Whether all that the index saw from a corner is still so, for this agent.
    #[inline(always)]
    fn is_up_to_date(&self, index: &Index, corner: u32) -> bool {
        let World { view, links, .. } = self.world;
        self.is_as_baked
            || index
                .chunks(corner)
                .iter()
                .all(|chunk| view.is_chunk_plain(*chunk) && !links.start_in_chunk(*chunk))
    }

    #[inline]
    fn follow_sights(&mut self, index: &Index, corner: u32, arrival: DVec2, bend: Bend) {
        let rate = self.world.view.filter.cost_of(Area::GROUND);
        if self.frontier.sees_goal(corner)
            && let Some(goal) = self.frontier.goal.as_ref().map(|goal| goal.spot)
        {
            self.reach(Place::Goal(goal.polygon), goal.at, rate, Bend::Any);
        }
        for sight in index.sights(corner, bend) {
            let at = index.position(sight.corner());
            if bend != Bend::Any && !is_taut(arrival, offset(self.eye, at), bend.sign()) {
                break;
            }
            let next = sight.corner();
            if !sight.is_dead_end()
                || self.frontier.sees_goal(next)
                || !self.is_up_to_date(index, next)
            {
                self.reach(Place::Corner(next), at, rate, sight.bend());
            }
        }
    }

    #[inline]
    pub(super) fn follow_cones(&mut self, work_limit: u64) {
        let view = self.world.view;
        while self.frontier.work < work_limit
            && let Some(cone) = self.frontier.cones.pop()
        {
            self.frontier.work += 1;
            view.advance(self.eye, &cone, self);
        }
    }

    /// Follows a cone that has waited, unless a way past either end of its edge is cheaper to all
    /// that it sees.
    pub(super) fn resume(&mut self, cone: &Cone) {
        let view = self.world.view;
        let (polygon, entry) = (view.polygon(cone.entry.polygon), cone.entry.index as usize);
        let [[right, left], ends] = view.window(self.eye, cone);
        let rate = f64::from(view.cost(&polygon));
        // What holds at the window's far side from a vertex holds all across it.
        let is_beaten = |vertex: usize, end: DVec2, far_side: DVec2| {
            let (VertexKind::Corner(number) | VertexKind::Plain(number)) =
                view.vertex_kind(&polygon.edges[vertex])
            else {
                return false;
            };
            let past_vertex = f64::from(f32::from_bits(self.frontier.vertex_costs.get(number)));
            past_vertex + end.distance(far_side) * rate
                < (f64::from(self.cost) + far_side.length() * rate) * 0.999_99
        };
        if !is_beaten(polygon.after(entry), ends[0], left) && !is_beaten(entry, ends[1], right) {
            view.advance(self.eye, cone, self);
        }
    }

    #[inline(always)]
    fn reach(&mut self, place: Place, at: Vec2, rate: f32, bend: Bend) {
        let cost = self.cost + self.eye.distance(at) * rate;
        self.frontier.reach(self.world, place, at, self.node, cost, bend);
    }

    fn reach_changed_vertex(&mut self, polygon: &Polygon<'_>, index: usize) {
        let fan = self.world.view.fan(polygon.half_edge(index));
        let bend = match fan.kind {
            FanKind::Flat => None,
            FanKind::Corner => fan.bend(self.eye),
            FanKind::Mixed => Some(Bend::Any),
        };
        if let Some(bend) = bend {
            self.reach(Place::Vertex(fan.first), fan.at, self.world.view.cost(polygon), bend);
        }
    }

    fn reach_links(&mut self, polygon: &Polygon<'_>, cone: Option<&Cone>) {
        let World { view, links, .. } = *self.world;
        for (number, jump) in links.from(view, polygon.id) {
            if cone.is_none_or(|cone| cone.contains(offset(self.eye, jump.from.at))) {
                self.reach(Place::Takeoff(number), jump.from.at, view.cost(polygon), Bend::Any);
            }
        }
    }

    fn wait(&mut self, cone: Cone) {
        let World { view, links, .. } = self.world;
        let [window, _] = view.window(self.eye, &cone);
        let to_window = distance_to_segment(window, DVec2::ZERO) as f32;
        let rate = view.cost(&view.polygon(cone.entry.polygon));
        let beyond = self.frontier.goal.as_ref().map_or(0.0, |goal| {
            let through = distance_through(window, offset(self.eye, goal.spot.at)) as f32;
            (through - to_window - links.straight_slack).max(0.0) * view.filter.least_cost()
        });
        let waiting = WaitingCone { cone, node: self.node, cost: self.cost };
        self.frontier.wait(waiting, self.cost + to_window * rate + beyond);
    }
}

impl Viewer for Expansion<'_, '_> {
    #[inline(always)]
    fn polygon(&mut self, polygon: &Polygon<'_>, cone: Option<&Cone>) {
        let World { view, links, .. } = self.world;
        match self.frontier.goal.as_ref().map(|goal| goal.spot) {
            None => self.frontier.windows.push(Window {
                polygon: polygon.id,
                node: self.node,
                cone: cone.copied(),
            }),
            Some(goal) if goal.polygon == polygon.id => {
                if cone.is_none_or(|cone| cone.contains(offset(self.eye, goal.at))) {
                    self.reach(Place::Goal(goal.polygon), goal.at, view.cost(polygon), Bend::Any);
                }
            }
            Some(_) => {}
        }
        if !links.is_empty() && links.start_in_chunk(view.base.chunk_of(polygon.id.base)) {
            self.reach_links(polygon, cone);
        }
    }

    #[inline(always)]
    fn vertex(&mut self, polygon: &Polygon<'_>, index: usize) {
        let (view, edge) = (&self.world.view, &polygon.edges[index]);
        let number = match view.vertex_kind(edge) {
            VertexKind::Unknown => return self.reach_changed_vertex(polygon, index),
            VertexKind::Plain(number) => number,
            VertexKind::Corner(number) => {
                if let Some(bend) = view.base.corners()[number as usize].bend(self.eye) {
                    self.reach(Place::Corner(number), edge.start, view.cost(polygon), bend);
                }
                number
            }
        };
        if !self.is_eager {
            let cost = self.cost + self.eye.distance(edge.start) * view.cost(polygon);
            let least = self.frontier.vertex_costs.entry(number);
            *least = cost.to_bits().min(*least);
        }
    }

    fn border(&mut self, polygon: &Polygon<'_>, edge: usize, cone: Option<&Cone>) {
        let view = self.world.view;
        let Some((other, twin)) = view.across(polygon, edge) else { return };
        let (owner, edge) = if polygon.id < other.id { (*polygon, edge) } else { (other, twin) };
        let [start, end] = owner.ends(edge);
        let count = (start.distance(end) / BORDER_SPACING).ceil().min(MAX_BORDER_POINTS);
        for step in 0..count as u32 {
            let at = owner.spot(start + (end - start) * ((step as f32 + 0.5) / count)).at;
            if cone.is_none_or(|cone| cone.contains(offset(self.eye, at))) {
                self.reach(
                    Place::Border(owner.half_edge(edge), step),
                    at,
                    view.cost(polygon),
                    Bend::Any,
                );
            }
        }
    }

    #[inline(always)]
    fn cone(&mut self, cone: Cone) {
        if self.is_eager { self.frontier.cones.push(cone) } else { self.wait(cone) }
    }
}

fn distance_to_segment([start, end]: [DVec2; 2], point: DVec2) -> f64 {
    let share = (point - start).dot(end - start) / start.distance_squared(end);
    point.distance(if share > 0.0 { start + (end - start) * share.min(1.0) } else { start })
}

/// The shortest way from the origin to some point of a window, and from there straight to `goal`.
fn distance_through([right, left]: [DVec2; 2], mut goal: DVec2) -> f64 {
    let outward = -(left - right).normalize_or_zero().perp();
    // A goal on the near side is as far as its mirror image.
    goal -= outward * (2.0 * (goal - right).dot(outward).min(0.0));
    if right.perp_dot(goal) >= 0.0 && goal.perp_dot(left) >= 0.0 {
        return goal.length();
    }
    let past = |end: DVec2| end.length() + end.distance(goal);
    past(right).min(past(left))
}
