//! Shortest paths among convex obstacles by the textbook method: Dijkstra's algorithm on a
//! visibility graph. It shares nothing with the library.

use v4_navigation::Vec2;
use v4_navigation::glam::DVec2;

pub(crate) struct Oracle {
    obstacles: Vec<Vec<DVec2>>,
    corners: Vec<DVec2>,
}

impl Oracle {
    /// Each obstacle is a rectangle whose corners go from +x toward +y, and is made `margin` bigger
    /// all round, so that those which touch leave no gap. Paths stay within `bounds`.
    pub(crate) fn new(obstacles: &[Vec<Vec2>], margin: f64, [low, high]: [Vec2; 2]) -> Oracle {
        let grown = |outline: &Vec<Vec2>, by: f64| {
            let away =
                |at: usize, other: usize| (outline[at] - outline[other % 4]).as_dvec2().normalize();
            Vec::from_iter(
                (0..4)
                    .map(|at| outline[at].as_dvec2() + (away(at, at + 1) + away(at, at + 3)) * by),
            )
        };
        let mut corners =
            Vec::from_iter(obstacles.iter().flat_map(|outline| grown(outline, margin + 1e-6)));
        corners.retain(|corner| {
            corner.cmpgt(low.as_dvec2() + margin).all()
                && corner.cmplt(high.as_dvec2() - margin).all()
        });
        let mut oracle = Oracle {
            obstacles: obstacles.iter().map(|outline| grown(outline, margin)).collect(),
            corners: Vec::new(),
        };
        oracle.corners =
            corners.into_iter().filter(|corner| oracle.is_clear(*corner, *corner)).collect();
        oracle
    }

    pub(crate) fn is_free(&self, point: Vec2) -> bool {
        self.is_clear(point.as_dvec2(), point.as_dvec2())
    }

    fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        !self.obstacles.iter().any(|outline| {
            let (mut enters, mut leaves) = (0.0f64, 1.0f64);
            for (at, start) in outline.iter().enumerate() {
                let edge = outline[(at + 1) % outline.len()] - start;
                match [from, to].map(|point| edge.perp_dot(point - start)) {
                    [..=0.0, ..=0.0] => return false,
                    [first @ ..=0.0, last] => enters = enters.max(first / (first - last)),
                    [first, last @ ..=0.0] => leaves = leaves.min(first / (first - last)),
                    _ => {}
                }
            }
            enters < leaves
        })
    }

    /// The cost from the first point to each of the others. A link is two points' indices, and a cost.
    pub(crate) fn costs(&self, points: &[Vec2], links: &[(usize, usize, f32)]) -> Vec<Option<f32>> {
        let nodes = Vec::from_iter(
            points.iter().map(|point| point.as_dvec2()).chain(self.corners.iter().copied()),
        );
        let (mut costs, mut open) =
            (vec![f64::INFINITY; nodes.len()], Vec::from_iter(0..nodes.len()));
        costs[0] = 0.0;
        while let Some(at) = (0..open.len()).min_by_key(|at| costs[open[*at]].to_bits()) {
            let node = open.swap_remove(at);
            for &other in &open {
                let cost = costs[node] + nodes[node].distance(nodes[other]);
                if cost < costs[other] && self.is_clear(nodes[node], nodes[other]) {
                    costs[other] = cost;
                }
            }
            for &(_, to, cost) in links.iter().filter(|(from, ..)| *from == node) {
                costs[to] = costs[to].min(costs[node] + f64::from(cost));
            }
        }
        costs[..points.len()].iter().map(|cost| cost.is_finite().then_some(*cost as f32)).collect()
    }
}
