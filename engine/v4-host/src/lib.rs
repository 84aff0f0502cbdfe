#![doc = include_str!("../README.md")]

mod campaign;
mod component;
mod content;
mod edit;
mod error;
mod former_id;
mod game;
mod history;
mod host;
mod input;
mod leaderboard;
mod loadout;
mod mode_info;
#[cfg(feature = "view")]
mod mode_view;
#[cfg(feature = "schema")]
mod modes_format;
#[cfg(feature = "online")]
mod netcode;
#[cfg(feature = "online")]
pub mod online;
mod pilot;
mod playable;
mod plugin;
mod reload;
mod replay;
mod rewind;
mod session;
mod setup;
#[cfg(feature = "view")]
pub mod view;
mod week;
mod world;

pub use campaign::Campaign;
pub use component::Component;
pub use content::{Content, MODES_FOLDER, TEXT_FOLDER, is_named_by_a_neighbour};
pub use edit::{Edit, Reload};
pub use error::{BoxError, HostError};
pub use game::{Game, Running};
pub use host::Host;
pub use input::AnyInput;
pub use leaderboard::{Leaderboard, Ranking, Standing};
pub use loadout::{InvalidLoadout, Loadout};
pub use mode_info::{Chapter, FeelGate, ModeInfo, Progression};
#[cfg(feature = "schema")]
pub use modes_format::modes_format;
pub use pilot::{Pilot, PilotKind};
pub use playable::{Playable, Tally};
pub use plugin::Plugin;
pub use reload::{Reloaded, Restart};
pub use session::Session;
pub use setup::{Carried, Cheated, InvalidSetup, Setup, StageChoice, Switch, UnknownStage};
pub use v4_core::{Outcome, PlayerInput, Seat};
#[cfg(feature = "view")]
pub use v4_present;
pub use week::this_week;
pub use world::{Attached, Launcher, MAX_SEATS, World, WorldFixture};
// So that a game needs no second dependency to name a type.
pub use {v4_core, v4_gameplay, v4_input, v4_modes};
