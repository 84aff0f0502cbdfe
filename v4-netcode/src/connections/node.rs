/// A machine, by the index of its seat.
pub(crate) type NodeId = u8;

/// That of a dedicated server.
pub(super) const DEDICATED_SERVER: NodeId = NodeId::MAX;
