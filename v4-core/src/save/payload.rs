use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::SaveError;
use crate::Cell;

/// What a game keeps in a save.
pub trait Payload: Serialize + DeserializeOwned {
    /// The payload's schema version. Raise it when the shape changes, and add a step to
    /// [`migrate`](Self::migrate).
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
    /// The schema version that the save was written with. The payload has been migrated from that.
    pub schema: u32,
    /// The name of the slot that the save was written to.
    pub slot: String,
    /// The cell that was being played.
    pub cell: Cell,
    /// The game's own saved data.
    pub payload: P,
    /// What is wrong with the newest copy, if this is the backup that was loaded in its place. Tell
    /// the player.
    pub damage: Option<SaveError>,
}
