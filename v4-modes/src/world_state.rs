//! What the active parts of one world share, and what a load waits for.

use std::sync::Arc;

use crate::actors::Actors;
use crate::origin::ActionOrigin;
use crate::undo_log::Requests;

/// What a load is waiting for, and the test of its end.
pub(crate) struct PendingWait<W> {
    pub name: String,
    pub origin: Arc<ActionOrigin>,
    pub is_over: Box<dyn FnMut(&W) -> bool + Send + Sync>,
}

/// What a world has from all its active parts together.
pub(crate) struct WorldState<W> {
    pub requests: Requests<W, ()>,
    pub actors: Actors<W>,
}
