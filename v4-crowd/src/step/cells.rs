//! The neighbour grid. It is only the agents themselves, sorted by cell, so it has no bounds and
//! takes no room where nobody is.

use std::ops::Range;

use glam::Vec2;

use crate::Agent;

/// A row's height in metres, and so the reach of a search of three rows.
pub(super) const ROW: f32 = 1.5;
/// Cells are narrow, so that a search overshoots little along a row.
pub(super) const COLUMNS_IN_REACH: u32 = 4;
const ONE_ROW: u32 = 1 << 16;
/// That of an agent whose place in the order is not known. No position has it.
const UNSORTED: u32 = u32::MAX;
/// A window of no more agents than this is kept, however little of it is used.
const SMALL_WINDOW: usize = 1024;

/// A cell's row over its column, both counted from far out, so that neither is negative.
#[inline]
pub(super) fn key(position: Vec2) -> u32 {
    const MIDDLE: f32 = (ONE_ROW / 2) as f32;
    // Adding 2²³ leaves the nearest whole number in a float's low bits, which is quicker than a cast.
    const WHOLE: f32 = (1 << 23) as f32;
    let cell = position * Vec2::new(COLUMNS_IN_REACH as f32 / ROW, 1.0 / ROW) + (MIDDLE + WHOLE);
    let [column, row] =
        cell.to_array().map(|part| (part.to_bits() % ONE_ROW).clamp(ONE_ROW / 8, ONE_ROW / 8 * 7));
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

#[derive(Debug, Default)]
pub(crate) struct Cells {
    /// Each agent's as of the last sort. They only spare work: the order is the same without them.
    keys: Vec<u32>,
    /// Each agent as its new key over its place.
    entries: Vec<u64>,
    /// For each place, the one that its agent comes from.
    sources: Vec<u32>,
    /// The agents that were last written over.
    window: Vec<Agent>,
}

impl Cells {
    pub(crate) fn keys(&self) -> &[u32] {
        &self.keys
    }

    /// `length` is what is left.
    pub(crate) fn note_swap_remove(&mut self, at: usize, length: usize) {
        self.keys.truncate(length);
        self.keys.get_mut(at).into_iter().for_each(|key| *key = UNSORTED);
    }

    /// A stable sort by cell, which shows each agent to `visit` in its new place. Few change cell
    /// between sorts, so only those are sorted, and then merged with the rest. Returns how many.
    pub(crate) fn sort(
        &mut self,
        agents: &mut [Agent],
        visit: impl FnMut(u32, &mut Agent),
    ) -> usize {
        let (Cells { keys, entries, sources, window }, count) = (self, agents.len());
        resize(keys, count, UNSORTED);
        resize(sources, count, 0);
        // Those who stay fill it from the front, and those who move from the back. A slot is left
        // between for the write that is not kept, so that neither loop has a branch to mispredict.
        resize(entries, count + 1, 0);
        let (mut front, mut back) = (0, count);
        for (at, (agent, old)) in (0..).zip(agents.iter().zip(&*keys)) {
            let new = key(agent.position);
            (entries[front], entries[back]) =
                (u64::from(new) << 32 | at, u64::from(new) << 32 | at);
            (front, back) = (front + usize::from(new == *old), back - usize::from(new != *old));
        }
        entries[front] = u64::MAX;
        entries[front + 1..].sort_unstable_by(|one, other| other.cmp(one));
        let (moved, mut front, mut back) = (count - front, 0, count);
        for (source, key) in sources.iter_mut().zip(keys) {
            let (stayer, mover) = (entries[front], entries[back]);
            (front, back) =
                (front + usize::from(stayer < mover), back - usize::from(stayer >= mover));
            (*source, *key) = (stayer.min(mover) as u32, (stayer.min(mover) >> 32) as u32);
        }
        permute(agents, sources, window, visit);
        moved
    }
}

/// In place and in one sweep: a second list would nearly double the crowd's memory. An agent seldom
/// moves further than a row, so a small `window` holds those that are written over before their turn.
fn permute(
    agents: &mut [Agent],
    sources: &[u32],
    window: &mut Vec<Agent>,
    mut visit: impl FnMut(u32, &mut Agent),
) {
    let furthest =
        (0..).zip(sources).map(|(at, source): (u32, _)| at.saturating_sub(*source)).max();
    let size = (furthest.unwrap_or(0) as usize + 1).next_power_of_two();
    if !(size..=(size * 8).max(SMALL_WINDOW)).contains(&window.len()) {
        *window = vec![Agent::at(Vec2::ZERO); size];
    }
    let mask = window.len() - 1;
    for (at, source) in sources.iter().map(|source| *source as usize).enumerate() {
        if source != at {
            window[at & mask] = agents[at];
            agents[at] = *if source < at { &window[source & mask] } else { &agents[source] };
        }
        visit(at as u32, &mut agents[at]);
    }
}

/// Without doubling its room.
fn resize<T: Clone>(list: &mut Vec<T>, length: usize, filler: T) {
    list.reserve_exact(length.saturating_sub(list.len()));
    list.resize(length, filler);
}
