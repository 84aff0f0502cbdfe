//! The part of a clip's motion that moves the character.

use glam::Vec3;

use crate::placement::wrap_angle;
use crate::{Clip, Joint, Placement, Rig, Skeleton};

/// In lengths of a leg. Hips that end nearer than this to where they began only sway.
const MIN_TRAVEL: f32 = 0.25;
/// A joint above the hips that goes further than this is the clip's own root.
const MIN_ROOT_TRAVEL: f32 = 0.01;
/// A clip that begins further than this from the origin is moved there.
const MAX_START: f32 = 0.75;
/// In radians. A body that ends turned by less has only twisted.
const MIN_TURN: f32 = 0.6;

#[derive(Clone, Debug)]
pub(crate) enum RootPath {
    /// A loop goes and turns evenly, and keeps its sway in the pose. Both are for each second.
    Steady { velocity: Vec3, turn: f32 },
    /// Where the root is at even times over a duration.
    Keyed(Vec<Placement>, f32),
}

/// The straight way across an arc, as a share of the way round it.
fn chord_share(turn: f32) -> f32 {
    if turn.abs() < 1e-3 { 1.0 } else { libm::sinf(turn / 2.0) / (turn / 2.0) }
}

impl RootPath {
    pub(super) const STILL: RootPath = RootPath::Steady { velocity: Vec3::ZERO, turn: 0.0 };

    /// The root's step from one time to another.
    pub(crate) fn between(&self, from: f32, to: f32) -> Placement {
        match *self {
            RootPath::Steady { velocity, turn: 0.0 } => Placement::new(velocity * (to - from), 0.0),
            RootPath::Steady { velocity, turn } => {
                let turn = turn * (to - from);
                let half_way = Placement::new(Vec3::ZERO, turn / 2.0);
                half_way
                    .then(Placement::new(velocity * (to - from) * chord_share(turn), turn / 2.0))
            }
            RootPath::Keyed(ref keys, duration) => {
                let at = |time: f32| {
                    let place = (time / duration).clamp(0.0, 1.0) * (keys.len() - 1) as f32;
                    let key = (place as usize).min(keys.len() - 2);
                    keys[key].then(keys[key].step_to(keys[key + 1]).scaled(place - key as f32))
                };
                at(from).step_to(at(to))
            }
        }
    }
}

/// A clip's root motion, and how to take it out of the clip's poses.
pub(super) struct Extraction {
    pub path: RootPath,
    /// The joint that carries it.
    pub joint: Joint,
    /// Where the path begins, in the clip's space.
    pub start: Placement,
}

/// The joint whose travel is the clip's: the highest of the hips and those above them that moves.
fn carrier(skeleton: &Skeleton, clip: &Clip, hips: Joint, size: f32) -> Joint {
    let poses = [0.0, 0.5, 1.0].map(|share| clip.pose(clip.duration().0 * share));
    let moves = |joint: &Joint| {
        let [first, middle, last] = poses.each_ref().map(|it| clip.placement(skeleton, *joint, it));
        [middle, last].iter().any(|later| {
            let step = first.step_to(*later);
            step.position.length() > MIN_ROOT_TRAVEL * size || step.yaw.abs() > MIN_TURN
        })
    };
    skeleton.ancestors(hips).filter(moves).last().unwrap_or(hips)
}

impl Extraction {
    pub(super) fn of(skeleton: &Skeleton, rig: Option<&Rig>, clip: &Clip) -> Extraction {
        let rest = skeleton.world(skeleton.rest());
        // With no legs to go by, the hips are the first joint that branches into limbs.
        let has_children =
            |joint: Joint| skeleton.joints().any(|it| skeleton.parent(it) == Some(joint));
        let limbs = |joint: Joint| {
            skeleton
                .joints()
                .filter(|it| skeleton.parent(*it) == Some(joint) && has_children(*it))
                .count()
        };
        let hips = rig
            .map(Rig::hips)
            .or_else(|| skeleton.joints().find(|it| limbs(*it) > 1))
            .unwrap_or(Joint(0));
        let tallest = || rest.0.iter().map(|it| it.translation.length()).fold(0.0, f32::max);
        let size = rig.map_or_else(|| tallest() / 2.0, |rig| rig.legs()[0].limb.length(&rest));
        let (joint, duration, steps) =
            (carrier(skeleton, clip, hips, size), clip.duration().0, clip.even_steps());
        let at = |step: usize| {
            clip.placement(skeleton, joint, &clip.pose(duration * step as f32 / steps as f32))
        };
        let mut keys = Vec::from_iter((0..=steps).map(at));
        let turn: f32 = keys.array_windows().map(|[from, to]| wrap_angle(to.yaw - from.yaw)).sum();
        let (first, turns) = (keys[0], turn.abs() > MIN_TURN && wrap_angle(turn).abs() > MIN_TURN);
        if !turns {
            keys.iter_mut().for_each(|key| key.yaw = first.yaw);
        }
        let is_far =
            first.position.distance(rest[joint].translation.with_y(0.0)) > MAX_START * size;
        let start =
            Placement { position: if is_far { first.position } else { Vec3::ZERO }, ..first };
        let whole = first.step_to(keys[steps]);
        let path = if !turns && joint == hips && whole.position.length() <= MIN_TRAVEL * size
            || duration == 0.0
        {
            RootPath::STILL
        } else if clip.is_looping() {
            let turn = if turns { turn } else { 0.0 };
            let chord = Placement::new(Vec3::ZERO, -turn / 2.0).transform().point(whole.position);
            RootPath::Steady {
                velocity: chord / chord_share(turn) / duration,
                turn: turn / duration,
            }
        } else {
            RootPath::Keyed(keys, duration)
        };
        Extraction { path, joint, start }
    }
}
