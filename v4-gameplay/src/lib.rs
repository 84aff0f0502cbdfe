#![doc = include_str!("../README.md")]

mod call;
mod cast;
mod define;
mod deliver;
pub mod director;
mod event;
mod formula;
mod grant;
mod pawn;
pub mod prediction;
mod refusal;

pub use call::Call;
pub use cast::{Cast, Delivery, MAX_CHAIN_DEPTH, MAX_CHAIN_LENGTH};
pub use define::{
    Ability, Activation, Attribute, Bound, Channel, Cue, Definitions, DefinitionsBuilder, Effect,
    Expiry, Op, Per, Stacking, StatBlock, Step, Targets, Timer,
};
pub use deliver::{Delivered, Pawns};
pub use event::{CuePhase, Ending, Event, Lineage};
pub use formula::{Formula, InvalidFormula};
pub use grant::Grant;
pub use pawn::{ActiveEffect, Contribution, EntityId, Explanation, Pawn, Receipt};
pub use refusal::Refusal;
pub use v4_core::content::{Document, Findings};
pub use v4_core::{Cell, InvalidState, Key, Name, Seconds, Tag, Tick, TickRate, Ticks};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
