//! A small two-legged figure with outfits and clips, all computed, so that nothing has to be
//! downloaded.

mod actions;
mod assets;
mod body;
mod gait;
mod joints;
mod keyed;
mod looks;
mod outfit;

pub use assets::{brute, graph, library, manifest, model, walker};
pub use looks::blade;
pub use outfit::Outfit;
