//! The grid: its cells, its coordinates and its saved form.

use std::fmt;
use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{StateHash, mix_bits};

use super::Walls;
use super::bits::Bits;

const MAX_SIDE: u32 = 4096;
/// In metres.
const MAX_WIDTH: f32 = 8192.0;
const MIN_CELL_SIZE: f32 = 0.25;

/// A navigation grid of square cells, each open (walkable) or closed. Cell (0, 0) has its corner at
/// the origin, and all that is off the grid is closed. Clones share their cells until one is
/// changed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "WrittenGrid", into = "WrittenGrid")]
pub struct Grid {
    pub(super) size: IVec2,
    pub(super) cell_size: f32,
    cells_per_metre: f32,
    /// Of the size and the closed cells, whatever the order in which they were closed.
    fingerprint: u64,
    pub(super) cells: Arc<Cells>,
}

#[derive(Clone)]
pub(super) struct Cells {
    /// Row by row.
    pub(super) walls: Vec<Walls>,
    pub(super) bits: Bits,
}

/// Why a grid cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidGrid {
    /// The width or the height, given here in cells, is out of range.
    #[error("a grid is 1 to {MAX_SIDE} cells each way, not {0} x {1}")]
    Size(u32, u32),
    /// The cell size, given here in metres, is too small or makes the grid too wide.
    #[error(
        "a cell is at least {MIN_CELL_SIZE} m, and a grid at most {MAX_WIDTH} m across; {0} m will not do"
    )]
    CellSize(f32),
    /// The rows differ in length.
    #[error("the rows of a grid must all be as long")]
    Ragged,
}

impl Grid {
    /// A grid of 1 m cells, up to 4,096 each way, with `is_open` saying which are walkable.
    pub fn from_fn(
        width: u32,
        height: u32,
        mut is_open: impl FnMut(IVec2) -> bool,
    ) -> Result<Grid, InvalidGrid> {
        let size = Grid::check_size(width, height)?;
        let walls = (0..size.element_product())
            .map(|at| Walls::of_border(IVec2::new(at % size.x, at / size.x), size));
        let cells = Arc::new(Cells { walls: walls.collect(), bits: Bits::all_open(size) });
        let fingerprint = StateHash::of(&size).bits();
        let mut grid = Grid { size, cell_size: 1.0, cells_per_metre: 1.0, fingerprint, cells };
        grid.all_cells().filter(|cell| !is_open(*cell)).for_each(|cell| _ = grid.close(cell));
        Ok(grid)
    }

    /// Sets the width of each cell, in metres.
    pub fn with_cell_size(self, metres: f32) -> Result<Grid, InvalidGrid> {
        let fits = metres >= MIN_CELL_SIZE && metres * self.size.max_element() as f32 <= MAX_WIDTH;
        fits.then_some(Grid { cell_size: metres, cells_per_metre: 1.0 / metres, ..self })
            .ok_or(InvalidGrid::CellSize(metres))
    }

    /// The grid's width and height, in cells.
    #[inline]
    pub fn size(&self) -> IVec2 {
        self.size
    }

    /// The width of one cell, in metres.
    #[inline]
    pub fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// The cell that a point is in.
    #[inline]
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        // Truncating and then correcting is much quicker than `floor` on processors that lack it.
        let exact = point * self.cells_per_metre;
        let towards_zero = exact.as_ivec2();
        towards_zero.saturating_sub(IVec2::from(exact.cmplt(towards_zero.as_vec2())))
    }

    /// The position of a cell's centre, in metres.
    #[inline]
    pub fn center(&self, cell: IVec2) -> Vec2 {
        (cell.as_vec2() + 0.5) * self.cell_size
    }

    /// Whether a cell can be walked on.
    #[inline]
    pub fn is_open(&self, cell: IVec2) -> bool {
        self.index(cell).is_some_and(|at| self.cells.walls[at].is_open())
    }

    /// Every walkable cell, row by row.
    pub fn open_cells(&self) -> impl Iterator<Item = IVec2> {
        self.all_cells().filter(|cell| self.is_open(*cell))
    }

    /// Makes a cell walkable, as when a door opens. Returns false if it was open, or is off the
    /// grid.
    pub fn open(&mut self, cell: IVec2) -> bool {
        !self.is_open(cell) && self.toggle(cell)
    }

    /// Blocks a cell. Returns false if it was closed.
    pub fn close(&mut self, cell: IVec2) -> bool {
        self.is_open(cell) && self.toggle(cell)
    }

    /// A number that changes whenever the cells or their size do, and is equal for equal grids.
    #[inline]
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint ^ u64::from(self.cell_size.to_bits())
    }

    /// The point's own cell if that is open, and otherwise the open cell whose centre is nearest.
    pub fn nearest_open(&self, point: Vec2) -> Option<IVec2> {
        let (own, mut best) =
            (self.cell_at(point).clamp(IVec2::ZERO, self.size - 1), None::<(f32, IVec2)>);
        for ring in 0..self.size.max_element() {
            if best.is_some_and(|(distance, _)| {
                ring == 1 || distance < (ring - 1) as f32 * self.cell_size
            }) {
                break;
            }
            let sides = (-ring..=ring)
                .flat_map(|along| [(along, -ring), (along, ring), (-ring, along), (ring, along)]);
            for cell in
                sides.map(|offset| own + IVec2::from(offset)).filter(|cell| self.is_open(*cell))
            {
                let from = point.clamp(Vec2::ZERO, self.size.as_vec2() * self.cell_size);
                let distance = self.center(cell).distance(from);
                best = best.filter(|(least, _)| *least <= distance).or(Some((distance, cell)));
            }
        }
        best.map(|(_, cell)| cell)
    }

    /// Which cells are closed around this one; `None` if it is off the grid.
    #[inline]
    pub fn walls(&self, cell: IVec2) -> Option<Walls> {
        self.index(cell).map(|at| self.walls_at(at))
    }

    /// A cell's number, counted row by row; `None` if it is off the grid.
    #[inline]
    pub(super) fn index(&self, cell: IVec2) -> Option<usize> {
        index(self.size, cell)
    }

    #[inline]
    pub(super) fn walls_at(&self, index: usize) -> Walls {
        self.cells.walls[index]
    }

    pub(super) fn check_size(width: u32, height: u32) -> Result<IVec2, InvalidGrid> {
        let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
        fits.then_some(IVec2::new(width as i32, height as i32))
            .ok_or(InvalidGrid::Size(width, height))
    }

    fn all_cells(&self) -> impl Iterator<Item = IVec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| IVec2::new(x, y)))
    }

    fn toggle(&mut self, cell: IVec2) -> bool {
        let Some(own) = self.index(cell) else { return false };
        let around = Walls::AROUND.map(|offset| self.index(cell - offset));
        let cells = Arc::make_mut(&mut self.cells);
        cells.bits.toggle(cell);
        for (offset, at) in Walls::AROUND.into_iter().zip(around) {
            at.into_iter().for_each(|at| cells.walls[at].toggle(offset));
        }
        self.fingerprint ^= mix_bits(own as u64 + 1);
        true
    }
}

#[inline]
pub(super) fn index(size: IVec2, cell: IVec2) -> Option<usize> {
    let is_inside = (cell.x as u32) < size.x as u32 && (cell.y as u32) < size.y as u32;
    is_inside.then(|| (cell.y * size.x + cell.x) as usize)
}

impl PartialEq for Grid {
    fn eq(&self, other: &Grid) -> bool {
        (self.size, self.cell_size) == (other.size, other.cell_size)
            && self.cells.walls == other.cells.walls
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({} x {} cells of {} m)", self.size.x, self.size.y, self.cell_size)
    }
}

#[derive(Serialize, Deserialize)]
struct WrittenGrid {
    cell_size: f32,
    /// `.` is open.
    rows: Vec<String>,
}

impl From<Grid> for WrittenGrid {
    fn from(grid: Grid) -> WrittenGrid {
        let row = |cells: &[Walls]| {
            cells.iter().map(|cell| if cell.is_open() { '.' } else { '@' }).collect()
        };
        WrittenGrid {
            cell_size: grid.cell_size,
            rows: grid.cells.walls.chunks(grid.size.x as usize).map(row).collect(),
        }
    }
}

impl TryFrom<WrittenGrid> for Grid {
    type Error = InvalidGrid;

    fn try_from(WrittenGrid { cell_size, rows }: WrittenGrid) -> Result<Grid, InvalidGrid> {
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(InvalidGrid::Ragged);
        }
        let is_open = |cell: IVec2| rows[cell.y as usize].as_bytes()[cell.x as usize] == b'.';
        Grid::from_fn(width as u32, rows.len() as u32, is_open)?.with_cell_size(cell_size)
    }
}
