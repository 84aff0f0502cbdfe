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
mod scene;
mod setup;

pub use atlas::{Atlas, Sprite};
pub use color::{Color, InvalidColor};
pub use component::Component;
pub use game::{Game, Launcher, Playable, Tally};
pub use hud::{Layout, Readout, Widget};
pub use image::{Area, Image};
pub use input::{Control, Controls, InputBind, InputContext, KeyboardKey};
pub use pad::{Button, Pad, Seat};
pub use scene::{Align, Blit, CANVAS, Draw, GLYPH, Scene};
pub use setup::{Setup, StageChoice};
