use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_navigation::LinkId;

use crate::AgentId;

/// Something that happened to an agent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The agent has reached its point or its place.
    Arrived(AgentId),
    /// The agent has reached an exit, and is no longer in the crowd.
    /// [`Crowd::escapes`](crate::Crowd::escapes) says which exit.
    Escaped(AgentId),
    /// There is no path to where the agent wants to go. The agent goes on as soon as there is one.
    CutOff(AgentId),
    /// There is a path, but the agent has got no further along it for half a minute, as in a passage
    /// too narrow to pass in, or for two minutes in a queue. The agent keeps trying.
    HeldUp(AgentId),
    /// The agent has begun to panic.
    Panicked(AgentId),
    /// The agent's panic has faded, and it follows its own goal again.
    Calmed(AgentId),
    /// The agent was in a wall, under an obstacle or off the map, and has been moved to the nearest
    /// free spot.
    Rescued(AgentId),
    /// The agent has stepped on to a link. Start your ladder's or your jump's animation.
    EnteredLink(AgentId, LinkId),
    /// The agent has stepped off a link.
    LeftLink(AgentId, LinkId),
}

/// Where an agent left the crowd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Escape {
    /// The agent that left.
    pub agent: AgentId,
    /// The exit that it left by, as its place in the list of exits that you gave.
    pub exit: usize,
    /// Its last position, with Y up.
    pub feet: Vec3,
}
