#![doc = include_str!("../README.md")]

mod agent;
mod agent_id;
mod claim;
mod crowd;
mod event;
mod goal;
mod ground;
mod limits;
mod links;
mod paths;
mod place;
mod random;
mod refusal;
mod routes;
mod settings;
mod step;
mod threat;

pub use agent::Agent;
pub use agent_id::AgentId;
pub use crowd::{Crowd, Work};
pub use event::{Escape, Event};
pub use glam::{IVec2, Vec2, Vec3};
pub use goal::Goal;
pub use links::Crossing;
pub use place::{Place, PlaceId};
pub use refusal::Refusal;
pub use settings::{Execution, InvalidSettings, Settings, Steering};
pub use v4_core::content::{ContentError, Document};
pub use v4_core::{InvalidState, Point, Seconds, Tick, TickRate, ZUp};
pub use v4_navigation::{
    AsNav, FlowField, Grid, InvalidGrid, LinkId, MovingAiMap, NavMesh, Path, Pathfinder, Trip,
};
pub use v4_perception::{OpenGround, Senses, Stimulus, Surroundings};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_navigation, v4_perception};

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
