use std::ops::Range;

use serde::{Deserialize, Serialize};

const MULTIPLIER: u64 = 6_364_136_223_846_793_005;

/// Scrambles a number, as SplitMix64's last stage does. It gives chance that is a function of its
/// argument, where there is no generator to keep.
#[inline]
pub fn mix_bits(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Seeded random numbers (PCG32, XSH-RR) that live in the state and rewind with it.
///
/// Recordings depend on every value, so each method's results for a seed are fixed for good,
/// which general-purpose crates do not promise of their ranges. Not for secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rng {
    state: u64,
    increment: u64,
}

impl Rng {
    /// A generator for stream 0 of `seed`.
    pub fn new(seed: u64) -> Rng {
        Rng::with_stream(seed, 0)
    }

    /// A generator for one of a seed's many sequences, so that one system's draws do not shift
    /// another's.
    pub fn with_stream(seed: u64, stream: u64) -> Rng {
        let mut rng = Rng { state: 0, increment: stream << 1 | 1 };
        rng.next_u32();
        rng.state = rng.state.wrapping_add(seed);
        rng.next_u32();
        rng
    }

    /// The next 32 random bits.
    pub fn next_u32(&mut self) -> u32 {
        let old = self.state;
        self.state = old.wrapping_mul(MULTIPLIER).wrapping_add(self.increment | 1);
        (((old >> 18 ^ old) >> 27) as u32).rotate_right((old >> 59) as u32)
    }

    /// A random whole number from 0 up to but not including `bound`, without bias. Zero for a bound
    /// of 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        let Some(uneven) = bound.wrapping_neg().checked_rem(bound) else { return 0 };
        loop {
            let drawn = self.next_u32();
            if drawn >= uneven {
                return drawn % bound;
            }
        }
    }

    /// A random number from 0 up to but not including 1.
    pub fn unit(&mut self) -> f32 {
        const STEPS: u32 = 1 << f32::MANTISSA_DIGITS;
        (self.next_u32() >> (u32::BITS - f32::MANTISSA_DIGITS)) as f32 / STEPS as f32
    }

    /// A random number between the ends of `range`.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.unit()
    }

    /// True with the given probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    /// A random one of `items`; `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(u32::try_from(items.len()).unwrap_or(u32::MAX)) as usize)
    }
}
