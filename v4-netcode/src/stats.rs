/// What a machine has done since it opened its lobby. Bytes are those of datagrams, without the 28
/// or 48 of their IP and UDP headers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Datagrams sent, with those that a host passes on.
    pub packets_sent: u64,
    /// Their bytes.
    pub bytes_sent: u64,
    /// Datagrams received, with those that were dropped.
    pub packets_received: u64,
    /// Their bytes.
    pub bytes_received: u64,
    /// Dropped: it could not be read, or said what its sender may not.
    pub malformed: u64,
    /// Dropped: it was past a limit of size.
    pub oversized: u64,
    /// Dropped: a duplicate, or of a game that is over.
    pub stale: u64,
    /// Dropped: not from a machine of this session, or altered on the way.
    pub foreign: u64,
    /// Times that a guess at another peer's input was wrong.
    pub rollbacks: u64,
    /// Ticks that were played again for that.
    pub resimulated: u64,
    /// Ticks that were due, and had to wait for the network.
    pub stalls: u64,
    /// Snapshots that a server has sent.
    pub snapshots: u64,
    /// Their bytes.
    pub snapshot_bytes: u64,
    /// The bytes of the whole states that they stood for.
    pub state_bytes: u64,
}
