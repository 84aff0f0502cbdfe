//! Skeletons and clips from files.

mod bvh;
#[cfg(feature = "gltf")]
mod gltf;
mod load;
mod motion;

pub use motion::Motion;
