#![doc = include_str!("../README.md")]

mod access;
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
mod quantized;
mod refusal;
mod secret;
mod served;
mod session;
mod stats;
mod strategy;
mod things;
mod tuning;
mod update;
mod wire;

pub use access::{InvalidAccess, JoinCode, Matchmaker, Pass};
pub use connections::Ticket;
pub use error::{Desync, NetError};
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
pub use link::Udp;
pub use link::{Conditions, Link, Network, SeededLink};
pub use lobby::{Lobby, Phase};
pub use notice::{Departure, Notice};
pub use offer::Offer;
pub use playback::Playback;
pub use quantized::Quantized;
pub use refusal::Refusal;
pub use served::{Served, ServedInput};
pub use session::Session;
pub use stats::Stats;
pub use strategy::Strategy;
pub use things::{Eyes, HasThings, Relevance, Team, ThingId};
pub use tuning::Tuning;
pub use update::{Confirmed, ServedTick, Update};
pub use v4_core::{
    Outcome, PlayerInput, Provenance, Recording, ReplayError, Replicated, Seat, Simulation,
    StateHash, SyncError, Tick, TickRate, Ticks, Viewer, sync_test,
};

// So that a game needs no second dependency to name a type.
pub use v4_core;

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
