//! What the figure does beside walking: a few keyed gestures, each laid over a short walk.

use glam::Vec3;
use v4_core::Seconds;

use super::gait::{Gait, eased, pitched};
use super::keyed::Puppet;
use crate::rotation::QuatExt;
use crate::{Clip, Rig, Skeleton};

/// At so many seconds: the degrees by which the back leans ahead and the right arm swings up, and the
/// metres by which the hips sink and the right foot kicks.
type Gesture = (f32, [f32; 4]);

const STILL: [f32; 4] = [0.0; 4];
const SEATED: [f32; 4] = [-55.0, -30.0, 0.75, 0.0];
const SQUATTING: [f32; 4] = [45.0, 50.0, 0.5, 0.0];

/// Its name, its metres a second and how long it keeps them up, its sync marker, and its gestures.
type Action = (&'static str, (f32, f32), Option<f32>, &'static [Gesture]);

const ACTIONS: [Action; 8] = [
    (
        "breach",
        (1.3, 0.8),
        Some(1.4),
        &[(1.1, STILL), (1.4, [-20.0, -30.0, 0.03, 0.75]), (2.0, STILL)],
    ),
    (
        "throw",
        (1.1, 0.6),
        Some(1.1),
        &[
            (0.3, STILL),
            (0.85, [-12.0, 210.0, 0.0, 0.0]),
            (1.1, [20.0, 100.0, 0.05, 0.0]),
            (1.7, STILL),
        ],
    ),
    (
        "finisher",
        (2.4, 0.6),
        Some(1.0),
        &[
            (0.2, STILL),
            (0.7, [-8.0, 175.0, 0.0, 0.0]),
            (1.0, [40.0, 70.0, 0.25, 0.0]),
            (1.8, STILL),
        ],
    ),
    ("hit-light", (0.0, 0.1), None, &[(0.0, STILL), (0.1, [-12.0, 15.0, 0.01, 0.0]), (0.6, STILL)]),
    (
        "hit-medium",
        (-0.9, 0.2),
        None,
        &[(0.0, STILL), (0.15, [-25.0, 45.0, 0.05, 0.0]), (1.0, STILL)],
    ),
    (
        "hit-heavy",
        (-1.2, 0.3),
        None,
        &[(0.0, STILL), (0.2, [-35.0, 80.0, 0.1, 0.0]), (0.9, SEATED), (1.2, SEATED)],
    ),
    ("wake-quick", (0.0, 0.1), None, &[(0.0, SEATED), (0.35, SQUATTING), (0.8, STILL)]),
    (
        "wake-slow",
        (0.0, 0.1),
        None,
        &[(0.0, SEATED), (0.9, SQUATTING), (1.5, SQUATTING), (2.4, STILL)],
    ),
];

fn gesture(keys: &[Gesture], time: f32) -> [f32; 4] {
    let next = keys.partition_point(|key| key.0 <= time).clamp(1, keys.len() - 1);
    let ((start, from), (end, to)) = (keys[next - 1], keys[next]);
    std::array::from_fn(|at| from[at] + (to[at] - from[at]) * eased((time - start) / (end - start)))
}

pub(super) fn all<'a>(skeleton: &'a Skeleton, rig: &'a Rig) -> impl Iterator<Item = Clip> + 'a {
    let [spine, arm] =
        ["Spine", "RightArm"].map(|name| skeleton.find(name).expect("one of the figure's joints"));
    let puppet = Puppet::new(skeleton);
    ACTIONS.into_iter().map(move |(name, (speed, lasts), sync, gestures)| {
        let keys = vec![
            (0.0, speed, 0.0),
            (lasts, speed, 0.0),
            (lasts + 0.4, 0.0, 0.0),
            (gestures[gestures.len() - 1].0, 0.0, 0.0),
        ];
        let clip = Gait { name: name.into(), keys, way: Vec3::Z }.clip_with(
            skeleton,
            rig,
            |time, pose, ankles| {
                let [lean, raise, sink, kick] = gesture(gestures, time);
                pose[spine].rotation = pitched(lean).after(pose[spine].rotation);
                pose[arm].rotation = pitched(-raise).after(pose[arm].rotation);
                pose[rig.hips()].translation -= Vec3::new(0.0, sink, sink * sink);
                ankles[1] += Vec3::new(0.0, kick, kick);
                puppet.keep_hands_up(pose);
            },
        );
        sync.into_iter().fold(clip, |clip, sync| {
            clip.marked("Warp", Seconds(0.1)).marked("Sync", Seconds(sync))
        })
    })
}
