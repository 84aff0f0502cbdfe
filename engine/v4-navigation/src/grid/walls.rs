//! The walls around one cell.

use glam::IVec2;

/// Which of nine cells are closed: one cell of a [`Grid`](crate::Grid), and those around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walls(u16);

impl Walls {
    pub(super) const AROUND: [IVec2; 9] = {
        let (mut offsets, mut at) = ([IVec2::ZERO; 9], 0);
        while at < 9 {
            offsets[at] = IVec2::new(at as i32 % 3 - 1, at as i32 / 3 - 1);
            at += 1;
        }
        offsets
    };

    pub(super) fn of_border(cell: IVec2, size: IVec2) -> Walls {
        let is_outside = |offset: &IVec2| {
            (cell + offset).cmplt(IVec2::ZERO).any() || (cell + offset).cmpge(size).any()
        };
        Walls(
            Walls::AROUND
                .iter()
                .filter(|offset| is_outside(offset))
                .map(|offset| bit(*offset))
                .sum(),
        )
    }

    pub(super) fn toggle(&mut self, offset: IVec2) {
        self.0 ^= bit(offset);
    }

    /// Whether all nine cells are open.
    #[inline]
    pub fn are_none(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn is_open(self) -> bool {
        !self.has(IVec2::ZERO)
    }

    /// Whether the cell at this offset, from −1 to 1 on each axis, is closed.
    #[inline]
    pub fn has(self, offset: IVec2) -> bool {
        self.0 & bit(offset) != 0
    }
}

#[inline]
fn bit(offset: IVec2) -> u16 {
    1 << (offset.y * 3 + offset.x + 4)
}
