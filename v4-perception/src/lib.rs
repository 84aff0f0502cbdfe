#![doc = include_str!("../README.md")]

mod batch;
mod event;
mod index;
mod mind;
mod observer;
mod perception;
mod roster;
mod senses;
mod settings;
mod stimulus;
mod surroundings;
mod suspicion;
mod turn;
mod verdict;

pub use event::{Event, Refusal};
pub use glam::{Vec2, Vec3};
pub use mind::{Memory, Mind};
pub use observer::{Observer, Standing, Target};
pub use perception::{EntityId, Perception};
pub use senses::{Cone, Glimpse, Senses, Unseen};
pub use settings::Settings;
pub use stimulus::{Sense, Stimulus};
pub use surroundings::{OpenGround, Point, Surroundings};
pub use suspicion::Alertness;
pub use v4_core::{Seconds, Tag, TickRate};
pub use verdict::Verdict;

/// Batches a second.
const BATCH_RATE: u32 = 10;
