//! The cheapest way to the nearest of some goals from everywhere on a mesh.
//!
//! It is a search that starts at the goals and is never told to stop. Each polygon keeps the windows
//! through which nodes saw it, and a point's way is through the cheapest window that holds it.

use glam::Vec2;

use super::frontier::{Frontier, Node, Place, Stop, Window};
use super::{Links, World};
use crate::geometry::{closest_on_segment, offset};
use crate::link::LinkCrossing;
use crate::navigation::Heading;
use crate::surface::{Spot, View};

#[derive(Clone)]
pub(crate) struct Field {
    nodes: Vec<Node>,
    windows: Vec<Window>,
    /// The numbers of the windows, in order of baked polygon.
    order: Vec<u32>,
    /// For each baked polygon and one more, where its windows start in that order.
    first_window: Vec<u32>,
    backward_links: Links,
}

/// A field that is being worked out.
#[derive(Clone)]
pub(crate) struct UnfinishedField {
    frontier: Frontier,
    backward_links: Links,
}

impl UnfinishedField {
    pub(crate) fn new(world: &World<'_>, goals: impl Iterator<Item = Spot>) -> UnfinishedField {
        let mut frontier = Frontier::new(None);
        goals.for_each(|goal| frontier.add_source(goal));
        UnfinishedField { frontier, backward_links: world.links.reversed(world.view.base) }
    }

    pub(crate) fn work(&self) -> u64 {
        self.frontier.work
    }

    /// Goes on until its work has been counted up to `limit`, and returns whether it is done.
    pub(crate) fn run(&mut self, view: View<'_>, limit: u64) -> bool {
        // With no index every node scans, and so leaves its windows.
        let world = World { view, index: None, links: &self.backward_links };
        matches!(self.frontier.run(&world, limit), Stop::Exhausted)
    }

    pub(crate) fn finish(self, view: View<'_>) -> Field {
        let Frontier { nodes, windows, .. } = self.frontier;
        let mut first_window = vec![0; view.base.polygon_count() as usize + 1];
        windows.iter().for_each(|window| first_window[window.polygon.base as usize] += 1);
        (1..first_window.len()).for_each(|at| first_window[at] += first_window[at - 1]);
        let mut order = vec![0; windows.len()];
        for (number, window) in windows.iter().enumerate().rev() {
            let first = &mut first_window[window.polygon.base as usize];
            *first -= 1;
            order[*first as usize] = number as u32;
        }
        Field { nodes, windows, order, first_window, backward_links: self.backward_links }
    }
}

impl Field {
    /// `view` must be the one that the field was made with.
    pub(crate) fn heading(&self, view: View<'_>, from: Spot) -> Option<Heading> {
        let mut best = self.heading_within_area(view, from)?;
        if view.filter.has_one_cost() {
            return Some(best);
        }
        // Nodes are far apart along a border, so the way straight across it can be better. That also
        // keeps an agent who walks along a border from turning back whenever it strays over.
        // The polygons underfoot are its own, and any that are only a sliver away.
        let (mut underfoot, mut next) = (vec![view.polygon(from.polygon)], 0);
        while let Some(polygon) = underfoot.get(next).copied() {
            next += 1;
            for edge in 0..polygon.edges.len() {
                let Some((beyond, _)) = view.across(&polygon, edge) else { continue };
                let [start, end] = polygon.ends(edge);
                let crossing = closest_on_segment(start, end, from.at);
                let gap = crossing.distance(from.at);
                let is_on_edge = f64::from(gap) < view.base.tolerance;
                let is_near = f64::from(gap) < 20.0 * view.base.tolerance;
                if underfoot.iter().any(|known| known.id == beyond.id)
                    || (!is_near && view.cost(&beyond) == view.cost(&polygon))
                {
                    continue;
                }
                underfoot.extend(is_near.then_some(beyond));
                let crossing = beyond.spot(crossing);
                let Some(onward) = self.heading_within_area(view, crossing) else { continue };
                let distance = onward.distance + gap * view.cost(&polygon);
                if distance < best.distance
                    && (is_on_edge || view.cost(&beyond) != view.cost(&polygon))
                {
                    let next = view.lift(crossing);
                    let to_edge = Heading { next, then: next, distance, link: None };
                    best = if is_on_edge { Heading { distance, ..onward } } else { to_edge };
                }
            }
        }
        Some(best)
    }

    fn heading_within_area(&self, view: View<'_>, from: Spot) -> Option<Heading> {
        let (rate, polygon) = (view.cost(&view.polygon(from.polygon)), from.polygon.base as usize);
        let numbers = &self.order
            [self.first_window[polygon] as usize..self.first_window[polygon + 1] as usize];
        let windows = numbers.iter().map(|number| &self.windows[*number as usize]);
        // Windows cover their polygon, but for rounding at their sides.
        let ranked = windows.filter(|window| window.polygon == from.polygon).map(|window| {
            let node = &self.nodes[window.node as usize];
            let distance = node.cost + node.at.distance(from.at) * rate;
            (angle_outside(window, node.at, from.at).to_bits(), distance.to_bits(), window.node)
        });
        let (_, distance, mut number) = ranked.min()?;
        let mut distance = f32::from_bits(distance);

        let world = World { view, index: None, links: &self.backward_links };
        let lift =
            |node: &Node| view.lift(Spot { at: node.at, polygon: node.place.polygon(&world) });
        loop {
            let node = &self.nodes[number as usize];
            let onward = &self.nodes[node.parent as usize];
            if let Place::Landing(jump) = node.place {
                let (link, next) = (self.backward_links.jump(jump).id, lift(node));
                return Some(Heading {
                    next,
                    then: next,
                    distance,
                    link: Some(LinkCrossing { link, from: next, to: lift(onward) }),
                });
            }
            // An agent who is at a node, or on the line from there to the next, goes on.
            let off_line = closest_on_segment(node.at, onward.at, from.at).distance(from.at);
            if node.parent == number || f64::from(off_line) >= view.base.tolerance / 2.0 {
                return Some(Heading {
                    next: lift(node),
                    then: lift(onward),
                    distance,
                    link: None,
                });
            }
            let share_left = (from.at.distance(onward.at) / node.at.distance(onward.at)).min(1.0);
            distance = distance.min(onward.cost + (node.cost - onward.cost) * share_left);
            number = node.parent;
        }
    }
}

/// About how many radians a point is outside a window; zero if it is inside.
fn angle_outside(window: &Window, eye: Vec2, point: Vec2) -> f64 {
    let toward = offset(eye, point);
    let Some(cone) = window.cone.filter(|cone| !cone.contains(toward)) else { return 0.0 };
    let [right, left, toward] = [cone.right, cone.left, toward].map(|way| way.normalize_or_zero());
    toward.perp_dot(right).max(left.perp_dot(toward)).abs()
}
