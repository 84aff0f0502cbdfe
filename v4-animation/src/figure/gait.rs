//! Walking along any path: feet are put down on it, and the legs are solved to reach them.

use std::f32::consts::TAU;

use glam::{Quat, Vec3};
use v4_core::{Seconds, Tag};

use super::body::{ANKLE_HEIGHT, SIDES};
use crate::ik::orient;
use crate::rotation::{self, QuatExt};
use crate::{Clip, Placement, Pose, Rig, Skeleton, Transform};

const FRAME: f32 = 1.0 / 30.0;
const WALK: f32 = 1.3;
const RUN: f32 = 3.2;
const STRAFE: f32 = 0.9;
/// Strides a second at a walk, and what a run adds. Both fit whole into the seconds of a loop.
const CADENCE: f32 = 1.25;
const RUNNING_CADENCE: f32 = 0.25;
const LOOP: f32 = 4.0;
/// The path is worked out this long before and after a clip, for the steps that straddle its ends.
const MARGIN: f32 = 2.0;
const PATH_STEP: f32 = FRAME / 4.0;

/// At so many seconds: metres a second ahead, and degrees a second to the left.
pub(super) type Key = (f32, f32, f32);

pub(super) struct Gait {
    pub name: String,
    pub keys: Vec<Key>,
    /// The way that it goes, in its own terms.
    pub way: Vec3,
}

pub(super) fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub(super) fn pitched(degrees: f32) -> Quat {
    rotation::about(Vec3::X, degrees.to_radians())
}

pub(super) fn gaits() -> impl Iterator<Item = Gait> {
    let mut all = vec![("idle".into(), vec![(0.0, 0.0, 0.0), (LOOP, 0.0, 0.0)])];
    for (gait, speed) in [("walk", WALK), ("run", RUN)] {
        all.push((gait.into(), vec![(0.0, speed, 0.0), (LOOP, speed, 0.0)]));
        // Twice, so that it stops on either foot.
        let halts = [
            (0.0, 0.0),
            (0.4, 0.0),
            (1.1, 1.0),
            (2.4, 1.0),
            (3.1, 0.0),
            (3.9, 0.0),
            (4.6, 1.0),
            (6.0, 1.0),
            (6.7, 0.0),
            (8.0, 0.0),
        ];
        all.push((
            format!("{gait}-halts"),
            halts.map(|(time, share)| (time, speed * share, 0.0)).into(),
        ));
        for (side, sign) in [("left", 1.0), ("right", -1.0)] {
            let turns = [
                (0.0, 35.0),
                (1.5, 35.0),
                (2.0, 0.0),
                (2.3, 150.0),
                (3.1, 0.0),
                (3.6, 0.0),
                (3.9, 150.0),
                (4.7, 0.0),
                (5.2, 70.0),
                (6.6, 70.0),
            ];
            all.push((
                format!("{gait}-{side}"),
                turns.map(|(time, turn)| (time, speed * (1.0 - turn / 600.0), turn * sign)).into(),
            ));
        }
    }
    all.push((
        "hurry".into(),
        [(0.0, WALK), (0.6, WALK), (1.4, RUN), (2.5, RUN), (3.3, WALK), (4.2, WALK)]
            .map(|it| (it.0, it.1, 0.0))
            .into(),
    ));
    for (side, turn) in [("left", 120.0), ("right", -120.0)] {
        let turns = [(0.0, 0.0), (0.3, 0.0), (0.6, turn), (1.8, turn), (2.3, 0.0), (3.0, 0.0)];
        all.push((format!("pivot-{side}"), turns.map(|(time, turn)| (time, 0.0, turn)).into()));
    }
    let sidelong = [("strafe-left", Vec3::X), ("strafe-right", Vec3::NEG_X), ("back", Vec3::NEG_Z)];
    let sidelong = sidelong.map(|(name, way)| Gait {
        name: name.into(),
        keys: vec![(0.0, STRAFE, 0.0), (LOOP, STRAFE, 0.0)],
        way,
    });
    all.into_iter().map(|(name, keys)| Gait { name, keys, way: Vec3::Z }).chain(sidelong)
}

#[derive(Clone, Copy, Default)]
struct Point {
    root: Placement,
    speed: f32,
    /// Strides so far. The left foot is in the middle of its stance at each whole one.
    phase: f32,
}

struct Path(Vec<Point>);

impl Path {
    fn at(&self, time: f32) -> Point {
        self.0[(((time + MARGIN) / PATH_STEP).round() as usize).min(self.0.len() - 1)]
    }

    /// The toe's place on the ground and the foot's lift, from 0 to 1.
    fn foot(&self, now: Point, offset: f32, aside: f32) -> (Placement, f32) {
        let phase = now.phase + offset;
        let [from, to] = [phase.floor(), phase.floor() + 1.0].map(|whole| {
            self.0[self.0.partition_point(|it| it.phase + offset < whole).min(self.0.len() - 1)]
        });
        let stance = 0.58 - 0.28 * run_share(from.speed.max(to.speed));
        let swing = ((phase - phase.floor() - stance / 2.0) / (1.0 - stance)).clamp(0.0, 1.0);
        let [from, to] = [from, to].map(|it| it.root.then(Placement::new(Vec3::X * aside, 0.0)));
        let step = from.step_to(to);
        (
            from.then(step.scaled(eased(swing))),
            (1.0 - libm::cosf(swing * TAU)) / 2.0 * (step.position.length() * 2.0).min(1.0),
        )
    }
}

/// From 0 at a walk to 1 at a run.
fn run_share(speed: f32) -> f32 {
    ((speed - WALK) / (RUN - WALK)).clamp(0.0, 1.0)
}

impl Gait {
    fn duration(&self) -> f32 {
        self.keys[self.keys.len() - 1].0
    }

    fn path(&self) -> Path {
        let mut point = Point::default();
        let points = (0..((self.duration() + 2.0 * MARGIN) / PATH_STEP) as u32).map(|step| {
            let time = step as f32 * PATH_STEP - MARGIN;
            let next = self.keys.partition_point(|key| key.0 <= time).clamp(1, self.keys.len() - 1);
            let (from, to) = (self.keys[next - 1], self.keys[next]);
            let share = eased((time - from.0) / (to.0 - from.0));
            let (speed, turn) =
                (from.1 + (to.1 - from.1) * share, from.2 + (to.2 - from.2) * share);
            let root = point
                .root
                .then(Placement::new(self.way * speed, turn.to_radians()).scaled(PATH_STEP));
            point = Point {
                root,
                speed,
                phase: point.phase + (CADENCE + RUNNING_CADENCE * run_share(speed)) * PATH_STEP,
            };
            point
        });
        let mut path = Path(points.collect());
        let start = path.at(0.0).root;
        path.0.iter_mut().for_each(|point| point.root = start.step_to(point.root));
        path
    }

    pub(super) fn clip(&self, skeleton: &Skeleton, rig: &Rig) -> Clip {
        let clip = self.clip_with(skeleton, rig, |_, _, _| {});
        let clip = clip.tagged(Tag::new(if self.keys.iter().any(|key| key.1 > WALK) {
            "Gait.Run"
        } else {
            "Gait.Walk"
        }));
        if self.keys.len() == 2 { clip.looping() } else { clip }
    }

    /// `act` changes the pose at each time, and the two ankles, before the legs are solved.
    pub(super) fn clip_with(
        &self,
        skeleton: &Skeleton,
        rig: &Rig,
        act: impl Fn(f32, &mut Pose, &mut [Vec3; 2]),
    ) -> Clip {
        let (path, find) =
            (self.path(), |name: &str| skeleton.find(name).expect("one of the figure's joints"));
        let frames = (0..=(self.duration() / FRAME).round() as u32).map(|frame| {
            let (time, mut pose) = (frame as f32 * FRAME, skeleton.rest().clone());
            let now = path.at(time);
            let (effort, run_share, swing) = (
                (now.speed.abs() / WALK).min(1.0),
                run_share(now.speed),
                libm::sinf(now.phase * TAU),
            );
            let bob = libm::cosf(2.0 * now.phase * TAU) * (0.018 * effort - 0.04 * run_share);
            let hips = pose[rig.hips()].translation
                + Vec3::Y * (bob - 0.015 - 0.06 * effort - 0.01 * run_share);
            pose[rig.hips()] = now
                .root
                .transform()
                .then(&Transform::new(hips, rotation::about(Vec3::Y, 0.08 * effort * swing)));
            let breath = libm::sinf(time * TAU / LOOP) * (1.0 - effort);
            pose[find("Spine")].rotation = pitched(3.0 * effort + 9.0 * run_share + breath)
                .after(rotation::about(Vec3::Y, -0.2 * effort * swing));
            let feet = [0, 1].map(|at| {
                let (side, sign) = SIDES[at];
                pose[find(&format!("{side}Arm"))].rotation =
                    pitched(-sign * swing * (22.0 * effort + 20.0 * run_share))
                        .after(rotation::about(Vec3::Z, 0.1 * sign));
                pose[find(&format!("{side}Forearm"))].rotation =
                    pitched(-10.0 - 12.0 * effort - 60.0 * run_share);
                path.foot(now, at as f32 / 2.0, sign * 0.095)
            });
            let mut ankles = feet.map(|(foot, lift)| {
                foot.position + Vec3::Y * (ANKLE_HEIGHT + lift * (0.1 + 0.16 * run_share))
            });
            act(time, &mut pose, &mut ankles);
            for ((leg, ankle), (foot, lift)) in rig.legs().into_iter().zip(ankles).zip(feet) {
                // A foot that trails is drawn up, since a leg that snapped straight would show.
                let hip = skeleton.world_of(&pose, leg.limb.joints[0]).translation;
                let reach = leg.limb.length(&skeleton.world(&pose)) * (0.99 - 0.03 * effort);
                let drop =
                    (reach * reach - (ankle - hip).with_y(0.0).length_squared()).max(0.0).sqrt();
                let ankle = ankle.with_y(ankle.y.max(hip.y - drop));
                leg.limb.reach(
                    skeleton,
                    &mut pose,
                    ankle,
                    now.root.position + now.root.facing() * 3.0 + Vec3::Y * 1.5,
                );
                orient(
                    skeleton,
                    &mut pose,
                    leg.limb.joints[2],
                    foot.transform().rotation.after(pitched(25.0 * lift)),
                );
            }
            pose.0
        });
        Clip::from_frames(&self.name, skeleton, Seconds(FRAME), frames).expect("finite poses")
    }
}
