use serde::{Deserialize, Serialize};

use crate::AgentId;
use crate::agent::{RADII, TOP_SPEED};
use crate::grid::WORLD_EDGE;

/// Something that happened to an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// It has come to its point or its place.
    Arrived(AgentId),
    /// It has reached an exit, and is no longer in the crowd.
    Escaped(AgentId),
    /// There is no way to where it wants to go. It goes on as soon as there is one.
    CutOff(AgentId),
    /// It has begun to panic.
    Panicked(AgentId),
    /// Its panic has faded, and it has its own goal again.
    Calmed(AgentId),
    /// It was in a closed cell or off the grid, and has been put in the nearest open cell, where
    /// it may overlap others for a moment.
    Rescued(AgentId),
}

/// Why a call did nothing.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the agent is not in the crowd")]
    UnknownAgent,
    #[error("the place is not in the crowd")]
    UnknownPlace,
    #[error("a position, a velocity or a loudness is infinite or NaN")]
    NotANumber,
    #[error("a position is more than {WORLD_EDGE} m from the origin")]
    TooFar,
    #[error("a radius is from {least} to {most} m, not {0}", least = RADII.start(), most = RADII.end())]
    Radius(f32),
    #[error("a speed is from 0 to {TOP_SPEED} m/s, not {0}")]
    Speed(f32),
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(self) -> &'static str {
        match self {
            Refusal::UnknownAgent => "unknown-agent",
            Refusal::UnknownPlace => "unknown-place",
            Refusal::NotANumber => "not-a-number",
            Refusal::TooFar => "too-far",
            Refusal::Radius(_) => "radius",
            Refusal::Speed(_) => "speed",
        }
    }
}
