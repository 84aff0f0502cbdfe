//! What peers send each other during a game.

use serde::{Deserialize, Serialize};

use super::voucher::Voucher;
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
    pub(super) voucher: Voucher,
    /// How many of the receiver's inputs the sender has.
    pub(super) acknowledged: u64,
    pub(super) claim: TickDigest,
    /// The sender's tick, and how far ahead it seems to itself.
    pub(super) clock: (u64, i8),
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) enum ControlMessage<'a> {
    /// A long one of the sender's own, with its number.
    Input(u64, &'a [u8]),
    /// The last inputs of a seat that is going, up to the count of its voucher.
    LastInputs(NodeId, Vec<&'a [u8]>, Voucher),
    /// These seats are gone. Their inputs follow, and then `Losses`.
    Losing(Vec<NodeId>),
    Losses(LostSeats),
    /// From the host, which makes no input past this tick.
    EndAt(u64),
    /// From the host: all stop at this tick, and then go on with one who has come back.
    PauseAt(u64),
    /// The sender has confirmed the game's last tick, or that of the pause.
    Done(TickDigest),
    /// Those of each tick from this one on, after a mismatch.
    Hashes(u64, Vec<u64>),
    /// That of the first tick whose hashes differ.
    State(u64, &'a [u8]),
}
