use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// In seconds. Beyond these, a rate or its reciprocal could overflow.
const MIN_HALF_LIFE: f32 = 1e-4;
const MAX_HALF_LIFE: f32 = 1e4;

/// A value that comes to rest at zero as fast as it can without swinging past.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spring<T> {
    pub value: T,
    pub speed: T,
}

/// What some time does to any spring of one half-life.
#[derive(Clone, Copy)]
pub(crate) struct Decay {
    rate: f32,
    seconds: f32,
    /// What a plain exponential decay at that rate leaves.
    pub left: f32,
}

impl Decay {
    #[expect(clippy::manual_clamp, reason = "`clamp` would let a NaN through")]
    pub(crate) fn new(half_life: f32, seconds: f32) -> Decay {
        // From rest, what is left after t is (1 + rt) / e^(rt), which is a half where rt is this.
        let rate = 1.678_347 / half_life.max(MIN_HALF_LIFE).min(MAX_HALF_LIFE);
        Decay { rate, seconds, left: libm::expf(-rate * seconds) }
    }
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Spring<T> {
    /// It is exact, so two short steps are one long one.
    #[inline]
    pub(crate) fn after(self, Decay { rate, seconds, left }: Decay) -> Self {
        let slope = self.speed + self.value * rate;
        Spring {
            value: (self.value + slope * seconds) * left,
            speed: (self.speed - slope * (rate * seconds)) * left,
        }
    }

    /// The integral of its value over that time.
    pub(crate) fn integral(self, decay: Decay) -> T {
        let end = self.after(decay);
        ((self.speed - end.speed) * (1.0 / decay.rate) + (self.value - end.value) * 2.0)
            * (1.0 / decay.rate)
    }
}
