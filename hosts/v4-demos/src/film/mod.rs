//! Film strips of skinned characters, drawn with no graphics card.

mod raster;
mod shading;
mod strip;
mod terrain;

pub use strip::{Actor, Film};
pub use terrain::Terrain;
