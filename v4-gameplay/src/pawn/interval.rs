//! Times that repeat. Each carries its fraction of a tick over, so a rate holds exactly.

use v4_core::{Seconds, Tick, TickRate, Ticks};

use crate::Time;

/// Parts of a tick. Every number up to 10 divides it, so the usual rates are exact.
pub(super) const SUBTICKS: u64 = 5040;
const MAX_BEATS_IN_A_TICK: u64 = 100;

pub(super) fn in_subticks(rate: TickRate, time: Seconds) -> u64 {
    (f64::from(time.0) * f64::from(rate.hertz()) * SUBTICKS as f64 + 0.5) as u64
}

/// The ticks of a duration that holds pulses or hits, `interval` apart. Where a formula scales both,
/// their rounding errors differ, so the duration gets a fiftieth of a tick to keep its last beat.
pub(super) fn span_of_beats(rate: TickRate, duration: Seconds, interval: &Time) -> Ticks {
    let is_scaled = interval.0.constant().is_none() && duration.0 > 0.0;
    rate.ticks(Seconds(duration.0 + if is_scaled { 0.02 / rate.hertz() as f32 } else { 0.0 }))
}

/// The tick of the next pulse or hit, and by how many subticks its exact time is later than that tick.
/// `carry` is the same for the one that came `now`. An interval shorter than a tick may give `now` again.
#[inline]
pub(super) fn next_beat(rate: TickRate, interval: Seconds, now: Tick, carry: i16) -> (Tick, i16) {
    let (least, most) = (SUBTICKS.div_ceil(MAX_BEATS_IN_A_TICK), u64::from(u32::MAX) * SUBTICKS);
    let interval = in_subticks(rate, interval).clamp(least, most);
    let exact = interval as i64 + i64::from(carry);
    // It goes to the nearest tick, as a duration does, but is never early by half an interval.
    let slack = (interval.min(SUBTICKS) / 2 - 1) as i64;
    let ticks = ((exact - slack).max(0) as u64).div_ceil(SUBTICKS);
    (
        now + Ticks(u32::try_from(ticks).unwrap_or(u32::MAX)),
        (exact - (ticks * SUBTICKS) as i64) as i16,
    )
}
