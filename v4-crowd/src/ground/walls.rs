//! How a grid's walls stop a body, and how it steers clear of them.

use glam::{IVec2, Vec2};
use v4_navigation::{Grid, Walls};

/// To walls a body is no wider than this share of a cell, so that it fits through any opening.
/// No step is longer, so that only the cells around its own can stop it.
const MAX_RADIUS_IN_CELLS: f32 = 0.45;
/// How far from a wall's edge people like to pass, beyond their radius, in metres.
const WALL_CLEARANCE: f32 = 0.08;
/// How sharply they turn to keep that clearance, for each metre that they are short of it.
const WALL_AVOIDANCE: f32 = 4.0;

/// What is left of a `step` by a body at `from`.
#[inline]
pub(crate) fn slide(grid: &Grid, from: Vec2, step: Vec2, radius: f32) -> Vec2 {
    let cell = grid.cell_at(from);
    let step = step.clamp_length_max(grid.cell_size() * MAX_RADIUS_IN_CELLS);
    let Some(walls) = grid.walls(cell).filter(|walls| !walls.are_none()) else { return step };
    let (half, radius) =
        (grid.cell_size() / 2.0, radius.min(grid.cell_size() * MAX_RADIUS_IN_CELLS));
    let start = from - grid.center(cell);
    let mut end = start + step;
    let side = side_of(end);
    let (stops_x, stops_y) = (walls.has(side.with_y(0)), walls.has(side.with_x(0)));
    // From here on the nearest corner is at (half, half).
    end = end.abs();
    end.x = if stops_x { end.x.min(half - radius) } else { end.x };
    end.y = if stops_y { end.y.min(half - radius) } else { end.y };
    if walls.has(side) && !stops_x && !stops_y {
        let clearance = end - end.max(Vec2::splat(half));
        let distance = clearance.length();
        if distance == 0.0 {
            return Vec2::ZERO;
        }
        end += clearance * ((radius - distance).max(0.0) / distance);
    }
    end * side.as_vec2() - start
}

/// As [`slide`], for a way of any length.
pub(super) fn slide_far(grid: &Grid, from: Vec2, offset: Vec2, radius: f32) -> Vec2 {
    let steps = (offset.length() / (grid.cell_size() * MAX_RADIUS_IN_CELLS)) as u32 + 1;
    let step = offset / steps as f32;
    (0..steps).fold(Vec2::ZERO, |gone, _| gone + slide(grid, from + gone, step, radius))
}

/// Whether a body can go by `offset` without brushing a wall, but for one beside where it ends.
pub(super) fn is_wide_open(grid: &Grid, from: Vec2, offset: Vec2, radius: f32) -> bool {
    let (way, length) = offset.normalize_and_length();
    let radius = radius.min(grid.cell_size() * MAX_RADIUS_IN_CELLS);
    let (side, ahead) = (way.perp() * (0.9 * radius), (length - 2.0 * radius).max(0.0));
    grid.is_open(grid.cell_at(from + offset))
        && grid.raycast(from, way, length) >= length
        && [side, -side].into_iter().all(|side| grid.raycast(from + side, way, ahead) >= ahead)
}

/// The unit vector `way`, turned so as to clear the walls beside it and the corners ahead.
#[inline]
pub(crate) fn avoid_walls(
    grid: &Grid,
    cell: IVec2,
    walls: Walls,
    from: Vec2,
    way: Vec2,
    radius: f32,
) -> Vec2 {
    let (within, free) =
        (from - grid.center(cell), (grid.cell_size() / 2.0 - radius - WALL_CLEARANCE).max(0.0));
    let side = side_of(within);
    let is_walled = |across: IVec2, along: IVec2| {
        let is_going_along = way.dot(along.as_vec2()) > way.dot(across.as_vec2()).abs();
        walls.has(across) || (walls.has(across + along) && is_going_along)
    };
    let ahead = side_of(way);
    let walled = glam::BVec2::new(
        is_walled(side.with_y(0), ahead.with_x(0)),
        is_walled(side.with_x(0), ahead.with_y(0)),
    );
    let short = Vec2::select(walled, (within.abs() - free).max(Vec2::ZERO), Vec2::ZERO);
    (way - side.as_vec2() * (short * WALL_AVOIDANCE).min(Vec2::ONE)).normalize_or(way)
}

/// -1 or 1 on each axis; 1 for zero.
#[inline]
pub(crate) fn side_of(way: Vec2) -> IVec2 {
    IVec2::select(way.cmplt(Vec2::ZERO), IVec2::NEG_ONE, IVec2::ONE)
}
