#![doc = include_str!("../README.md")]

mod acts;
mod angles;
mod belt;
mod blades;
mod body;
mod bot;
#[cfg(feature = "cheats")]
mod cheats;
mod combat;
mod command;
mod definitions;
mod describe;
mod directing;
mod event;
mod gadgets;
mod genre;
mod genre_tree;
mod geometry;
mod ids;
mod level;
mod level_file;
mod mission;
mod motion;
mod perks;
mod plan;
mod playable;
mod players;
mod plugin;
mod replicated;
mod restore;
mod review;
mod rules;
mod sentry;
mod sentry_tree;
mod square;
mod state;
mod status;
mod takedowns;
mod terrain;
mod verbs;
mod versus;
#[cfg(feature = "view")]
pub mod view;
mod walking;
mod world;
mod world_mut;

pub use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
pub use v4_animation::WarpContext;
/// Anything that stands for a place: a `Vec3`, a `Vec2` on the ground, a [`Square`], a [`Point`] or an `&`[`Actor`].
pub use v4_core::Point as Place;
pub use v4_core::content::Files;
pub use v4_core::{Cell, InvalidState, Outcome, PlayerInput, Seat, Simulation};
pub use v4_gameplay::{Call, Cue, DefinitionsBuilder};
pub use v4_host::Setup;

pub use crate::angles::{is_within_arc, turned};

pub use crate::blades::Stroke;
pub use crate::bot::GenreBot;
pub use crate::combat::Shot;
pub use crate::command::{Command, Look, Point};
pub use crate::event::{Event, Zone};
pub use crate::genre::Genre;
pub use crate::genre_tree::GenreTree;
pub use crate::geometry::{Geometry, Impact};
pub use crate::ids::{ActorId, Side};
pub use crate::level::{Ground, Gun, InvalidLevel, Kind, Level, Part, Stop, Walkway};
pub use crate::mission::Mission;
pub use crate::plan::Plan;
pub use crate::plugin::{check, default_files, headless_plugin};
pub use crate::replicated::ServerGenre;
pub use crate::review::{Review, Unused};
pub use crate::sentry::HEAD;
pub use crate::square::{STOREY, Square, at_height};
pub use crate::state::{Actor, Life, Posture, Vigilance, Watch};
pub use crate::status::Status;
pub use crate::terrain::Terrain;
pub use crate::versus::Versus;
pub use crate::world::World;
pub use crate::world_mut::WorldMut;
// So that a game needs no second dependency to name a type.
pub use {
    glam, v4_animation, v4_behavior, v4_core, v4_crowd, v4_gameplay, v4_host, v4_modes,
    v4_navigation, v4_perception, v4_schedules,
};
#[cfg(feature = "view")]
pub use {v4_input, v4_present};

use v4_core::{Seconds, TickRate, Ticks};

/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / TickRate::DEFAULT.hertz() as f32;

/// The nearest whole number of steps.
pub fn ticks(time: Seconds) -> Ticks {
    TickRate::DEFAULT.ticks(time)
}
