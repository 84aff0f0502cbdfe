use std::fmt;
use std::num::NonZeroU32;
use std::ops::{Add, AddAssign};

use serde::{Deserialize, Serialize};

/// A moment: how many steps a simulation has taken.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Tick(pub u64);

impl Tick {
    /// The time from `earlier` to this tick; zero if `earlier` is still to come.
    pub fn since(self, earlier: Tick) -> Ticks {
        Ticks(u32::try_from(self.0.saturating_sub(earlier.0)).unwrap_or(u32::MAX))
    }
}

impl Add<Ticks> for Tick {
    type Output = Tick;
    fn add(self, span: Ticks) -> Tick {
        Tick(self.0.saturating_add(span.0.into()))
    }
}

impl AddAssign<Ticks> for Tick {
    fn add_assign(&mut self, span: Ticks) {
        *self = *self + span;
    }
}

impl fmt::Display for Tick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A span of time in whole steps.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Ticks(pub u32);

impl Ticks {
    /// A span of no ticks.
    pub const ZERO: Ticks = Ticks(0);
    /// A span of one tick.
    pub const ONE: Ticks = Ticks(1);

    /// Whether this timer has run out.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    /// Takes one step off a timer, stopping at zero.
    pub fn count_down(&mut self) {
        self.0 = self.0.saturating_sub(1);
    }
}

/// A span of time as content files write it. [`TickRate::ticks`] turns it into steps.
///
/// Reading one refuses a negative number.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Serialize)]
pub struct Seconds(pub f32);

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match f32::deserialize(from)? {
            seconds if seconds.is_finite() && seconds >= 0.0 => Ok(Seconds(seconds)),
            other => Err(serde::de::Error::custom(format!("{other} is not a time in seconds"))),
        }
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} s", self.0)
    }
}

/// A simulation's fixed tick rate, in steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TickRate(NonZeroU32);

impl TickRate {
    /// The default rate: 60 Hz.
    pub const DEFAULT: TickRate = TickRate::new(60).unwrap();

    /// A rate of `hertz` steps a second; `None` for zero.
    pub const fn new(hertz: u32) -> Option<TickRate> {
        match NonZeroU32::new(hertz) {
            Some(hertz) => Some(TickRate(hertz)),
            None => None,
        }
    }

    /// The rate in steps a second.
    pub const fn hertz(self) -> u32 {
        self.0.get()
    }

    /// Converts a time to the nearest whole number of ticks. A time above zero takes at least one.
    pub fn ticks(self, time: Seconds) -> Ticks {
        let nearest = (f64::from(time.0) * f64::from(self.hertz()) + 0.5) as u32;
        Ticks(nearest.max(u32::from(time.0 > 0.0)))
    }

    /// Converts a span of ticks to seconds.
    pub const fn seconds(self, span: Ticks) -> Seconds {
        Seconds(span.0 as f32 / self.hertz() as f32)
    }
}

impl Default for TickRate {
    fn default() -> Self {
        TickRate::DEFAULT
    }
}
