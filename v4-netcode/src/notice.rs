use std::fmt;
use std::net::SocketAddr;

use v4_core::Seat;

use crate::Refusal;

/// A network event to tell the player about. The game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A player has joined, in this seat.
    Joined(Seat),
    /// A player has left, and the simulation gets [`Dropped`](crate::v4_core::PlayerInput::Dropped)
    /// for the seat.
    Left(Seat, Departure),
    /// The host has turned away a guest at this address.
    Refused(SocketAddr, Refusal),
    /// The game has stood still for half a second, for lack of this player's input.
    Stalled(Seat),
    /// The game is running again after a stall.
    Resumed,
}

/// Why another machine is no longer connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Departure {
    /// The machine disconnected on purpose.
    Quit,
    /// Nothing came from the machine for [`Tuning::timeout`](crate::Tuning::timeout).
    TimedOut,
    /// The other machine has dropped this one.
    CutUsOff,
    /// A third machine reported that it is gone.
    Reported,
    /// The player's ticket or pass has been used again, and the new connection has its seat.
    Replaced,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Departure::Quit => "has left",
            Departure::TimedOut => "has stopped answering",
            Departure::CutUsOff => "has dropped this machine",
            Departure::Reported => "is gone",
            Departure::Replaced => "has joined afresh",
        })
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Notice::Joined(seat) => write!(f, "player {seat} has joined"),
            Notice::Left(seat, how) => write!(f, "player {seat} {how}"),
            Notice::Refused(address, why) => write!(f, "{address} was turned away: {why}"),
            Notice::Stalled(seat) => write!(f, "waiting for player {seat}"),
            Notice::Resumed => f.write_str("the game goes on"),
        }
    }
}
