//! Marker types that keep a director out of games between people.

/// A mode in which the players face the game.
#[derive(Debug)]
pub enum PvE {}

/// A mode in which they face each other. It cannot have a [`Director`].
#[derive(Debug)]
pub enum PvP {}

/// A type that stands for one of your game's modes.
pub trait GameMode {
    /// [`PvE`] or [`PvP`].
    type Opposition;
}
