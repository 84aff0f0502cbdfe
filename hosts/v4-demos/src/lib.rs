#![doc = include_str!("../README.md")]

mod animation;
mod error;
mod evacuation;
mod film;
mod floor_plan;
pub mod gallery;
mod nav_picture;
mod paths;

pub use {v4_canvas, v4_core, v4_crowd};

pub use crate::animation::AnimationRecorder;
pub use crate::error::DemoError;
pub use crate::evacuation::{Evacuation, EvacuationRecorder, EvacuationSetup};
pub use crate::film::{Actor, Film, Terrain};
pub use crate::nav_picture::draw_nav_mesh;
pub use crate::paths::draw_paths;
