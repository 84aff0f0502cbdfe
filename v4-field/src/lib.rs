#![doc = include_str!("../README.md")]

mod actor;
mod acts;
mod belt;
#[cfg(feature = "cheats")]
mod cheats;
mod combat;
mod directing;
mod event;
mod field;
mod gadgets;
mod genre;
mod hands;
mod kind;
mod level;
mod mission;
mod motion;
mod picture;
mod plan;
mod plugin;
mod rules;
mod sentry;
mod standard;
mod status;
mod terrain;
mod turn;
mod walking;

pub use glam::{IVec2, Vec2};
pub use v4_animation::WarpContext;
pub use v4_core::content::Files;
pub use v4_core::{Cell, Outcome, PlayerInput, Seat, Simulation};
pub use v4_gameplay::{Call, Cue};
pub use v4_present::{Button, Pad, Setup, palette};

pub use crate::actor::{Actor, ActorId, Life, Side};
pub use crate::combat::Shot;
pub use crate::event::Event;
pub(crate) use crate::field::Field;
pub use crate::field::World;
pub use crate::genre::Genre;
pub use crate::hands::Hands;
pub use crate::kind::{Gun, Kind};
pub use crate::level::{Ground, InvalidLevel, Level, Part, Stop};
pub use crate::mission::Mission;
pub use crate::picture::{Painter, View};
pub use crate::plan::Plan;
pub use crate::plugin::{check, default_files, register};
pub use crate::sentry::Vigilance;
pub use crate::status::Status;
pub use crate::terrain::Terrain;
pub use crate::turn::Turn;
pub use crate::walking::{is_within_arc, turned};

// So that a game needs no second dependency to name a type.
pub use {
    glam, v4_animation, v4_core, v4_crowd, v4_gameplay, v4_modes, v4_perception, v4_present,
    v4_schedules,
};

use v4_core::{Seconds, TickRate, Ticks};

/// The length of a step, in seconds.
pub const STEP: f32 = 1.0 / TickRate::DEFAULT.hertz() as f32;

/// The nearest whole number of steps.
pub fn ticks(time: Seconds) -> Ticks {
    TickRate::DEFAULT.ticks(time)
}
