//! The figure's meshes. Their tables are in millimetres, in the pose at rest.

mod anatomy;
mod assemble;
mod builder;
mod face;
mod form;
mod part;
mod wardrobe;
mod weapons;
mod weights;

pub(super) use assemble::dressed;
pub use weapons::blade;
