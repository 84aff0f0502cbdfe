//! Sixteen transforms in memory, and the arithmetic on them in registers.

use fearless_simd::f32x16;
use fearless_simd::prelude::*;
use glam::{Quat, Vec3};

use crate::Transform;

pub(super) const LANES: usize = 16;

/// One number of each of sixteen joints.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Lanes(pub [f32; LANES]);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Block {
    pub translation: [Lanes; 3],
    pub rotation: [Lanes; 4],
    pub scale: [Lanes; 3],
}

impl Block {
    pub(super) const IDENTITY: Block = {
        let (zero, one) = (Lanes([0.0; LANES]), Lanes([1.0; LANES]));
        Block { translation: [zero; 3], rotation: [zero, zero, zero, one], scale: [one; 3] }
    };

    #[inline]
    pub(super) fn get(&self, lane: usize) -> Transform {
        let ([x, y, z], [i, j, k, w]) = (&self.translation, &self.rotation);
        let [wide, high, deep] = &self.scale;
        Transform {
            translation: Vec3::new(x.0[lane], y.0[lane], z.0[lane]),
            rotation: Quat::from_xyzw(i.0[lane], j.0[lane], k.0[lane], w.0[lane]),
            scale: Vec3::new(wide.0[lane], high.0[lane], deep.0[lane]),
        }
    }

    #[inline]
    pub(super) fn set(&mut self, lane: usize, transform: &Transform) {
        for axis in 0..3 {
            self.translation[axis].0[lane] = transform.translation[axis];
            self.scale[axis].0[lane] = transform.scale[axis];
        }
        for (lanes, number) in self.rotation.iter_mut().zip(transform.rotation.to_array()) {
            lanes.0[lane] = number;
        }
    }
}

/// A weight for each joint, as a bone mask has.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct JointWeights(pub(super) Vec<Lanes>);

impl JointWeights {
    pub(crate) fn new(weights: &[f32]) -> JointWeights {
        let lanes =
            |own: &[f32]| Lanes(std::array::from_fn(|at| own.get(at).copied().unwrap_or(0.0)));
        JointWeights(weights.chunks(LANES).map(lanes).collect())
    }
}

/// Sixteen vectors or quaternions of `N` numbers.
pub(super) struct Wide<S: Simd, const N: usize>(pub [f32x16<S>; N]);

impl<S: Simd, const N: usize> Clone for Wide<S, N> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S: Simd, const N: usize> Copy for Wide<S, N> {}

// A closure would be compiled without the processor's features, so these are all plain loops.
#[expect(clippy::needless_range_loop)]
impl<S: Simd, const N: usize> Wide<S, N> {
    #[inline(always)]
    pub(super) fn load(simd: S, from: &[Lanes; N]) -> Self {
        let mut wide = [f32x16::splat(simd, 0.0); N];
        for at in 0..N {
            wide[at] = f32x16::from_slice(simd, &from[at].0);
        }
        Wide(wide)
    }

    #[inline(always)]
    pub(super) fn store(self, to: &mut [Lanes; N]) {
        for at in 0..N {
            to[at].0 = self.0[at].into();
        }
    }

    #[inline(always)]
    pub(super) fn scaled(mut self, by: f32x16<S>) -> Self {
        for at in 0..N {
            self.0[at] *= by;
        }
        self
    }

    #[inline(always)]
    pub(super) fn plus(mut self, other: Self, share: f32x16<S>) -> Self {
        for at in 0..N {
            self.0[at] += other.0[at] * share;
        }
        self
    }

    #[inline(always)]
    pub(super) fn minus(mut self, other: Self) -> Self {
        for at in 0..N {
            self.0[at] -= other.0[at];
        }
        self
    }

    #[inline(always)]
    pub(super) fn lerp(self, other: Self, share: f32x16<S>) -> Self {
        self.plus(other.minus(self), share)
    }

    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> f32x16<S> {
        let mut sum = self.0[0] * other.0[0];
        for at in 1..N {
            sum += self.0[at] * other.0[at];
        }
        sum
    }
}

impl<S: Simd> Wide<S, 4> {
    #[inline(always)]
    fn one(self) -> f32x16<S> {
        f32x16::splat(self.0[0].simd, 1.0)
    }

    #[inline(always)]
    pub(super) fn normalized(self) -> Self {
        self.scaled(self.one() / self.dot(self).sqrt())
    }

    /// The same rotations, with the signs that are nearer to `other`.
    #[inline(always)]
    pub(super) fn beside(self, other: Self) -> Self {
        self.scaled(self.one().copysign(self.dot(other)))
    }

    /// By the shorter way.
    #[inline(always)]
    pub(super) fn nlerp(self, other: Self, share: f32x16<S>) -> Self {
        self.lerp(other.beside(self), share).normalized()
    }

    #[inline(always)]
    pub(super) fn conjugate(self) -> Self {
        let [x, y, z, w] = self.0;
        Wide([-x, -y, -z, w])
    }

    /// `first`, and then this one.
    #[inline(always)]
    pub(super) fn after(self, first: Self) -> Self {
        let ([x, y, z, w], [i, j, k, r]) = (self.0, first.0);
        Wide([
            (w * i + x * r) + (y * k - z * j),
            (w * j + y * r) + (z * i - x * k),
            (w * k + z * r) + (x * j - y * i),
            (w * r - x * i) - (y * j + z * k),
        ])
    }

    /// As [`QuatExt::offset`](crate::rotation::QuatExt::offset), but with the sign as it is.
    #[inline(always)]
    pub(super) fn offset(self) -> Wide<S, 3> {
        let [x, y, z, w] = self.0;
        // A whole turn has no offset, and would divide by 0.
        Wide([x, y, z]).scaled(self.one() / (w + 1.0).max(self.one() * 0.25))
    }

    #[inline(always)]
    pub(super) fn of_offset(offset: Wide<S, 3>) -> Self {
        let twice = f32x16::splat(offset.0[0].simd, 2.0) / (offset.dot(offset) + 1.0);
        let [x, y, z] = offset.scaled(twice).0;
        Wide([x, y, z, twice - 1.0])
    }
}
