//! The grid as a bit for each cell, once for each of the four ways that a line can be read, so that
//! a search looks along 56 cells at a time.

use glam::IVec2;

/// East, south, west and north, with y down.
pub(super) const DIRECTIONS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// Of a word that is read from any bit, this many are sure to be there.
const WINDOW: u32 = 56;

#[derive(Clone)]
pub(super) struct Bits {
    size: IVec2,
    /// For each way, lines in which a set bit is an open cell, with a closed border all round.
    planes: [Vec<u8>; 4],
    /// The bytes in each way's lines.
    strides: [usize; 4],
}

impl Bits {
    pub(super) fn all_open(size: IVec2) -> Bits {
        let strides =
            [size.x, size.y, size.x, size.y].map(|length| (length as usize + 2).div_ceil(8));
        let planes = [0, 1, 2, 3]
            .map(|way| vec![0; strides[way] * (size[1 - way % 2] as usize + 2) + size_of::<u64>()]);
        let mut bits = Bits { size, planes, strides };
        (0..size.y).for_each(|y| (0..size.x).for_each(|x| bits.toggle(IVec2::new(x, y))));
        bits
    }

    /// The rows from west to east, and the bytes in each.
    pub(super) fn eastward(&self) -> (&[u8], usize) {
        (&self.planes[0], self.strides[0])
    }

    pub(super) fn toggle(&mut self, cell: IVec2) {
        for way in 0..DIRECTIONS.len() {
            let at = self.bit_of(cell, way);
            self.planes[way][at / 8] ^= 1 << (at % 8);
        }
    }

    /// From `cell` along a way: how many steps it is to the first cell beside which a wall ends, or
    /// else to the first closed cell, and whether it is the former.
    #[inline]
    pub(super) fn scan(&self, cell: IVec2, way: usize) -> (i32, bool) {
        let (plane, stride, mut at) =
            (&self.planes[way], self.strides[way], self.bit_of(cell, way));
        let mut steps = 0;
        loop {
            let line = |byte: usize| {
                u64::from_le_bytes(*plane[byte..].first_chunk().expect("padded")) >> (at % 8)
            };
            let [one, own, other] = [at / 8 - stride, at / 8, at / 8 + stride].map(line);
            // Bit n stands for the cell n + 1 steps on.
            let wall_ends = (one >> 1 & !one) | (other >> 1 & !other);
            let (open, first) = (own >> 1, (wall_ends | !(own >> 1)).trailing_zeros());
            if first < WINDOW {
                return (steps + first as i32 + 1, open >> first & 1 == 1);
            }
            (at, steps) = (at + WINDOW as usize, steps + WINDOW as i32);
        }
    }

    #[inline]
    fn bit_of(&self, cell: IVec2, way: usize) -> usize {
        let (along, across, length) = if way.is_multiple_of(2) {
            (cell.x, cell.y, self.size.x)
        } else {
            (cell.y, cell.x, self.size.y)
        };
        let along = if way < 2 { along + 1 } else { length - along };
        (across + 1) as usize * self.strides[way] * 8 + along as usize
    }
}
