#![doc = include_str!("../README.md")]

mod body;
mod character;
mod describe;
mod event;
mod file;
mod orders;
mod reactions;
mod restore;
mod routine;
mod walk;
mod waypoint;

pub use body::{Body, Refusal};
pub use character::{Activity, Character};
pub use event::{Event, Interruption};
pub use file::Routines;
pub use reactions::Gait;
pub use routine::{InvalidRoutine, Node, Routine};
pub use v4_core::content::{Document, Findings, UnknownName};
pub use v4_core::{InvalidState, Point, Seconds, Tick, TickRate, Ticks};
pub use v4_navigation::{AsNav, Grid, IVec2, InvalidGrid, LinkId, NavMesh, Vec2, Vec3};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_crowd, v4_navigation, v4_perception};

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
