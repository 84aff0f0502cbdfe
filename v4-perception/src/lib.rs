#![doc = include_str!("../README.md")]

mod batch;
mod by_id;
mod entity_id;
mod event;
mod index;
mod mind;
mod mind_update;
mod observer;
mod perception;
mod refusal;
mod restore;
mod scratch;
mod senses;
mod settings;
mod stimulus;
mod surroundings;
mod suspicion;
mod verdict;

pub use entity_id::EntityId;
pub use event::Event;
pub use glam::{Vec2, Vec3};
pub use mind::{Memory, Mind};
pub use observer::{Observer, Standing, Target};
pub use perception::Perception;
pub use refusal::Refusal;
pub use senses::{Cone, Glimpse, Senses, Unseen};
pub use settings::{InvalidSettings, Settings};
pub use stimulus::{Sense, Stimulus};
pub use surroundings::{OpenGround, Point};
pub use suspicion::Alertness;
pub use v4_core::Surroundings;
pub use v4_core::{InvalidState, Seconds, Tag, TickRate, Ticks};
pub use verdict::Verdict;

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};

/// Batches a second.
const BATCH_RATE: u32 = 10;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
