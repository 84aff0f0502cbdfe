//! A whole number for each cell, in square pages that clones share until one of them writes.

use std::sync::Arc;

use glam::IVec2;

/// The distance of a cell that is closed, or from which no way is known.
pub(super) const FAR: u32 = u32::MAX;
const SIDE: usize = 32;

/// Its cells are those of a grid and a border of one all round.
#[derive(Clone, PartialEq)]
pub(super) struct Distances {
    /// The pages in a row.
    across: usize,
    pages: Vec<Arc<[u32; SIDE * SIDE]>>,
}

impl Distances {
    /// It takes memory only as it is written to.
    pub(super) fn all_far(size: IVec2) -> Distances {
        let [across, down] = size.to_array().map(|side| (side as usize + 2).div_ceil(SIDE));
        let blank = Arc::new([FAR; SIDE * SIDE]);
        Distances { across, pages: vec![blank; across * down] }
    }

    #[inline]
    pub(super) fn get(&self, cell: IVec2) -> u32 {
        let (page, at) = self.place(cell);
        self.pages[page][at]
    }

    #[inline]
    pub(super) fn set(&mut self, cell: IVec2, distance: u32) {
        let (page, at) = self.place(cell);
        Arc::make_mut(&mut self.pages[page])[at] = distance;
    }

    /// Of a cell on the grid: its own number, and those to the east, south, west and north.
    #[inline(always)]
    pub(super) fn cross(&self, cell: IVec2) -> (u32, [u32; 4]) {
        let (page, at) = self.place(cell);
        let (page, inner) = (&*self.pages[page], 1..SIDE - 1);
        if inner.contains(&(at % SIDE)) && inner.contains(&(at / SIDE)) {
            (page[at], [page[at + 1], page[at + SIDE], page[at - 1], page[at - SIDE]])
        } else {
            (page[at], super::bits::DIRECTIONS.map(|way| self.get(cell + way)))
        }
    }

    #[inline(always)]
    fn place(&self, cell: IVec2) -> (usize, usize) {
        let (x, y) = ((cell.x + 1) as usize, (cell.y + 1) as usize);
        (y / SIDE * self.across + x / SIDE, y % SIDE * SIDE + x % SIDE)
    }
}
