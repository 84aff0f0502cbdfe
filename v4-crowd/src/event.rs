use serde::{Deserialize, Serialize};

use crate::AgentId;

/// Something that happened to an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The agent has reached its point or its place.
    Arrived(AgentId),
    /// The agent has reached an exit, and is no longer in the crowd.
    Escaped(AgentId),
    /// There is no path to where the agent wants to go. The agent goes on as soon as there is one.
    CutOff(AgentId),
    /// The agent has begun to panic.
    Panicked(AgentId),
    /// The agent's panic has faded, and it follows its own goal again.
    Calmed(AgentId),
    /// The agent was in a closed cell or off the grid, and has been moved to the nearest open cell,
    /// where it may overlap others for a moment.
    Rescued(AgentId),
}
