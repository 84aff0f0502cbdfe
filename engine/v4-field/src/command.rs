//! What a player, a bot or another machine asks of a mission in one tick.
//!
//! Everything here is whole numbers, so it is the same in a recording, on the wire and on every machine.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_gameplay::prediction::Request;

use crate::ActorId;

const FULL_SPEED: f32 = i8::MAX as f32;
const MILLIMETRES: f32 = 1000.0;
/// Steps of an angle in a whole turn.
const TURN: f32 = 65_536.0;
/// Any more in one command are passed over.
const MAX_ACTIONS: usize = 16;

/// A place in the world, to the millimetre. X is east, Y is up and Z is south.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point([i32; 3]);

impl Point {
    /// The point nearest to a place in metres.
    pub fn new(metres: Vec3) -> Point {
        Point((metres * MILLIMETRES).round().as_ivec3().to_array())
    }

    /// The point nearest to a place on the ground, at a height of 0.
    pub fn on_ground(metres: Vec2) -> Point {
        Point::new(Vec3::new(metres.x, 0.0, metres.y))
    }

    /// The place in metres.
    pub fn position(self) -> Vec3 {
        Vec3::from(self.0.map(|axis| axis as f32)) / MILLIMETRES
    }

    /// The place on the ground under the point, in metres.
    pub fn ground(self) -> Vec2 {
        Vec2::new(self.position().x, self.position().z)
    }
}

impl crate::Place for Point {
    fn in_space(self) -> Vec3 {
        self.position()
    }
}

/// Where a character looks, to a 65,536th of a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Look {
    yaw: i16,
    pitch: i16,
}

impl Look {
    /// The look with these angles in radians. A yaw of 0 is south and a quarter turn is east. A pitch above 0 is upward.
    pub fn new(yaw: f32, pitch: f32) -> Look {
        // Through a wider number, so that an angle wraps round.
        let steps = |radians: f32| (radians / TAU * TURN).round() as i64 as i16;
        Look { yaw: steps(yaw), pitch: steps(pitch.clamp(-TAU / 4.0, TAU / 4.0)) }
    }

    /// The level look along a direction on the ground.
    pub fn along(direction: Vec2) -> Look {
        Look::new(libm::atan2f(direction.x, direction.y), 0.0)
    }

    /// The look along a direction in space.
    pub fn toward(direction: Vec3) -> Look {
        Look::new(
            libm::atan2f(direction.x, direction.z),
            libm::atan2f(direction.y, direction.with_y(0.0).length()),
        )
    }

    /// The unit vector that the look points along.
    pub fn direction(self) -> Vec3 {
        let (sin, cos) = libm::sincosf(self.pitch());
        crate::at_height(self.heading() * cos, sin)
    }

    /// The angle about the vertical in radians, from −π to π. 0 is south, and π/2 is east.
    pub fn yaw(self) -> f32 {
        f32::from(self.yaw) / TURN * TAU
    }

    /// The angle above the horizon in radians, from −π/2 to π/2.
    pub fn pitch(self) -> f32 {
        (f32::from(self.pitch) / TURN * TAU).clamp(-TAU / 4.0, TAU / 4.0)
    }

    /// The unit vector on the ground that the yaw points along.
    pub fn heading(self) -> Vec2 {
        libm::sincosf(self.yaw()).into()
    }
}

/// One seat's input for a tick, in the world's terms: a way to walk, a way to look, and a genre's own actions.
///
/// An action that lasts, such as sneaking, is in every command for as long as it is wanted. One that
/// happens once, such as reloading, is in one command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Command<Action> {
    walk: [i8; 2],
    look: Option<Look>,
    actions: Vec<Action>,
    /// The abilities that a client has predicted for it.
    #[serde(default)]
    pub(crate) requests: Vec<Request<ActorId>>,
}

impl<Action> Command<Action> {
    /// The command that does nothing.
    pub const IDLE: Command<Action> =
        Command { walk: [0; 2], look: None, actions: Vec::new(), requests: Vec::new() };

    /// The command to walk along a direction on the ground, whose length is the share of full speed.
    pub fn walking(way: Vec2) -> Self {
        let walk = way.to_array().map(|axis| (axis.clamp(-1.0, 1.0) * FULL_SPEED).round() as i8);
        Command { walk, ..Command::IDLE }
    }

    /// This command, also looking some way.
    #[must_use]
    pub fn looking(self, look: Look) -> Self {
        Command { look: Some(look), ..self }
    }

    /// This command with one more action.
    #[must_use]
    pub fn with(self, action: Action) -> Self {
        self.with_all([action])
    }

    /// This command with more actions, in order. A step takes the first 16.
    #[must_use]
    pub fn with_all(mut self, actions: impl IntoIterator<Item = Action>) -> Self {
        self.actions.extend(actions);
        self
    }

    /// The direction on the ground to walk along, no longer than 1.
    pub fn walk(&self) -> Vec2 {
        (Vec2::from(self.walk.map(f32::from)) / FULL_SPEED).clamp_length_max(1.0)
    }

    /// Where to look, if the command says.
    pub fn look(&self) -> Option<Look> {
        self.look
    }

    /// The actions, in order.
    pub fn actions(&self) -> &[Action] {
        &self.actions[..self.actions.len().min(MAX_ACTIONS)]
    }

    pub(crate) fn requests(&self) -> &[Request<ActorId>] {
        &self.requests[..self.requests.len().min(MAX_ACTIONS)]
    }

    /// This command again, with only the actions that `lasts` admits.
    pub(crate) fn repeated(&self, lasts: impl Fn(&Action) -> bool) -> Self
    where
        Action: Clone,
    {
        let actions = self.actions().iter().filter(|action| lasts(action)).cloned().collect();
        Command { actions, requests: Vec::new(), ..*self }
    }

    /// Whether an action is among the command's.
    pub fn has(&self, action: &Action) -> bool
    where
        Action: PartialEq,
    {
        self.actions().contains(action)
    }
}

impl<Action> Default for Command<Action> {
    fn default() -> Self {
        Command::IDLE
    }
}
