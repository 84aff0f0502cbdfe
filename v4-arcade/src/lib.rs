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
pub use hero::{ContinueRefusal, Hero, Hit, Kit, VerbRefusal};
pub use movement::Stance;
pub use rules::{Rules, Weapon, default_files};
pub use stage::Stage;
pub use view::View;

/// Jumps and patterns are tuned to one rate, and recordings depend on it.
const RATE: v4_core::TickRate = v4_core::TickRate::DEFAULT;
/// The length of a tick in seconds.
const DT: f32 = 1.0 / RATE.hertz() as f32;
