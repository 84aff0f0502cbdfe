use serde::{Deserialize, Serialize};
use v4_core::Tick;
use v4_field::{Side, Square};

/// The tactical cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactical {
    pub(crate) garrison: usize,
    /// How many of the garrison are on their feet. A client is not sent them all.
    #[serde(default)]
    pub(crate) left: usize,
    /// Those that have not been used.
    pub(crate) supplies: Vec<Square>,
    /// When the garrison last threw one.
    pub(crate) last_grenade: Tick,
    /// The match, in `Tactical.Versus`.
    #[serde(default)]
    pub(crate) rounds: Option<Rounds>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Rounds {
    /// The rounds that the friends and the foes have each won, and how many of each are up. A client is not sent them all.
    pub wins: [u8; 2],
    pub standing: [usize; 2],
    pub began: Tick,
    /// Who has won this round, and when.
    pub result: Option<(Side, Tick)>,
}
