//! How many ticks are due, so that there are 60 a second however often the window wakes.

use std::time::{Duration, Instant};

use v4_core::TickRate;

pub(super) const TICK: Duration =
    Duration::from_nanos(1_000_000_000 / TickRate::DEFAULT.hertz() as u64);
/// After a longer stall, the game goes on from where it was and does not race to catch up.
const MOST_CATCH_UP: u32 = 5;

pub(super) struct Pacer(Instant);

impl Pacer {
    pub(super) fn new(now: Instant) -> Pacer {
        Pacer(now)
    }

    pub(super) fn due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.0) else { return 0 };
        if late > TICK * MOST_CATCH_UP {
            self.0 = now + TICK;
            return 1;
        }
        let ticks = (late.as_nanos() / TICK.as_nanos()) as u32 + 1;
        self.0 += TICK * ticks;
        ticks
    }

    pub(super) fn next(&self) -> Instant {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_refresh_rate() {
        for hertz in [24, 30, 50, 60, 75, 144, 240] {
            let start = crate::clock::now();
            let mut pacer = Pacer::new(start + TICK / 2);
            let wakes =
                (0..=10 * hertz).map(|frame| start + Duration::from_secs(1) * frame / hertz);
            assert_eq!(wakes.map(|now| pacer.due(now)).sum::<u32>(), 600, "{hertz} Hz");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        let start = crate::clock::now();
        assert_eq!(Pacer::new(start).due(start + Duration::from_secs(3)), 1);
    }
}
