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
mod pad;
mod programme;
mod scene;
mod setup;
mod song;
mod sound;
mod viewer;

pub use atlas::{Atlas, Sprite};
pub use color::{Color, InvalidColor};
pub use component::Component;
pub use game::{Game, Launched, Launcher, Playable, Tally};
pub use hud::{Layout, Readout, Widget, stopwatch};
pub use image::{Area, Image};
pub use input::{Control, Controls, InputBind, InputContext, KeyboardKey};
pub use pad::{Button, Pad};
pub use programme::{
    Chapter, FeelGate, Loadout, Programme, Progression, Ranking, Rankings, Standing,
};
pub use scene::{Align, Blit, CANVAS, Draw, GLYPH, Scene};
pub use setup::{Carried, Cheated, Setup, StageChoice};
pub use song::Song;
pub use sound::{Audio, Sound, SoundBank};
pub use v4_core::Seat;
pub use viewer::{Livery, Viewer};
