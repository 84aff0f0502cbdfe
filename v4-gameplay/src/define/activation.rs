//! What starts an ability, and how many targets it takes.

use serde::{Deserialize, Serialize};
use v4_core::Tag;

/// What starts an ability. In JSON: `"manual"`, `"passive"` or `{ "on": "Event.Hit" }`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Activation {
    /// Started by [`Pawn::activate`](crate::Pawn::activate).
    #[default]
    Manual,
    /// Runs whenever it is granted and its cell and tags allow, and holds its effects meanwhile.
    Passive,
    /// Triggered by an event with this tag, or one below it. The pawn that caused the event is the
    /// target.
    On(Tag),
}

/// How many targets an ability takes. In JSON: `"any"`, `"none"`, `"one"` or `{ "up-to": 3 }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Targets {
    /// Any number of targets, as for an area attack.
    #[default]
    Any,
    /// No target.
    None,
    /// Exactly one target.
    One,
    /// From one target to this many.
    UpTo(u32),
}

impl Targets {
    pub(crate) fn allows(self, given: usize) -> bool {
        match self {
            Targets::Any => true,
            Targets::None => given == 0,
            Targets::One => given == 1,
            Targets::UpTo(most) => (1..=most as usize).contains(&given),
        }
    }
}
