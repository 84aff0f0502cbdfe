//! Shortest paths, by jump point search: A* that stops only where a wall ends.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use glam::IVec2;
use serde::{Deserialize, Serialize};

use super::Grid;
use super::bits::DIRECTIONS;

/// Costs are whole numbers, so that no rounding prefers a longer path. These two are a convergent
/// of √2, right to 1 part in 10¹¹.
const STRAIGHT: u64 = 195_025;
const DIAGONAL: u64 = 275_807;
/// The open list's keys are a cost over a node's number, of which there are no more than cells.
const NODE_BITS: u32 = 24;
/// So many looks along 64 cells of a line count as one unit of work, as does each node.
const SCANS_PER_WORK: u64 = 8;

/// A shortest path between two cells, by straight and diagonal steps that cut no corner.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Path(Vec<IVec2>);

impl Path {
    /// The path's first cell, each cell at which it turns, and its last.
    pub fn corners(&self) -> &[IVec2] {
        &self.0
    }

    /// Every cell on the path, in order.
    pub fn cells(&self) -> impl Iterator<Item = IVec2> {
        let leg = |&[from, to]: &[IVec2; 2]| {
            (0..from.chebyshev_distance(to) as i32).map(move |n| from + (to - from).signum() * n)
        };
        self.0.array_windows().flat_map(leg).chain(self.0.last().copied())
    }

    /// The path's length in cells: 1 for a straight step, and √2 for a diagonal.
    pub fn length(&self) -> f64 {
        let steps = self.0.array_windows().map(|[from, to]| split(*to - *from)).sum::<IVec2>();
        f64::from(steps.x) + f64::from(steps.y) * SQRT_2
    }
}

/// How many straight steps cover an offset, and how many diagonal ones.
#[inline]
fn split(offset: IVec2) -> IVec2 {
    let (short, long) = (offset.abs().min_element(), offset.abs().max_element());
    IVec2::new(long - short, short)
}

#[inline]
fn cost(offset: IVec2) -> u64 {
    let steps = split(offset);
    steps.x as u64 * STRAIGHT + steps.y as u64 * DIAGONAL
}

/// A cell where a path may turn. It is reached from its parent by diagonal steps and then straight ones.
#[derive(Clone, Copy, Debug)]
struct Node {
    cell: IVec2,
    cost: u64,
    parent: u32,
    /// The way of those straight steps.
    way: u8,
    is_closed: bool,
}

/// Reusable memory for path searches, which saves allocating it for each. It needs no preparation
/// for a grid, and none again when a door opens.
#[derive(Clone, Debug, Default)]
pub struct Pathfinder {
    nodes: Vec<Node>,
    /// Each cell's node. It is never cleared: an entry counts only if that node has this cell.
    node_at: Vec<u32>,
    open: BinaryHeap<Reverse<u64>>,
    goal: IVec2,
    /// How much more the search may do.
    work_left: u64,
}

/// A search was stopped before it knew whether there is a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search ran out of work")]
pub struct OutOfWork;

impl Grid {
    /// Finds a shortest path; `None` if either cell is closed or nothing joins them. For many
    /// searches, reuse a [`Pathfinder`].
    pub fn path(&self, from: IVec2, to: IVec2) -> Option<Path> {
        Pathfinder::default().find(self, from, to)
    }
}

impl Pathfinder {
    /// Finds a shortest path; `None` if either cell is closed or nothing joins them.
    pub fn find(&mut self, grid: &Grid, from: IVec2, to: IVec2) -> Option<Path> {
        self.find_within(grid, from, to, &mut { u64::MAX }).ok()?
    }

    /// As [`find`](Self::find), but gives up once it has used all of `work`, of which each unit
    /// takes some tens of nanoseconds. What it has not used is left there.
    pub fn find_within(
        &mut self,
        grid: &Grid,
        from: IVec2,
        to: IVec2,
        work: &mut u64,
    ) -> Result<Option<Path>, OutOfWork> {
        self.work_left = work.saturating_mul(SCANS_PER_WORK);
        let path = self.search(grid, from, to, u64::MAX);
        *work = self.work_left / SCANS_PER_WORK;
        if self.work_left == 0 { Err(OutOfWork) } else { Ok(path) }
    }

    /// As [`find`](Self::find), for a path of no more than so many cells' length.
    pub(super) fn find_short(
        &mut self,
        grid: &Grid,
        from: IVec2,
        to: IVec2,
        cells: f32,
    ) -> Option<Path> {
        self.work_left = u64::MAX;
        self.search(grid, from, to, (cells * STRAIGHT as f32) as u64)
    }

    fn search(&mut self, grid: &Grid, from: IVec2, to: IVec2, longest: u64) -> Option<Path> {
        if !grid.is_open(from) || !grid.is_open(to) {
            return None;
        }
        if self.node_at.len() < grid.size.element_product() as usize {
            self.node_at = vec![0; grid.size.element_product() as usize];
        }
        self.nodes.clear();
        self.open.clear();
        self.goal = to;
        self.reach(grid, Node { cell: from, cost: 0, parent: 0, way: 0, is_closed: false });
        while let Some(Reverse(key)) =
            self.open.pop().filter(|key| self.work_left > 0 && key.0 >> NODE_BITS <= longest)
        {
            self.work_left = self.work_left.saturating_sub(SCANS_PER_WORK);
            let number = (!key & ((1 << NODE_BITS) - 1)) as u32;
            let node = &mut self.nodes[number as usize];
            if node.cell == to {
                return Some(self.trace(number));
            } else if !std::mem::replace(&mut node.is_closed, true) {
                self.expand(grid, number);
            }
        }
        None
    }

    fn expand(&mut self, grid: &Grid, number: u32) {
        let Node { cell, way, .. } = self.nodes[number as usize];
        let way = usize::from(way);
        if number == 0 {
            for way in 0..DIRECTIONS.len() {
                self.go_straight(grid, number, cell, way);
                self.go_diagonally(grid, number, [way, (way + 1) % DIRECTIONS.len()]);
            }
            return;
        }
        self.go_straight(grid, number, cell, way);
        let walls = grid.walls_at(index(grid, cell));
        for side in [1, 3].map(|turn| (way + turn) % DIRECTIONS.len()) {
            if walls.has(DIRECTIONS[side] - DIRECTIONS[way]) && !walls.has(DIRECTIONS[side]) {
                self.go_straight(grid, number, cell, side);
                self.go_diagonally(grid, number, [way, side]);
            }
        }
    }

    /// No cell of a diagonal becomes a node: what the lines from it find hangs on `parent` itself.
    fn go_diagonally(&mut self, grid: &Grid, parent: u32, [one, other]: [usize; 2]) {
        let (mut cell, step) =
            (self.nodes[parent as usize].cell, DIRECTIONS[one] + DIRECTIONS[other]);
        while self.work_left > 0 {
            let walls = grid.walls_at(index(grid, cell));
            if walls.has(DIRECTIONS[one]) | walls.has(DIRECTIONS[other]) | walls.has(step) {
                return;
            }
            cell += step;
            if cell == self.goal {
                return self.reach_from(grid, parent, cell, one);
            }
            self.go_straight(grid, parent, cell, one);
            self.go_straight(grid, parent, cell, other);
        }
    }

    #[inline(always)]
    fn go_straight(&mut self, grid: &Grid, parent: u32, from: IVec2, way: usize) {
        let ((steps, is_turn), to_goal) = (grid.cells.bits.scan(from, way), self.goal - from);
        self.work_left = self.work_left.saturating_sub(1 + steps as u64 / 64);
        if to_goal.perp_dot(DIRECTIONS[way]) == 0
            && (1..=steps).contains(&to_goal.dot(DIRECTIONS[way]))
        {
            self.reach_from(grid, parent, self.goal, way);
        } else if is_turn {
            self.reach_from(grid, parent, from + DIRECTIONS[way] * steps, way);
        }
    }

    fn reach_from(&mut self, grid: &Grid, parent: u32, cell: IVec2, way: usize) {
        let from = &self.nodes[parent as usize];
        self.reach(
            grid,
            Node {
                cell,
                cost: from.cost + cost(cell - from.cell),
                parent,
                way: way as u8,
                is_closed: false,
            },
        );
    }

    fn reach(&mut self, grid: &Grid, node: Node) {
        let number = &mut self.node_at[index(grid, node.cell)];
        match self.nodes.get_mut(*number as usize).filter(|known| known.cell == node.cell) {
            Some(known) if known.cost <= node.cost => return,
            Some(known) => *known = node,
            None => {
                *number = self.nodes.len() as u32;
                self.nodes.push(node);
            }
        }
        // Of equal estimates the newest goes first, since it is likely the furthest on.
        let estimate = (node.cost + cost(self.goal - node.cell)).min(u64::MAX >> NODE_BITS);
        self.open
            .push(Reverse(estimate << NODE_BITS | u64::from(!*number) & ((1 << NODE_BITS) - 1)));
    }

    fn trace(&self, mut number: u32) -> Path {
        let mut corners = vec![self.goal];
        while number != 0 {
            let Node { cell, parent, .. } = self.nodes[number as usize];
            let from = self.nodes[parent as usize].cell;
            for corner in [from + (cell - from).signum() * split(cell - from).y, from] {
                match corners[..] {
                    [.., last] if last == corner => {}
                    [.., before, ref mut last]
                        if (*last - before).signum() == (corner - *last).signum() =>
                    {
                        *last = corner
                    }
                    _ => corners.push(corner),
                }
            }
            number = parent;
        }
        corners.reverse();
        Path(corners)
    }
}

/// Of a cell that is on the grid.
#[inline]
fn index(grid: &Grid, cell: IVec2) -> usize {
    (cell.y * grid.size.x + cell.x) as usize
}
