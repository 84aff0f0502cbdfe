#![doc = include_str!("../README.md")]

mod action;
mod bot;
mod genre;
mod orders;
mod patrols;
mod restore;
mod state;
mod tuning;
#[cfg(feature = "view")]
mod view;

pub use v4_field;
use v4_host::Plugin;

pub use crate::action::{Action, Order};
pub use crate::bot::Bot;
pub use crate::state::Tactics;
pub use crate::tuning::Tuning;

/// This cell for a host: its content, its mode and, with the feature `view`, its view.
// Never inlined, so that the cell is compiled here, and an edit to it does not recompile the host.
#[inline(never)]
pub fn plugin() -> Plugin {
    #[cfg(feature = "view")]
    let plugin = v4_field::view::plugin::<Tactics>();
    #[cfg(not(feature = "view"))]
    let plugin = v4_field::headless_plugin::<Tactics>();
    plugin
}
