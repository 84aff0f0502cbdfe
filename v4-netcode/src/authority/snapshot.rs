//! A client's view and the events that led to it, as a difference from what that client already has.

use serde::{Deserialize, Serialize};
use v4_core::StateHash;

use super::bounds::ServerSimulation;

/// The most ticks that a snapshot tells the events of.
pub(super) const MAX_SPAN: u64 = 600;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct SnapshotMessage<'a> {
    pub tick: u64,
    /// How many ticks before it the baseline is; `None` for a whole view.
    pub span: Option<u64>,
    /// Gives the [`Payload`].
    pub delta: &'a [u8],
    pub things: &'a [u8],
    pub queue: InputQueueStatus,
    /// In the last snapshot, the hash of the server's state.
    pub end: Option<StateHash>,
}

/// A bit for each seat that is taken, the view, and for each tick since the baseline that has any
/// events, how long before the snapshot's that is and the list of them.
pub(super) type Payload<View, Events> = (u64, View, Vec<(u16, Events)>);

/// How a client's inputs stand at the server.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct InputQueueStatus {
    pub played: u64,
    /// How many more have come.
    pub waiting: u8,
    /// The fewest that have been waiting, of late.
    pub spare: u8,
}

/// A view as a client got it.
pub(super) struct SavedState<S> {
    pub tick: u64,
    pub state: S,
    /// The whole payload, which is the base of later deltas.
    pub bytes: Vec<u8>,
}

pub(super) fn unpack<S: ServerSimulation>(payload: &[u8]) -> Option<Payload<S, Vec<u8>>> {
    crate::wire::decode(payload)
        .filter(|(.., events): &Payload<S, _>| events.len() as u64 <= MAX_SPAN)
}
