#![doc = include_str!("../README.md")]

mod blend_mode;
mod canvas;
pub mod encode;
mod font;
#[cfg(feature = "scripts")]
mod scripts;
mod text;

pub use canvas::Canvas;
pub use font::default_files;
// So that a game needs no second dependency to name a type.
pub use {v4_core, v4_present};
