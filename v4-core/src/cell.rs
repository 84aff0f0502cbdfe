use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

const MAX_NAME_LEN: usize = 16;

/// A genre: the key that joins stat blocks, abilities, effects, tunings and saves.
///
/// A cell is only its name, compared without regard to letter case, so any crate can add one:
///
/// ```
/// # use v4_core::Cell;
/// const RACING: Cell = Cell::new("Racing");
/// assert_eq!("racing".parse(), Ok(RACING));
/// ```
#[derive(Clone, Copy)]
pub struct Cell([u8; MAX_NAME_LEN]);

impl Cell {
    /// No genre: menus, and games that have only one.
    pub const NONE: Cell = Cell::new("None");
    /// The squad shooter genre.
    pub const TACTICAL: Cell = Cell::new("Tactical");
    /// The social stealth genre.
    pub const STEALTH: Cell = Cell::new("Stealth");
    /// The real-time tactics genre.
    pub const TACTICS: Cell = Cell::new("Tactics");
    /// The action RPG genre: melee duels.
    pub const ACTION_RPG: Cell = Cell::new("ActionRPG");
    /// The real-time strategy genre.
    pub const RTS: Cell = Cell::new("RTS");
    /// The run-and-gun genre.
    pub const ARCADE: Cell = Cell::new("Arcade");

    /// The cell with this name. For text from outside, use [`str::parse`].
    ///
    /// # Panics
    /// Unless the name is 1 to 16 ASCII letters, digits or `_`. In a `const`, that is a compile error.
    pub const fn new(name: &str) -> Cell {
        Cell::checked(name).expect("a cell's name is 1 to 16 ASCII letters, digits or `_`")
    }

    const fn checked(name: &str) -> Option<Cell> {
        let name = name.as_bytes();
        if name.is_empty() || name.len() > MAX_NAME_LEN {
            return None;
        }
        let mut padded = [0; MAX_NAME_LEN];
        let mut at = 0;
        while at < name.len() {
            if !name[at].is_ascii_alphanumeric() && name[at] != b'_' {
                return None;
            }
            padded[at] = name[at];
            at += 1;
        }
        Some(Cell(padded))
    }

    /// The cell's name, as it was written.
    pub fn name(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }

    /// Bit 5 of each byte is all that parts upper from lower case, and setting it keeps every
    /// other allowed character distinct.
    fn folded(&self) -> u128 {
        u128::from_be_bytes(self.0) | u128::from_be_bytes([0x20; MAX_NAME_LEN])
    }
}

impl Default for Cell {
    fn default() -> Self {
        Cell::NONE
    }
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        self.folded() == other.folded()
    }
}

impl Eq for Cell {}

impl Ord for Cell {
    fn cmp(&self, other: &Self) -> Ordering {
        self.folded().cmp(&other.folded())
    }
}

impl PartialOrd for Cell {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.folded().hash(hasher);
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Cell({self})")
    }
}

impl FromStr for Cell {
    type Err = InvalidCell;
    fn from_str(name: &str) -> Result<Self, InvalidCell> {
        Cell::checked(name).ok_or_else(|| InvalidCell(name.into()))
    }
}

impl Serialize for Cell {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        crate::hashing::any_case(self.name(), to)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.trim().parse().map_err(serde::de::Error::custom)
    }
}

/// Text that cannot name a [`Cell`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` cannot name a cell: use 1 to 16 ASCII letters, digits or `_`")]
pub struct InvalidCell(String);

/// An event: a pawn or a game moved from one cell to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CellChanged {
    /// The previous cell.
    pub old: Cell,
    /// The current cell.
    pub new: Cell,
}
