//! V4 behind a C interface. `README.md` is the guide, and `include/v4.h` is made from this code.
//!
//! # Safety
//! Every function has one contract. A pointer is null, which is refused unless the function says what
//! it means, or it is valid for its type and count until the call returns. Text ends in a zero byte. An
//! array that is written to overlaps no other argument.

#![expect(clippy::missing_safety_doc, reason = "the one contract is above")]

#[cfg(panic = "abort")]
compile_error!("v4-ffi turns a panic into an error, so it needs `panic = \"unwind\"`");

mod brains;
mod commands;
mod crowd;
mod crowd_events;
mod mesh;
mod objects;
mod pawn_events;
mod pawns;
mod perception;
mod perception_events;
mod pointers;
mod projectiles;
mod saving;
mod sight;
mod status;
mod values;

pub use brains::*;
pub use commands::*;
pub use crowd::*;
pub use crowd_events::*;
pub use mesh::*;
pub use objects::*;
pub use pawn_events::*;
pub use pawns::*;
pub use perception::*;
pub use perception_events::*;
pub use projectiles::*;
pub use saving::*;
pub use sight::*;
pub use status::*;
pub use values::*;
