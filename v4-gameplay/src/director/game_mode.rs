//! Marker types that keep a director out of games between people.

/// Marks a game mode in which the players face the game.
#[derive(Debug)]
pub enum PvE {}

/// Marks a game mode in which the players face each other. It cannot have a
/// [`Director`](super::Director).
#[derive(Debug)]
pub enum PvP {}

/// A type that stands for one of your game's modes.
pub trait GameMode {
    /// Whom the players face: [`PvE`] or [`PvP`].
    type Opposition;
}
