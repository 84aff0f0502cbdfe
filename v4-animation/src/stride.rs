//! Measuring a walk or a run from its feet.

use glam::Vec3;
use v4_core::Seconds;

use crate::{Clip, Motion, Rig, Skeleton};

/// Samples a second, and the longest clip that can be a cycle, in seconds.
const RATE: f32 = 120.0;
const MAX_DURATION: f32 = 20.0;
/// The rest are in lengths of a leg. A toe bears weight while it is this near its lowest.
const CONTACT_HEIGHT: f32 = 0.03;
/// The feet of a cycle end this near where they began, beside the hips.
const MAX_GAP: f32 = 0.2;
/// The feet of a walk pass each other by at least this much, and it goes at least this far in a second.
const MIN_SWING: f32 = 0.25;
const MIN_SPEED: f32 = 0.25;
/// Hips that end further than this from where they began are travelling.
const MIN_TRAVEL: f32 = 0.25;
/// A drift to one side of less than this share of the speed is the feet rolling, and would make a
/// straight walk veer.
const NOISE: f32 = 0.04;
/// The two feet must agree on the velocity to this share of it.
const MAX_DISAGREEMENT: f32 = 0.5;

/// How a looping clip walks or runs, as [`Clip::stride`] measures it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stride {
    /// The velocity over the ground, in the skeleton's space. For a clip in place, it is that at
    /// which the feet do not slide.
    pub velocity: Vec3,
    /// How many strides, of a step with each foot, are in the clip.
    pub count: u32,
    /// A time at which the left foot is in the middle of its stance.
    pub left_stance: Seconds,
    /// Whether the hips stay where they are, as on a treadmill.
    pub is_in_place: bool,
}

/// The hips, and the left and right toes.
type Sample = (Vec3, [Vec3; 2]);

impl Clip {
    /// Measures a clip that is a cycle of walking or running, in any direction, in place or
    /// travelling. `None` for any other clip, such as an idle or a strike. Y must be up.
    pub fn stride(&self, skeleton: &Skeleton, rig: &Rig) -> Option<Stride> {
        let clip = self.clone().looping();
        let duration =
            Some(clip.duration().0).filter(|it| (8.0 / RATE..=MAX_DURATION).contains(it))?;
        let first = Some(clip.pose(0.0)).filter(|it| it.0.len() == skeleton.joints().len())?;
        let leg = rig.legs()[0].limb.length(&skeleton.world(&first));
        let steps = (duration * RATE) as usize;
        let step = duration / steps as f32;
        let sample = |at: usize| {
            let pose = clip.pose(at as f32 * step);
            let at = |joint| skeleton.world_of(&pose, joint).translation;
            (at(rig.hips()), rig.legs().map(|leg| at(leg.toe)))
        };
        let ((start, toes_at_start), (end, toes_at_end)) = (sample(0), sample(steps));
        let gap = |side: usize| (toes_at_end[side] - end).distance(toes_at_start[side] - start);
        if gap(0).max(gap(1)) > MAX_GAP * leg {
            return None;
        }
        let (samples, travel) =
            (Vec::from_iter((0..=steps).map(sample)), (end - start).with_y(0.0));
        let is_in_place = travel.length() < MIN_TRAVEL * leg;
        let velocity = if is_in_place {
            let [left, right] = [0, 1].map(|side| ground_step(&samples, side, leg) / -step);
            let mean = left.midpoint(right);
            let mean = Vec3::select(
                mean.abs().cmplt(Vec3::splat(NOISE * mean.length())),
                Vec3::ZERO,
                mean,
            );
            Some(mean).filter(|_| left.distance(right) < MAX_DISAGREEMENT * mean.length())?
        } else {
            travel / duration
        };
        if velocity.length() < MIN_SPEED * leg {
            return None;
        }
        let stances = left_stances(&samples[..steps], velocity.try_normalize()?, leg);
        let left_stance = Seconds(stances.first()? * step);
        Some(Stride { velocity, count: stances.len() as u32, left_stance, is_in_place })
    }

    /// If the clip walks or runs in place, this makes it loop and travel at the speed of its feet.
    /// Any other clip is returned as it is. Y must be up.
    #[must_use]
    pub fn travelling(&self, skeleton: &Skeleton, rig: &Rig) -> Clip {
        let Some(stride) = self.stride(skeleton, rig).filter(|it| it.is_in_place) else {
            return self.clone();
        };
        self.clone().looping().remade(|time, mut pose| {
            let hips = skeleton.world_of(&pose, rig.hips()).translation + stride.velocity * time;
            pose[rig.hips()].translation = skeleton.translation_to(&pose, rig.hips(), hips);
            pose
        })
    }
}

impl Motion {
    /// Makes each clip that walks or runs in place [travel](Clip::travelling).
    #[must_use]
    pub fn travelling(mut self, rig: &Rig) -> Motion {
        self.clips = self.clips.iter().map(|clip| clip.travelling(&self.skeleton, rig)).collect();
        self
    }
}

/// How far a toe goes over the ground from one sample to the next while it bears weight: the median,
/// which leaves out its landing and its lifting.
fn ground_step(samples: &[Sample], side: usize, leg: f32) -> Vec3 {
    let toes = Vec::from_iter(samples.iter().map(|(_, toes)| toes[side]));
    let mut heights = Vec::from_iter(toes.iter().map(|toe| toe.y));
    heights.sort_by(f32::total_cmp);
    // Not the very lowest, since a toe often dips as it pushes off.
    let ceiling = heights[heights.len() / 10] + CONTACT_HEIGHT * leg;
    let contacts = toes.array_windows().filter(|[from, to]| from.y.max(to.y) <= ceiling);
    let steps = Vec::from_iter(contacts.map(|[from, to]| *to - *from));
    let median = |axis: usize| {
        let mut along = Vec::from_iter(steps.iter().map(|step| step[axis]));
        along.sort_by(f32::total_cmp);
        along.get(along.len() / 2).copied().unwrap_or(0.0)
    };
    Vec3::new(median(0), 0.0, median(2))
}

/// The places among the samples at which the right foot swings past the left.
fn left_stances(samples: &[Sample], way: Vec3, leg: f32) -> Vec<f32> {
    let mut leads =
        Vec::from_iter(samples.iter().map(|(_, [left, right])| (*left - *right).dot(way)));
    let (low, high) =
        leads.iter().fold((f32::MAX, f32::MIN), |(low, high), it| (low.min(*it), high.max(*it)));
    if high - low < 2.0 * MIN_SWING * leg {
        return Vec::new();
    }
    leads.iter_mut().for_each(|lead| *lead -= low.midpoint(high));
    let (mut stances, mut is_left_ahead, count) = (Vec::new(), false, leads.len());
    // The first time round only finds which foot is ahead as the clip begins.
    for at in 0..2 * count {
        let (lead, next) = (leads[at % count], leads[(at + 1) % count]);
        is_left_ahead |= lead > (high - low) / 4.0;
        if is_left_ahead && lead > 0.0 && next <= 0.0 {
            is_left_ahead = false;
            stances.extend((at >= count).then(|| (at - count) as f32 + lead / (lead - next)));
        }
    }
    stances
}
