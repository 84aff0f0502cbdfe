//! Where a state is in what it plays. A pose is a function of this alone.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag};

use crate::graph::{BlendSpace, GraphClip, Mix};
use crate::{Placement, State};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Playback {
    pub state: Key<State>,
    /// The seconds and the strides that it has played. Neither wraps, so that every clip can loop
    /// at its own length.
    pub seconds: f64,
    pub strides: f64,
    /// Its point in the blend space.
    pub at: Vec2,
    /// For matching, the index of the database's clip.
    pub clip: u32,
    /// How fast it played in the last step.
    pub speed: f32,
}

/// A jump from one motion to another, which is still being smoothed over.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Jump {
    pub from: Playback,
    pub to: Playback,
    /// How much faster the root went before it, with the rate of turning as Y.
    pub drift: Vec3,
    /// In seconds.
    pub age: f32,
    pub duration: f32,
}

impl Jump {
    /// How much of the difference between the poses is left, and how many seconds of the difference
    /// between their speeds. Both end with no speed and no acceleration.
    pub(super) fn left(&self) -> [f32; 2] {
        let done = (self.age / self.duration).clamp(0.0, 1.0);
        let fading = (1.0 - done) * (1.0 - done) * (1.0 - done);
        [fading * (1.0 + 3.0 * done), fading * done * self.duration]
    }
}

impl Playback {
    /// So many seconds on, at the same point and speed.
    pub(super) fn after(self, seconds: f32, mix: &Mix) -> Playback {
        let played = f64::from(seconds * self.speed);
        Playback {
            seconds: self.seconds + played,
            strides: self.strides + played * f64::from(mix.cadence),
            ..self
        }
    }

    /// The time to sample a clip at.
    pub(super) fn time_in(&self, clip: &GraphClip, space: &BlendSpace) -> f32 {
        let (time, duration) = (clip.time_at(self.seconds, self.strides), f64::from(clip.duration));
        (if space.is_looping { time - (time / duration).floor() * duration } else { time }) as f32
    }

    /// The root's step on the way to `later`.
    pub(super) fn root_motion(
        &self,
        later: &Playback,
        mix: &Mix,
        clips: &[GraphClip],
        space: &BlendSpace,
    ) -> Placement {
        let mut sum = Placement::default();
        for (clip, weight) in mix.playing() {
            let [from, to] = [self, later].map(|it| clips[clip].time_at(it.seconds, it.strides));
            // A loop's root goes evenly, so only the difference counts, and that is precise however late it is.
            let (from, to) = if space.is_looping { (0.0, to - from) } else { (from, to) };
            let step = clips[clip].root.between(from as f32, to as f32).scaled(weight);
            sum = Placement::new(sum.position + step.position, sum.yaw + step.yaw);
        }
        sum
    }

    /// The notifies of a clip that are passed on the way to `later`, in order.
    pub(super) fn pass_notifies(
        &self,
        later: &Playback,
        clip: &GraphClip,
        space: &BlendSpace,
        mut pass: impl FnMut(&Tag),
    ) {
        if clip.notifies.is_empty() {
            return;
        }
        let [from, to] = [self, later].map(|it| clip.time_at(it.seconds, it.strides));
        let (early, late, duration) = (from.min(to), from.max(to), f64::from(clip.duration));
        let laps = match space.is_looping {
            // A notify at the very end of one lap falls on the start of the next.
            true => {
                (early / duration).floor() as i64 - i64::from(early != 0.0)
                    ..=(late / duration).floor() as i64
            }
            false => 0..=0,
        };
        let all = laps.flat_map(|lap| {
            clip.notifies.iter().map(move |(at, tag)| (f64::from(*at) + lap as f64 * duration, tag))
        });
        let passed = all.filter(|(at, _)| (early..late).contains(at)).map(|(_, tag)| tag);
        if from <= to { passed.for_each(&mut pass) } else { passed.rev().for_each(&mut pass) }
    }
}
