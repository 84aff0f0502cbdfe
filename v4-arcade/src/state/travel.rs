//! Where an enemy is in its motion.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Seconds, Ticks};

use crate::RATE;
use crate::movement::Body;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Travel {
    /// With the time since its motion began, or since it last came to rest.
    Waiting(Ticks),
    /// On its course, with the time that it has been going round.
    Circling(Ticks),
    OnFoot(Body),
    /// About to move, with the time that it has shown so.
    Poised(Ticks),
    /// With its velocity.
    Aloft(Vec2),
    Dashing,
    Broken,
}

impl Travel {
    pub(crate) const START: Travel = Travel::Waiting(Ticks::ZERO);

    pub(crate) fn is_dashing(&self) -> bool {
        *self == Travel::Dashing
    }

    /// Counts a tick of waiting, and then of warning. Returns whether both are over.
    pub(crate) fn wind_up(&mut self, is_ready: impl Fn(Ticks) -> bool, warning: Seconds) -> bool {
        match *self {
            Travel::Poised(time) if time >= RATE.ticks(warning) => return true,
            Travel::Poised(time) => *self = Travel::Poised(Ticks(time.0 + 1)),
            Travel::Waiting(time) if is_ready(time) => *self = Travel::Poised(Ticks::ZERO),
            Travel::Waiting(time) => *self = Travel::Waiting(Ticks(time.0.saturating_add(1))),
            _ => *self = Travel::START,
        }
        false
    }
}
