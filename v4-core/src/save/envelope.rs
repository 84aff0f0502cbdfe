//! A save's bytes. The first line never changes its form, so damage is told from a newer format.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use xxhash_rust::xxh64::xxh64;

use super::error::MAX_BYTES;
use super::{Payload, SaveError, Snapshot};
use crate::Cell;

const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<P> {
    format: u32,
    schema: u32,
    slot: String,
    cell: Cell,
    payload: P,
}

fn checksum_line(body: &[u8]) -> String {
    format!("v4-save {:016x}\n", xxh64(body, 0))
}

pub(super) fn encode<P: Payload>(
    path: &Path,
    slot: &str,
    cell: Cell,
    payload: &P,
) -> Result<Vec<u8>, SaveError> {
    let envelope = Envelope { format: FORMAT, schema: P::SCHEMA, slot: slot.into(), cell, payload };
    let body = serde_json::to_vec(&envelope).map_err(|cause| mismatched(path, cause))?;
    let bytes = [checksum_line(&body).into_bytes(), body].concat();
    if bytes.len() as u64 > MAX_BYTES {
        return Err(SaveError::TooLarge(path.into()));
    }
    // JSON writes a NaN as `null`, which no later load could read.
    open::<P>(path, &bytes).map(|_| bytes)
}

pub(super) fn open<P: Payload>(path: &Path, bytes: &[u8]) -> Result<Snapshot<P>, SaveError> {
    #[derive(Deserialize)]
    struct Format {
        format: u32,
    }

    let (first, body) = bytes.split_at(bytes.len().min(checksum_line(&[]).len()));
    if first != checksum_line(body).as_bytes() {
        let cause = "it is cut off or altered, since its checksum does not match".into();
        return Err(SaveError::Damaged { path: path.into(), cause });
    }
    let known = |part, found, newest| match found > newest {
        true => Err(SaveError::Newer { path: path.into(), part, found, newest }),
        false => Ok(()),
    };
    let unfit = |cause| mismatched(path, cause);
    known("format", serde_json::from_slice::<Format>(body).map_err(unfit)?.format, FORMAT)?;
    let Envelope::<Value> { schema, slot, cell, payload, .. } =
        serde_json::from_slice(body).map_err(unfit)?;
    known("schema", schema, P::SCHEMA)?;
    let migrated = (schema..P::SCHEMA).try_fold(payload, |payload, from| P::migrate(from, payload));
    let payload =
        P::deserialize(migrated.map_err(|cause| mismatched(path, cause))?).map_err(unfit)?;
    Ok(Snapshot { schema, slot, cell, payload, damage: None })
}

fn mismatched(path: &Path, cause: impl ToString) -> SaveError {
    SaveError::Mismatched { path: path.into(), cause: cause.to_string() }
}
