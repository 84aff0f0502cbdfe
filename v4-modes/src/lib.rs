#![doc = include_str!("../README.md")]

mod action;
mod actor_action;
mod actors;
mod assets;
mod check;
mod context;
mod define;
mod entry;
mod error;
mod holds;
mod init_state;
mod lease;
mod loader;
mod modes;
mod origin;
mod owner;
mod plan;
mod readers;
mod role;
mod round_trip;
mod run;
mod selection;
mod shelves;
mod undo_log;
mod validate;
mod world_state;

pub use action::{Action, Context};
pub use actor_action::{ActorAction, ActorContext};
pub use actors::{ActorError, Init, signal};
pub use assets::{AssetRequest, AssetSource};
pub use check::Check;
#[cfg(feature = "schema")]
pub use define::schema::format;
pub use define::{
    CuePath, Experience, Feature, Grant, Mode, Opposition, PawnData, Playlist, Registry,
};
pub use entry::{ActorEntry, Entry};
pub use error::{ActionError, Culprit, Failure, LoadError};
pub use holds::{ActorId, Equips, Holds, Resource};
pub use init_state::{InitState, Wait};
pub use lease::Lease;
pub use loader::{Holding, Inventory, LoadState, Loader, Owned};
pub use modes::Modes;
pub use owner::Owner;
pub use role::{ActorRole, Bundle, Role, WorldKind};
pub use round_trip::{Condition, Fixture, RoundTrip, RoundTripError};
pub use selection::{Choice, Fallback, Selection, Source};
pub use shelves::{ShelfFixture, Shelves};
pub use v4_core::Tag;
pub use v4_core::content::{ContentError, Document, Files, Findings};

// So that a game needs no second dependency to name a type.
pub use {v4_core, v4_gameplay};

/// The README of release 0.1.0, whose examples must keep working. Never edit that file.
#[cfg(doctest)]
#[doc = include_str!("../tests/release-0.1.0/README.md")]
struct ReadmeOfFirstRelease;
