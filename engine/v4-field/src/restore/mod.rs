//! The way back in for a field that was saved.

mod actor;
mod field;
mod level;

/// No place in a save is further than this from the level's corner, in metres. It is eight times
/// the largest level, since a genre may put an actor off the edge.
const FARTHEST: f32 = 1024.0;
