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

mod envelope;
mod slot;

use std::path::PathBuf;

use serde::Serialize;
use serde::de::DeserializeOwned;
pub use serde_json::Value;

pub use self::slot::Slot;
use crate::Cell;

/// What a game keeps in a save.
pub trait Payload: Serialize + DeserializeOwned {
    /// Raise it when the shape changes, and add a step to [`migrate`](Self::migrate).
    const SCHEMA: u32;

    /// Turns a payload of schema `from` into one of the next.
    fn migrate(
        from: u32,
        payload: Value,
    ) -> Result<Value, Box<dyn std::error::Error + Send + Sync>> {
        let _ = payload;
        Err(format!("nothing migrates schema {from}").into())
    }
}

/// A save that has been read.
#[derive(Debug)]
#[non_exhaustive]
pub struct Snapshot<P> {
    /// The schema that it was written with. The payload has been migrated from that.
    pub schema: u32,
    /// The slot that it was written to.
    pub slot: String,
    /// The cell that was being played.
    pub cell: Cell,
    /// The game's own.
    pub payload: P,
    /// What is wrong with the newest copy, if this is the one before it. Tell the player.
    pub damage: Option<SaveError>,
}

/// Why a save was not read or written. Nothing on disk is lost by any of these.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum SaveError {
    #[error(
        "`{0}` cannot name a slot: use 1 to 64 letters, digits, `-` and `_`, and no name of a device"
    )]
    BadName(String),
    #[error("{}: the save is damaged: {cause}", path.display())]
    Damaged { path: PathBuf, cause: String },
    #[error("{}: a newer version wrote this save ({part} {found}; this one reads up to {newest})", path.display())]
    Newer { path: PathBuf, part: &'static str, found: u32, newest: u32 },
    #[error("{}: the payload does not fit its type: {cause}", path.display())]
    Mismatched { path: PathBuf, cause: String },
    #[error("{}: the save would be over the limit of {} MiB", .0.display(), envelope::MOST_BYTES >> 20)]
    TooLarge(PathBuf),
    #[error("{}: another program has held the save for too long", .0.display())]
    Busy(PathBuf),
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: std::io::Error },
}

impl SaveError {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            SaveError::BadName(_) => "save-bad-name",
            SaveError::Damaged { .. } => "save-damaged",
            SaveError::Newer { .. } => "save-newer",
            SaveError::Mismatched { .. } => "save-mismatched",
            SaveError::TooLarge(_) => "save-too-large",
            SaveError::Busy(_) => "save-busy",
            SaveError::Io { .. } => "save-io",
        }
    }
}
