#![doc = include_str!("../README.md")]

mod column;
mod error;
mod json;
mod page;
mod parting;
mod replay;
mod run;
mod sampling;
mod source;
mod tree;

pub use error::InspectError;
pub use page::Page;
pub use replay::{Replay, SyncFailure, sync_test};
pub use source::{Moment, Source, Visit};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The most that a page holds before it is compressed, so that a browser opens it quickly.
pub const MAX_UNPACKED_BYTES: usize = 128 << 20;
