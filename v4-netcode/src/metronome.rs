//! How many ticks are due.

use std::time::Duration;

use v4_core::TickRate;

/// After a longer pause, the game goes on from where it was and does not race to catch up.
const MOST_CATCH_UP: f64 = 0.1;
/// In one update, whatever rate a host asks for.
const MOST_BEATS: f64 = 100.0;
/// How many ticks it may be early or late before it changes its step. A caller whose frames last
/// about a tick then gets one for each, and not none and two by turns.
const PLAY: f64 = 0.75;

#[derive(Debug)]
pub(crate) struct Metronome {
    hertz: f64,
    last: Option<Duration>,
    owed: f64,
}

impl Metronome {
    pub(crate) fn new(rate: TickRate) -> Metronome {
        Metronome { hertz: rate.hertz().into(), last: None, owed: 0.0 }
    }

    /// `speed` is near 1, and keeps one machine in step with another.
    pub(crate) fn beats(&mut self, now: Duration, speed: f64) -> u32 {
        let Some(last) = self.last.replace(now) else { return 1 };
        let most = (MOST_CATCH_UP * self.hertz).clamp(2.0, MOST_BEATS);
        let passed = self.ticks(now.saturating_sub(last)).min(most);
        self.owed += passed * speed;
        let is_on_time = (self.owed - passed.round()).abs() < PLAY;
        let beats = if is_on_time { passed.round() } else { self.owed.round().max(0.0) };
        self.owed -= beats;
        beats as u32
    }

    pub(crate) fn ticks(&self, time: Duration) -> f64 {
        time.as_secs_f64() * self.hertz
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_however_often_it_is_asked() {
        for hertz in [24, 30, 60, 144, 1000] {
            let mut metronome = Metronome::new(TickRate::DEFAULT);
            let times = (0..=10 * hertz).map(|frame| Duration::from_secs(1) * frame / hertz);
            assert_eq!(times.map(|now| metronome.beats(now, 1.0)).sum::<u32>(), 601, "{hertz} Hz");
        }
    }

    #[test]
    fn no_rate_makes_an_update_endless() {
        let mut metronome = Metronome::new(TickRate::new(u32::MAX).unwrap());
        assert_eq!([0, 1].map(|it| metronome.beats(Duration::from_secs(it), 1.0)), [1, 100]);
    }

    #[test]
    fn frames_that_waver_get_one_tick_each() {
        let mut metronome = Metronome::new(TickRate::DEFAULT);
        let time = |frame: u64| Duration::from_micros(frame * 16_667 + frame % 3 * 3_000);
        assert!((0..600).all(|frame| metronome.beats(time(frame), 1.0) == 1));
    }
}
