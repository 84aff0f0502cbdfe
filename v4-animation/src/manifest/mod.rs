//! One file that says how a game's skeletons and clips are used.

mod file;
mod graph;
mod link;
mod lookup;
mod runnable;
mod tables;

pub use self::graph::{Graph, Plays};
pub use self::tables::{Library, Manifest};
