//! A level's triangles: loading them, casting rays at them, and moving a capsule among them.

mod acoustics;
mod closest;
mod controller;
#[cfg(feature = "gltf")]
mod gltf;
#[cfg(any(feature = "gltf", feature = "obj"))]
mod load;
mod mark;
#[cfg(feature = "obj")]
mod obj;
mod part;
mod ray;
mod sweep;
mod triangles;

pub use self::acoustics::LevelWithMesh;
pub use self::controller::Moved;
pub use self::mark::Mark;
pub use self::part::LevelPart;
pub use self::ray::RayHit;
pub use self::triangles::{InvalidLevel, Level, Triangle};
