//! What a person sees and hears of a game, and how their devices become its commands.
//!
//! A view reads a simulation's state and events, and nothing in it reaches a step except as a
//! command. It describes pictures and sounds as the data of `v4-present`, and touches no device.

mod game_view;
mod hud;

pub use self::game_view::GameView;
pub use self::hud::legend;
pub use crate::mode_view::{Assets, Costume, Devices, Projection, Shown, View, Viewer};
