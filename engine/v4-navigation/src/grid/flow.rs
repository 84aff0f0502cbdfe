//! The way to the nearest of some goals from everywhere, by fast marching. Its distances are those
//! of a wave, so a crowd crosses a hall in a straight line and not by eight compass points.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use glam::{IVec2, Vec2};

use super::Grid;
use super::bits::DIRECTIONS;
use super::cells::index;

const FULL: f32 = i8::MAX as f32;
const THERE: [i8; 2] = [0, 0];
const NOWHERE: [i8; 2] = [i8::MIN, 0];

/// What a [`FlowField`] says of one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flow {
    /// The direction toward the nearest goal, of nearly unit length.
    Go(Vec2),
    /// The cell is a goal.
    There,
    /// No goal can be reached from the cell.
    Nowhere,
}

/// The direction and distance to the nearest goal from every cell, for any number of agents to
/// share. It does not follow later changes to the grid.
#[derive(Clone, PartialEq)]
pub struct FlowField {
    size: IVec2,
    /// In metres, row by row.
    distances: Vec<f32>,
    ways: Vec<[i8; 2]>,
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
        let cells = grid.size.element_product() as usize;
        let mut field = FlowField {
            size: grid.size,
            distances: vec![f32::INFINITY; cells],
            ways: vec![NOWHERE; cells],
        };
        // A distance that is not negative orders as its bits do.
        let key = |distance: f32, cell: IVec2| {
            Reverse(u64::from(distance.to_bits()) << 32 | (cell.y << 16 | cell.x) as u64)
        };
        let mut front: BinaryHeap<_> = goals
            .into_iter()
            .filter(|goal| grid.is_open(*goal))
            .map(|goal| key(0.0, goal))
            .collect();
        while let Some(Reverse(bits)) = front.pop() {
            let (distance, cell) = (
                f32::from_bits((bits >> 32) as u32),
                IVec2::new(bits as u16 as i32, (bits as u32 >> 16) as i32),
            );
            let Some(at) = grid.index(cell).filter(|at| field.distances[*at].is_infinite()) else {
                continue;
            };
            field.distances[at] = distance;
            field.ways[at] = if distance == 0.0 { THERE } else { field.downhill(cell, at) };
            for next in DIRECTIONS
                .into_iter()
                .filter(|way| !grid.walls_at(at).has(*way))
                .map(|way| cell + way)
            {
                if field.known(next).is_infinite() {
                    let cost = Some(cost(next))
                        .filter(|cost| *cost > 1.0)
                        .map_or(1.0, |cost| cost.min(100.0));
                    front.push(key(field.arrival(next, cost * grid.cell_size), next));
                }
            }
        }
        field
    }

    /// The walking distance from a cell to the nearest goal, in metres; `None` if no goal can be
    /// reached.
    pub fn distance(&self, cell: IVec2) -> Option<f32> {
        Some(self.known(cell)).filter(|distance| distance.is_finite())
    }

    /// The unit vector along which to leave a cell; zero on a goal, and `None` if none can be reached.
    pub fn direction(&self, cell: IVec2) -> Option<Vec2> {
        match self.flow_at(self.index(cell)?) {
            Flow::Go(way) => Some(way.normalize()),
            Flow::There => Some(Vec2::ZERO),
            Flow::Nowhere => None,
        }
    }

    /// The flow in the cell with this [`Grid::index`]. Panics if the grid has no such cell.
    #[inline]
    pub fn flow_at(&self, index: usize) -> Flow {
        match self.ways[index] {
            THERE => Flow::There,
            NOWHERE => Flow::Nowhere,
            [x, y] => Flow::Go(Vec2::new(x.into(), y.into()) * (1.0 / FULL)),
        }
    }

    /// The distance from the cell with this [`Grid::index`], which is infinite if no goal can be
    /// reached. Panics if the grid has no such cell.
    #[inline]
    pub fn distance_at(&self, index: usize) -> f32 {
        self.distances[index]
    }

    #[inline]
    fn index(&self, cell: IVec2) -> Option<usize> {
        index(self.size, cell)
    }

    #[inline]
    fn known(&self, cell: IVec2) -> f32 {
        self.index(cell).map_or(f32::INFINITY, |at| self.distances[at])
    }

    /// On each axis, the distance of the nearer neighbour, and which side that is.
    #[inline]
    fn nearer(&self, cell: IVec2) -> (Vec2, IVec2) {
        let [east, south, west, north] = DIRECTIONS.map(|way| self.known(cell + way));
        let (ahead, behind) = (Vec2::new(east, south), Vec2::new(west, north));
        (ahead.min(behind), IVec2::select(ahead.cmplt(behind), IVec2::ONE, IVec2::NEG_ONE))
    }

    /// When a wave that takes `time` to cross it gets to a cell.
    fn arrival(&self, cell: IVec2, time: f32) -> f32 {
        let (nearer, _) = self.nearer(cell);
        let (first, lag) = (nearer.min_element(), nearer.max_element() - nearer.min_element());
        let later =
            if lag < time { (lag + (2.0 * time * time - lag * lag).sqrt()) / 2.0 } else { time };
        (first + later).max(first.next_up())
    }

    fn downhill(&self, cell: IVec2, at: usize) -> [i8; 2] {
        let (nearer, side) = self.nearer(cell);
        let mut fall = (self.distances[at] - nearer).max(Vec2::ZERO);
        // With a wall or a ridge between the two ways down, it takes the steeper.
        if self.known(cell + side) >= self.distances[at] {
            fall *= if fall.x >= fall.y { Vec2::X } else { Vec2::Y };
        }
        (fall.normalize_or_zero() * side.as_vec2() * FULL).to_array().map(|part| part as i8)
    }
}

impl fmt::Debug for FlowField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FlowField({} x {})", self.size.x, self.size.y)
    }
}
