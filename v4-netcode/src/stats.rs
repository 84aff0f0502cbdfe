/// Counters of what a machine has done since it opened its lobby. Bytes are those of datagrams,
/// without the 28 or 48 of their IP and UDP headers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Stats {
    /// Datagrams sent, including those that a host relays.
    pub packets_sent: u64,
    /// Bytes in the datagrams sent.
    pub bytes_sent: u64,
    /// Datagrams received, including those that were dropped.
    pub packets_received: u64,
    /// Bytes in the datagrams received.
    pub bytes_received: u64,
    /// Messages dropped because they could not be read, or said what their sender may not.
    pub malformed: u64,
    /// Messages dropped for passing a size limit.
    pub oversized: u64,
    /// Messages dropped as duplicates, or as belonging to a game that is over.
    pub stale: u64,
    /// Datagrams dropped because they were not from a machine of this session, or were altered on
    /// the way.
    pub foreign: u64,
    /// Rollbacks: times that a prediction of another peer's input was wrong.
    pub rollbacks: u64,
    /// Ticks that rollbacks simulated again.
    pub resimulated: u64,
    /// Ticks that were due, and had to wait for the network.
    pub stalls: u64,
    /// Snapshots that a server has sent.
    pub snapshots: u64,
    /// Bytes in the snapshots that a server has sent.
    pub snapshot_bytes: u64,
    /// Bytes that those snapshots would have taken as whole views, with no things.
    pub state_bytes: u64,
}
