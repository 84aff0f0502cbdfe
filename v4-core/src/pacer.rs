use std::time::Duration;

use crate::TickRate;

/// In seconds. After a longer stall, the game goes on from where it was and does not race to catch up.
const MAX_CATCH_UP: f64 = 0.1;
/// In one call, whatever rate a host asks for.
const MAX_TICKS: f64 = 100.0;
/// How many ticks the pacer may be early or late before it corrects that. A caller whose frames
/// last about a tick then gets one for each, and not none and two by turns.
const TOLERANCE: f64 = 0.75;

/// Says how many fixed ticks to run in each frame, whatever the frame rate.
///
/// It reads no clock: give it the time since any fixed moment.
#[derive(Clone, Debug)]
pub struct TickPacer {
    hertz: f64,
    /// In seconds.
    catch_up: f64,
    last: Option<Duration>,
    /// Ticks that have come due and have not been handed out. Below zero when it is ahead.
    owed: f64,
}

impl TickPacer {
    /// A pacer whose first tick is due at once.
    pub fn new(rate: TickRate) -> TickPacer {
        TickPacer { hertz: rate.hertz().into(), catch_up: MAX_CATCH_UP, last: None, owed: 0.0 }
    }

    /// Sets how much of a stall is made up, in place of a tenth of a second. It is never over 100 ticks.
    #[must_use]
    pub fn with_catch_up(self, most: Duration) -> TickPacer {
        TickPacer { catch_up: most.as_secs_f64(), ..self }
    }

    /// How many ticks to run at the time `now`. A stall yields at most a tenth of a second of them.
    pub fn due(&mut self, now: Duration) -> u32 {
        self.due_at_speed(now, 1.0)
    }

    /// How many ticks to run at the time `now`, with time passing `speed` times as fast. A speed
    /// near 1 keeps one machine in step with another.
    pub fn due_at_speed(&mut self, now: Duration, speed: f64) -> u32 {
        let Some(last) = self.last.replace(now) else { return 1 };
        let most = (self.catch_up * self.hertz).clamp(2.0, MAX_TICKS);
        let passed = self.ticks_in(now.saturating_sub(last)).min(most);
        self.owed += passed * speed;
        let is_on_time = (self.owed - passed.round()).abs() < TOLERANCE;
        let ticks = if is_on_time { passed.round() } else { self.owed.round().max(0.0) };
        self.owed -= ticks;
        ticks as u32
    }

    /// The time at which the next tick comes due, for a host that sleeps between ticks.
    pub fn next_due(&self) -> Duration {
        let wait = Duration::try_from_secs_f64((1.0 - self.owed) / self.hertz).unwrap_or_default();
        self.last.map_or(Duration::ZERO, |last| last.saturating_add(wait))
    }

    /// How many ticks pass in `time`, with the fraction.
    pub fn ticks_in(&self, time: Duration) -> f64 {
        time.as_secs_f64() * self.hertz
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_however_often_it_is_asked() {
        for hertz in [24, 30, 60, 144, 1000] {
            let mut pacer = TickPacer::new(TickRate::DEFAULT);
            let times = (0..=10 * hertz).map(|frame| Duration::from_secs(1) * frame / hertz);
            assert_eq!(times.map(|now| pacer.due(now)).sum::<u32>(), 601, "{hertz} Hz");
        }
    }

    #[test]
    fn no_rate_makes_an_update_endless() {
        let mut pacer = TickPacer::new(TickRate::new(u32::MAX).unwrap());
        assert_eq!([0, 1].map(|it| pacer.due(Duration::from_secs(it))), [1, 100]);
    }

    #[test]
    fn frames_that_waver_get_one_tick_each() {
        let mut pacer = TickPacer::new(TickRate::DEFAULT);
        let time = |frame: u64| Duration::from_micros(frame * 16_667 + frame % 3 * 3_000);
        assert!((0..600).all(|frame| pacer.due(time(frame)) == 1));
    }

    #[test]
    fn a_stall_is_not_raced_through_and_sleeping_until_the_next_tick_gives_one_each_time() {
        let (mut pacer, mut now) = (TickPacer::new(TickRate::DEFAULT), Duration::from_secs(5));
        // A tenth of a second is six ticks.
        assert_eq!([Duration::ZERO, now].map(|time| pacer.due(time)), [1, 6]);
        for _ in 0..600 {
            now = pacer.next_due();
            assert_eq!(pacer.due(now), 1);
        }
        assert!(now.abs_diff(Duration::from_secs(15)) < Duration::from_millis(1));
    }
}
