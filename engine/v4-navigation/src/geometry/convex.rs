//! Splitting polygons into convex ones, and merging those.

use glam::Vec2;

use super::{DisjointSets, offset, sides, signed_area, turn};

/// A polygon, as indices into a list of points, with its inside on the left.
pub(crate) type Ring = Vec<u32>;

/// Merging makes no polygon with more corners than this, since queries go round every one.
const MOST_MERGED_CORNERS: usize = 24;

/// The corner at `at`, between those before and after it.
#[inline]
fn corner(points: &[Vec2], ring: &[u32], at: usize) -> [Vec2; 3] {
    let before = if at == 0 { ring.len() - 1 } else { at - 1 };
    let after = if at + 1 == ring.len() { 0 } else { at + 1 };
    [before, at, after].map(|at| points[ring[at] as usize])
}

/// Whether a corner turns right, or straight back.
#[inline]
fn is_reflex([before, at, after]: [Vec2; 3]) -> bool {
    let (arriving, leaving) = (offset(before, at), offset(at, after));
    let turn = arriving.perp_dot(leaving);
    turn < 0.0 || (turn == 0.0 && arriving.dot(leaving) <= 0.0)
}

/// Whether a ring goes round once and never turns right. It can go straight on at a corner.
pub(crate) fn is_convex(points: &[Vec2], ring: &[u32]) -> bool {
    let mut laps = 0;
    for at in 0..ring.len() {
        let [before, own, after] = corner(points, ring, at);
        if is_reflex([before, own, after]) {
            return false;
        }
        laps += usize::from(own.y <= before.y && after.y > own.y);
    }
    laps == 1
}

/// Splits a polygon along short diagonals until each part is convex; `None` if it crosses itself
/// or has no area.
pub(crate) fn split_convex(points: &[Vec2], ring: Ring) -> Option<Vec<Ring>> {
    let (mut waiting, mut parts) = (vec![ring], Vec::new());
    while let Some(mut ring) = waiting.pop() {
        if is_convex(points, &ring) {
            parts.push(ring);
            continue;
        } else if signed_area(ring.iter().map(|at| points[*at as usize])) <= 0.0 {
            return None;
        }
        let reflex = (0..ring.len()).find(|at| is_reflex(corner(points, &ring, *at)))?;
        ring.rotate_left(reflex);
        let end = best_diagonal(points, &ring)?;
        waiting.push(ring[..=end].to_vec());
        ring.drain(1..end);
        waiting.push(ring);
    }
    Some(parts)
}

/// The other end of the best diagonal from the ring's first corner: a short one that leaves no
/// reflex corner at either end.
fn best_diagonal(points: &[Vec2], ring: &[u32]) -> Option<usize> {
    let own = corner(points, ring, 0);
    // How many of a corner's two edges have the point on their inner side, and how many not on the outer.
    let sides_of = |[before, at, after]: [Vec2; 3], point: Vec2| {
        let turns = [turn(before, at, point), turn(at, after, point)];
        let inner = turns.iter().filter(|turn| **turn > 0.0).count();
        let needed = if is_reflex([before, at, after]) { 1 } else { 2 };
        (inner >= needed, turns.iter().all(|turn| *turn >= 0.0))
    };
    let mut best: Option<(f64, usize)> = None;
    for end in 2..ring.len() - 1 {
        let other = corner(points, ring, end);
        let (leaves_inward, mends_own) = sides_of(own, other[1]);
        let (arrives_inward, mends_other) = sides_of(other, own[1]);
        let own_factor = if mends_own { 1.0 } else { 6.0 };
        let other_factor = if mends_other && is_reflex(other) { 0.3 } else { 1.0 };
        let score = offset(own[1], other[1]).length_squared() * own_factor * other_factor;
        if leaves_inward
            && arrives_inward
            && best.is_none_or(|(least, _)| score < least)
            && !meets_an_edge(points, ring, [own[1], other[1]])
        {
            best = Some((score, end));
        }
    }
    best.map(|(_, end)| end)
}

/// Whether a diagonal touches the ring anywhere but at its own ends.
fn meets_an_edge(points: &[Vec2], ring: &[u32], [from, to]: [Vec2; 2]) -> bool {
    sides(ring).any(|edge| {
        let [start, end] = edge.map(|at| points[at as usize]);
        let start_side = turn(from, to, start);
        if start_side == 0.0 {
            return offset(start, from).dot(offset(start, to)) < 0.0;
        }
        start_side * turn(from, to, end) < 0.0
            && turn(start, end, from) * turn(start, end, to) < 0.0
    })
}

/// The ring around polygons that share edges; `None` unless that is one ring with no pinch.
pub(crate) fn outline<'a>(rings: impl IntoIterator<Item = &'a Ring>) -> Option<Ring> {
    let mut edges: Vec<[u32; 2]> = Vec::with_capacity(MOST_MERGED_CORNERS);
    for ring in rings {
        let earlier = edges.len();
        edges.extend(sides(ring));
        let mut shared = Vec::new();
        for (at, [start, end]) in sides(ring).enumerate() {
            if let Some(twin) = edges[..earlier].iter().position(|edge| *edge == [end, start]) {
                shared.extend([twin, earlier + at]);
            }
        }
        shared.sort_unstable();
        for at in shared.into_iter().rev() {
            edges.swap_remove(at);
        }
    }
    edges.sort_unstable();
    if edges.array_windows().any(|[one, other]| one[0] == other[0]) {
        return None;
    }
    let [first, mut next] = *edges.first()?;
    let mut ring = Ring::with_capacity(edges.len());
    ring.push(first);
    while next != first && ring.len() < edges.len() {
        ring.push(next);
        next = edges[edges.binary_search_by_key(&next, |edge| edge[0]).ok()?][1];
    }
    (ring.len() == edges.len()).then_some(ring)
}

/// Merges convex polygons across their longest edges wherever the result is convex, and empties
/// those that were merged into others. `can_merge` is given two polygons' indices and their edge.
pub(crate) fn merge_convex(
    points: &[Vec2],
    rings: &mut [Ring],
    mut can_merge: impl FnMut(usize, usize, [u32; 2]) -> bool,
) {
    let mut edges = Vec::new();
    for (polygon, ring) in (0u32..).zip(&*rings) {
        edges.extend(sides(ring).map(|[start, end]| ([start.min(end), start.max(end)], polygon)));
    }
    edges.sort_unstable();
    let shared = edges.array_windows().filter(|[one, other]| one.0 == other.0);
    let mut shared = Vec::from_iter(shared.map(|[(edge, one), (_, other)]| {
        let length = points[edge[0] as usize].distance_squared(points[edge[1] as usize]);
        (length, *edge, [*one, *other])
    }));
    shared.sort_by(|one, other| other.0.total_cmp(&one.0));

    let mut merged = DisjointSets::new(rings.len());
    for (_, edge, polygons) in shared {
        let [one, other] = polygons.map(|polygon| merged.find(polygon) as usize);
        if one == other
            || rings[one].len() + rings[other].len() - 2 > MOST_MERGED_CORNERS
            || !can_merge(one, other, edge)
        {
            continue;
        }
        let ring = outline([&rings[one], &rings[other]]);
        if let Some(ring) = ring.filter(|ring| is_convex(points, ring)) {
            merged.join(one as u32, other as u32);
            (rings[one.min(other)], rings[one.max(other)]) = (ring, Ring::new());
        }
    }
}
