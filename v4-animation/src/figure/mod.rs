//! A small two-legged figure with clips, all computed, so that nothing has to be downloaded.

mod actions;
mod assets;
mod body;
mod gait;

pub use assets::{brute, library, manifest, walker};
