//! The half of matching that needs no pose: which frame plays, and where the root goes.

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::InvalidState;

use super::database::TAIL;
use super::pose_blend::PoseBlend;
use super::sampled_clip::RATE;
use super::steering::Steering;
use super::{Database, Handling, PoseId, Query, Stick};
use crate::Placement;
use crate::placement::wrap_angle;
use crate::spring::{Decay, Spring};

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
/// A longer step is cut to this, in seconds.
pub(crate) const MAX_STEP: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matcher {
    pub(super) steering: Steering,
    pub root: Placement,
    /// The way that it was pushed after its last step, or zero.
    pub(super) wall: Vec3,
    pub playing: PoseId,
    /// How far it is to the next pose, from 0 to 1.
    pub share: f32,
    pub(super) until_search: f32,
    /// From the clip's velocity to the root's, since the last jumps. Y is the rate of turning.
    pub(super) drift: Spring<Vec3>,
}

impl Matcher {
    /// In the pose that best fits going steadily at `velocity`.
    pub(crate) fn new(
        database: &Database,
        handling: &Handling,
        root: Placement,
        velocity: Vec3,
    ) -> Matcher {
        let mut matcher = Matcher {
            steering: Steering::at(root, velocity),
            root,
            wall: Vec3::ZERO,
            playing: PoseId(0),
            share: 0.0,
            until_search: 0.0,
            drift: Spring::default(),
        };
        // Each search starts from the body that the last one found.
        for _ in 0..INITIAL_SEARCHES {
            let found = database.search(&matcher.query(database, handling), Default::default());
            matcher.playing = found.map_or(matcher.playing, |found| found.pose);
        }
        matcher
    }

    /// Whether one that was deserialized can play on with `database`.
    pub(crate) fn check(&self, database: &Database) -> Result<(), InvalidState> {
        let (playing, poses) = (self.playing.0, database.pose_count());
        if playing as usize >= poses {
            let cause = format!("is pose {playing}, and the database has {poses} poses");
            return Err(InvalidState::new("playing", cause));
        }
        InvalidState::unless((0.0..1.0).contains(&self.share), "share", "is not from 0 to 1")?;
        let is_direction = self.wall == Vec3::ZERO || self.wall.is_normalized();
        InvalidState::unless(is_direction, "wall", "is not a direction")
    }

    pub(super) fn query(&self, database: &Database, handling: &Handling) -> Query {
        let stride = database.dataset.stride() as f32 / RATE;
        let ahead = [1.0, 2.0, 3.0].map(|point| {
            let free = self.steering.after(handling.response.0, point * stride).placement;
            self.root.step_to(Placement { position: self.clear_of_the_wall(free.position), ..free })
        });
        database.query(self.playing, ahead)
    }

    /// Takes the stick for a step, and returns the pose to jump to, if there is a better one.
    pub(crate) fn choose(
        &mut self,
        database: &Database,
        handling: &Handling,
        stick: &Stick,
        seconds: f32,
    ) -> Option<PoseId> {
        let has_stick_jumped = self.steering.set_input(stick) > FORCE_SEARCH_SPEED;
        let (take, frame) = database.locate(self.playing);
        let is_ending = !take.is_looping && frame as usize + LAST_POSES >= take.frames.len();
        self.until_search -= seconds;
        if !(has_stick_jumped || is_ending || self.until_search < seconds / 2.0) {
            return None;
        }
        self.until_search = handling.searching.0;
        let query = self.query(database, handling);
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

    pub(crate) fn jump(&mut self, database: &Database, pose: PoseId) {
        self.drift.value +=
            self.moment(database).drift() - PoseBlend::of(database, pose, self.share).drift();
        self.playing = pose;
    }

    pub(super) fn moment<'a>(&self, database: &'a Database) -> PoseBlend<'a> {
        PoseBlend::of(database, self.playing, self.share)
    }

    pub(crate) fn play(&mut self, database: &Database, handling: &Handling, seconds: f32) {
        self.wall = Vec3::ZERO;
        self.share += seconds * RATE;
        while self.share >= 1.0 {
            (self.playing, self.share) = (database.after(self.playing), self.share - 1.0);
        }
        self.drift = self.drift.after(Decay::new(handling.blending.0, seconds));
        let step = (self.moment(database).drift() + self.drift.value) * seconds;
        self.root = self.root.then(Placement::new(step.with_y(0.0), step.y));
        self.steering = self.steering.after(handling.response.0, seconds);
        let (goal, gone) = (self.steering.placement, step.with_y(0.0).length());
        let share = 1.0 - libm::exp2f(-seconds / ROOT_CORRECTION_HALF_LIFE);
        self.root.position += ((goal.position - self.root.position) * share)
            .clamp_length_max(gone * MAX_ROOT_CORRECTION);
        let most_turn = gone * MAX_TURN + step.y.abs() * MAX_ROOT_CORRECTION;
        self.root.yaw +=
            (wrap_angle(goal.yaw - self.root.yaw) * share).clamp(-most_turn, most_turn);
        self.root.position = goal.position
            + (self.root.position - goal.position).clamp_length_max(handling.leash.max(0.0));
    }

    /// Moves the root, and the stick's path with it.
    pub(crate) fn carry_to(&mut self, root: Placement) {
        let goal = &mut self.steering.placement;
        goal.position += root.position - self.root.position;
        goal.yaw = wrap_angle(goal.yaw + (root.yaw - self.root.yaw));
        self.root = root;
    }

    pub(super) fn clear_of_the_wall(&self, point: Vec3) -> Vec3 {
        point - self.wall * (point - self.steering.placement.position).dot(self.wall).min(0.0)
    }
}
