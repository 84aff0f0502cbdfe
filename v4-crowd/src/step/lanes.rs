//! A number, or a vector, for each agent of a batch.
//!
//! Lanes never meet, and only operations that IEEE 754 fixes exactly are used: no fused
//! multiply-add and no approximate reciprocal. So every instruction set gives the same bits.

use std::ops::{Add, Mul, Sub};

use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec2;

/// The agents in a batch: one 256-bit vector, or two of 128.
pub(super) const WIDTH: usize = 8;

pub(super) type Lanes<S> = f32x8<S>;

/// Lanes past the last of `items` repeat it.
#[inline(always)]
pub(super) fn gather<S: Simd, T>(simd: S, items: &[T], part: impl Fn(&T) -> f32) -> Lanes<S> {
    Lanes::from_fn(simd, |lane| part(&items[lane.min(items.len() - 1)]))
}

#[derive(Clone, Copy)]
pub(super) struct Lanes2<S: Simd> {
    x: Lanes<S>,
    y: Lanes<S>,
}

impl<S: Simd> Lanes2<S> {
    #[inline(always)]
    pub(super) fn gather<T>(simd: S, items: &[T], part: impl Fn(&T) -> Vec2) -> Self {
        Lanes2 {
            x: gather(simd, items, |item| part(item).x),
            y: gather(simd, items, |item| part(item).y),
        }
    }

    #[inline(always)]
    pub(super) fn splat(simd: S, vector: Vec2) -> Self {
        Lanes2 { x: Lanes::splat(simd, vector.x), y: Lanes::splat(simd, vector.y) }
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Vec2 {
        Vec2::new(self.x[lane], self.y[lane])
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> Lanes<S> {
        self.x * other.x + self.y * other.y
    }

    /// Turned a quarter, from x towards y.
    #[inline(always)]
    pub(super) fn perp(self) -> Self {
        Lanes2 { x: -self.y, y: self.x }
    }

    /// Itself where it is longer than `least`, and zero elsewhere.
    #[inline(always)]
    pub(super) fn unless_below(self, simd: S, least: f32) -> Self {
        let (is_long, zero) = (self.dot(self).simd_gt(least * least), Lanes::splat(simd, 0.0));
        Lanes2 { x: is_long.select(self.x, zero), y: is_long.select(self.y, zero) }
    }

    #[inline(always)]
    pub(super) fn no_longer_than_one(self) -> Self {
        self * (1.0 / self.dot(self).sqrt().max(1.0))
    }
}

impl<S: Simd> Add for Lanes2<S> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Lanes2 { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<S: Simd> Sub for Lanes2<S> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Lanes2 { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<S: Simd, T: Copy> Mul<T> for Lanes2<S>
where
    Lanes<S>: Mul<T, Output = Lanes<S>>,
{
    type Output = Self;

    #[inline(always)]
    fn mul(self, factor: T) -> Self {
        Lanes2 { x: self.x * factor, y: self.y * factor }
    }
}
