//! The table that handles lead into, so that a stale or made-up one finds nothing.

use std::any::Any;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError, RwLock, TryLockError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Arena, Id, StateHash};

use crate::pointers::out;
use crate::status::{Error, Result, V4Status, guard};

/// One object: a set of pawns, a perception, a mesh, a crowd or a set of brains. 0 is null.
pub type V4Handle = u64;

/// One kind of object.
pub(crate) trait Kind: Clone + Send + Sync + 'static {
    const NAME: &'static str;
    /// What is saved and hashed. Definitions and the last step's events are not.
    type State: Serialize + DeserializeOwned;

    fn state(&self) -> &Self::State;

    /// Takes a state from a save, unless it cannot be played on.
    fn restore(&mut self, state: Self::State) -> Result;
}

/// A [`Kind`] whose type is not known.
pub(crate) trait Object: Any + Send + Sync {
    fn kind(&self) -> &'static str;
    fn duplicate(&self) -> Box<dyn Object>;
    fn hash(&self) -> StateHash;
    fn to_json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>>;
    fn restore_json(&mut self, json: &str) -> Result;
}

impl<K: Kind> Object for K {
    fn kind(&self) -> &'static str {
        K::NAME
    }

    fn duplicate(&self) -> Box<dyn Object> {
        Box::new(self.clone())
    }

    fn hash(&self) -> StateHash {
        StateHash::of(self.state())
    }

    fn to_json(&self) -> serde_json::Result<Box<serde_json::value::RawValue>> {
        serde_json::value::to_raw_value(self.state())
    }

    fn restore_json(&mut self, json: &str) -> Result {
        let state = serde_json::from_str(json).map_err(|cause| {
            Error::new(V4Status::BadSave, format_args!("the save's state is damaged: {cause}"))
        })?;
        self.restore(state)
    }
}

type Shared = Arc<RwLock<Box<dyn Object>>>;

/// It is locked only to look up, so calls on different objects run in parallel.
fn table() -> MutexGuard<'static, Arena<Shared>> {
    static TABLE: LazyLock<Mutex<Arena<Shared>>> = LazyLock::new(Mutex::default);
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn add(object: Box<dyn Object>) -> V4Handle {
    table().insert(Arc::new(RwLock::new(object))).bits() + 1
}

fn slot_of(handle: V4Handle) -> Result<Id<Shared>> {
    let bits = handle.checked_sub(1);
    bits.map(Id::from_bits).ok_or_else(|| Error::new(V4Status::Null, "a handle is null"))
}

fn stale(handle: V4Handle) -> Error {
    Error::new(V4Status::BadHandle, format_args!("handle {handle} was destroyed, or never made"))
}

fn find(handle: V4Handle) -> Result<Shared> {
    table().get(slot_of(handle)?).cloned().ok_or_else(|| stale(handle))
}

fn not_locked<T>(error: TryLockError<T>) -> Error {
    match error {
        TryLockError::WouldBlock => Error::new(V4Status::Busy, "another call is using the object"),
        TryLockError::Poisoned(_) => {
            Error::new(V4Status::Panic, "an earlier call panicked while it changed the object")
        }
    }
}

fn wrong_kind(found: &str, wanted: &str) -> Error {
    Error::new(V4Status::BadHandle, format_args!("the handle is of {found}, and not of {wanted}"))
}

pub(crate) fn read_any<T>(
    handle: V4Handle,
    body: impl FnOnce(&dyn Object) -> Result<T>,
) -> Result<T> {
    body(&**find(handle)?.try_read().map_err(not_locked)?)
}

pub(crate) fn change_any<T>(
    handle: V4Handle,
    body: impl FnOnce(&mut Box<dyn Object>) -> Result<T>,
) -> Result<T> {
    body(&mut *find(handle)?.try_write().map_err(not_locked)?)
}

pub(crate) fn read<K: Kind, T>(handle: V4Handle, body: impl FnOnce(&K) -> Result<T>) -> Result<T> {
    read_any(handle, |object| {
        let found = (object as &dyn Any).downcast_ref();
        body(found.ok_or_else(|| wrong_kind(object.kind(), K::NAME))?)
    })
}

pub(crate) fn change<K: Kind, T>(
    handle: V4Handle,
    body: impl FnOnce(&mut K) -> Result<T>,
) -> Result<T> {
    change_any(handle, |object| {
        let kind = object.kind();
        let found = (&mut **object as &mut dyn Any).downcast_mut();
        body(found.ok_or_else(|| wrong_kind(kind, K::NAME))?)
    })
}

/// As [`read`], for a handle that may be null.
pub(crate) fn read_optional<K: Kind, T>(
    handle: V4Handle,
    body: impl FnOnce(Option<&K>) -> Result<T>,
) -> Result<T> {
    if handle == 0 { body(None) } else { read(handle, |object| body(Some(object))) }
}

/// As [`change`], for a handle that may be null.
pub(crate) fn change_optional<K: Kind, T>(
    handle: V4Handle,
    body: impl FnOnce(Option<&mut K>) -> Result<T>,
) -> Result<T> {
    if handle == 0 { body(None) } else { change(handle, |object| body(Some(object))) }
}

/// Destroys an object of any kind. A call that is using it on another thread finishes first.
#[unsafe(no_mangle)]
pub extern "C" fn v4_destroy(object: V4Handle) -> V4Status {
    guard(|| {
        let removed = table().remove(slot_of(object)?);
        removed.map(drop).ok_or_else(|| stale(object))
    })
}

/// Makes a new object that is equal to this one. The two share their definitions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_clone(object: V4Handle, clone: *mut V4Handle) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let clone = unsafe { out("clone", clone) }?;
        clone.write(add(read_any(object, |object| Ok(object.duplicate()))?));
        Ok(())
    })
}

/// Makes `to` equal to `from`, which is of the same kind. With `v4_clone`, this is the quick way to roll back.
#[unsafe(no_mangle)]
pub extern "C" fn v4_copy(to: V4Handle, from: V4Handle) -> V4Status {
    guard(|| {
        let copy = read_any(from, |from| Ok(from.duplicate()))?;
        change_any(to, |to| {
            if to.kind() != copy.kind() {
                return Err(wrong_kind(to.kind(), copy.kind()));
            }
            *to = copy;
            Ok(())
        })
    })
}

/// A hash of an object's state. It is the same on every machine that has made the same calls.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn v4_hash(object: V4Handle, hash: *mut u64) -> V4Status {
    guard(|| {
        // SAFETY: the crate's contract.
        let hash = unsafe { out("hash", hash) }?;
        hash.write(read_any(object, |object| Ok(object.hash().bits()))?);
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::ffi::CStr;

    use super::*;
    use crate::crowd::Agents;
    use crate::{v4_crowd_step, v4_last_error};

    #[test]
    fn a_panic_is_an_error_and_leaves_its_object_fit_only_to_be_destroyed() {
        let (broken, sound) = (add(Box::<Agents>::default()), add(Box::<Agents>::default()));
        let status =
            guard(|| change(broken, |_: &mut Agents| panic!("index {} is past the end", 7)));
        assert_eq!(status, V4Status::Panic);
        // SAFETY: the message ends in a zero, and no error comes while it is read.
        let message = unsafe { CStr::from_ptr(v4_last_error()) };
        assert_eq!(message, c"V4 panicked: index 7 is past the end");

        assert_eq!(v4_crowd_step(broken, 0), V4Status::Panic);
        assert_eq!(v4_crowd_step(sound, 0), V4Status::Ok);
        assert_eq!(v4_destroy(broken), V4Status::Ok);
    }
}
