//! The snapshots that a client has, and the moment among them that it shows.
//!
//! That moment waits whenever it runs out of snapshots, and skips a tick when it has long had some
//! to spare. So it trails the server by what this link needs and no more.

use std::collections::BTreeMap;

use super::bounds::ServerSimulation;
use super::messages::ViewTime;
use super::snapshot::SavedState;
use crate::served::between;
use crate::wire;

const MAX_SNAPSHOTS: usize = 256;
/// The least reserve is taken over this many ticks.
const MEMORY: u32 = 180;
/// The reserve, in ticks, that it keeps, and the one at which it jumps ahead at once.
const RESERVE: u64 = 1;
const FAR_BEHIND: u64 = 45;

pub(super) struct SnapshotBuffer<S> {
    snapshots: BTreeMap<u64, SavedState<S>>,
    /// Those not yet shown, by tick.
    events: BTreeMap<u64, Vec<u8>>,
    shown: u64,
    /// The server will use no older one.
    baseline: u64,
    /// The least reserve of late, and for how many ticks it has been watched.
    least: (u64, u32),
}

impl<S: ServerSimulation> SnapshotBuffer<S> {
    pub(super) fn new() -> Self {
        SnapshotBuffer {
            snapshots: BTreeMap::new(),
            events: BTreeMap::new(),
            shown: 0,
            baseline: 0,
            least: (u64::MAX, 0),
        }
    }

    pub(super) fn newest(&self) -> Option<&SavedState<S>> {
        self.snapshots.values().next_back()
    }

    pub(super) fn baseline(&mut self, tick: u64) -> Option<&SavedState<S>> {
        self.baseline = self.baseline.max(tick);
        self.snapshots.get(&tick)
    }

    /// The tick that it shows.
    pub(super) fn shown(&self) -> u64 {
        self.shown
    }

    /// Each list of `events` has how long before the snapshot's tick it was.
    pub(super) fn add(&mut self, saved: SavedState<S>, events: Vec<(u16, Vec<u8>)>) {
        if self.snapshots.is_empty() {
            self.shown = saved.tick;
        }
        let dated = events
            .into_iter()
            .map(|(back, events)| (saved.tick.saturating_sub(back.into()), events));
        self.events.extend(dated.filter(|(tick, _)| *tick > self.shown));
        self.snapshots.insert(saved.tick, saved);
        let oldest = self.baseline.min(self.view_time().from);
        self.snapshots.retain(|tick, _| *tick >= oldest);
        // The oldest may be the baseline.
        if let Some(&second) =
            self.snapshots.keys().nth(1).filter(|_| self.snapshots.len() > MAX_SNAPSHOTS)
        {
            self.snapshots.remove(&second);
        }
    }

    /// Moves on by about a tick, and returns the events that it passes.
    pub(super) fn advance(&mut self) -> Vec<S::Event> {
        let reserve = self.newest().map_or(0, |it| it.tick.saturating_sub(self.shown));
        self.least = (self.least.0.min(reserve.saturating_sub(1)), self.least.1 + 1);
        let spare = if self.least.1 == MEMORY {
            std::mem::replace(&mut self.least, (u64::MAX, 0)).0
        } else {
            0
        };
        let ticks = if reserve > FAR_BEHIND {
            reserve - RESERVE
        } else {
            1 + spare.saturating_sub(RESERVE).div_ceil(2)
        };
        self.skip(ticks.min(reserve))
    }

    pub(super) fn skip(&mut self, ticks: u64) -> Vec<S::Event> {
        self.shown = self.shown.saturating_add(ticks);
        let passed = self.events.extract_if(..=self.shown, |_, _| true);
        passed
            .flat_map(|(_, events)| wire::decode::<Vec<S::Event>>(&events).unwrap_or_default())
            .collect()
    }

    pub(super) fn view_time(&self) -> ViewTime {
        let from = self.snapshots.range(..=self.shown).next_back().map_or(0, |it| *it.0);
        let to = self.snapshots.range(self.shown..).next().map_or(from, |it| *it.0);
        let [along, span] =
            [self.shown, to].map(|tick| u16::try_from(tick - from).unwrap_or(u16::MAX));
        ViewTime { from, along, span }
    }

    pub(super) fn interpolated(&self, view_time: ViewTime) -> Option<S> {
        let from = &self.snapshots.get(&view_time.from)?.state;
        let to = self.snapshots.get(&view_time.from.saturating_add(view_time.span.into()));
        Some(
            between(from, to.map_or(from, |it| &it.state), view_time.along, view_time.span)
                .into_owned(),
        )
    }
}
