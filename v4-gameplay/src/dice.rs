//! A pawn's random numbers. Each is a hash of a seed and a count, so they save and rewind as they are.

use serde::{Deserialize, Serialize};

/// Stirs two numbers into one, with the finalizer of SplitMix64.
#[inline]
pub(crate) fn mix(one: u64, other: u64) -> u64 {
    let mut bits = one.wrapping_add(other.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// Which of a pawn's two sequences a roll comes from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stream {
    /// For what the pawn is told to do. Nothing that other pawns do moves it, so a client predicts it.
    Commanded,
    /// For hits, pulses and triggers. The salt comes from the sender, so that two pawns with one seed
    /// do not roll alike when one cast hits both.
    Reactive { salt: u64 },
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub seed: u64,
    /// How many rolls each stream has given.
    commanded: u32,
    reactive: u32,
}

impl Dice {
    pub(crate) fn new(seed: u64) -> Dice {
        Dice { seed: mix(seed, 0), ..Dice::default() }
    }

    /// From 0 up to, and never, 1.
    #[inline]
    pub(crate) fn roll(&mut self, stream: Stream) -> f32 {
        let (seed, count) = match stream {
            Stream::Commanded => (self.seed, &mut self.commanded),
            Stream::Reactive { salt } => (mix(!self.seed, salt), &mut self.reactive),
        };
        let bits = mix(seed, u64::from(*count)) >> (u64::BITS - f32::MANTISSA_DIGITS);
        *count = count.wrapping_add(1);
        bits as f32 / (1 << f32::MANTISSA_DIGITS) as f32
    }
}
