use serde::{Deserialize, Serialize};

use crate::AgentId;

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
