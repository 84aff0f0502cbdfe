//! Keeping peers' clocks together, and choosing how long to delay input.

use std::collections::BTreeMap;
use std::time::Duration;

use v4_core::{Seat, TickPacer, Ticks};

use crate::connections::{Connections, NodeId};
use crate::tuning::MAX_LEAD;
use crate::{Notice, Strategy};

const ROLLBACK_DELAY: Ticks = Ticks(2);
/// What lockstep adds to the trip: a tick to the next update, and two for lost input packets.
const SPARE_TICKS: f64 = 3.0;
/// A delay that has been too long for this time is cut to the most that was needed in it.
const DELAY_MEMORY: Duration = Duration::from_secs(2);
/// The weight of each input packet in the estimate of who is ahead.
const SMOOTHING: f64 = 0.05;
/// One who is further ahead than this many ticks slows by a share for each, up to a limit.
const TOLERANCE: f64 = 0.5;
const SLOWING: f64 = 0.03;
const MAX_SLOWING: f64 = 0.15;
/// A shorter stall is not worth a word.
const STALL_NOTICE_DELAY: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Other {
    present: u64,
    /// How many ticks this peer is ahead of it.
    skew: f64,
}

pub(super) struct TimeSync {
    pacer: TickPacer,
    others: BTreeMap<NodeId, Other>,
    fixed_delay: Option<u64>,
    /// The delay, and when it was last needed.
    delay: (u64, Duration),
    /// The most that has been needed since.
    needed: u64,
    /// Since when, and whether that has been told.
    stall: Option<(Duration, bool)>,
}

impl TimeSync {
    pub(super) fn new(pacer: TickPacer, strategy: Strategy, connections: &Connections) -> TimeSync {
        let fixed = connections
            .tuning
            .input_delay
            .or((strategy == Strategy::Rollback).then_some(ROLLBACK_DELAY));
        let (fixed_delay, (others, delay, stall)) =
            (fixed.map(|it| it.0.min(MAX_LEAD).into()), Default::default());
        TimeSync { pacer, others, fixed_delay, delay, needed: 0, stall }
    }

    /// How far ahead of `node` this peer seems to itself. Each seems ahead by the time that an
    /// input packet takes, so half the difference between the two views is the truth.
    pub(super) fn lead(&self, node: NodeId, present: u64) -> i8 {
        let theirs = self.others.get(&node).map_or(0, |it| it.present);
        (i128::from(present) - i128::from(theirs)).clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }

    pub(super) fn receive(
        &mut self,
        from: NodeId,
        (their_present, their_lead): (u64, i8),
        present: u64,
    ) {
        let other = self.others.entry(from).or_default();
        other.present = other.present.max(their_present);
        let skew = (f64::from(self.lead(from, present)) - f64::from(their_lead)) / 2.0;
        self.others.entry(from).and_modify(|it| it.skew += (skew - it.skew) * SMOOTHING);
    }

    pub(super) fn forget(&mut self, node: NodeId) {
        self.others.remove(&node);
    }

    pub(super) fn ticks(&mut self, now: Duration) -> u32 {
        let ahead = self.others.values().map(|it| it.skew).fold(0.0, f64::max);
        self.pacer.due_at_speed(now, 1.0 - ((ahead - TOLERANCE) * SLOWING).clamp(0.0, MAX_SLOWING))
    }

    pub(super) fn delay(&mut self, connections: &Connections) -> u64 {
        let ((mean, deviation), (delay, since)) = (connections.round_trip(), self.delay);
        let needed =
            (self.pacer.ticks_in(mean / 2 + deviation) + SPARE_TICKS).min(MAX_LEAD.into()) as u64;
        self.needed = self.needed.max(needed);
        if needed >= delay || connections.now >= since + DELAY_MEMORY {
            self.delay = (std::mem::take(&mut self.needed), connections.now);
        }
        self.fixed_delay.unwrap_or(self.delay.0)
    }

    pub(super) fn stall(&mut self, cause: Option<Seat>, connections: &mut Connections) {
        connections.stats.stalls += 1;
        let (since, is_told) = self.stall.get_or_insert((connections.now, false));
        if let Some(seat) =
            cause.filter(|_| !*is_told && connections.now >= *since + STALL_NOTICE_DELAY)
        {
            *is_told = true;
            connections.notify(Notice::Stalled(seat));
        }
    }

    pub(super) fn resume(&mut self, connections: &mut Connections) {
        if self.stall.take().is_some_and(|(_, is_told)| is_told) {
            connections.notify(Notice::Resumed);
        }
    }
}
