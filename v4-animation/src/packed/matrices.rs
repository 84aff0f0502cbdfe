//! Forward kinematics, from a packed pose to matrices.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x4, f32x16};
use glam::Mat4;

use super::PackedPose;
use super::lanes::{Block, LANES, Wide};
use crate::{Joint, Skeleton};

impl PackedPose {
    /// Writes each joint's matrix in the space that the skeleton stands in, by
    /// [`Joint::index`](crate::Joint::index). Any scale is exact.
    ///
    /// # Panics
    /// If `world` has fewer matrices than the skeleton has joints.
    #[doc(alias = "local_to_model")]
    pub fn write_matrices(&self, skeleton: &Skeleton, world: &mut [Mat4]) {
        let parents = skeleton.parents();
        dispatch!(self.level, simd => write(simd, &self.blocks, parents, &mut world[..parents.len()]));
    }
}

/// Each joint's three axes and its translation, in its parent's space.
#[inline(always)]
fn local_matrices<S: Simd>(simd: S, block: &Block) -> [[[f32; LANES]; 3]; 4] {
    let [x, y, z, w] = Wide::load(simd, &block.rotation).0;
    let [wide, high, deep] = Wide::load(simd, &block.scale).0;
    let (one, x2, y2, z2) = (f32x16::splat(simd, 1.0), x + x, y + y, z + z);
    let (xx, yy, zz) = (x * x2, y * y2, z * z2);
    let (xy, xz, yz) = (x * y2, x * z2, y * z2);
    let (wx, wy, wz) = (w * x2, w * y2, w * z2);
    let [right, up, ahead] = &block.translation;
    [
        [((one - (yy + zz)) * wide).into(), ((xy + wz) * wide).into(), ((xz - wy) * wide).into()],
        [((xy - wz) * high).into(), ((one - (xx + zz)) * high).into(), ((yz + wx) * high).into()],
        [((xz + wy) * deep).into(), ((yz - wx) * deep).into(), ((one - (xx + yy)) * deep).into()],
        [right.0, up.0, ahead.0],
    ]
}

#[inline(always)]
fn write<S: Simd>(simd: S, blocks: &[Block], parents: &[Option<Joint>], world: &mut [Mat4]) {
    for (at, (block, parents)) in blocks.iter().zip(parents.chunks(LANES)).enumerate() {
        let local = local_matrices(simd, block);
        for (lane, parent) in (0..LANES).zip(parents) {
            let above: &[f32; 16] = match parent {
                Some(parent) => world[parent.index()].as_ref(),
                None => Mat4::IDENTITY.as_ref(),
            };
            let (x, y) =
                (f32x4::from_slice(simd, &above[..4]), f32x4::from_slice(simd, &above[4..8]));
            let (z, origin) =
                (f32x4::from_slice(simd, &above[8..12]), f32x4::from_slice(simd, &above[12..]));
            let mut columns = [origin; 4];
            for (column, own) in columns.iter_mut().zip(&local) {
                *column = x * own[0][lane] + y * own[1][lane] + z * own[2][lane];
            }
            columns[3] += origin;
            let [x, y, z, origin] = columns;
            world[at * LANES + lane] =
                Mat4::from_cols_array_2d(&[x.into(), y.into(), z.into(), origin.into()]);
        }
    }
}
