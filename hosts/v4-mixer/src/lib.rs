#![doc = include_str!("../README.md")]

mod mixer;
mod synth;
mod wav;

pub use mixer::{FILE_RATE, FILE_VOLUMES, Mixer, Volumes};
pub use synth::Synthesize;
pub use wav::wav;
// So that a game needs no second dependency to name a type.
pub use {v4_core, v4_present};
