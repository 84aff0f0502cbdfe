//! A clip as a graph plays it: packed, in place, and with its root motion beside it.

use glam::{Quat, Vec3};
use v4_core::{Seconds, Tag};

use super::root_path::{Extraction, RootPath};
use crate::{Clip, InvalidAnimation, Motion, PackedClip, Placement, Pose, Rig, Stride, Transform};

/// A single pose is played as a clip of this many seconds.
const MIN_DURATION: f32 = 1.0 / 60.0;

#[derive(Clone, Debug)]
pub(crate) struct GraphClip {
    pub name: String,
    pub packed: PackedClip,
    pub duration: f32,
    pub root: RootPath,
    pub stride: Option<Stride>,
    /// How it keeps step with other clips. `None` if it runs by its own clock.
    cycle: Option<Cycle>,
    /// In order of time.
    pub notifies: Vec<(f32, Tag)>,
}

#[derive(Clone, Copy, Debug)]
struct Cycle {
    /// The time at which a stride begins, and how long one lasts.
    start: f32,
    period: f32,
}

/// What is done to a clip's poses.
pub(super) enum Use<'a> {
    /// Its travel becomes root motion.
    Moving,
    /// It is one stride in place, and the root goes ahead at this speed.
    Striding(f32),
    /// Its travel stays in the pose.
    AsItIs,
    /// It is the difference from the first pose of this clip.
    Additive(&'a Clip),
}

/// A pose with a transform for each morph target after the joints'.
pub(super) fn with_morphs(mut pose: Pose, weights: impl IntoIterator<Item = f32>) -> Pose {
    pose.0.extend(weights.into_iter().map(|it| Transform::new(Vec3::X * it, Quat::IDENTITY)));
    pose
}

/// A clip's markers that can be tags, in order of time.
pub(super) fn notifies_of(clip: &Clip) -> Vec<(f32, Tag)> {
    let notifies = clip.markers().filter_map(|(name, Seconds(at))| {
        let tag = name.trim().replace(char::is_whitespace, "_").parse().ok()?;
        (0.0..=clip.duration().0).contains(&at).then_some((at, tag))
    });
    notifies.collect()
}

impl GraphClip {
    pub(super) fn bake(
        motion: &Motion,
        rig: Option<&Rig>,
        clip: &Clip,
        usage: &Use<'_>,
    ) -> Result<GraphClip, InvalidAnimation> {
        let skeleton = &motion.skeleton;
        PackedClip::check_size(clip, skeleton.joints().len() + motion.morphs.len())?;
        let whole_pose = |clip: &Clip, time| {
            with_morphs(clip.pose(time), clip.morph_weights(&motion.morphs, time))
        };
        let extraction = matches!(usage, Use::Moving | Use::Striding(_))
            .then(|| Extraction::of(skeleton, rig, clip));
        let reference =
            if let Use::Additive(clip) = usage { Some(whole_pose(clip, 0.0)) } else { None };
        let (length, steps) = (clip.duration().0, clip.even_steps());
        let poses = (0..=steps).map(|step| {
            let time = length * (step as f32 / steps as f32);
            let mut pose = whole_pose(clip, time);
            if let Some(Extraction { path, joint, start }) = &extraction {
                let root = start.then(path.between(0.0, time)).transform();
                let in_place = root.local(&skeleton.world_of(&pose, *joint));
                skeleton.place(&mut pose, *joint, &in_place);
            }
            for (own, reference) in pose.0.iter_mut().zip(reference.iter().flat_map(|it| &it.0)) {
                *own = own.difference_from(reference);
            }
            pose
        });
        let duration = length.max(MIN_DURATION);
        let packed = PackedClip::of(poses, duration);
        let mut stride =
            rig.filter(|_| clip.is_looping()).and_then(|rig| clip.stride(skeleton, rig));
        if let Use::Striding(speed) = usage {
            let (count, left_stance) =
                stride.map_or((1, Seconds(0.0)), |it| (it.count, it.left_stance));
            stride =
                Some(Stride { velocity: Vec3::Z * *speed, count, left_stance, is_in_place: true });
        }
        let root = match (extraction, stride) {
            (Some(Extraction { start, .. }), Some(Stride { velocity, is_in_place: true, .. })) => {
                RootPath::Steady {
                    velocity: Placement::new(Vec3::ZERO, -start.yaw).transform().point(velocity),
                    turn: 0.0,
                }
            }
            (extraction, _) => extraction.map_or(RootPath::STILL, |it| it.path),
        };
        let cycle = match stride {
            Some(stride) => {
                Some(Cycle { start: stride.left_stance.0, period: duration / stride.count as f32 })
            }
            // With no feet to go by, a loop is taken for one stride.
            None if rig.is_none() && clip.is_looping() && length > 0.0 => {
                Some(Cycle { start: 0.0, period: duration })
            }
            None => None,
        };
        let notifies = notifies_of(clip);
        Ok(GraphClip { name: clip.name().into(), packed, duration, root, stride, cycle, notifies })
    }

    /// Strides a second, if it keeps step with other clips.
    pub(crate) fn cadence(&self) -> Option<f32> {
        self.cycle.map(|cycle| 1.0 / cycle.period)
    }

    /// The clip's own time, not yet wrapped, after so many seconds and strides of its state.
    pub(crate) fn time_at(&self, seconds: f64, strides: f64) -> f64 {
        self.cycle
            .map_or(seconds, |cycle| f64::from(cycle.start) + strides * f64::from(cycle.period))
    }

    /// The root's mean velocity.
    pub(super) fn velocity(&self) -> Vec3 {
        self.root.between(0.0, self.duration).position / self.duration
    }
}
