/// A machine, by the index of its seat.
pub(crate) type Node = u8;

/// That of a dedicated server.
pub(super) const SEATLESS: Node = Node::MAX;
