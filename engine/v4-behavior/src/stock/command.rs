use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_gameplay::Ability;
use v4_schedules::{Character, Gait};

use crate::TargetId;

/// How a character holds itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what it names")]
pub enum Stance {
    #[default]
    Standing,
    Crouching,
}

/// What a ready-made task asks of its character. Each holds until another replaces it. Points have Y up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// Follow your routine.
    Patrol,
    /// Go to a point, and stay there.
    GoTo(Vec3, Gait),
    /// Stay where you are.
    Stand,
    /// Turn toward a point.
    Face(Vec3),
    /// Turn to one side and then to the other.
    LookAround,
    /// Crouch or stand up.
    SetStance(Stance),
    /// Activate an ability, on a target if there is one.
    Use(Key<Ability>, Option<TargetId>),
    /// Cancel that ability, if it is still running.
    Cancel(Key<Ability>),
    /// Alert those in earshot about a point, as `Stimulus::alert` does.
    CallForHelp(Vec3),
}

impl Command {
    /// Carries out a command to move or to turn, on a character of `v4-schedules`. The others are
    /// yours to carry out, and do nothing here. Step that character with a body that is
    /// [`directed`](v4_schedules::Body::directed).
    pub fn steer(self, character: &mut Character) {
        match self {
            Command::Patrol => character.resume(),
            Command::GoTo(point, gait) => character.go_to(point, gait),
            Command::Stand => character.stand(),
            Command::Face(point) => character.face(point),
            Command::LookAround => character.look_around(),
            Command::SetStance(_)
            | Command::Use(..)
            | Command::Cancel(_)
            | Command::CallForHelp(_) => {}
        }
    }
}
