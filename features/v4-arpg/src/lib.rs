#![doc = include_str!("../README.md")]

mod action;
mod bot;
mod brain;
mod first_version;
mod foes;
mod genre;
mod hero;
mod lock;
mod phases;
mod restore;
mod state;
mod swing;
mod tuning;
#[cfg(feature = "view")]
mod view;

pub use v4_field;
use v4_host::Plugin;

pub use crate::action::{Action, Move};
pub use crate::state::ActionRpg;
pub use crate::tuning::Tuning;

/// This cell for a host: its content, its mode and, with the feature `view`, its view.
// Never inlined, so that the cell is compiled here, and an edit to it does not recompile the host.
#[inline(never)]
pub fn plugin() -> Plugin {
    #[cfg(feature = "view")]
    let plugin = v4_field::view::plugin::<ActionRpg>();
    #[cfg(not(feature = "view"))]
    let plugin = v4_field::headless_plugin::<ActionRpg>();
    plugin
}
