//! Any object's state as bytes.

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use v4_core::content::Version;

use crate::objects::{V4Handle, change_any, read_any};
use crate::pointers::{array, list_out};
use crate::status::{Error, V4Status, guard};

const MAX_BYTES: usize = 1 << 30;

#[derive(Serialize, Deserialize)]
struct Save {
    version: Version<1>,
    kind: String,
    state: Box<RawValue>,
}

fn bad_save(cause: impl std::fmt::Display) -> Error {
    Error::new(V4Status::BadSave, cause)
}

/// Writes an object's state, which later releases can also read. Its JSON files and a mesh's polygons are
/// not in it. `count` gets the size in bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_save(
    object: V4Handle,
    bytes: *mut u8,
    capacity: usize,
    count: *mut usize,
) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let bytes = unsafe { list_out("bytes", bytes, capacity, count) }?;
        let save = read_any(object, |object| {
            let state = object.to_json().map_err(bad_save)?;
            Ok(Save { version: Version::default(), kind: object.kind().into(), state })
        })?;
        let json = serde_json::to_vec(&save).map_err(bad_save)?;
        if json.len() > MAX_BYTES {
            return Err(bad_save("the save would be over the limit of 1 GiB"));
        }
        bytes.fill(json.into_iter())
    })
}

/// Gives an object the state that `v4_save` wrote. Make the object first, with its JSON files or its
/// triangles. If those have changed since, the state adopts them or is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_restore(object: V4Handle, bytes: *const u8, size: usize) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let bytes = unsafe { array("bytes", bytes, size) }?;
        if size > MAX_BYTES {
            return Err(bad_save("the save is over the limit of 1 GiB"));
        }
        let save: Save = serde_json::from_slice(bytes)
            .map_err(|cause| bad_save(format_args!("the save cannot be read: {cause}")))?;
        change_any(object, |object| {
            if save.kind != object.kind() {
                let (found, wanted) = (save.kind.escape_debug(), object.kind());
                return Err(bad_save(format_args!("the save is of {found}, and not of {wanted}")));
            }
            object.restore_json(save.state.get())
        })
    })
}
