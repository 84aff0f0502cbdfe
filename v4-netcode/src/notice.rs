use std::fmt;
use std::net::SocketAddr;

use v4_core::Seat;

use crate::Refusal;

/// Something to tell the player. The game goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// A player is in.
    Joined(Seat),
    /// A player is out, and the simulation gets [`Dropped`](v4_core::PlayerInput::Dropped) for the seat.
    Left(Seat, Departure),
    /// The host has turned away a guest at this address.
    Refused(SocketAddr, Refusal),
    /// The game has stood still for half a second, for lack of this player's input.
    Stalled(Seat),
    /// It is moving again.
    Resumed,
}

/// How another machine came to be gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Departure {
    /// It said goodbye.
    Quit,
    /// Nothing came from it for [`Tuning::timeout`](crate::Tuning::timeout).
    TimedOut,
    /// It has given up on this machine.
    CutUsOff,
    /// A third machine says so.
    Reported,
}

impl fmt::Display for Departure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Departure::Quit => "has left",
            Departure::TimedOut => "has stopped answering",
            Departure::CutUsOff => "has dropped this machine",
            Departure::Reported => "is gone",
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
