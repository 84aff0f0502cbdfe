#![doc = include_str!("../README.md")]

mod arena;
mod cell;
#[cfg(feature = "cheats")]
pub mod cheats;
pub mod content;
pub mod feel;
#[cfg(feature = "gadgets")]
pub mod gadgets;
pub mod hashing;
pub mod inspect;
mod name;
mod pacer;
mod printable;
mod recording;
#[cfg(feature = "recording-file")]
mod recording_file;
mod replicated;
mod rng;
#[cfg(feature = "roster")]
pub mod roster;
pub mod save;
#[cfg(feature = "schema")]
pub mod schema;
mod seat;
mod simulation;
#[cfg(feature = "surroundings")]
mod space;
mod state;
#[cfg(feature = "surroundings")]
mod surroundings;
mod sync;
mod tag;
#[cfg(feature = "takedowns")]
pub mod takedowns;
pub mod text;
mod time;

pub use arena::{Arena, Id};
pub use cell::{Cell, CellChanged, InvalidCell};
pub use name::{Key, Name};
pub use pacer::TickPacer;
pub use printable::Printable;
pub use recording::{Provenance, Recording, ReplayError, Summary};
#[cfg(feature = "recording-file")]
pub use recording_file::{RecordingFile, RecordingFileError};
pub use replicated::{Replicated, Viewer};
pub use rng::{Rng, mix_bits};
pub use seat::Seat;
pub use simulation::{Outcome, PlayerInput, Simulation};
#[cfg(feature = "surroundings")]
pub use space::{Point, Space, ZUp};
pub use state::{
    Difference, DivergedStates, HashVersion, InvalidState, StateHash, Unhashed, first_difference,
};
#[cfg(feature = "surroundings")]
pub use surroundings::Surroundings;
pub use sync::{SyncError, sync_test};
pub use tag::{InvalidTag, Tag, TagSet};
pub use time::{Seconds, Tick, TickRate, Ticks};

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
