#![doc = include_str!("../README.md")]

mod atlas;
mod color;
mod component;
mod game;
mod hud;
mod image;
mod input;
#[cfg(feature = "png")]
mod load;
mod loadout;
mod pad;
pub mod palette;
mod programme;
mod rankings;
mod scene;
mod setup;
mod song;
mod sound;
mod viewer;

pub use atlas::{Atlas, Sprite};
pub use color::{Color, InvalidColor};
pub use component::Component;
pub use game::{Game, Launched, Launcher, Playable, Tally};
pub use glam::{IVec2, Vec2};
pub use hud::{Layout, Readout, Widget, stopwatch};
pub use image::{Area, Image};
pub use input::{Control, Controls, InputBind, InputContext, KeyboardKey};
pub use loadout::{InvalidLoadout, Loadout};
pub use pad::{Button, Pad};
pub use programme::{Chapter, FeelGate, Programme, Progression};
pub use rankings::{Ranking, Rankings, Standing};
pub use scene::{Align, Blit, CANVAS, Draw, GLYPH, Scene};
pub use setup::{Carried, Cheated, Setup, StageChoice, UnknownStage};
pub use song::Song;
pub use sound::{Audio, Sound, SoundBank};
pub use v4_core::Seat;
pub use viewer::{Livery, Viewer};

// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};
