//! Building and repairing a flow field, a counted amount at a time.
//!
//! Each cell's distance follows from those of its nearer neighbours, as in fast marching. A cell for
//! which that does not hold waits in a queue, nearest first, as in Lifelong Planning A*. Distances
//! are whole numbers and always above those that they follow from, so only one field satisfies every
//! cell: a repair ends on the very bits that a fresh build does.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fmt;

use glam::IVec2;

use super::bits::DIRECTIONS;
use super::cells::index;
use super::distances::{Distances, FAR};
use super::flow::CELL;
use super::{FlowField, GridSnapshot};

/// With more changed cells than this, a search starts afresh.
const MAX_CHANGED_CELLS: usize = 1 << 16;
const MAX_COST: f32 = 100.0;

/// Builds a [`FlowField`] a counted amount at a time, and repairs it when doors, goals or costs
/// change. A repair visits only the cells whose distance changes, nearest first.
///
/// ```
/// use v4_navigation::{FlowField, FlowSearch, Grid, IVec2};
///
/// let (mut grid, exits) = (Grid::from_fn(200, 200, |_| true)?, [IVec2::ZERO]);
/// let mut search = FlowSearch::new(&grid.snapshot(), &exits);
/// while !search.is_done() {
///     search.advance(4_000, &|_| 1.0); // once a tick
/// }
/// grid.close(IVec2::new(190, 150));
/// search.change(&grid.snapshot(), &exits, []);
/// assert!(search.advance(4_000, &|_| 1.0) < 1_000);
/// assert_eq!(search.field(), &FlowField::new(&grid, exits));
/// # Ok::<(), v4_navigation::InvalidGrid>(())
/// ```
#[derive(Clone)]
pub struct FlowSearch {
    pub(super) field: FlowField,
    cells: GridSnapshot,
    /// Packed, and in order.
    goals: Vec<u32>,
    /// The cells that have changed, and are yet to be looked at.
    changed: Vec<u32>,
    /// Each entry is a distance over a packed cell.
    queue: BinaryHeap<Reverse<u64>>,
}

#[inline]
fn pack(cell: IVec2) -> u32 {
    (cell.y << 16 | cell.x) as u32
}

#[inline]
fn unpack(cell: u32) -> IVec2 {
    IVec2::new((cell & 0xffff) as i32, (cell >> 16) as i32)
}

/// Leaves out those that are off the grid.
fn pack_all(size: IVec2, cells: impl IntoIterator<Item = IVec2>) -> impl Iterator<Item = u32> {
    cells.into_iter().filter(move |cell| index(size, *cell).is_some()).map(pack)
}

impl FlowSearch {
    /// A search toward `goals` that has done no work yet.
    pub fn new(cells: &GridSnapshot, goals: &[IVec2]) -> FlowSearch {
        let (size, cell_size) = (cells.size, cells.cell_size);
        let mut goals = Vec::from_iter(pack_all(size, goals.iter().copied()));
        goals.sort_unstable();
        FlowSearch {
            field: FlowField { size, cell_size, distances: Distances::all_far(size) },
            cells: cells.clone(),
            changed: goals.clone(),
            goals,
            queue: BinaryHeap::new(),
        }
    }

    /// Starts a repair for these cells and goals. `recosted` lists each cell whose cost is not what
    /// it was.
    pub fn change(
        &mut self,
        cells: &GridSnapshot,
        goals: &[IVec2],
        recosted: impl IntoIterator<Item = IVec2>,
    ) {
        let is_alike = (cells.size, cells.cell_size) == (self.cells.size, self.cells.cell_size);
        if is_alike {
            self.changed
                .extend(self.cells.differences(cells).take(MAX_CHANGED_CELLS + 1).map(pack));
        }
        if !is_alike || self.changed.len() > MAX_CHANGED_CELLS {
            *self = FlowSearch::new(cells, goals);
            return;
        }
        let mut goals = Vec::from_iter(pack_all(cells.size, goals.iter().copied()));
        goals.sort_unstable();
        for (some, others) in [(&goals, &self.goals), (&self.goals, &goals)] {
            self.changed.extend(some.iter().filter(|goal| others.binary_search(goal).is_err()));
        }
        self.changed.extend(pack_all(cells.size, recosted));
        (self.cells, self.goals) = (cells.clone(), goals);
    }

    /// Looks at up to `work` cells, each of which takes some tens of nanoseconds, and returns how
    /// many. A metre in a cell counts as `cost` metres, from 1 to 100.
    pub fn advance(&mut self, work: u64, cost: &dyn Fn(IVec2) -> f32) -> u64 {
        for done in 0..work {
            if let Some(cell) = self.changed.pop() {
                self.take_in_change(cell, cost);
            } else if let Some(Reverse(entry)) = self.queue.pop() {
                self.settle(unpack(entry as u32), (entry >> 32) as u32, cost);
            } else {
                return done;
            }
        }
        work
    }

    /// Whether no work is left.
    pub fn is_done(&self) -> bool {
        self.changed.is_empty() && self.queue.is_empty()
    }

    /// The field so far. Until the search is done, a cell may have its old way, or none.
    pub fn field(&self) -> &FlowField {
        &self.field
    }

    fn take_in_change(&mut self, packed: u32, cost: &dyn Fn(IVec2) -> f32) {
        let cell = unpack(packed);
        let (old, is_open) = (self.field.distances.get(cell), self.cells.is_open(cell));
        let new = match is_open && self.goals.binary_search(&packed).is_ok() {
            true => 0,
            false if !is_open || old == 0 => FAR,
            false => old,
        };
        if new != old {
            self.field.distances.set(cell, new);
            DIRECTIONS.into_iter().for_each(|way| self.check(cell + way, cost));
        }
        self.check(cell, cost);
    }

    /// A cell that is too far is given its distance. One that is too near loses it, and gets a new
    /// one when the wave comes by again.
    #[inline]
    fn settle(&mut self, cell: IVec2, key: u32, cost: &dyn Fn(IVec2) -> f32) {
        let (own, around) = self.field.distances.cross(cell);
        if own < key || own == 0 || !self.cells.is_open(cell) {
            return;
        }
        let due = arrival(around, cost(cell));
        if due == own || due.min(own) != key {
            return;
        }
        self.field.distances.set(cell, if due < own { due } else { FAR });
        if due > own && due != FAR {
            self.enqueue(cell, due);
        }
        for (way, distance) in DIRECTIONS.into_iter().zip(around) {
            // No distance follows from one that is as great.
            if distance > key {
                self.check(cell + way, cost);
            }
        }
    }

    /// Queues a cell if its distance does not follow from its neighbours'.
    #[inline]
    fn check(&mut self, cell: IVec2, cost: &dyn Fn(IVec2) -> f32) {
        if self.cells.is_open(cell) {
            let (own, around) = self.field.distances.cross(cell);
            let due = arrival(around, cost(cell));
            if own != 0 && own != due {
                self.enqueue(cell, due.min(own));
            }
        }
    }

    #[inline]
    fn enqueue(&mut self, cell: IVec2, key: u32) {
        self.queue.push(Reverse(u64::from(key) << 32 | u64::from(pack(cell))));
    }
}

/// When a wave gets to a cell, given when it got to the four around it. It is rounded up.
#[inline]
fn arrival([east, south, west, north]: [u32; 4], cost: f32) -> u32 {
    let time = (if cost > 1.0 { cost.min(MAX_COST) } else { 1.0 } * CELL) as u32;
    let (x, y) = (east.min(west), south.min(north));
    let (first, lag) = (x.min(y), x.abs_diff(y));
    if lag >= time {
        return first.saturating_add(time);
    }
    let square = 2 * time * time - lag * lag;
    let root = f64::from(square).sqrt() as u32;
    first.saturating_add((lag + root + u32::from(root * root < square)).div_ceil(2))
}

impl fmt::Debug for FlowSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "FlowSearch({} cells waiting)", self.changed.len() + self.queue.len())
    }
}
