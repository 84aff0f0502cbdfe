#![doc = include_str!("../README.md")]

mod added_field;
mod attribute;
mod call;
mod cast;
mod cause;
mod chain;
mod custom_step;
mod define;
mod deliver;
mod dice;
pub mod director;
mod entity_id;
mod event;
mod event_text;
mod formula;
mod hit;
mod hit_signal;
mod launch;
mod number_or_text;
mod pawn;
pub mod prediction;
mod prediction_key;
mod refusal;
mod setters;
mod signal;
mod values;
mod wording;

pub use attribute::{Attribute, Bound};
pub use call::Call;
pub use cast::{Cast, Delivery};
pub use cause::Cause;
pub use chain::{MAX_CHAIN_DEPTH, MAX_CHAIN_LENGTH};
pub use custom_step::{CustomStep, StepContext, StepStatus};
pub use define::{
    Ability, AbilityStep, Activation, Channel, CooldownGroup, Cue, Definitions, DefinitionsBuilder,
    Diminishing, Effect, Expiry, HitKind, HitStage, Keep, LaunchKind, MAX_STAGES, Op, Per,
    Stacking, StatBlock, Step, Targets, Timer,
};
pub use deliver::{Delivered, Pawns};
pub use entity_id::EntityId;
pub use event::{CuePhase, Ending, Event, Lineage};
pub use formula::{Count, Formula, InvalidFormula, Time};
pub use hit::{Hit, HitExplanation, StageResult};
pub use hit_signal::PERIODIC;
pub use launch::Launch;
pub use pawn::{
    ActiveEffect, Aura, Contribution, Explanation, Grant, Pawn, Receipt, RunningAbility,
};
pub use refusal::Refusal;
pub use signal::Signal;
pub use v4_core::content::{Document, Findings};
pub use v4_core::{Cell, InvalidState, Key, Name, Seconds, Tag, Tick, TickRate, Ticks};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
