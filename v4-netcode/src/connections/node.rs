use v4_core::Seat;

/// A machine, by the index of its seat.
pub(crate) type NodeId = u8;

/// That of a dedicated server.
pub(super) const DEDICATED_SERVER: NodeId = NodeId::MAX;
/// Spectators have the numbers after the last seat that there can be.
pub(super) const FIRST_SPECTATOR: NodeId = 64;
pub(super) const MAX_SPECTATORS: u8 = 128;

/// `None` for a spectator or a dedicated server.
pub(crate) fn seat_of(node: NodeId) -> Option<Seat> {
    (node < FIRST_SPECTATOR).then(|| Seat::at(node))
}
