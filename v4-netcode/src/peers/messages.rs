//! What peers send each other during a game.

use serde::{Deserialize, Serialize};

use crate::connections::NodeId;
use crate::inputs::InputRun;

/// A tick, and the digest of all up to it.
pub(super) type TickDigest = (u64, [u8; 4]);

/// The seats that are gone, and how many inputs of each a peer has.
pub(super) type LostSeats = Vec<(NodeId, u64)>;

/// Sent to each other peer on every tick. It has no seat in it, so it can speak only for its sender.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct InputPacket<'a> {
    #[serde(borrow)]
    pub(super) inputs: InputRun<'a>,
    /// How many of the receiver's inputs the sender has.
    pub(super) acknowledged: u64,
    pub(super) claim: TickDigest,
    /// The sender's tick, and how far ahead it seems to itself.
    pub(super) clock: (u64, i8),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ControlMessage<'a> {
    /// A long one of the sender's own, or one of a seat that is going.
    Input(NodeId, u64, &'a [u8]),
    /// These seats are gone. Their inputs follow, and then `Losses`.
    Losing(Vec<NodeId>),
    Losses(LostSeats),
    /// From the host, which makes no input past this tick.
    EndAt(u64),
    /// The sender has confirmed the game's last tick.
    Done(TickDigest),
    /// Those of each tick from this one on, after a mismatch.
    Hashes(u64, Vec<u64>),
    /// That of the first tick whose hashes differ.
    State(u64, &'a [u8]),
}
