//! How actors, and their timers, are told apart.

use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_gameplay::Ability;

/// An actor's name in one mission. It is never given out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorId(pub(crate) u32);

/// The team that an actor is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The players.
    Friend,
    /// Those who are against the players.
    Foe,
}

impl Side {
    /// The side that this one is against.
    #[must_use]
    pub fn other(self) -> Side {
        if self == Side::Friend { Side::Foe } else { Side::Friend }
    }
}

impl ActorId {
    /// The id as a number. Actors are numbered in the order in which they appear, and no number is used twice.
    pub fn number(self) -> u32 {
        self.0
    }
}

/// A pawn keeps the time between shots as a cooldown of this name.
pub(crate) const GUN: Key<Ability> = Key::new("Field.Gun");
