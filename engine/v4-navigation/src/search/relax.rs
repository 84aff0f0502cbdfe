//! Straightening a path where it crosses between areas of different cost.
//!
//! A search crosses a border only at a few fixed points. This slides each crossing to where it is
//! cheapest, as light refracts, and drops those that gain nothing.

use glam::Vec2;

use super::profile::Waypoint;
use crate::surface::{Spot, View};

const PASSES: usize = 12;
/// The most waypoints in a row that one straight line is tried in place of.
const MAX_SKIP: usize = 6;
const HALVINGS: usize = 20;

pub(super) fn relax(view: &View<'_>, waypoints: &mut Vec<Waypoint>) {
    for _ in 0..PASSES {
        let slid = (1..waypoints.len().saturating_sub(1))
            .filter(|at| slide(view, &mut waypoints[at - 1..=at + 1]));
        if slid.count() == 0 {
            break;
        }
    }
    let mut at = 0;
    while at + 2 < waypoints.len() {
        let walked = waypoints[at + 1..]
            .iter()
            .take(MAX_SKIP + 1)
            .take_while(|waypoint| waypoint.link.is_none());
        let (mut so_far, mut best) = (0.0, None);
        for (skipped, waypoint) in walked.enumerate() {
            so_far += waypoint.cost;
            let cost =
                (skipped > 0).then(|| line_cost(view, waypoints[at].spot, waypoint.spot)).flatten();
            if let Some(cost) = cost.filter(|cost| *cost <= so_far * 1.000_01) {
                (so_far, best) = (cost, Some((skipped, cost)));
            }
        }
        if let Some((skipped, cost)) = best {
            waypoints.drain(at + 1..=at + skipped);
            waypoints[at + 1].cost = cost;
        }
        at += 1;
    }
}

/// Moves the middle of three waypoints along its border, if it is on one and that is cheaper.
fn slide(view: &View<'_>, waypoints: &mut [Waypoint]) -> bool {
    let [before, own, after] = waypoints else { return false };
    let Some(edge) = own.border else { return false };
    let polygon = view.polygon(own.spot.polygon);
    let [mut low, mut high] = polygon.ends(edge as usize);
    let along = high - low;
    // How the cost of the line from a neighbour grows as the crossing moves along the border.
    let growth = |neighbour: Spot, cost: f32, at: Vec2| {
        let rate = cost / neighbour.at.distance(own.spot.at).max(f32::EPSILON);
        (at - neighbour.at).normalize_or_zero().dot(along) * rate
    };
    for _ in 0..HALVINGS {
        let middle = (low + high) / 2.0;
        let slope = growth(before.spot, own.cost, middle) + growth(after.spot, after.cost, middle);
        *(if slope > 0.0 { &mut high } else { &mut low }) = middle;
    }
    // A wall or a third area may be in the way of the whole move.
    for share in [1.0, 0.5, 0.25] {
        let spot = polygon.spot(own.spot.at + (low - own.spot.at) * share);
        if let Some((to, from)) =
            line_cost(view, before.spot, spot).zip(line_cost(view, spot, after.spot))
            && to + from < (own.cost + after.cost) * 0.999_999
        {
            (own.spot, own.cost, after.cost) = (spot, to, from);
            return true;
        }
    }
    false
}

/// The cost of the straight line between two spots; `None` if it is blocked or ends on another storey.
fn line_cost(view: &View<'_>, from: Spot, to: Spot) -> Option<f32> {
    let (mut rate, mut so_far) = (0.0, 0.0);
    let walked = view.walk(from, to.at, |polygon, share| {
        rate += f64::from(view.cost(polygon)) * (share - std::mem::replace(&mut so_far, share));
    });
    view.arrived(&walked, to).then(|| rate as f32 * from.at.distance(to.at))
}
