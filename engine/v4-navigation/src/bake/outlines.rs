//! Choosing the points of a tile's stepped boundaries that its polygons keep.

use glam::Vec2;

use super::rectangles::{Boundary, Rectangles};
use crate::geometry::{closest_on_segment, turn};

/// How far a corner can be from the line that replaces it, in cells. The steps of a straight wall
/// lie in a band up to √2 wide.
pub(super) const MAX_ERROR: f32 = 1.42;
/// How far the line can be beyond the middle of a step, toward the obstacle. It is under one cell,
/// so that a line never cuts through a pillar that stands out from a wall.
const MAX_CUT: f32 = 0.95;

/// How far each end of a bevel moves along its wall, in cells, to where it hugs the corner.
const BEVEL: f32 = 0.65;

/// The ends of the bevel at each square corner of an obstacle, with how far each should move.
///
/// Erosion leaves a few small steps at such a corner. If only one of them were kept, the walls on
/// both sides would slant toward the obstacle.
pub(super) fn bevels(rectangles: &Rectangles) -> Vec<(usize, Vec2)> {
    let (points, next_on_wall) = (&rectangles.points, rectangles.next_on_wall());
    // The end of the straight piece of wall that starts at a point, and the way there.
    let run = |start: usize| {
        let mut end = next_on_wall[start]?;
        while let Some(next) =
            next_on_wall[end].filter(|next| turn(points[start], points[end], points[*next]) == 0.0)
        {
            end = next;
        }
        Some((end, points[end] - points[start]))
    };
    let bevel_after = |start: usize| {
        let (first, along) = run(start).filter(|(_, along)| along.length() >= 2.0)?;
        let (ahead, mut last) = (along.normalize(), first);
        loop {
            let (end, aside) = run(last).filter(|(_, aside)| ahead.perp_dot(*aside) < 0.0)?;
            if aside.length() >= 2.0 {
                return (last != first)
                    .then(|| [(first, -ahead * BEVEL), (last, aside.normalize() * BEVEL)]);
            }
            (last, _) = run(end).filter(|(_, step)| *step == ahead)?;
        }
    };
    let mut ends = Vec::from_iter((0..points.len()).filter_map(bevel_after).flatten());
    ends.sort_by_key(|(point, _)| *point);
    ends.dedup_by_key(|(point, _)| *point);
    ends
}

/// What becomes of a point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is on no boundary, and goes.
    Inner,
    /// It is on a boundary that is straight enough without it.
    Dropped,
    Kept,
}

pub(super) fn choose(rectangles: &Rectangles, bevels: &[(usize, Vec2)]) -> Vec<Fate> {
    let points = &rectangles.points;
    let (mut arriving, mut leaving) =
        (vec![Vec::new(); points.len()], vec![Vec::new(); points.len()]);
    for &([start, end], kind) in &rectangles.boundaries {
        leaving[start as usize].push((end, kind));
        arriving[end as usize].push((start, kind));
    }
    let fate = |at: usize| match (&arriving[at][..], &leaving[at][..]) {
        ([], []) => Fate::Inner,
        ([(before, one)], [(after, other)]) if one == other => {
            let is_straight =
                turn(points[*before as usize], points[at], points[*after as usize]) == 0.0;
            if is_straight || !matches!(one, Boundary::Seam(..)) {
                Fate::Dropped
            } else {
                Fate::Kept
            }
        }
        _ => Fate::Kept,
    };
    let mut fates = Vec::from_iter((0..points.len()).map(fate));
    bevels.iter().for_each(|(point, _)| fates[*point] = Fate::Kept);

    // Chains from one junction to the next come first. What is left are loops, each begun at a far corner.
    let junctions = Vec::from_iter((0..points.len()).filter(|at| fates[*at] == Fate::Kept));
    let mut others = Vec::from_iter((0..points.len()).filter(|at| fates[*at] == Fate::Dropped));
    others.sort_by_key(|at| (points[*at].element_sum() as i32, points[*at].x as i32));
    let mut is_done = Vec::from_iter(fates.iter().map(|fate| *fate == Fate::Kept));
    for start in junctions.into_iter().chain(others) {
        let is_loop = !std::mem::replace(&mut is_done[start], true);
        for &(mut next, _) in &leaving[start] {
            let mut chain = vec![start];
            while !std::mem::replace(&mut is_done[next as usize], true) {
                chain.push(next as usize);
                next = leaving[next as usize][0].0;
            }
            chain.push(next as usize);
            if chain.len() > 2 || is_loop {
                let line = Vec::from_iter(chain.iter().map(|at| points[*at]));
                straighten(&line).into_iter().for_each(|kept| fates[chain[kept]] = Fate::Kept);
            }
        }
    }
    fates
}

/// Whether the line from the first of a boundary's points to the last can stand for them all.
pub(super) fn is_straight(boundary: &[Vec2], cell_size: f32) -> bool {
    let (start, end) = (boundary[0], boundary[boundary.len() - 1]);
    let distance = |point: Vec2| closest_on_segment(start, end, point).distance(point) / cell_size;
    let corners =
        boundary.array_windows().filter(|[before, own, after]| turn(*before, *own, *after) != 0.0);
    let mut last = start;
    corners.map(|[_, corner, _]| *corner).chain([end]).all(|corner| {
        let middle = (std::mem::replace(&mut last, corner) + corner) / 2.0;
        distance(corner) <= MAX_ERROR
            && (turn(start, end, middle) <= 0.0 || distance(middle) <= MAX_CUT)
    })
}

/// The indices of the points of a line to keep, by Douglas and Peucker's method.
fn straighten(line: &[Vec2]) -> Vec<usize> {
    let furthest = |first: usize, last: usize| {
        let distance =
            |at: &usize| closest_on_segment(line[first], line[last], line[*at]).distance(line[*at]);
        (first + 1..last).max_by_key(|at| distance(at).to_bits())
    };
    // A loop keeps four points however small it is.
    let is_loop = line[0] == line[line.len() - 1];
    let (mut kept, mut waiting) = (vec![0], vec![(line.len() - 1, if is_loop { 2u8 } else { 0 })]);
    while let Some((last, forced)) = waiting.pop() {
        let first = kept[kept.len() - 1];
        let is_split = forced > 0 || !is_straight(&line[first..=last], 1.0);
        match is_split.then(|| furthest(first, last)).flatten() {
            Some(at) => waiting.extend([last, at].map(|end| (end, forced.saturating_sub(1)))),
            None => kept.push(last),
        }
    }
    let mut at = 1;
    while at + 1 < kept.len() && (!is_loop || kept.len() > 5) {
        if is_straight(&line[kept[at - 1]..=kept[at + 1]], 1.0) {
            kept.remove(at);
        } else {
            at += 1;
        }
    }
    kept
}
