#![doc = include_str!("../README.md")]

mod aim;
mod battle;
mod bot;
mod cabinets;
mod camera;
mod geometry;
mod hero;
mod movement;
mod rules;
mod stage;
mod terrain;
mod tiled;
mod view;

pub use aim::Aim;
pub use battle::{Battle, Event, MAX_PLAYERS, Mission, SetupRefusal};
pub use bot::Bot;
pub use cabinets::{Cabinet, CabinetKind, Cabinets};
pub use camera::Camera;
pub use glam::{IVec2, Vec2};
pub use hero::{ContinueRefusal, Hero, Hit, Kit, VerbRefusal};
pub use movement::Stance;
pub use rules::{Rules, Weapon, default_files};
pub use stage::Stage;
pub use v4_core::content::Files;
pub use v4_core::{Outcome, PlayerInput, Seat, Simulation};
pub use v4_present::{Pad, Setup};
pub use view::View;

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core, v4_gameplay, v4_present};

/// Jumps and patterns are tuned to one rate, and recordings depend on it.
const RATE: v4_core::TickRate = v4_core::TickRate::DEFAULT;
/// The length of a tick in seconds.
const DT: f32 = 1.0 / RATE.hertz() as f32;
