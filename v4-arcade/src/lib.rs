#![doc = include_str!("../README.md")]
#![cfg_attr(
    not(feature = "view"),
    allow(dead_code, unused_imports, reason = "some of the content is only for the view")
)]

mod aim;
mod battle;
mod bot;
mod cabinets;
mod describe;
mod event;
mod files;
mod geometry;
mod hero;
mod mission;
mod movement;
mod playable;
mod refusal;
mod restore;
mod rules;
mod stage;
mod state;
mod terrain;
#[cfg(feature = "view")]
mod view;

pub use aim::Aim;
pub use bot::Bot;
pub use cabinets::{Cabinet, CabinetKind, Cabinets};
pub use event::{Event, Harm};
pub use files::{default_files, rule_files};
pub use glam::{IVec2, Vec2};
pub use hero::{ContinueRefusal, Hero, Hit, Kit, VerbRefusal};
pub use mission::Mission;
pub use movement::Stance;
pub use playable::register;
pub use refusal::{MAX_PLAYERS, SetupRefusal};
pub use rules::{Camera, Rules, Weapon};
pub use stage::Stage;
pub use state::Battle;
pub use v4_core::content::Files;
pub use v4_core::{InvalidState, Outcome, PlayerInput, Seat, Simulation};
pub use v4_host::Setup;
pub use v4_input::Pad;
#[cfg(feature = "view")]
pub use v4_present;
#[cfg(feature = "schema")]
pub use view::formats;
#[cfg(feature = "view")]
pub use view::{Art, BattleView};
// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_gameplay, v4_host, v4_input};

/// Jumps and patterns are tuned to one rate, and recordings depend on it.
const RATE: v4_core::TickRate = v4_core::TickRate::DEFAULT;
/// The length of a tick in seconds.
const DT: f32 = 1.0 / RATE.hertz() as f32;
