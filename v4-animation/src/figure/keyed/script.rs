//! From timed keys to clips.

use glam::Vec3;
use v4_core::Seconds;

use super::cue::{Cue, Key};
use super::poses::STAND;
use super::puppet::Puppet;
use super::spline::Moment;
use crate::figure::joints::HIPS;
use crate::{Clip, Pose};

const FRAME_RATE: f32 = 30.0;

/// Each key's time in seconds, and its cues. The first is at 0, and changes a standing pose.
type Keys = &'static [(f32, &'static [Cue])];

/// A clip for one figure.
pub(super) struct Script {
    name: &'static str,
    keys: Keys,
    is_looping: bool,
}

/// A clip for each of two figures. Both are written in the space that the victim begins in.
pub(super) struct Takedown {
    pub name: &'static str,
    /// A marker of the attacker's, which the victim gets too. There the attacker's hips face +Z
    /// from straight behind the origin, at the distance that the manifest's warp has.
    pub sync: &'static str,
    pub attacker: Keys,
    pub victim: Keys,
}

impl Script {
    pub(super) const fn once(name: &'static str, keys: Keys) -> Script {
        Script { name, keys, is_looping: false }
    }

    /// The last key repeats the first, though it may be further ahead.
    pub(super) const fn looping(name: &'static str, keys: Keys) -> Script {
        Script { name, keys, is_looping: true }
    }

    pub(super) fn clip(&self, puppet: &Puppet<'_>) -> Clip {
        let mut keys = resolved(self.keys);
        if self.is_looping {
            wrap(&mut keys);
        }
        let poses = times(self.keys).map(|time| puppet.pose(&Moment::of(&keys, time), None));
        let clip = baked(puppet, self.name, self.keys, poses.collect());
        if self.is_looping { clip.looping() } else { clip }
    }
}

impl Takedown {
    /// The attacker's clip and the victim's.
    pub(super) fn clips(&self, puppet: &Puppet<'_>) -> [Clip; 2] {
        let [attacker_keys, victim_keys] = [self.attacker, self.victim].map(resolved);
        let frames = times(self.victim).map(|time| {
            let victim = puppet.pose(&Moment::of(&victim_keys, time), None);
            let mut attacker = puppet.pose(&Moment::of(&attacker_keys, time), Some(&victim));
            attacker[HIPS].translation -= attacker_keys[0].hips.with_y(0.0);
            (attacker, victim)
        });
        let (attacker, victim) = frames.unzip();
        let name = |role| format!("takedowns/{}-{role}", self.name);
        let attacker = baked(puppet, &name("attacker"), self.attacker, attacker);
        let sync = attacker.marker(self.sync).expect("the attacker's keys mark it");
        let victim = baked(puppet, &name("victim"), self.victim, victim);
        [attacker.marked("Warp", Seconds(0.0)), victim.marked(self.sync, sync)]
    }
}

fn resolved(keys: Keys) -> Vec<Key> {
    let mut key = Key::default();
    key.follow(STAND, Vec3::ZERO);
    let next = |(time, cues): &(f32, &[Cue])| {
        key.time = *time;
        key.follow(cues, Vec3::ZERO);
        key
    };
    keys.iter().map(next).collect()
}

/// Adds a key from the lap before and one from the lap after, so that a loop keeps its speed
/// through its seam.
fn wrap(keys: &mut Vec<Key>) {
    let (first, last) = (keys[0], keys[keys.len() - 1]);
    let lapped = |mut key: Key, laps: f32| {
        let travel = (last.hips - first.hips) * laps;
        key.time += last.time * laps;
        key.hips += travel;
        key.feet.iter_mut().for_each(|foot| foot.position += travel);
        key
    };
    let (before, after) = (lapped(keys[keys.len() - 2], -1.0), lapped(keys[1], 1.0));
    keys.insert(0, before);
    keys.push(after);
}

fn duration(keys: Keys) -> f32 {
    keys[keys.len() - 1].0
}

/// The time of each frame.
fn times(keys: Keys) -> impl Iterator<Item = f32> {
    let steps = (duration(keys) * FRAME_RATE).round();
    (0..=steps as u32).map(move |frame| duration(keys) * (frame as f32 / steps.max(1.0)))
}

fn baked(puppet: &Puppet<'_>, name: &str, keys: Keys, poses: Vec<Pose>) -> Clip {
    let steps = poses.len() - 1;
    let frame_time = if steps == 0 { 1.0 / FRAME_RATE } else { duration(keys) / steps as f32 };
    let frames = poses.into_iter().map(|pose| pose.0);
    let mut clip = Clip::from_frames(name, puppet.skeleton, Seconds(frame_time), frames)
        .expect("finite poses");
    for (time, cues) in keys {
        for cue in *cues {
            if let Cue::Mark(marker) = cue {
                clip = clip.marked(marker, Seconds(*time));
            }
        }
    }
    clip
}
