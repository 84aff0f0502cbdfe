//! Cutting out of clips what is neither going anywhere nor standing.

use v4_core::Seconds;

use super::sampled_clip::RATE;
use crate::{Clip, Motion, Rig};

/// One whose feet are both within this many metres of where they were a second ago, or will be, is staying put.
const STATIONARY_DISTANCE: f32 = 0.1;
/// Then it is standing only while no joint is further than this from where it is as the clip begins or ends.
const IDLE_POSE_DISTANCE: f32 = 0.05;
/// Poses times joints. A clip with more, which is hours long, is left whole.
const MAX_TRANSFORMS: usize = 4 << 20;
const MIN_POSES: usize = 6;

impl Motion {
    /// Cuts out of the clips the bows, waves and other gestures that are made on the spot. Matching
    /// would drift into those, since it looks only at the feet. The clips must be in metres.
    #[must_use]
    pub fn locomotion(mut self, rig: &Rig) -> Motion {
        self.clips = self.clips.iter().flat_map(|clip| self.stretches(clip, rig)).collect();
        self
    }

    fn stretches(&self, clip: &Clip, rig: &Rig) -> Vec<Clip> {
        let last = (clip.duration().0 * RATE).round() as usize;
        if last.saturating_mul(self.skeleton.joints().len()) > MAX_TRANSFORMS {
            return vec![clip.clone()];
        }
        let poses =
            Vec::from_iter((0..=last).map(|at| self.skeleton.world(&clip.pose(at as f32 / RATE))));
        let apart = |a: usize, b: usize, joint| {
            poses[a][joint].translation.distance(poses[b][joint].translation)
        };
        let is_kept = |at: usize| {
            let mut around = at.saturating_sub(RATE as usize)..=last.min(at + RATE as usize);
            let stays = around.all(|other| {
                rig.legs().iter().all(|leg| apart(at, other, leg.toe) < STATIONARY_DISTANCE)
            });
            let is_at_an_end =
                |end| rig.legs().iter().all(|leg| apart(at, end, leg.toe) < STATIONARY_DISTANCE);
            let ends = Vec::from_iter([0, last].into_iter().filter(|end| is_at_an_end(*end)));
            !stays
                || ends.is_empty()
                || ends.iter().any(|end| {
                    self.skeleton.joints().all(|joint| apart(at, *end, joint) < IDLE_POSE_DISTANCE)
                })
        };
        let kept = Vec::from_iter((0..=last).filter(|at| is_kept(*at)));
        if kept.len() == poses.len() {
            return vec![clip.clone()];
        }
        let runs = kept.chunk_by(|a, b| a + 1 == *b).filter(|run| run.len() >= MIN_POSES);
        runs.map(|run| {
            clip.part(Seconds(run[0] as f32 / RATE), Seconds(run[run.len() - 1] as f32 / RATE))
        })
        .collect()
    }
}
