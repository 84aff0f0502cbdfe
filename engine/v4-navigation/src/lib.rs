#![doc = include_str!("../README.md")]

mod grid;

pub use glam::{IVec2, Vec2, Vec3};
pub use grid::{Flow, FlowField, Grid, InvalidGrid, MovingAiMap, Path, Pathfinder, Trip, Walls};
pub use v4_core::Surroundings;
pub use v4_core::content::{ContentError, Document, Files};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};
