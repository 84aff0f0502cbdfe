#![doc = include_str!("../README.md")]

mod authority;
mod connections;
mod engine;
mod error;
mod inputs;
mod link;
mod lobby;
mod notice;
mod offer;
mod peers;
mod playback;
mod refusal;
mod session;
mod stats;
mod strategy;
mod tuning;
mod update;
mod wire;

pub use connections::Ticket;
pub use error::{Desync, NetError};
pub use link::{Conditions, Link, Network, SeededLink, Udp};
pub use lobby::{Lobby, Phase};
pub use notice::{Departure, Notice};
pub use offer::Offer;
pub use playback::Playback;
pub use refusal::Refusal;
pub use session::Session;
pub use stats::Stats;
pub use strategy::Strategy;
pub use tuning::{Deltas, Tuning};
pub use update::{Confirmed, Update};
pub use v4_core::{
    Outcome, PlayerInput, Provenance, Recording, ReplayError, Replicated, Seat, Simulation,
    StateHash, SyncError, Tick, TickRate, Ticks, sync_test,
};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
