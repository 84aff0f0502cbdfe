//! Keys by which work that ends later adds to an action that has run.

use crate::ActorId;

/// A key to one run of one action in one world, for [`Loader::resume`](crate::Loader::resume). It
/// is unique across all worlds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(u64);

impl Entry {
    pub(crate) fn new() -> Entry {
        use std::sync::atomic::{AtomicU64, Ordering};
        // Only ever compared for equality, so the order in which worlds draw them shows nowhere.
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Entry(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

/// A key to one run of one action on one life of one actor, for
/// [`Loader::resume_actor`](crate::Loader::resume_actor).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ActorEntry(pub(crate) ActorId, pub(crate) Entry);
