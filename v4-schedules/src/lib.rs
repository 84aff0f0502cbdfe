#![doc = include_str!("../README.md")]

mod character;
mod event;
mod reactions;
mod routine;
mod walk;

pub use character::{Activity, Character};
pub use event::{Event, Interruption};
pub use routine::{InvalidRoutine, Node, Routine, Routines, UnknownRoutine};
pub use v4_core::content::{Document, Findings};
pub use v4_core::{Seconds, Tick, TickRate, Ticks};
pub use v4_crowd::{Grid, IVec2, Vec2};
