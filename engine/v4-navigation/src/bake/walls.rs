//! Straightening walls across tiles.
//!
//! A tile keeps the point where a wall meets its edge, which may be on any step of a slanting wall,
//! and a path along the wall would bend there. So walls are straightened again as wholes, and each
//! point that they can do without is moved into line.

use glam::Vec2;

use super::join::Edges;
use super::outlines::{MAX_ERROR, is_straight};
use crate::geometry::{closest_on_segment, offset, split_convex, turn};
use crate::surface::Face;

/// The most points in a row that are moved into one line.
const MAX_RUN: usize = 64;
/// A wall shorter than this many cells is left as it is, so that a small hole is not flattened.
const SHORTEST: f32 = 16.0;
/// Such a line bows this share of a cell toward the obstacle, so that rounding makes no corner of them.
const BOW: f32 = 0.02;

/// What the voxels say of the wall at one point of the mesh.
#[derive(Clone, Default)]
pub(super) struct WallPoint {
    /// The corners of the voxels' wall from here to the next point.
    pub steps: Vec<Vec2>,
    /// If it is the end of a bevel, it must stay, and moves by this much.
    pub bevel: Option<Vec2>,
}

pub(super) fn straighten(
    points: &mut [Vec2],
    faces: &[Face],
    on_walls: &[WallPoint],
    cell_size: f32,
) {
    let edges = Edges::new(faces);
    // A point stays where it is if moving it would fold a polygon.
    let try_move = |points: &mut [Vec2], point: usize, to: Vec2| {
        let before = std::mem::replace(&mut points[point], to);
        let is_folded = |face: usize| split_convex(points, faces[face].ring.clone()).is_none();
        if edges.faces_at(point as u32).any(is_folded) {
            points[point] = before;
        }
    };
    for (point, shift) in
        on_walls.iter().enumerate().filter_map(|(point, own)| Some((point, own.bevel?)))
    {
        try_move(points, point, points[point] + shift);
    }
    let mut next_on_wall = vec![None; points.len()];
    for [start, end] in edges.walls() {
        next_on_wall[start as usize] = Some(end as usize);
    }
    for first in 0..points.len() {
        let mut wall =
            Vec::from_iter(std::iter::successors(Some(first), |point| next_on_wall[*point].take()));
        let length: f32 =
            wall.array_windows().map(|[start, end]| points[*start].distance(points[*end])).sum();
        if length < SHORTEST * cell_size {
            continue;
        } else if wall[wall.len() - 1] == first {
            // A loop starts at a point that is a true corner, since it is furthest out.
            wall.pop();
            let outermost = (0..wall.len()).min_by(|one, other| {
                points[wall[*one]].element_sum().total_cmp(&points[wall[*other]].element_sum())
            });
            wall.rotate_left(outermost.unwrap_or(0));
            wall.push(wall[0]);
        }
        let mut rest = &wall[..];
        while rest.len() > 2 {
            let run = &rest[..=straight_run(points, rest, on_walls, cell_size)];
            let [start, end] = [run[0], run[run.len() - 1]].map(|point| points[point]);
            for point in &run[1..run.len() - 1] {
                try_move(points, *point, in_line(start, end, points[*point], cell_size));
            }
            rest = &rest[run.len() - 1..];
        }
    }
}

/// How many edges from the start of a wall one line can stand for.
fn straight_run(points: &[Vec2], wall: &[usize], on_walls: &[WallPoint], cell_size: f32) -> usize {
    let (mut longest, start) = (1, points[wall[0]]);
    let mut boundary = vec![start];
    for last in 1..wall.len().min(MAX_RUN) {
        let end = points[wall[last]];
        boundary.extend(on_walls[wall[last - 1]].steps.iter().chain([&end]));
        let error =
            |point: &usize| closest_on_segment(start, end, points[*point]).distance(points[*point]);
        if start == end
            || (last > 1 && on_walls[wall[last - 1]].bevel.is_some())
            || wall[1..last].iter().any(|point| error(point) > 3.0 * MAX_ERROR * cell_size)
        {
            break;
        } else if is_straight(&boundary, cell_size) {
            longest = last;
        }
    }
    longest
}

fn in_line(start: Vec2, end: Vec2, point: Vec2, cell_size: f32) -> Vec2 {
    // What is on a wall along an axis stays exactly so.
    if turn(start, end, point) == 0.0 {
        return point;
    }
    let (line, length) = (offset(start, end), offset(start, end).length());
    let share = (offset(start, point).dot(line) / (length * length)).clamp(0.0, 1.0);
    let bow = f64::from(BOW * cell_size) * 4.0 * share * (1.0 - share);
    (start.as_dvec2() + line * share - line.perp() * (bow / length)).as_vec2()
}
