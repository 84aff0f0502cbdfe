#![doc = include_str!("../README.md")]

mod atlas;
mod bank;
mod blend;
mod color;
mod hud;
mod image;
mod livery;
#[cfg(feature = "png")]
mod load;
pub mod palette;
mod scene;
mod song;
mod sound;
pub mod space;

pub use atlas::{Atlas, Sprite};
pub use bank::{Audio, SoundBank};
pub use blend::BlendMode;
pub use color::{Color, InvalidColor};
pub use glam::{IVec2, Vec2};
pub use hud::{Layout, Readout, Widget, stopwatch};
pub use image::{Area, CANVAS, Image};
pub use livery::Livery;
pub use scene::{Align, Blit, Draw, GLYPH, Scene, width_of};
pub use song::{Drum, Note, Score, Song, Voice};
pub use sound::{Sound, Tone, Wave};
pub use v4_core::Seat;
// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};
