//! Which cells of a grid were open at one moment.

use std::fmt;
use std::sync::Arc;

use glam::IVec2;
use serde::{Deserialize, Serialize, Serializer};

use super::{Grid, InvalidGrid};

/// Of a word that is read from any bit, this many are sure to be there.
const WINDOW: usize = 56;

/// The open cells of a [`Grid`] as they were at one moment, at a bit for each. Unlike a clone, it
/// does not make the grid's next change copy the grid. It is saved as runs of like cells.
#[derive(Clone, PartialEq, Deserialize)]
#[serde(try_from = "Runs")]
pub struct GridSnapshot {
    pub(super) size: IVec2,
    pub(super) cell_size: f32,
    /// The bits in each row. The rows have a closed border all round.
    stride: usize,
    bits: Arc<[u8]>,
}

#[derive(Serialize, Deserialize)]
struct Runs {
    size: [u32; 2],
    cell_size: f32,
    /// Row after row: how many cells are open, how many closed, how many open, and so on.
    runs: Vec<u32>,
}

impl Grid {
    /// The cells that are open now.
    pub fn snapshot(&self) -> GridSnapshot {
        let (bits, stride) = self.cells.bits.eastward();
        GridSnapshot {
            size: self.size,
            cell_size: self.cell_size,
            stride: stride * 8,
            bits: bits.into(),
        }
    }
}

impl GridSnapshot {
    /// Whether a grid has as many cells as this had, and of the same width.
    pub fn fits(&self, grid: &Grid) -> bool {
        (self.size, self.cell_size) == (grid.size, grid.cell_size)
    }

    /// For a cell that is on the grid or next to it.
    #[inline]
    pub(super) fn is_open(&self, cell: IVec2) -> bool {
        let at = self.bit_of(cell);
        self.bits[at / 8] >> (at % 8) & 1 == 1
    }

    /// The cells that are open in only one of two snapshots of one size.
    pub(super) fn differences(&self, other: &GridSnapshot) -> impl Iterator<Item = IVec2> {
        const BLOCK: usize = 256;
        let blocks = self.bits.chunks(BLOCK).zip(other.bits.chunks(BLOCK)).enumerate();
        let bytes =
            blocks.filter(|(_, (own, other))| own != other).flat_map(|(block, (own, other))| {
                (block * BLOCK..).zip(own.iter().zip(other).map(|(own, other)| own ^ other))
            });
        bytes
            .filter(|(_, unlike)| *unlike != 0)
            .flat_map(|(byte, unlike)| {
                (0..8).filter(move |bit| unlike >> bit & 1 == 1).map(move |bit| byte * 8 + bit)
            })
            .map(|at| IVec2::new((at % self.stride) as i32, (at / self.stride) as i32) - 1)
    }

    #[inline]
    fn bit_of(&self, cell: IVec2) -> usize {
        (cell.y + 1) as usize * self.stride + (cell.x + 1) as usize
    }

    fn runs(&self) -> Vec<u32> {
        let (mut runs, mut length) = (Vec::new(), 0);
        for row in 0..self.size.y {
            let mut at = self.bit_of(IVec2::new(0, row));
            let end = at + self.size.x as usize;
            while at < end {
                let word = u64::from_le_bytes(*self.bits[at / 8..].first_chunk().expect("padded"));
                let (word, most) = (word >> (at % 8), WINDOW.min(end - at));
                let unlike = if runs.len().is_multiple_of(2) { !word } else { word };
                let alike = (unlike.trailing_zeros() as usize).min(most);
                (at, length) = (at + alike, length + alike as u32);
                if alike < most {
                    runs.push(std::mem::take(&mut length));
                }
            }
        }
        runs.push(length);
        runs
    }
}

impl Serialize for GridSnapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let size = self.size.to_array().map(|side| side as u32);
        Runs { size, cell_size: self.cell_size, runs: self.runs() }.serialize(serializer)
    }
}

impl TryFrom<Runs> for GridSnapshot {
    type Error = InvalidGrid;

    fn try_from(
        Runs { size: [width, height], cell_size, runs }: Runs,
    ) -> Result<Self, InvalidGrid> {
        let count = Grid::check_size(width, height)?.element_product() as u64;
        if runs.iter().map(|run| u64::from(*run)).sum::<u64>() != count {
            return Err(InvalidGrid::Ragged);
        }
        let mut cells = runs
            .iter()
            .enumerate()
            .flat_map(|(number, run)| std::iter::repeat_n(number.is_multiple_of(2), *run as usize));
        let grid = Grid::from_fn(width, height, |_| cells.next() == Some(true))?;
        Ok(grid.with_cell_size(cell_size)?.snapshot())
    }
}

impl fmt::Debug for GridSnapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GridSnapshot({} x {})", self.size.x, self.size.y)
    }
}
