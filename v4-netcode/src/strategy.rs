use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// The network model: which machines step the simulation, and who waits for whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Strategy {
    /// Every peer steps at once on a guess of the others' inputs, and steps again if it was wrong.
    Rollback,
    /// Every peer steps when it has everyone's input.
    Lockstep,
    /// The host has the only true state, and no seat. Guests can join at any time.
    DedicatedServer,
    /// The host has the only true state, and plays in the first seat. Guests can join at any time.
    ListenServer,
}

impl Strategy {
    /// The range of player counts that the strategy supports.
    pub fn players(self) -> RangeInclusive<u8> {
        match self {
            Strategy::Rollback => 2..=4,
            Strategy::Lockstep => 2..=8,
            Strategy::DedicatedServer | Strategy::ListenServer => 1..=64,
        }
    }

    /// Whether the host is a server, and not one of the peers.
    pub fn has_server(self) -> bool {
        matches!(self, Strategy::DedicatedServer | Strategy::ListenServer)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Strategy::Rollback => "rollback",
            Strategy::Lockstep => "lockstep",
            Strategy::DedicatedServer => "a dedicated server",
            Strategy::ListenServer => "a listen server",
        })
    }
}
