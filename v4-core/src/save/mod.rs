//! Saves that survive a crash, a damaged disk and a second copy of the game.
//!
//! ```
//! use v4_core::Cell;
//! use v4_core::save::{Payload, Slot};
//!
//! #[derive(Default, serde::Serialize, serde::Deserialize)]
//! struct Progress {
//!     stage: u32,
//! }
//!
//! impl Payload for Progress {
//!     const SCHEMA: u32 = 1;
//! }
//!
//! # let folder = tempfile::tempdir()?;
//! let slot = Slot::new(&folder, "progress")?;
//! slot.update(Cell::NONE, |progress: &mut Progress| progress.stage += 1)?;
//! let saved = slot.load::<Progress>()?.expect("it was just written");
//! assert_eq!((saved.payload.stage, saved.cell), (1, Cell::NONE));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A slot is `NAME.save`, with the last good copy in `NAME.backup`. Each is a line with a checksum
//! of the rest, and then one JSON object: `format`, `schema`, `slot`, `cell` and `payload`. A file
//! may hold up to 64 MiB, nested up to 128 deep.

mod edit_test;
mod envelope;
mod error;
mod payload;
mod slot;

pub use self::edit_test::{EditError, EditReport, edit_test};
pub use self::error::SaveError;
pub use self::payload::{Payload, Snapshot};
pub use self::slot::Slot;
pub use serde_json::Value;
