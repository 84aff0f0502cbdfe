//! The triangles between a blend space's points, and the weights that they give.

use glam::Vec2;

/// As a share of the space's size. A point this near a line is on it.
const TOLERANCE: f32 = 1e-3;

/// Up to three points, by index, with weights that add up to 1.
pub(super) type Weights = [(usize, f32); 3];

/// Points on a line have edges and no triangles, so a space of one dimension is no special case.
#[derive(Clone, Debug)]
pub(super) struct Triangulation {
    points: Vec<Vec2>,
    edges: Vec<[usize; 2]>,
    triangles: Vec<[usize; 3]>,
}

/// How far along a segment the nearest point to `point` is, from 0 to 1.
fn along([from, to]: [Vec2; 2], point: Vec2) -> f32 {
    ((point - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0)
}

fn crosses([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> bool {
    let parts = |from: Vec2, to: Vec2, one: Vec2, other: Vec2| {
        (to - from).perp_dot(one - from) * (to - from).perp_dot(other - from) < 0.0
    };
    parts(a, b, c, d) && parts(c, d, a, b)
}

fn barycentric([a, b, c]: [Vec2; 3], point: Vec2) -> [f32; 3] {
    let area = (b - a).perp_dot(c - a);
    [(b, c), (c, a), (a, b)].map(|(from, to)| (from - point).perp_dot(to - point) / area)
}

impl Triangulation {
    /// Joins the nearest points first, wherever no edge is in the way. The points must differ.
    pub(super) fn of(points: Vec<Vec2>) -> Triangulation {
        let (count, ends) = (points.len(), |edge: [usize; 2]| edge.map(|at| points[at]));
        let length = |edge: &[usize; 2]| points[edge[0]].distance(points[edge[1]]);
        let mut pairs =
            Vec::from_iter((0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b])));
        pairs.sort_by(|one, other| length(one).total_cmp(&length(other)));
        let mut edges: Vec<[usize; 2]> = Vec::new();
        for pair in pairs {
            let [from, to] = ends(pair);
            let is_on_it = |at: usize| {
                let nearest = from.lerp(to, along([from, to], points[at]));
                !pair.contains(&at) && nearest.distance(points[at]) < TOLERANCE * length(&pair)
            };
            if !(0..count).any(is_on_it)
                && !edges.iter().any(|edge| crosses(ends(*edge), [from, to]))
            {
                edges.push(pair);
            }
        }
        let triples = edges.iter().flat_map(|&[a, b]| (b + 1..count).map(move |c| [a, b, c]));
        let triangles = triples.filter(|&[a, b, c]| {
            let corners = [a, b, c].map(|at| points[at]);
            let is_inside = |at| {
                ![a, b, c].contains(&at)
                    && barycentric(corners, points[at]).iter().all(|it| *it > 0.0)
            };
            edges.contains(&[a, c]) && edges.contains(&[b, c]) && !(0..count).any(is_inside)
        });
        Triangulation { triangles: triangles.collect(), edges, points }
    }

    /// The weights whose mean point is `point`. `None` outside the triangles.
    pub(super) fn within(&self, point: Vec2) -> Option<Weights> {
        self.triangles.iter().find_map(|corners| {
            let shares = barycentric(corners.map(|at| self.points[at]), point);
            let weights = [0, 1, 2].map(|at| (corners[at], shares[at].max(0.0)));
            shares.iter().all(|share| *share >= -1e-6).then_some(weights)
        })
    }

    /// The weights of the nearest point on any edge.
    pub(super) fn nearest(&self, point: Vec2) -> Weights {
        let mut best = (f32::INFINITY, [(0, 1.0), (0, 0.0), (0, 0.0)]);
        for &[from, to] in &self.edges {
            let share = along([self.points[from], self.points[to]], point);
            let distance = self.points[from].lerp(self.points[to], share).distance_squared(point);
            if distance < best.0 {
                best = (distance, [(from, 1.0 - share), (to, share), (to, 0.0)]);
            }
        }
        best.1
    }

    /// The weights of the furthest point on the way from the origin to `point`, if any edge is on it.
    pub(super) fn toward(&self, point: Vec2) -> Option<Weights> {
        let crossings = self.edges.iter().filter_map(|&[from, to]| {
            let (start, edge) = (self.points[from], self.points[to] - self.points[from]);
            let across = point.perp_dot(edge);
            let (reach, share) = (start.perp_dot(edge) / across, start.perp_dot(point) / across);
            let is_met = reach > TOLERANCE && reach <= 1.0 && (0.0..=1.0).contains(&share);
            is_met.then_some((reach, [(from, 1.0 - share), (to, share), (to, 0.0)]))
        });
        crossings.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, weights)| weights)
    }

    /// Whether there are triangles on every side of the origin.
    pub(super) fn surrounds_the_origin(&self) -> bool {
        let size = self.points.iter().map(|it| it.length()).fold(0.0, f32::max);
        let around = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
        around.iter().all(|way| self.within(*way * size * 0.05).is_some())
    }

    pub(super) fn mean(&self, weights: &Weights) -> Vec2 {
        weights.iter().map(|(at, weight)| self.points[*at] * *weight).sum()
    }
}
