use serde::{Deserialize, Serialize};
use v4_core::Ticks;

/// Whether a hero is in play. The times count up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Life {
    Playing,
    Down(Ticks),
    /// Out of lives, and asked whether to continue.
    Deciding(Ticks),
    Out,
}

/// What a hit did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Hit {
    /// Nothing: the hero is invulnerable, down or out.
    Ignored,
    /// It took the extra hit.
    Absorbed,
    /// It took a life.
    Fatal,
}
