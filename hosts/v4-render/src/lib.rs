#![doc = include_str!("../README.md")]

mod compositor;
mod frame;
mod gpu;
mod layouts;
mod pipelines;
mod renderer;
mod storage;
mod targets;

pub use compositor::Overlay;
pub use frame::FrameStats;
pub use gpu::{Gpu, RenderError, Screen};
pub use renderer::{Quality, Renderer};

// So that a game needs no second dependency to name a type.
pub use {v4_present, wgpu};
