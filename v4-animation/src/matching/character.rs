use glam::{Quat, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::{InvalidState, Seconds};

use super::database::TAIL;
use super::foot::{self, Foot, FootContact};
use super::sampled_clip::{Frame, RATE};
use super::steering::Steering;
use super::{Database, PoseId, Query, Stick};
use crate::placement::{MAX_SAVED_NUMBER, wrap_angle};
use crate::rotation::{self, QuatExt};
use crate::spring::{Decay, Spring};
use crate::{Placement, Pose, Transform};

/// Another pose must cost less than this share of the one that is playing, less the margin.
const SWITCH_COST_RATIO: f32 = 0.8;
const SWITCH_COST_MARGIN: f32 = 0.02;
/// A change of the stick by this many metres a second in one step is searched for at once.
const FORCE_SEARCH_SPEED: f32 = 0.5;
/// The root is drawn to the stick's path with this half-life, in seconds.
const ROOT_CORRECTION_HALF_LIFE: f32 = 0.15;
/// As a share of its own speed, so that one who stands is not dragged.
const MAX_ROOT_CORRECTION: f32 = 0.4;
/// In radians for each metre.
const MAX_TURN: f32 = 3.0;
/// Searches that settle a first pose.
const INITIAL_SEARCHES: usize = 3;
/// With this many poses of a clip left, it must find another.
const LAST_POSES: usize = 3;
/// In metres a second.
const STOPPED: f32 = 0.3;
/// A longer step is cut to this, in seconds.
const MAX_STEP: f32 = 0.25;

/// Settings for how a [`Character`] responds to the stick and blends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Handling {
    /// The time in which the character gets half way to a new velocity or facing. The default is
    /// 0.25 s.
    pub response: Seconds,
    /// The half-life of the blend after a jump between poses. The default is 0.1 s.
    pub blending: Seconds,
    /// The time between searches for a better pose. The default is 0.1 s.
    pub searching: Seconds,
    /// How far the character may be from the stick's path, in metres. The default is 0.3.
    pub leash: f32,
    /// Whether planted feet are held still. They are by default.
    pub locks_feet: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Handling {
            response: Seconds(0.25),
            blending: Seconds(0.1),
            searching: Seconds(0.1),
            leash: 0.3,
            locks_feet: true,
        }
    }
}

/// A motion-matched character that is driven by a stick. It is plain data, and every call takes the
/// same [`Database`]. Pass one that was deserialized through [`restore`](Self::restore).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    /// The character's response and blending settings, which can be changed at any time.
    pub handling: Handling,
    steering: Steering,
    root: Placement,
    /// The way that it was pushed after its last step, or zero.
    wall: Vec3,
    playing: PoseId,
    /// How far it is to the next pose, from 0 to 1.
    share: f32,
    until_search: f32,
    /// From what is played to what is shown, since the last jumps: for each joint's rotation, for the
    /// hips, and for the root's velocity with its rate of turning as Y.
    turns: Vec<Spring<Vec3>>,
    hips: Spring<Vec3>,
    drift: Spring<Vec3>,
    feet: [Foot; 2],
    pose: Pose,
}

/// A moment between two poses.
#[derive(Clone, Copy)]
struct PoseBlend<'a>(&'a Frame, &'a Frame, f32);

impl<'a> PoseBlend<'a> {
    fn of(database: &'a Database, pose: PoseId, share: f32) -> Self {
        let (take, at) = database.locate(pose);
        PoseBlend(take.frame(at), take.frame(at + 1), share)
    }

    /// Poses are so near that the straight way between them will do.
    fn rotation(self, joint: usize) -> Quat {
        let ((a, aw), (b, bw)) =
            (rotation::parts(self.0.rotations[joint]), rotation::parts(self.1.rotations[joint]));
        let share = self.2.copysign(a.dot(b) + aw * bw);
        rotation::unit(a * (1.0 - self.2) + b * share, aw * (1.0 - self.2) + bw * share)
    }

    fn spin(self, joint: usize) -> Vec3 {
        self.1.rotations[joint].after(self.0.rotations[joint].conjugate()).offset() * RATE
    }

    fn hips(self) -> Spring<Vec3> {
        Spring {
            value: self.0.hips.lerp(self.1.hips, self.2),
            speed: (self.1.hips - self.0.hips) * RATE,
        }
    }

    fn drift(self) -> Vec3 {
        let [from, to] =
            [self.0, self.1].map(|frame| frame.step.position.with_y(frame.step.yaw) * RATE);
        from.lerp(to, self.2)
    }
}

impl Character {
    /// A character at rest at `placement`, in the database's stillest pose.
    pub fn new(database: &Database, placement: Placement) -> Character {
        let (pose, handling, steering) =
            (database.skeleton.rest().clone(), Handling::default(), Steering::at(placement));
        let turns = vec![Spring::default(); pose.transforms().len()];
        let mut it = Character {
            handling,
            steering,
            root: placement,
            wall: Vec3::ZERO,
            playing: PoseId(0),
            share: 0.0,
            until_search: 0.0,
            turns,
            hips: Spring::default(),
            drift: Spring::default(),
            feet: Default::default(),
            pose,
        };
        // Each search starts from the body that the last one found.
        for _ in 0..INITIAL_SEARCHES {
            it.playing = database
                .search(&it.query(database), Default::default())
                .map_or(it.playing, |found| found.pose);
        }
        it.update_pose(database);
        it
    }

    /// Takes back a character that was deserialized, or says why it cannot play on with `database`.
    ///
    /// One that was saved with this database comes back unchanged. One that was saved with another
    /// is adopted if this has as many joints and has its pose's number, and plays on from the pose
    /// of that number.
    pub fn restore(self, database: &Database) -> Result<Character, InvalidState> {
        let joints = database.skeleton.joints().len();
        for (field, count) in [("pose", self.pose.0.len()), ("turns", self.turns.len())] {
            if count != joints {
                let cause = format!("has {count} joints, and the database's skeleton has {joints}");
                return Err(InvalidState::new(field, cause));
            }
        }
        let (playing, poses) = (self.playing.0, database.pose_count());
        if playing as usize >= poses {
            let cause = format!("is pose {playing}, and the database has {poses} poses");
            return Err(InvalidState::new("playing", cause));
        }
        InvalidState::unless((0.0..1.0).contains(&self.share), "share", "is not from 0 to 1")?;
        let is_direction = self.wall == Vec3::ZERO || self.wall.is_normalized();
        InvalidState::unless(is_direction, "wall", "is not a direction")?;
        // A game may set any handling, such as an endless leash, and the wait for a search is a copy
        // of one of its times.
        let rest = Character { handling: Handling::default(), until_search: 0.0, ..self.clone() };
        InvalidState::unless_bounded(&rest, MAX_SAVED_NUMBER)?;
        Ok(self)
    }

    /// Advances by `time`, up to a quarter of a second. Returns the pose that matching jumped to,
    /// if it jumped.
    pub fn step(&mut self, database: &Database, stick: &Stick, time: Seconds) -> Option<PoseId> {
        let seconds = Some(time.0.min(MAX_STEP)).filter(|_| time.0 > 0.0)?;
        let has_stick_jumped = self.steering.set_input(stick) > FORCE_SEARCH_SPEED;
        let (take, frame) = database.locate(self.playing);
        let is_ending = !take.is_looping && frame as usize + LAST_POSES >= take.frames.len();
        self.until_search -= seconds;
        let is_due = has_stick_jumped || is_ending || self.until_search < seconds / 2.0;
        let jump = is_due.then(|| self.choose(database, stick, is_ending)).flatten();
        jump.into_iter().for_each(|pose| self.jump(database, pose));
        self.wall = Vec3::ZERO;
        self.play(database, seconds);
        self.update_pose(database);
        self.lock_feet(database, seconds);
        jump
    }

    /// The query that the character would search for now.
    pub fn query(&self, database: &Database) -> Query {
        let stride = database.dataset.stride() as f32 / RATE;
        let ahead = [1.0, 2.0, 3.0].map(|point| {
            let free = self.steering.after(self.handling.response.0, point * stride).placement;
            self.root.step_to(Placement { position: self.clear_of_the_wall(free.position), ..free })
        });
        database.query(self.playing, ahead)
    }

    fn choose(&mut self, database: &Database, stick: &Stick, is_ending: bool) -> Option<PoseId> {
        self.until_search = self.handling.searching.0;
        let query = self.query(database);
        let own = database.cost(self.playing, &query, stick.filter).filter(|_| !is_ending);
        let found = database.search_within(
            &query,
            stick.filter,
            own.map_or(f32::INFINITY, |own| own * SWITCH_COST_RATIO - SWITCH_COST_MARGIN),
        )?;
        // A little way back or on in the same clip is the same step, and going there would stutter.
        let is_near = database.source(found.pose).0 == database.source(self.playing).0
            && (found.pose.0.abs_diff(self.playing.0) as usize) < TAIL;
        (own.is_none() || !is_near).then_some(found.pose)
    }

    /// Inertialization: the difference, and how fast it is changing, go into the springs, so nothing that is shown changes.
    fn jump(&mut self, database: &Database, pose: PoseId) {
        let (old, new) = (
            PoseBlend::of(database, self.playing, self.share),
            PoseBlend::of(database, pose, self.share),
        );
        for (joint, turn) in self.turns.iter_mut().enumerate().take(old.0.rotations.len()) {
            let shown = rotation::of_offset(turn.value).after(old.rotation(joint));
            turn.value = shown.after(new.rotation(joint).conjugate()).offset();
            turn.speed += old.spin(joint) - new.spin(joint);
        }
        self.hips.value += old.hips().value - new.hips().value;
        self.hips.speed += old.hips().speed - new.hips().speed;
        self.drift.value += old.drift() - new.drift();
        self.playing = pose;
    }

    fn play(&mut self, database: &Database, seconds: f32) {
        self.share += seconds * RATE;
        while self.share >= 1.0 {
            (self.playing, self.share) = (database.after(self.playing), self.share - 1.0);
        }
        let decay = Decay::new(self.handling.blending.0, seconds);
        self.turns
            .iter_mut()
            .chain([&mut self.hips, &mut self.drift])
            .for_each(|spring| *spring = spring.after(decay));
        let step = (PoseBlend::of(database, self.playing, self.share).drift() + self.drift.value)
            * seconds;
        self.root = self.root.then(Placement::new(step.with_y(0.0), step.y));
        self.steering = self.steering.after(self.handling.response.0, seconds);
        let (goal, gone) = (self.steering.placement, step.with_y(0.0).length());
        let share = 1.0 - libm::exp2f(-seconds / ROOT_CORRECTION_HALF_LIFE);
        self.root.position += ((goal.position - self.root.position) * share)
            .clamp_length_max(gone * MAX_ROOT_CORRECTION);
        let most_turn = gone * MAX_TURN + step.y.abs() * MAX_ROOT_CORRECTION;
        self.root.yaw +=
            (wrap_angle(goal.yaw - self.root.yaw) * share).clamp(-most_turn, most_turn);
        self.root.position = goal.position
            + (self.root.position - goal.position).clamp_length_max(self.handling.leash.max(0.0));
    }

    fn update_pose(&mut self, database: &Database) {
        let (moment, skeleton, hips) = (
            PoseBlend::of(database, self.playing, self.share),
            &database.skeleton,
            database.rig.hips(),
        );
        self.pose.0.clone_from(&skeleton.rest().0);
        for (joint, (own, turn)) in self.pose.0.iter_mut().zip(&self.turns).enumerate() {
            own.rotation = rotation::of_offset(turn.value).after(moment.rotation(joint));
        }
        // What the hips hang from has its motion in the root, and stays as it rests.
        skeleton
            .ancestors(hips)
            .skip(1)
            .for_each(|joint| self.pose[joint] = skeleton.rest()[joint]);
        let within_root =
            Transform::new(moment.hips().value + self.hips.value, self.pose[hips].rotation);
        skeleton.place(&mut self.pose, hips, &within_root);
    }

    fn lock_feet(&mut self, database: &Database, seconds: f32) {
        let (root, planted) = (self.root.transform(), self.planted(database));
        let speed =
            (PoseBlend::of(database, self.playing, self.share).drift() + self.drift.value).length();
        for (side, leg) in database.rig.legs().into_iter().enumerate() {
            let footing = match planted[side] && self.handling.locks_feet {
                true if speed < STOPPED && self.feet[1 - side].is_locked() => FootContact::Standing,
                true => FootContact::Planted,
                false => FootContact::Lifted,
            };
            let toe = root.point(database.skeleton.world_of(&self.pose, leg.toe).translation);
            let mut by = self.feet[side].step(toe.with_y(root.translation.y), footing, seconds);
            // A blend between two poses can dip a toe that neither does.
            let sunk = database.floor + root.translation.y - toe.y;
            by.y = by.y.max(if self.handling.locks_feet { sunk } else { 0.0 });
            if by.length_squared() > 1e-10 {
                foot::shift(
                    &database.skeleton,
                    &mut self.pose,
                    leg,
                    root.rotation.conjugate().apply(by),
                );
            }
        }
    }

    /// The pose to draw: each joint relative to its parent, for a skeleton that stands at
    /// [`placement`](Self::placement).
    pub fn pose(&self) -> &Pose {
        &self.pose
    }

    /// The position and yaw at which to draw the character.
    pub fn placement(&self) -> Placement {
        self.root
    }

    /// Where the stick alone would have taken the character. Collide this, and give the result to
    /// [`set_position`](Self::set_position).
    pub fn goal(&self) -> Placement {
        self.steering.placement
    }

    /// Moves the character's goal, after a step. A push within the leash is taken for a wall: the
    /// body stays on this side of it, and stops or walks along it. A longer push carries the body
    /// with it.
    pub fn set_position(&mut self, position: Vec3) {
        if !position.is_finite() {
            return;
        }
        let push = position - std::mem::replace(&mut self.steering.placement.position, position);
        let is_far = push.with_y(0.0).length() > self.handling.leash;
        let carried = if is_far { push } else { Vec3::Y * (position.y - self.root.position.y) };
        self.feet.iter_mut().for_each(|foot| foot.carry(carried));
        if let Some(wall) = push.with_y(0.0).try_normalize().filter(|_| !is_far) {
            self.wall = wall;
        }
        self.root.position = self.clear_of_the_wall(self.root.position + carried);
    }

    fn clear_of_the_wall(&self, point: Vec3) -> Vec3 {
        point - self.wall * (point - self.steering.placement.position).dot(self.wall).min(0.0)
    }

    /// The database pose that the character is playing.
    pub fn playing(&self) -> PoseId {
        self.playing
    }

    /// Whether the current clip has the left foot, and the right foot, on the ground.
    pub fn planted(&self, database: &Database) -> [bool; 2] {
        let PoseBlend(from, to, share) = PoseBlend::of(database, self.playing, self.share);
        if share < 0.5 { from.is_planted } else { to.is_planted }
    }
}
