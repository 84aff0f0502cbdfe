//! The cheapest way to the nearest of some goals from everywhere on a mesh.
//!
//! It is a search that starts at the goals and is never told to stop. Each polygon keeps the windows
//! through which nodes saw it, and a point's way is through the cheapest window that holds it.

use glam::Vec2;

use super::frontier::{Frontier, Node, Place, Window};
use super::{Links, World};
use crate::geometry::offset;
use crate::link::LinkCrossing;
use crate::navigation::Heading;
use crate::surface::{Spot, View};

#[derive(Clone)]
pub(crate) struct Field {
    nodes: Vec<Node>,
    /// In order of baked polygon.
    windows: Vec<Window>,
    /// For each baked polygon and one more, where its windows start.
    first_window: Vec<u32>,
    backward_links: Links,
}

impl Field {
    pub(crate) fn new(world: &World<'_>, goals: impl Iterator<Item = Spot>) -> Field {
        let backward_links = world.links.reversed(world.view.base);
        let mut frontier = Frontier::new(None);
        goals.for_each(|goal| frontier.add_source(goal));
        // The index has no windows, so every node must scan.
        frontier.run(&World { view: world.view, index: None, links: &backward_links }, u64::MAX);
        let Frontier { nodes, mut windows, .. } = frontier;
        windows.sort_by_key(|window| window.polygon.base);
        windows.shrink_to_fit();
        let first =
            |polygon| windows.partition_point(|window| window.polygon.base < polygon) as u32;
        let first_window = (0..=world.view.base.polygon_count()).map(first).collect();
        Field { nodes, windows, first_window, backward_links }
    }

    /// `view` must be the one that the field was made with.
    pub(crate) fn heading(&self, view: View<'_>, from: Spot) -> Option<Heading> {
        let (rate, polygon) = (view.cost(&view.polygon(from.polygon)), from.polygon.base as usize);
        let windows = &self.windows
            [self.first_window[polygon] as usize..self.first_window[polygon + 1] as usize];
        // Windows cover their polygon, but for rounding at their sides.
        let ranked = windows.iter().filter(|window| window.polygon == from.polygon).map(|window| {
            let node = &self.nodes[window.node as usize];
            let distance = node.cost + node.at.distance(from.at) * rate;
            (angle_outside(window, node.at, from.at).to_bits(), distance.to_bits(), window.node)
        });
        let (_, distance, mut number) = ranked.min()?;

        let world = World { view, index: None, links: &self.backward_links };
        let lift =
            |node: &Node| view.lift(Spot { at: node.at, polygon: node.place.polygon(&world) });
        loop {
            let node = &self.nodes[number as usize];
            let link = match node.place {
                Place::Landing(jump) => Some(self.backward_links.jump(jump).id),
                _ => None,
            };
            let is_passed = f64::from(node.at.distance(from.at)) < view.base.tolerance / 2.0;
            if link.is_some() || !is_passed || node.parent == number {
                let (next, onward) = (lift(node), &self.nodes[node.parent as usize]);
                let link = link.map(|link| LinkCrossing { link, from: next, to: lift(onward) });
                return Some(Heading { next, distance: f32::from_bits(distance), link });
            }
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
