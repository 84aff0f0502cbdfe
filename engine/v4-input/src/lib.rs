#![doc = include_str!("../README.md")]

mod controls;
mod keys;
mod pad;

pub use controls::{Control, Controls, InputBind, InputContext};
pub use glam::Vec2;
pub use keys::KeyboardKey;
pub use pad::{Button, Pad};
// So that a game needs no second dependency to name a type.
pub use {glam, v4_core};
