//! Up to eight agents that lie together in one row of the neighbour grid, and who is around them.

use std::ops::Range;

use super::cells::{self, COLUMNS_IN_REACH};
use super::lanes::WIDTH;

/// It holds until the next sort.
#[derive(Clone, Debug)]
pub(super) struct Batch {
    first: u32,
    length: u32,
    /// The places of all who may be near, in the row before, its own and the row after. Each range has
    /// an even length, and none overlaps another.
    rows: [Range<u32>; 3],
}

impl Batch {
    /// Divides the agents at `places` into batches. `keys` has every agent's cell.
    pub(super) fn divide(keys: &[u32], places: Range<usize>, batches: &mut Vec<Batch>) {
        let least = cells::span(keys[places.start], keys[places.start], -1, COLUMNS_IN_REACH).start;
        let start = keys.partition_point(|key| *key < least) as u32;
        let (mut rows, mut first) = ([(); 3].map(|()| start..start), places.start);
        batches.reserve(places.len() / WIDTH * 9 / 8);
        while let Some(&key) = keys[..places.end].get(first) {
            let own = keys[first..places.end].iter().take(WIDTH);
            let length = own.filter(|other| cells::row(**other) == cells::row(key)).count();
            for (row, near) in (-1..).zip(&mut rows) {
                let span = cells::span(key, keys[first + length - 1], row, COLUMNS_IN_REACH);
                *near =
                    first_from(keys, near.start, span.start)..first_from(keys, near.end, span.end);
            }
            let mut end = 0;
            let even = rows.each_ref().map(|row| {
                let start = row.start.max(end);
                end = start + row.end.saturating_sub(start).next_multiple_of(2);
                start..end
            });
            batches.push(Batch { first: first as u32, length: length as u32, rows: even });
            first += length;
        }
    }

    /// The place of its first agent. A vector that is read from there has others in any lanes past its
    /// last, whose results are not used.
    #[inline(always)]
    pub(super) fn first(&self) -> usize {
        self.first as usize
    }

    #[inline(always)]
    pub(super) fn places(&self) -> Range<usize> {
        self.first()..self.first() + (self.length as usize).min(WIDTH)
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        self.rows.iter().map(|row| row.start as usize..row.end as usize)
    }
}

/// The first place from `at` on whose key is at least `bound`.
#[inline]
fn first_from(keys: &[u32], mut at: u32, bound: u32) -> u32 {
    // Counting a block at a time needs no branch for each key.
    while let Some(block) = keys[at as usize..].first_chunk::<16>() {
        let below = block.iter().map(|key| u32::from(*key < bound)).sum::<u32>();
        at += below;
        if (below as usize) < block.len() {
            return at;
        }
    }
    at + keys[at as usize..].partition_point(|key| *key < bound) as u32
}
