use std::fmt;

use serde::{Deserialize, Serialize};

/// One player's place in a game. Files and messages count seats from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// The seat of player 1.
    pub const FIRST: Seat = Seat(0);

    /// The seat at `index` in a list of players, from 0. There are at most 255.
    pub fn at(index: u8) -> Seat {
        Seat(index.min(u8::MAX - 1))
    }

    /// The first `players` seats.
    pub fn all(players: u8) -> impl Iterator<Item = Seat> {
        (0..players).map(Seat)
    }

    /// The seat's index in a list of players, from 0.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;
    fn try_from(number: u8) -> Result<Seat, Self::Error> {
        number.checked_sub(1).map(Seat).ok_or("seats count from 1")
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.0 + 1
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        u8::from(*self).fmt(f)
    }
}
