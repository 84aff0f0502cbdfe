//! The neighbour grid. It is only the agents themselves, sorted by cell, so it has no bounds and
//! takes no room where nobody is.

use std::ops::Range;

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{LONGEST_STEP, Sorter};
use crate::{Agent, Execution};

/// A row's height in metres, and so the reach of a search of three rows.
pub(super) const ROW: f32 = 1.5;
/// Cells are narrow, so that a search overshoots little along a row.
pub(super) const COLUMNS_IN_REACH: u32 = 4;
const ONE_ROW: u32 = 1 << 16;
/// The rows and the columns that a position can have.
const LINES: std::ops::RangeInclusive<u32> = ONE_ROW / 8..=ONE_ROW / 8 * 7;
/// More than a key can be off by, in metres.
const ROUNDING: f32 = 0.01;
/// That of an agent whose place in the order is not known. No position has it.
pub(super) const UNSORTED: u32 = u32::MAX;

/// A cell's row over its column, both counted from far out, so that neither is negative.
#[inline]
pub(crate) fn key(position: Vec2) -> u32 {
    const MIDDLE: f32 = (ONE_ROW / 2) as f32;
    // Adding 2²³ leaves the nearest whole number in a float's low bits, which is quicker than a cast.
    const WHOLE: f32 = (1 << 23) as f32;
    let cell = position * Vec2::new(COLUMNS_IN_REACH as f32 / ROW, 1.0 / ROW) + (MIDDLE + WHOLE);
    let [column, row] =
        cell.to_array().map(|part| (part.to_bits() % ONE_ROW).clamp(*LINES.start(), *LINES.end()));
    row * ONE_ROW + column
}

#[inline]
pub(super) fn row(key: u32) -> u32 {
    key / ONE_ROW
}

/// The keys from `first` to `last` of one row, moved by `rows` and widened by `columns` each way.
#[inline]
pub(super) fn span(first: u32, last: u32, rows: i32, columns: u32) -> Range<u32> {
    let moved = |key: u32| key.wrapping_add_signed(rows * ONE_ROW as i32);
    moved(first) - columns..moved(last) + columns + 1
}

/// Each agent's cell as of the last sort, which serves until someone may have gone too far from its.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cells {
    keys: Vec<u32>,
    /// How much further anyone can go before it might touch one who is out of reach, in metres. It is
    /// zero once an agent has come, gone or jumped.
    room: f32,
}

impl Cells {
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys
    }

    /// Whether they will serve for one more step.
    pub(crate) fn are_fresh(&self) -> bool {
        self.room > LONGEST_STEP * 1.1
    }

    pub(crate) fn note_travel(&mut self, metres: f32) {
        self.room = (self.room - metres).max(0.0);
    }

    pub(crate) fn note_jump(&mut self) {
        self.room = 0.0;
    }

    /// `length` is what is left.
    pub(crate) fn note_swap_remove(&mut self, at: usize, length: usize) {
        self.keys.truncate(length);
        self.keys.get_mut(at).into_iter().for_each(|key| *key = UNSORTED);
        self.note_jump();
    }

    /// The places of all who were within a row's height of a point at the last sort, and some more.
    pub(crate) fn near(&self, point: Vec2) -> impl Iterator<Item = Range<usize>> {
        let (own, first_from) = (key(point), |bound| self.keys.partition_point(|key| *key < bound));
        let spans = (-1..=1).map(move |rows| span(own, own, rows, COLUMNS_IN_REACH));
        spans.map(move |span| first_from(span.start)..first_from(span.end))
    }

    /// Whether they could be those of so many agents.
    pub(crate) fn are_valid(&self, agents: usize) -> bool {
        let known = || self.keys.iter().filter(|key| **key != UNSORTED);
        known().is_sorted()
            && known().all(|key| [row(*key), key % ONE_ROW].iter().all(|part| LINES.contains(part)))
            && (0.0..=ROW / 2.0).contains(&self.room)
            && (self.room == 0.0 || (known().count() == agents && self.keys.len() == agents))
    }

    /// Sorts the agents by cell, and keeps the order within each. Returns how many changed cell.
    pub(crate) fn sort(
        &mut self,
        agents: &mut [Agent],
        sorter: &mut Sorter,
        execution: Execution,
    ) -> usize {
        let (moved, widest) = sorter.sort(agents, &mut self.keys, execution);
        self.room = ROW / 2.0 - ROUNDING - widest;
        moved
    }
}
