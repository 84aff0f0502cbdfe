#![doc = include_str!("../README.md")]

mod brain;
mod expression;
mod host;
mod lease;
mod memory;
mod node;
mod query;
mod search;
mod spots;
mod squad;
#[cfg(feature = "stock")]
pub mod stock;
mod tree;
mod value;
mod vocabulary;

pub use brain::{Brain, Branch, Decision, Departure, Explanation, Reason, Refusal, Runaway, Score};
pub use glam::{Vec2, Vec3};
pub use host::{Call, Ending, Host, Status};
pub use memory::Memory;
pub use node::{Node, Transition, TreeDef, Until};
pub use query::{
    Anchor, Budget, Generator, Measure, Progress, Query, QueryRun, Situation, Test, Walkable,
};
pub use search::Search;
pub use spots::{Spot, SpotId, Spots};
pub use squad::{Contact, Squad};
pub use tree::{NodeId, Tree};
pub use v4_core::content::{Document, Findings};
pub use v4_core::{InvalidState, Key, Seconds, Surroundings, Tag, Tick, TickRate, Ticks};
pub use value::{Kind, TargetId, Value};
pub use vocabulary::{Param, Vocabulary};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_navigation};
#[cfg(feature = "stock")]
pub use {v4_gameplay, v4_perception, v4_schedules};
