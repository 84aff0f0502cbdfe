use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

use super::lanes::{Block, JointWeights, LANES, Wide};
use crate::{Pose, Transform};

/// Exporters leave such numbers where they mean 0. Their products are subnormal, which is slow.
const NEGLIGIBLE: f32 = 1e-9;
/// Minus the dot product of two rotations that are 300° apart.
const LONGEST_WAY: f32 = 0.866;

/// Whether to use the processor's vector instructions. The results are the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vectors {
    /// The widest that the processor has.
    #[default]
    Widest,
    /// None, to check that nothing depends on them.
    None,
}

/// A pose laid out for vector instructions. An [`AnimGraph`](crate::AnimGraph) runs on these, and
/// you can use them without one. No operation allocates.
///
/// ```
/// use v4_animation::{Mat4, PackedClip, PackedPose, Seconds, figure};
///
/// let motion = figure::walker();
/// let (walk, run) = (PackedClip::new(motion.clip("walk")?)?, PackedClip::new(motion.clip("run")?)?);
/// let [mut pose, mut other] = [(); 2].map(|()| PackedPose::new(motion.skeleton.rest()));
/// let mut world = vec![Mat4::IDENTITY; motion.skeleton.joints().len()];
///
/// pose.sample(&walk, Seconds(0.3));
/// other.sample(&run, Seconds(0.25));
/// pose.blend(&other, 0.5);
/// pose.write_matrices(&motion.skeleton, &mut world);
/// # assert!(world[0].w_axis.y > 0.8);
/// # Ok::<(), v4_animation::InvalidAnimation>(())
/// ```
#[derive(Clone, Debug)]
pub struct PackedPose {
    pub(super) blocks: Vec<Block>,
    pub(super) level: Level,
}

/// The poses as they were when a fade began. Only the signs of their rotations are used.
#[derive(Clone, Debug)]
pub(crate) struct FadeStart {
    /// The lowest layer's.
    pub lowest: PackedPose,
    /// That of the layers so far, which begins as `lowest`.
    pub whole: PackedPose,
    /// That of the layer or montage that is being added.
    pub part: PackedPose,
}

impl PackedPose {
    /// Packs a pose.
    pub fn new(pose: &Pose) -> PackedPose {
        let blocks = vec![Block::IDENTITY; pose.0.len().div_ceil(LANES)];
        let mut packed = PackedPose { blocks, level: Level::new() };
        packed.pack(pose);
        let lanes = packed
            .blocks
            .iter_mut()
            .flat_map(|it| it.translation.iter_mut().chain(&mut it.rotation));
        for number in lanes.flat_map(|lanes| &mut lanes.0).filter(|it| it.abs() < NEGLIGIBLE) {
            *number = 0.0;
        }
        packed
    }

    /// Chooses the instructions for the operations that write to this pose or read its matrices.
    #[must_use]
    pub fn using(self, vectors: Vectors) -> PackedPose {
        let level = if vectors == Vectors::None { Level::fallback() } else { Level::new() };
        PackedPose { level, ..self }
    }

    /// Copies in a pose of the same skeleton.
    pub fn pack(&mut self, pose: &Pose) {
        for (block, transforms) in self.blocks.iter_mut().zip(pose.0.chunks(LANES)) {
            for (lane, transform) in (0..LANES).zip(transforms) {
                block.set(lane, transform);
            }
        }
    }

    /// Copies this pose out to one of the same skeleton.
    pub fn unpack(&self, pose: &mut Pose) {
        for (block, transforms) in self.blocks.iter().zip(pose.0.chunks_mut(LANES)) {
            for (lane, transform) in (0..LANES).zip(transforms) {
                *transform = block.get(lane);
            }
        }
    }

    pub(crate) fn copy_from(&mut self, other: &PackedPose) {
        self.blocks.clone_from(&other.blocks);
    }

    pub(crate) fn get(&self, index: usize) -> Transform {
        self.blocks[index / LANES].get(index % LANES)
    }

    pub(crate) fn set(&mut self, index: usize, transform: &Transform) {
        self.blocks[index / LANES].set(index % LANES, transform);
    }

    /// Blends each joint toward `other` by `share`, from 0 to 1. Rotations take the straight way
    /// between quaternions, and are normalized.
    pub fn blend(&mut self, other: &PackedPose, share: f32) {
        self.blend_masked(other, share, None);
    }

    pub(crate) fn blend_masked(
        &mut self,
        other: &PackedPose,
        share: f32,
        mask: Option<&JointWeights>,
    ) {
        dispatch!(self.level, simd => blend(simd, &mut self.blocks, &other.blocks, share, mask));
    }

    /// As [`blend_masked`](Self::blend_masked), for a fade between two motions. The shorter way
    /// between two rotations changes sides as they pass half a turn apart, which would flip the joint.
    /// Here each joint keeps the way that was shorter as the fade began.
    pub(crate) fn fade(
        &mut self,
        other: &PackedPose,
        share: f32,
        mask: Option<&JointWeights>,
        start: &mut FadeStart,
    ) {
        dispatch!(self.level, simd => fade(simd, &mut self.blocks, &other.blocks, share, mask, start));
    }

    /// Adds a share of a pose that holds differences. See [`Transform::difference_from`].
    pub(crate) fn add_masked(
        &mut self,
        change: &PackedPose,
        share: f32,
        mask: Option<&JointWeights>,
    ) {
        dispatch!(self.level, simd => add(simd, &mut self.blocks, &change.blocks, share, mask));
    }

    /// Adds what is left of the jump from one motion to another. Each motion is given by its pose at
    /// the jump and a moment later. `shares` say how much of the difference between them remains,
    /// and how much of its change over that moment.
    pub(crate) fn inertialize(&mut self, [from, to]: &[[PackedPose; 2]; 2], shares: [f32; 2]) {
        dispatch!(self.level, simd => inertialize(simd, &mut self.blocks, from, to, shares));
    }
}

#[inline(always)]
fn shares<S: Simd>(simd: S, share: f32, mask: Option<&JointWeights>, block: usize) -> f32x16<S> {
    match mask {
        Some(mask) => f32x16::from_slice(simd, &mask.0[block].0) * share,
        None => f32x16::splat(simd, share),
    }
}

#[inline(always)]
fn blend<S: Simd>(
    simd: S,
    own: &mut [Block],
    others: &[Block],
    share: f32,
    mask: Option<&JointWeights>,
) {
    for (at, (own, other)) in own.iter_mut().zip(others).enumerate() {
        let share = shares(simd, share, mask, at);
        for (own, other) in
            [(&mut own.translation, &other.translation), (&mut own.scale, &other.scale)]
        {
            Wide::load(simd, own).lerp(Wide::load(simd, other), share).store(own);
        }
        let rotation = Wide::load(simd, &own.rotation);
        rotation.nlerp(Wide::load(simd, &other.rotation), share).store(&mut own.rotation);
    }
}

#[inline(always)]
fn fade<S: Simd>(
    simd: S,
    own: &mut [Block],
    others: &[Block],
    share: f32,
    mask: Option<&JointWeights>,
    start: &mut FadeStart,
) {
    for (at, (own, other)) in own.iter_mut().zip(others).enumerate() {
        let share = shares(simd, share, mask, at);
        for (own, other) in
            [(&mut own.translation, &other.translation), (&mut own.scale, &other.scale)]
        {
            Wide::load(simd, own).lerp(Wide::load(simd, other), share).store(own);
        }
        let from_then = Wide::load(simd, &start.whole.blocks[at].rotation);
        let to_then = Wide::load(simd, &start.part.blocks[at].rotation)
            .beside(Wide::load(simd, &start.lowest.blocks[at].rotation));
        from_then.lerp(to_then, share).store(&mut start.whole.blocks[at].rotation);
        let from = Wide::load(simd, &own.rotation).beside(from_then);
        let to = Wide::load(simd, &other.rotation).beside(to_then);
        // Once that way has grown to five sixths of a turn, the other is taken after all.
        let to = to.beside(from.plus(to, f32x16::splat(simd, LONGEST_WAY)));
        from.lerp(to, share).normalized().store(&mut own.rotation);
    }
}

#[inline(always)]
fn add<S: Simd>(
    simd: S,
    own: &mut [Block],
    changes: &[Block],
    share: f32,
    mask: Option<&JointWeights>,
) {
    let none = Wide::load(simd, &Block::IDENTITY.rotation);
    for (at, (own, change)) in own.iter_mut().zip(changes).enumerate() {
        let share = shares(simd, share, mask, at);
        for (own, change) in
            [(&mut own.translation, &change.translation), (&mut own.scale, &change.scale)]
        {
            Wide::load(simd, own).plus(Wide::load(simd, change), share).store(own);
        }
        let turn = none.nlerp(Wide::load(simd, &change.rotation), share);
        Wide::load(simd, &own.rotation).after(turn).store(&mut own.rotation);
    }
}

#[inline(always)]
fn inertialize<S: Simd>(
    simd: S,
    blocks: &mut [Block],
    from: &[PackedPose; 2],
    to: &[PackedPose; 2],
    [gap_share, change_share]: [f32; 2],
) {
    let (gap_share, change_share) =
        (f32x16::splat(simd, gap_share), f32x16::splat(simd, change_share));
    let none = Wide::load(simd, &Block::IDENTITY.rotation);
    for (at, own) in blocks.iter_mut().enumerate() {
        let (old, old_next) = (&from[0].blocks[at], &from[1].blocks[at]);
        let (new, new_next) = (&to[0].blocks[at], &to[1].blocks[at]);
        for (own, [old, new, old_next, new_next]) in [
            (
                &mut own.translation,
                [&old.translation, &new.translation, &old_next.translation, &new_next.translation],
            ),
            (&mut own.scale, [&old.scale, &new.scale, &old_next.scale, &new_next.scale]),
        ] {
            let gap = Wide::load(simd, old).minus(Wide::load(simd, new));
            let next = Wide::load(simd, old_next).minus(Wide::load(simd, new_next));
            Wide::load(simd, own)
                .plus(gap, gap_share)
                .plus(next.minus(gap), change_share)
                .store(own);
        }
        let gap = turn_between(simd, new, old).beside(none);
        let (gap, next) =
            (gap.offset(), turn_between(simd, new_next, old_next).beside(gap).offset());
        let left = Wide::of_offset(gap.scaled(gap_share).plus(next.minus(gap), change_share));
        left.after(Wide::load(simd, &own.rotation)).store(&mut own.rotation);
    }
}

#[inline(always)]
fn turn_between<S: Simd>(simd: S, from: &Block, to: &Block) -> Wide<S, 4> {
    Wide::load(simd, &to.rotation).after(Wide::load(simd, &from.rotation).conjugate())
}
