//! The state of a search: the points that it has reached, and what it has yet to look at.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use glam::Vec2;

use super::World;
use super::expansion::Expansion;
use super::landmarks::Distances;
use super::paged::Paged;
use crate::surface::{Bend, Cone, HalfEdge, PolygonId, Spot, VertexKind, View};

/// In a key of the open list, this marks a cone's number from a node's.
const CONE: u32 = 1 << 31;
/// In the entry of a corner, this is set unless it sees the goal.
const BLIND: u32 = 1 << 31;
/// A way must be cheaper by more than rounding to replace another.
const BETTER: f32 = 1.0 - 4.0 * f32::EPSILON;

/// A point at which a path can start, turn or end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Place {
    /// A baked corner that nothing has changed.
    Corner(u32),
    /// Any other vertex, by its [`Fan::first`](crate::surface::Fan::first).
    Vertex(HalfEdge),
    /// One of the points along an edge between areas of different cost.
    Border(HalfEdge, u32),
    /// Where a jump starts.
    Takeoff(u32),
    /// Where a jump ends.
    Landing(u32),
    Source(PolygonId),
    Goal(PolygonId),
}

impl Place {
    #[inline]
    pub(super) fn polygon(self, world: &World<'_>) -> PolygonId {
        match self {
            Place::Corner(corner) => world.view.base.corners()[corner as usize].first.polygon,
            Place::Vertex(edge) | Place::Border(edge, _) => edge.polygon,
            Place::Takeoff(jump) => world.links.jump(jump).from.polygon,
            Place::Landing(jump) => world.links.jump(jump).to.polygon,
            Place::Source(polygon) | Place::Goal(polygon) => polygon,
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub place: Place,
    pub at: Vec2,
    /// Of the cheapest way here so far.
    pub cost: f32,
    /// The least that the rest of the way can cost. Negative until it is worked out.
    estimate: f32,
    /// A source is its own parent.
    pub parent: u32,
    pub bend: Bend,
    is_open: bool,
}

#[derive(Clone)]
pub(super) struct Goal {
    pub spot: Spot,
    /// Its baked island, and its distances to the landmarks there.
    pub landmarks: Option<(u32, Distances)>,
}

/// A cone that waits its turn, with the node that it is from and that node's cost at the time.
#[derive(Clone, Copy)]
pub(super) struct WaitingCone {
    pub cone: Cone,
    pub node: u32,
    pub cost: f32,
}

/// Part of a polygon that is in sight of a node: all of it, if there is no cone.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub polygon: PolygonId,
    pub node: u32,
    pub cone: Option<Cone>,
}

/// Why a search has stopped.
pub(super) enum Stop {
    /// It has found the cheapest way to the goal, which is this node.
    AtGoal(u32),
    /// There is nowhere left to look.
    Exhausted,
    OutOfWork,
}

#[derive(Clone, Default)]
pub(super) struct Frontier {
    /// With none, the search goes everywhere and keeps its windows.
    pub goal: Option<Goal>,
    pub nodes: Vec<Node>,
    pub windows: Vec<Window>,
    /// The cones of the node `scanning`, which are all followed before anything else.
    pub cones: Vec<Cone>,
    /// By vertex number, the bits of the least cost at which a waiting cone has seen it.
    pub vertex_costs: Paged,
    /// The polygons and nodes looked at so far.
    pub work: u64,
    scanning: u32,
    /// By corner: the number of its node, and whether it sees the goal on the baked mesh.
    corner_nodes: Paged,
    other_nodes: BTreeMap<Place, u32>,
    goal_node: Option<u32>,
    /// Each key is the bits of an estimated total, over the number of a node or a waiting cone.
    open: BinaryHeap<Reverse<u64>>,
    waiting: Vec<WaitingCone>,
    free_waiting: Vec<u32>,
}

impl Frontier {
    pub(super) fn new(goal: Option<Goal>) -> Frontier {
        let (nodes, cones, open) =
            (Vec::with_capacity(24), Vec::with_capacity(16), BinaryHeap::with_capacity(32));
        Frontier { goal, nodes, cones, open, ..Frontier::default() }
    }

    pub(super) fn add_source(&mut self, spot: Spot) {
        let number = self.add_node(Place::Source(spot.polygon), spot.at);
        let node = &mut self.nodes[number as usize];
        (node.cost, node.estimate, node.is_open) = (0.0, 0.0, true);
        self.open.push(Reverse(u64::from(number)));
    }

    #[inline]
    fn add_node(&mut self, place: Place, at: Vec2) -> u32 {
        self.nodes.push(Node::unreached(place, at, self.nodes.len() as u32));
        self.nodes.len() as u32 - 1
    }

    #[inline]
    pub(super) fn note_sight_of_goal(&mut self, corner: u32) {
        *self.corner_nodes.entry(corner) &= !BLIND;
    }

    #[inline]
    pub(super) fn sees_goal(&self, corner: u32) -> bool {
        self.corner_nodes.get(corner) & BLIND == 0
    }

    /// The node for a place, which is made if there is none yet.
    #[inline(always)]
    fn node(&mut self, place: Place, at: Vec2) -> u32 {
        let new = self.nodes.len() as u32;
        let number = match place {
            Place::Corner(corner) => {
                let entry = self.corner_nodes.entry(corner);
                if *entry & !BLIND == !BLIND {
                    *entry = *entry & BLIND | new;
                }
                *entry & !BLIND
            }
            Place::Goal(_) => *self.goal_node.get_or_insert(new),
            _ => *self.other_nodes.entry(place).or_insert(new),
        };
        if number == new { self.add_node(place, at) } else { number }
    }

    /// Offers a way to a place, and keeps it if it is the cheapest so far.
    #[inline(always)]
    pub(super) fn reach(
        &mut self,
        world: &World<'_>,
        place: Place,
        at: Vec2,
        parent: u32,
        cost: f32,
        bend: Bend,
    ) {
        let number = self.node(place, at);
        let node = &mut self.nodes[number as usize];
        if cost < node.cost * BETTER {
            if node.estimate < 0.0 {
                node.estimate =
                    self.goal.as_ref().map_or(0.0, |goal| goal.estimate(world, place, at));
            }
            (node.cost, node.parent, node.bend, node.is_open) = (cost, parent, bend, true);
            self.open.push(key(cost + node.estimate, number));
        }
    }

    /// Keeps a cone until no way that is cheaper than `total` is left to try.
    pub(super) fn wait(&mut self, waiting: WaitingCone, total: f32) {
        let number = self.free_waiting.pop().unwrap_or(self.waiting.len() as u32);
        match self.waiting.get_mut(number as usize) {
            Some(slot) => *slot = waiting,
            None => self.waiting.push(waiting),
        }
        let root = &self.nodes[waiting.node as usize];
        self.open.push(key(total.max(root.cost + root.estimate), number | CONE));
    }

    /// Goes on until `work` has been counted up to `limit`.
    pub(super) fn run(&mut self, world: &World<'_>, limit: u64) -> Stop {
        while self.work < limit {
            if !self.cones.is_empty() {
                Expansion::new(self, world, self.scanning).follow_cones(limit);
                continue;
            }
            let Some(Reverse(key)) = self.open.pop() else { return Stop::Exhausted };
            let number = key as u32 & !CONE;
            self.work += 1;
            if key as u32 & CONE != 0 {
                let WaitingCone { cone, node, cost } = self.waiting[number as usize];
                self.free_waiting.push(number);
                if self.nodes[node as usize].cost == cost {
                    Expansion::new(self, world, node).resume(&cone);
                }
            } else if Some(number) == self.goal_node {
                return Stop::AtGoal(number);
            } else if std::mem::take(&mut self.nodes[number as usize].is_open) {
                self.scanning = number;
                Expansion::new(self, world, number).start();
            }
        }
        Stop::OutOfWork
    }
}

/// A total that is not negative orders as its bits do.
#[inline]
fn key(total: f32, number: u32) -> Reverse<u64> {
    Reverse(u64::from(total.to_bits()) << 32 | u64::from(number))
}

impl Node {
    #[inline]
    fn unreached(place: Place, at: Vec2, number: u32) -> Node {
        let (cost, estimate) = (f32::INFINITY, -1.0);
        Node { place, at, cost, estimate, parent: number, bend: Bend::Any, is_open: false }
    }
}

impl Goal {
    /// The least that the way from a place can cost.
    #[inline]
    fn estimate(&self, world: &World<'_>, place: Place, at: Vec2) -> f32 {
        let mut least = (at.distance(self.spot.at) - world.links.straight_slack).max(0.0);
        if let (Some(index), Some((island, distances))) = (world.index, &self.landmarks) {
            let base = world.view.base;
            // With no links, a search never leaves the goal's island.
            let is_on_island =
                world.links.is_empty() || base.island_of(place.polygon(world).base) == *island;
            let from =
                |corner| index.distances(corner).least_walk(distances, &world.links.landmark_slack);
            match place {
                Place::Goal(_) => {}
                _ if !is_on_island => {}
                Place::Corner(corner) => least = least.max(from(corner)),
                _ => {
                    for edge in base.polygon(place.polygon(world).base).edges {
                        if let VertexKind::Corner(corner) = View::baked(base).vertex_kind(edge) {
                            least = least.max(from(corner) - edge.start.distance(at));
                        }
                    }
                }
            }
        }
        least * world.view.filter.least_cost()
    }
}
