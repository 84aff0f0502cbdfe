#![doc = include_str!("../README.md")]

mod batch;
mod by_id;
mod cone;
mod describe;
mod entity_id;
mod event;
mod hearing;
mod in_view;
mod index;
mod mind;
mod mind_update;
mod observer;
mod perception;
mod points;
mod refusal;
mod restore;
mod scratch;
mod senses;
mod settings;
mod stimulus;
mod surroundings;
mod suspicion;
mod target;
mod target_points;
mod verdict;

pub use cone::Cone;
pub use entity_id::EntityId;
pub use event::Event;
pub use glam::{Vec2, Vec3};
pub use mind::{Memory, Mind};
pub use observer::{Observer, Standing};
pub use perception::Perception;
pub use refusal::Refusal;
pub use senses::{Glimpse, Senses, Unseen};
pub use settings::{InvalidSettings, Settings};
pub use stimulus::{Sense, Stimulus};
pub use surroundings::OpenGround;
pub use suspicion::Alertness;
pub use target::Target;
pub use v4_core::{InvalidState, Seconds, Tag, TickRate, Ticks};
pub use v4_core::{Point, Space, Surroundings, ZUp};
pub use verdict::Verdict;

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};

/// Batches a second.
const BATCH_RATE: u32 = 10;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
