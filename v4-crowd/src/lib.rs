#![doc = include_str!("../README.md")]

mod agent;
mod crowd;
mod event;
mod limits;
mod place;
mod random;
mod refusal;
mod routes;
mod settings;
mod step;
mod threat;

pub use agent::{Agent, AgentId, Goal};
pub use crowd::{Crowd, Work};
pub use event::Event;
pub use glam::{IVec2, Vec2};
pub use place::{Place, PlaceId};
pub use refusal::Refusal;
pub use settings::{Execution, Settings};
pub use v4_core::content::{ContentError, Document};
pub use v4_core::{InvalidState, Seconds, Tick, TickRate};
pub use v4_navigation::{FlowField, Grid, InvalidGrid, MovingAiMap, Path, Pathfinder, Trip};
pub use v4_perception::{OpenGround, Senses, Stimulus, Surroundings};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_navigation, v4_perception};

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
