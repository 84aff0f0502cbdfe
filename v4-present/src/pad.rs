use std::fmt;

use glam::Vec2;
use serde::{Deserialize, Serialize};

const FULL_TILT: f32 = i8::MAX as f32;

/// One player's place in a game. Files and messages count seats from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Seat(u8);

impl Seat {
    /// Player 1.
    pub const FIRST: Seat = Seat(0);

    /// The first `players` seats.
    pub fn all(players: u8) -> impl Iterator<Item = Seat> {
        (0..players).map(Seat)
    }

    /// Its place in a list of players, from 0.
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

/// A button, named by its place and not by its meaning, which is each mode's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Button {
    /// The main attack.
    Primary = 1,
    /// The main move, such as a jump.
    Secondary = 2,
    /// Held to change what the stick does.
    Modifier = 4,
}

/// What one player holds down in one tick. It is whole numbers, so it is the same everywhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pad(i8, i8, u16);

impl Pad {
    /// Nothing held.
    pub const IDLE: Pad = Pad(0, 0, 0);

    /// The stick, from −1 to 1 on each axis, with y up.
    pub fn stick(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / FULL_TILT).max(Vec2::NEG_ONE)
    }

    /// The same pad with the stick at `stick`.
    #[must_use]
    pub fn with_stick(self, stick: Vec2) -> Pad {
        let [x, y] = stick.to_array().map(|axis| (axis.clamp(-1.0, 1.0) * FULL_TILT).round() as i8);
        Pad(x, y, self.2)
    }

    /// Whether `button` is down.
    pub fn holds(self, button: Button) -> bool {
        self.2 & button as u16 != 0
    }

    /// Whether `button` is down now and was up in the pad of the tick `before`.
    pub fn presses(self, button: Button, before: Pad) -> bool {
        self.holds(button) && !before.holds(button)
    }

    /// The same pad with `button` down.
    #[must_use]
    pub fn with(self, button: Button) -> Pad {
        Pad(self.0, self.1, self.2 | button as u16)
    }
}
