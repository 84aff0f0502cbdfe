//! Keeping peers' clocks together, and choosing how long to delay input.

use std::collections::BTreeMap;
use std::time::Duration;

use v4_core::{Seat, TickPacer, Ticks};

use crate::party::{Node, Party};
use crate::tuning::MOST_LEAD;
use crate::{Notice, Strategy};

const ROLLBACK_DELAY: Ticks = Ticks(2);
/// What lockstep adds to the trip: a tick to the next update, and two for lost pulses.
const SPARE_TICKS: f64 = 3.0;
/// A delay that is too long is cut by a tick no more often than this.
const RELAXING: Duration = Duration::from_secs(2);
/// The weight of each pulse in the estimate of who is ahead.
const SMOOTHING: f64 = 0.05;
/// One who is further ahead than this many ticks slows by a share for each, up to a limit.
const TOLERANCE: f64 = 0.5;
const SLOWING: f64 = 0.03;
const MOST_SLOWING: f64 = 0.15;
/// A shorter stall is not worth a word.
const NOTABLE: Duration = Duration::from_millis(500);

#[derive(Default)]
struct Other {
    present: u64,
    /// How many ticks this peer is ahead of it.
    skew: f64,
}

pub(super) struct Pace {
    pacer: TickPacer,
    others: BTreeMap<Node, Other>,
    fixed_delay: Option<u64>,
    /// The delay, and when it was last needed.
    delay: (u64, Duration),
    /// Since when, and whether that has been told.
    stall: Option<(Duration, bool)>,
}

impl Pace {
    pub(super) fn new(pacer: TickPacer, strategy: Strategy, party: &Party) -> Pace {
        let fixed =
            party.tuning.input_delay.or((strategy == Strategy::Rollback).then_some(ROLLBACK_DELAY));
        let (fixed_delay, (others, delay, stall)) =
            (fixed.map(|it| it.0.min(MOST_LEAD).into()), Default::default());
        Pace { pacer, others, fixed_delay, delay, stall }
    }

    /// How far ahead of `node` this peer seems to itself. Each seems ahead by the time that a pulse
    /// takes, so half the difference between the two views is the truth.
    pub(super) fn lead(&self, node: Node, present: u64) -> i8 {
        let theirs = self.others.get(&node).map_or(0, |it| it.present);
        (i128::from(present) - i128::from(theirs)).clamp(i8::MIN.into(), i8::MAX.into()) as i8
    }

    pub(super) fn hear(
        &mut self,
        from: Node,
        (their_present, their_lead): (u64, i8),
        present: u64,
    ) {
        let other = self.others.entry(from).or_default();
        other.present = other.present.max(their_present);
        let skew = (f64::from(self.lead(from, present)) - f64::from(their_lead)) / 2.0;
        self.others.entry(from).and_modify(|it| it.skew += (skew - it.skew) * SMOOTHING);
    }

    pub(super) fn forget(&mut self, node: Node) {
        self.others.remove(&node);
    }

    pub(super) fn beats(&mut self, now: Duration) -> u32 {
        let ahead = self.others.values().map(|it| it.skew).fold(0.0, f64::max);
        self.pacer.due_at_speed(now, 1.0 - ((ahead - TOLERANCE) * SLOWING).clamp(0.0, MOST_SLOWING))
    }

    pub(super) fn delay(&mut self, party: &Party) -> u64 {
        let ((mean, deviation), (delay, since)) = (party.round_trip(), self.delay);
        let needed =
            (self.pacer.ticks_in(mean / 2 + deviation) + SPARE_TICKS).min(MOST_LEAD.into()) as u64;
        if needed >= delay || party.now >= since + RELAXING {
            self.delay = (needed.max(delay.saturating_sub(1)), party.now);
        }
        self.fixed_delay.unwrap_or(self.delay.0)
    }

    pub(super) fn stall(&mut self, cause: Option<Seat>, party: &mut Party) {
        party.stats.stalls += 1;
        let (since, is_told) = self.stall.get_or_insert((party.now, false));
        if let Some(seat) = cause.filter(|_| !*is_told && party.now >= *since + NOTABLE) {
            *is_told = true;
            party.tell(Notice::Stalled(seat));
        }
    }

    pub(super) fn resume(&mut self, party: &mut Party) {
        if self.stall.take().is_some_and(|(_, is_told)| is_told) {
            party.tell(Notice::Resumed);
        }
    }
}
