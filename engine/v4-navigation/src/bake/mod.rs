//! Baking a mesh from a level.
//!
//! Each tile is baked alone: triangles become voxels, the voxels that an agent can stand on become
//! rectangles, and points are removed from those until few polygons are left. Then tiles are joined.

mod heights;
mod join;
mod outlines;
mod rasterize;
mod rectangles;
mod settings;
mod simplify;
mod tiles;
mod voxels;
mod walls;

pub use self::settings::{BakeError, BakeProgress, BakeSettings, FloorSides};
