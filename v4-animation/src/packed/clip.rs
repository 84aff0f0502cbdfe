use fearless_simd::prelude::*;
use fearless_simd::{dispatch, f32x16};
use v4_core::Seconds;

use super::PackedPose;
use super::lanes::{Block, LANES, Lanes, Wide};
use crate::{Clip, InvalidAnimation, Pose, rotation};

/// Frames times joints, in one clip.
const MAX_TRANSFORMS: usize = 4 << 20;
/// A number that strays less than this share of its size, or of 1, is constant but for rounding.
const ROUNDING: f32 = 2e-6;

/// A clip as frames at even times, to be sampled into a [`PackedPose`].
///
/// The frames are the clip's own keys if those are evenly spaced, with more between them if there are
/// under 24 a second. Any other clip is sampled 60 times a second.
#[derive(Clone)]
pub struct PackedClip {
    tracks: Vec<Tracks>,
    /// The frames' count less one.
    steps: usize,
    duration: f32,
    is_looping: bool,
}

/// Sixteen joints, by frame. A track that never changes has one frame.
#[derive(Clone)]
struct Tracks {
    translation: Vec<[Lanes; 3]>,
    rotation: Vec<[Lanes; 4]>,
    scale: Vec<[Lanes; 3]>,
}

fn track<const N: usize>(frames: impl Iterator<Item = [Lanes; N]>) -> Vec<[Lanes; N]> {
    let frames = Vec::from_iter(frames);
    let is_as_first = |frame: &[Lanes; N]| {
        let mut pairs =
            frame.iter().zip(&frames[0]).flat_map(|(own, first)| own.0.iter().zip(&first.0));
        pairs.all(|(own, first)| (own - first).abs() <= ROUNDING * first.abs().max(1.0))
    };
    if frames.iter().all(is_as_first) { vec![frames[0]] } else { frames }
}

impl PackedClip {
    /// Packs a clip. It is refused if its frames times its joints are over four million.
    pub fn new(clip: &Clip) -> Result<PackedClip, InvalidAnimation> {
        let (duration, steps) = (clip.duration().0, clip.even_steps());
        PackedClip::check_size(clip, clip.pose(0.0).0.len())?;
        let poses = (0..=steps).map(|step| clip.pose(duration * (step as f32 / steps as f32)));
        Ok(PackedClip { is_looping: clip.is_looping(), ..PackedClip::of(poses, duration) })
    }

    pub(crate) fn check_size(clip: &Clip, joints: usize) -> Result<(), InvalidAnimation> {
        if clip.even_steps().saturating_mul(joints) > MAX_TRANSFORMS {
            let limit = format!("the limit of {MAX_TRANSFORMS} frames times joints");
            return Err(InvalidAnimation(format!("`{}` is over {limit}", clip.name())));
        }
        Ok(())
    }

    /// There must be at least two poses. The clip does not loop.
    pub(crate) fn of(poses: impl Iterator<Item = Pose>, duration: f32) -> PackedClip {
        let mut frames: Vec<PackedPose> = Vec::new();
        for mut pose in poses {
            // Each rotation gets the sign that is nearer to the frame before, so sampling need not.
            for (joint, own) in pose.0.iter_mut().enumerate() {
                let before = frames.last().map_or(own.rotation, |last| last.get(joint).rotation);
                let ((axis, w), (axis_before, w_before)) =
                    (rotation::parts(own.rotation), rotation::parts(before));
                let sign = (axis.dot(axis_before) + w * w_before).signum();
                own.rotation = rotation::unit(axis * sign, w * sign);
            }
            frames.push(PackedPose::new(&pose));
        }
        let tracks = (0..frames[0].blocks.len()).map(|at| {
            let blocks = || frames.iter().map(|frame| &frame.blocks[at]);
            Tracks {
                translation: track(blocks().map(|block| block.translation)),
                rotation: track(blocks().map(|block| block.rotation)),
                scale: track(blocks().map(|block| block.scale)),
            }
        });
        PackedClip {
            tracks: tracks.collect(),
            steps: frames.len() - 1,
            duration,
            is_looping: false,
        }
    }

    /// The time from the clip's first pose to its last.
    pub fn duration(&self) -> Seconds {
        Seconds(self.duration)
    }

    /// The bytes that its frames take.
    pub fn size_in_bytes(&self) -> usize {
        let vectors =
            |it: &Tracks| 3 * (it.translation.len() + it.scale.len()) + 4 * it.rotation.len();
        self.tracks.iter().map(vectors).sum::<usize>() * LANES * size_of::<f32>()
    }
}

impl PackedPose {
    /// Sets this pose to a clip's at any time. Outside its duration the clip loops, or holds its
    /// first or last pose.
    #[expect(clippy::manual_clamp, reason = "`clamp` would let a NaN through")]
    pub fn sample(&mut self, clip: &PackedClip, Seconds(time): Seconds) {
        let progress = time / clip.duration;
        let is_outside = !(0.0..1.0).contains(&progress);
        let progress =
            if clip.is_looping && is_outside { progress - progress.floor() } else { progress };
        let place = progress.max(0.0).min(1.0) * clip.steps as f32;
        let frame = (place as usize).min(clip.steps - 1);
        dispatch!(self.level, simd => sample(simd, &mut self.blocks, &clip.tracks, frame, place - frame as f32));
    }
}

#[inline(always)]
fn sample<S: Simd>(simd: S, blocks: &mut [Block], tracks: &[Tracks], frame: usize, share: f32) {
    let share = f32x16::splat(simd, share);
    for (block, tracks) in blocks.iter_mut().zip(tracks) {
        between(simd, &tracks.translation, frame, share).store(&mut block.translation);
        between(simd, &tracks.rotation, frame, share).normalized().store(&mut block.rotation);
        between(simd, &tracks.scale, frame, share).store(&mut block.scale);
    }
}

#[inline(always)]
fn between<S: Simd, const N: usize>(
    simd: S,
    track: &[[Lanes; N]],
    frame: usize,
    share: f32x16<S>,
) -> Wide<S, N> {
    match track.get(frame..frame + 2) {
        Some([from, to]) => Wide::load(simd, from).lerp(Wide::load(simd, to), share),
        _ => Wide::load(simd, &track[0]),
    }
}

impl std::fmt::Debug for PackedClip {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "PackedClip({} frames, {} s)", self.steps + 1, self.duration)
    }
}
