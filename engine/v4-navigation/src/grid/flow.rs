//! The way to the nearest of some goals from everywhere. Its distances are those of a wave, so a
//! crowd crosses a hall in a straight line and not by eight compass points.

use std::fmt;

use glam::{IVec2, Vec2};

use super::cells::index;
use super::distances::{Distances, FAR};
use super::{FlowSearch, Grid};

/// Distances are whole numbers, with this many to a cell.
pub(super) const CELL: f32 = 256.0;

/// What a [`FlowField`] says of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    /// The unit vector toward the nearest goal.
    Go(Vec2),
    /// The cell is a goal.
    There,
    /// No goal can be reached from the cell, or a [`FlowSearch`] has yet to find the way.
    Nowhere,
}

/// The direction and distance to the nearest goal from every cell, for any number of agents to
/// share. It does not follow later changes to the grid; a [`FlowSearch`] does.
#[derive(Clone, PartialEq)]
pub struct FlowField {
    pub(super) size: IVec2,
    pub(super) cell_size: f32,
    pub(super) distances: Distances,
}

impl FlowField {
    /// Computes the field toward `goals`. Goals that are closed or off the grid do not count.
    pub fn new(grid: &Grid, goals: impl IntoIterator<Item = IVec2>) -> FlowField {
        FlowField::with_costs(grid, goals, |_| 1.0)
    }

    /// Computes a field in which a metre in each cell counts as `cost` metres, from 1 to 100.
    pub fn with_costs(
        grid: &Grid,
        goals: impl IntoIterator<Item = IVec2>,
        cost: impl Fn(IVec2) -> f32,
    ) -> FlowField {
        let mut search = FlowSearch::new(&grid.snapshot(), &Vec::from_iter(goals));
        search.advance(u64::MAX, &cost);
        search.field
    }

    /// The walking distance from a cell to the nearest goal, in metres; `None` if no goal can be
    /// reached.
    #[inline]
    pub fn distance(&self, cell: IVec2) -> Option<f32> {
        let distance = index(self.size, cell).map(|_| self.distances.get(cell))?;
        (distance != FAR).then(|| distance as f32 * (self.cell_size / CELL))
    }

    /// The unit vector along which to leave a cell; zero on a goal, and `None` if none can be reached.
    pub fn direction(&self, cell: IVec2) -> Option<Vec2> {
        match self.flow(cell) {
            Flow::Go(way) => Some(way),
            Flow::There => Some(Vec2::ZERO),
            Flow::Nowhere => None,
        }
    }

    /// Where to go from a cell.
    #[inline]
    pub fn flow(&self, cell: IVec2) -> Flow {
        if index(self.size, cell).is_none() {
            return Flow::Nowhere;
        }
        let (own, [east, south, west, north]) = self.distances.cross(cell);
        let side = IVec2::new(if east < west { 1 } else { -1 }, if south < north { 1 } else { -1 });
        let [x, y] = [east.min(west), south.min(north)].map(|nearer| own.saturating_sub(nearer));
        match (own, x, y) {
            (0, ..) => Flow::There,
            (FAR, ..) | (_, 0, 0) => Flow::Nowhere,
            // With a wall or a ridge between the two ways down, it takes the steeper.
            _ if x == 0 || y == 0 || self.distances.get(cell + side) >= own => {
                Flow::Go(if x >= y { side.with_y(0) } else { side.with_x(0) }.as_vec2())
            }
            _ => Flow::Go((Vec2::new(x as f32, y as f32) * side.as_vec2()).normalize()),
        }
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FlowField({} x {})", self.size.x, self.size.y)
    }
}
