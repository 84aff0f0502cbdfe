//! A clip as matching plays it: a root that glides over the ground, and poses within that.

use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::placement::wrap_angle;
use crate::{Clip, Placement, Rig, Skeleton, Transform};

/// Clips are sampled at this many poses a second.
pub(super) const RATE: f32 = 30.0;
/// In poses either way. Hips sway and swing with each step, and the root should not.
const SWAY_SMOOTHING: isize = 6;
const SWING_SMOOTHING: isize = 12;
/// A toe is planted while it is slower than this, in metres a second.
const PLANTED_SPEED: f32 = 0.4;
/// It must also be this near its lowest, in metres.
const PLANTED_HEIGHT: f32 = 0.06;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Frame {
    /// From the root of this pose to that of the next.
    pub step: Placement,
    /// Within the root.
    pub hips: Vec3,
    /// Each joint's within its parent, but for the hips', which is within the root.
    pub rotations: Box<[Quat]>,
    pub toes: [Vec3; 2],
    pub is_planted: [bool; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct SampledClip {
    pub name: String,
    pub tags: Vec<Tag>,
    pub is_looping: bool,
    pub frames: Vec<Frame>,
}

/// The value at `at` of a line fitted to those near it, so that the ends of a clip are not held back.
fn smoothed(values: &[Vec3], at: usize, reach: isize) -> Vec3 {
    let near = (-reach..=reach)
        .filter_map(|by| Some((by as f32, *values.get(at.checked_add_signed(by)?)? - values[at])));
    let (mut sums, mut totals) = ([0.0; 3], [Vec3::ZERO; 2]);
    for (by, value) in near {
        let weight = 1.0 - by.abs() / (reach + 1) as f32;
        sums = [sums[0] + weight, sums[1] + weight * by, sums[2] + weight * by * by];
        totals = [totals[0] + value * weight, totals[1] + value * weight * by];
    }
    values[at]
        + (totals[0] * sums[2] - totals[1] * sums[1])
            / (sums[0] * sums[2] - sums[1] * sums[1]).max(1e-6)
}

impl SampledClip {
    /// The clip must last at least two poses.
    pub(super) fn of(skeleton: &Skeleton, rig: &Rig, clip: &Clip) -> SampledClip {
        let (duration, legs) = (clip.duration().0, rig.legs());
        let steps = (duration * RATE).round().max(1.0) as usize;
        let (mut rotations, mut hips, mut toes, mut yaws) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::<Vec3>::new());
        for pose in (0..=steps).map(|at| clip.pose(duration * at as f32 / steps as f32)) {
            let world = skeleton.world(&pose);
            let (yaw, last) = (rig.yaw(&world), yaws.last().map_or(0.0, |it| it.x));
            yaws.push(Vec3::X * (last + wrap_angle(yaw - last)));
            hips.push(world[rig.hips()]);
            toes.push(legs.map(|leg| world[leg.toe].translation));
            rotations.push(Box::from_iter(pose.transforms().iter().map(|it| it.rotation)));
        }
        let ground = Vec::from_iter(hips.iter().map(|it| it.translation.with_y(0.0)));
        let roots = Vec::from_iter((0..=steps).map(|at| {
            Placement::new(
                smoothed(&ground, at, SWAY_SMOOTHING),
                smoothed(&yaws, at, SWING_SMOOTHING).x,
            )
        }));
        let lowest = toes.iter().flatten().map(|toe| toe.y).fold(f32::INFINITY, f32::min);
        let frame = |(at, mut rotations): (usize, Box<[Quat]>)| {
            let (root, before, after) =
                (roots[at].transform(), at.saturating_sub(1), (at + 1).min(steps));
            let own = root.local(&hips[at]);
            rotations[rig.hips().index()] = own.rotation;
            let speed = |side: usize| {
                toes[before][side].distance(toes[after][side]) * RATE / (after - before) as f32
            };
            Frame {
                step: roots[after - 1].step_to(roots[after]),
                hips: own.translation,
                rotations,
                toes: toes[at]
                    .map(|toe| root.local(&Transform::new(toe, Quat::IDENTITY)).translation),
                is_planted: [0, 1].map(|side| {
                    speed(side) < PLANTED_SPEED && toes[at][side].y < lowest + PLANTED_HEIGHT
                }),
            }
        };
        let mut frames = Vec::from_iter(rotations.into_iter().enumerate().map(frame));
        // A loop's last pose is its first.
        frames.truncate(if clip.is_looping() { steps } else { steps + 1 });
        SampledClip {
            name: clip.name().into(),
            tags: clip.tags().into(),
            is_looping: clip.is_looping(),
            frames,
        }
    }

    /// Past its ends, it loops or holds.
    pub(super) fn frame(&self, at: isize) -> &Frame {
        let count = self.frames.len() as isize;
        &self.frames
            [if self.is_looping { at.rem_euclid(count) } else { at.clamp(0, count - 1) } as usize]
    }

    /// The root so many poses on, or back, within that of pose `at`. Past its ends, it goes on as it was going.
    pub(super) fn root(&self, at: isize, by: isize) -> Placement {
        let span = (at + by.min(0)..at + by.max(0))
            .fold(Placement::default(), |root, at| root.then(self.frame(at).step));
        if by < 0 { span.step_to(Placement::default()) } else { span }
    }
}
