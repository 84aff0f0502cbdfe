#![doc = include_str!("../README.md")]

mod agent;
mod crowd;
mod event;
mod grid;
mod settings;
mod step;

pub use agent::{Agent, AgentId, Goal};
pub use crowd::{Crowd, Place, PlaceId, Work};
pub use event::{Event, Refusal};
pub use glam::{IVec2, Vec2};
pub use grid::{FlowField, Grid, InvalidGrid, Path, Pathfinder, Trip};
pub use settings::{Execution, Settings};
pub use v4_core::content::{ContentError, Document};
pub use v4_core::{Seconds, TickRate};
pub use v4_perception::Stimulus;
