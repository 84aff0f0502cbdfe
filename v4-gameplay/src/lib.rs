#![doc = include_str!("../README.md")]

mod added_field;
mod attribute;
mod call;
mod cast;
mod define;
mod deliver;
pub mod director;
mod entity_id;
mod event;
mod event_text;
mod formula;
mod number_or_text;
mod pawn;
pub mod prediction;
mod prediction_key;
mod refusal;
mod setters;
mod wording;

pub use attribute::{Attribute, Bound};
pub use call::Call;
pub use cast::{Cast, Delivery, MAX_CHAIN_DEPTH, MAX_CHAIN_LENGTH};
pub use define::{
    Ability, Activation, Channel, CooldownGroup, Cue, Definitions, DefinitionsBuilder, Effect,
    Expiry, Keep, Op, Per, Stacking, StatBlock, Step, Targets, Timer,
};
pub use deliver::{Delivered, Pawns};
pub use entity_id::EntityId;
pub use event::{CuePhase, Ending, Event, Lineage};
pub use formula::{Formula, InvalidFormula};
pub use pawn::{ActiveEffect, Contribution, Explanation, Grant, Pawn, Receipt};
pub use refusal::Refusal;
pub use v4_core::content::{Document, Findings};
pub use v4_core::{Cell, InvalidState, Key, Name, Seconds, Tag, Tick, TickRate, Ticks};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
