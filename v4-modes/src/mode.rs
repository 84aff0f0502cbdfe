use serde::{Deserialize, Serialize};
use v4_core::Cell;
use v4_core::content::Named;

/// What a feature crate publishes for menus and command lines. Its id is that of the experience
/// that it loads, which names its features and its HUD.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mode {
    /// What a menu calls it.
    pub title: String,
    /// Its genre.
    pub cell: Cell,
    /// The map or stage that it starts on.
    pub entry_map: String,
    /// Whom the players are up against.
    pub opposition: Opposition,
}

impl Named for Mode {
    const KIND: &'static str = "mode";
}

/// Whom the players of a [`Mode`] are up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opposition {
    /// The game.
    PvE,
    /// Each other.
    PvP,
}
