//! A number, or a vector, for each agent of a batch.
//!
//! Only operations that IEEE 754 fixes exactly are used, in an order that does not depend on the
//! processor: no fused multiply-add and no approximate reciprocal. So every instruction set gives the
//! same bits.

use std::ops::{Add, Mul, Neg, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f32x16, u64x8};
use glam::Vec2;

/// The agents in a batch.
pub(super) const WIDTH: usize = 8;

pub(super) type Lanes<S> = f32x8<S>;
pub(super) type Lanes2<S> = Vectors<Lanes<S>>;
/// Twice as many lanes: two for each agent of a batch, or one for each of many neighbours.
pub(super) type Wide<S> = f32x16<S>;
pub(super) type Wide2<S> = Vectors<Wide<S>>;

/// Lanes past the last of `items` repeat it.
#[inline(always)]
pub(super) fn gather<S: Simd, T>(simd: S, items: &[T], part: impl Fn(&T) -> f32) -> Lanes<S> {
    match items.first_chunk::<WIDTH>() {
        Some(items) => Lanes::from_fn(simd, |lane| part(&items[lane])),
        None => Lanes::from_fn(simd, |lane| part(&items[lane.min(items.len() - 1)])),
    }
}

/// The lanes from `at` on in a column.
#[inline(always)]
pub(super) fn load<S: Simd>(simd: S, column: &[f32], at: usize) -> Lanes<S> {
    Lanes::from_slice(simd, &column[at..][..WIDTH])
}

/// Each lane twice in a row.
#[inline(always)]
pub(super) fn doubled<S: Simd>(lanes: Lanes<S>) -> Wide<S> {
    lanes.zip_low(lanes).combine(lanes.zip_high(lanes))
}

/// Two numbers by turns. They are read as one, which needs no shuffling.
#[inline(always)]
pub(super) fn by_turns<S: Simd>(simd: S, [one, other]: [f32; 2]) -> Wide<S> {
    let [low, high] = if cfg!(target_endian = "little") { [one, other] } else { [other, one] };
    u64x8::splat(simd, u64::from(low.to_bits()) | u64::from(high.to_bits()) << 32).bitcast()
}

/// The sum of each two lanes in a row.
#[inline(always)]
pub(super) fn pairs_added<S: Simd>(wide: Wide<S>) -> Lanes<S> {
    let (low, high) = wide.split();
    low.unzip_low(high) + low.unzip_high(high)
}

#[derive(Clone, Copy)]
pub(super) struct Vectors<L> {
    pub x: L,
    pub y: L,
}

impl<L: Copy + Add<Output = L> + Mul<Output = L> + Neg<Output = L>> Vectors<L> {
    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> L {
        self.x * other.x + self.y * other.y
    }

    /// Turned a quarter, from x towards y.
    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        Vectors { x: -self.y, y: self.x }
    }
}

impl<S: Simd> Lanes2<S> {
    #[inline(always)]
    pub(super) fn gather<T>(simd: S, items: &[T], part: impl Fn(&T) -> Vec2) -> Self {
        Vectors {
            x: gather(simd, items, |item| part(item).x),
            y: gather(simd, items, |item| part(item).y),
        }
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, vector: Vec2) -> Self {
        Vectors { x: Lanes::splat(simd, vector.x), y: Lanes::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub(super) fn load(simd: S, [x, y]: &[Vec<f32>; 2], at: usize) -> Self {
        Vectors { x: load(simd, x, at), y: load(simd, y, at) }
    }

    #[inline(always)]
    pub(super) fn doubled(self) -> Wide2<S> {
        Vectors { x: doubled(self.x), y: doubled(self.y) }
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x[lane], self.y[lane])
    }

    /// Itself where it is longer than `least`, and zero elsewhere.
    #[inline(always)]
    pub(super) fn unless_below(self, simd: S, least: f32) -> Self {
        let (is_long, zero) = (self.dot(self).simd_gt(least * least), Lanes::splat(simd, 0.0));
        Vectors { x: is_long.select(self.x, zero), y: is_long.select(self.y, zero) }
    }

    /// With each part no further than `most` from zero.
    #[inline(always)]
    pub(super) fn within(self, most: f32) -> Self {
        Vectors { x: self.x.max(-most).min(most), y: self.y.max(-most).min(most) }
    }

    #[inline(always)]
    pub(super) fn no_longer_than_one(self) -> Self {
        self * (1.0 / self.dot(self).sqrt().max(1.0))
    }
}

impl<L: Add<Output = L>> Add for Vectors<L> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Vectors { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<L: Sub<Output = L>> Sub for Vectors<L> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Vectors { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<L: Mul<T, Output = L>, T: Copy> Mul<T> for Vectors<L> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        Vectors { x: self.x * factor, y: self.y * factor }
    }
}
