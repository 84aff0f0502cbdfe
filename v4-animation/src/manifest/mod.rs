//! One file that says how a game's skeletons and clips are used.

mod graph;
mod link;
mod lookup;
mod tables;
mod written;

pub use self::graph::{Graph, Plays};
pub use self::tables::{Library, Manifest};
