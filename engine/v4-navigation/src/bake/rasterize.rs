//! The cells that a triangle passes through, and its heights in each.
//!
//! Each cell's answer comes straight from the triangle's corners, so two tiles that overlap agree.

use glam::{DVec2, DVec3, IVec2};

use crate::geometry::sides;

/// What reaches less than this share of a cell into the cell is not in it. So a level that is
/// built on the grid loses nothing to rounding.
pub(super) const FUZZ: f64 = 2e-3;

/// Quicker than `floor` on processors that lack it.
#[inline]
pub(super) fn floor(number: f64) -> i32 {
    let toward_zero = number as i32;
    toward_zero - i32::from(number < f64::from(toward_zero))
}

/// The first and last cell between two coordinates. What has no width and lies on a cell's edge
/// goes to the cell behind it, given which way it faces.
#[inline]
fn cells(low: f64, high: f64, fuzz: f64, facing: f64) -> [i32; 2] {
    let [first, last] = [floor(low + fuzz), floor(high - fuzz)];
    if first <= last { [first, last] } else { [if facing > 0.0 { last } else { first }; 2] }
}

/// Holds the memory for one row.
#[derive(Default)]
pub(super) struct Rasterizer {
    heights: Vec<[f64; 2]>,
}

impl Rasterizer {
    /// Gives `add` each cell from `first` to `last` that a triangle is in, with its lowest and
    /// highest point there. The corners are measured in cells. See [`FUZZ`] for `fuzz`.
    #[inline]
    pub(super) fn cover(
        &mut self,
        corners: [DVec3; 3],
        [first, last]: [IVec2; 2],
        fuzz: f64,
        mut add: impl FnMut(IVec2, [f64; 2]),
    ) {
        let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
        let (low, high) = (
            corners[0].min(corners[1]).min(corners[2]),
            corners[0].max(corners[1]).max(corners[2]),
        );
        let [first_row, last_row] = cells(low.z, high.z, fuzz, normal.z);
        let [first_column, last_column] = cells(low.x, high.x, fuzz, normal.x);
        if first_row == last_row && first_column == last_column {
            let cell = IVec2::new(first_column, first_row);
            if cell.cmpge(first).all() && cell.cmple(last).all() {
                add(cell, [low.y, high.y]);
            }
            return;
        }
        for z in first_row.max(first.y)..=last_row.min(last.y) {
            let near = if z == first_row { f64::MIN } else { f64::from(z) };
            let far = if z == last_row { f64::MAX } else { f64::from(z + 1) };
            let (outline, count) = strip(corners, near, far);
            let outline = &outline[..count];
            let (left, right) = outline
                .iter()
                .fold((DVec2::MAX, DVec2::MIN), |(low, high), at| (low.min(*at), high.max(*at)));
            let [first_cell, last_cell] = cells(left.x, right.x, fuzz, normal.x);
            let (from, to) = (first_cell.max(first.x), last_cell.min(last.x));
            if first_cell == last_cell || left.y == right.y {
                (from..=to).for_each(|x| add(IVec2::new(x, z), [left.y, right.y]));
            } else if from <= to {
                self.heights.clear();
                self.heights.resize((to - from + 1) as usize, [f64::MAX, f64::MIN]);
                sides(outline)
                    .for_each(|edge| self.trace(edge, [first_cell, last_cell], [from, to]));
                (from..)
                    .zip(&self.heights)
                    .for_each(|(x, heights)| add(IVec2::new(x, z), *heights));
            }
        }
    }

    /// Widens the heights of the cells from `from` to `to` by one edge of a row's outline.
    #[inline]
    fn trace(&mut self, [one, other]: [DVec2; 2], [first, last]: [i32; 2], [from, to]: [i32; 2]) {
        let (start, end) = if one.x <= other.x { (one, other) } else { (other, one) };
        let [start_cell, end_cell] = [start, end].map(|at| floor(at.x).clamp(first, last));
        let gradient = (end.y - start.y) / (end.x - start.x);
        let height = |x: i32| start.y + gradient * (f64::from(x) - start.x);
        for x in start_cell.max(from)..=end_cell.min(to) {
            let entering = if x == start_cell { start.y } else { height(x) };
            let leaving = if x == end_cell { end.y } else { height(x + 1) };
            let (low, high) =
                if entering < leaving { (entering, leaving) } else { (leaving, entering) };
            let own = &mut self.heights[(x - from) as usize];
            *own = [
                if low < own[0] { low } else { own[0] },
                if high > own[1] { high } else { own[1] },
            ];
        }
    }
}

/// The x and y of the corners of the part of a triangle between two values of z, and their number.
#[inline(always)]
fn strip(corners: [DVec3; 3], near: f64, far: f64) -> ([DVec2; 6], usize) {
    let (mut outline, mut count) = ([DVec2::ZERO; 6], 0);
    for [start, end] in sides(&corners) {
        if (start.z < near && end.z < near) || (start.z > far && end.z > far) {
            continue;
        }
        let clipped = |corner: DVec3| {
            let z = corner.z.clamp(near, far);
            if z == corner.z {
                corner
            } else {
                start + (end - start) * ((z - start.z) / (end.z - start.z))
            }
        };
        outline[count] = clipped(start).truncate();
        count += 1;
        if !(near..=far).contains(&end.z) {
            outline[count] = clipped(end).truncate();
            count += 1;
        }
    }
    (outline, count)
}
