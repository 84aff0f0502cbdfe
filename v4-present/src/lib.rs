#![doc = include_str!("../README.md")]

mod atlas;
mod binding;
mod color;
mod game;
mod hud;
mod image;
#[cfg(feature = "png")]
mod load;
mod pad;
mod scene;
mod setup;

pub use atlas::{Atlas, Sprite};
pub use binding::{Binding, Control, ControlLabel, KeyboardKey};
pub use color::{Color, InvalidColor};
pub use game::{Game, Launcher, Playable, Tally};
pub use hud::{Readout, Widget};
pub use image::{Area, Image};
pub use pad::{Button, Pad, Seat};
pub use scene::{Align, Blit, CANVAS, Draw, GLYPH, Scene};
pub use setup::{Setup, StageChoice};
