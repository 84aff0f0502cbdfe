#![doc = include_str!("../README.md")]

mod action;
mod bot;
mod garrison;
mod genre;
mod gunplay;
mod restore;
mod rounds;
mod state;
mod tuning;
mod verbs;
#[cfg(feature = "view")]
mod view;

pub use v4_field;
use v4_host::Plugin;

pub use crate::action::Action;
pub use crate::state::Tactical;
pub use crate::tuning::Tuning;

/// This cell for a host: its content, its mode and, with the feature `view`, its view.
// Never inlined, so that the cell is compiled here, and an edit to it does not recompile the host.
#[inline(never)]
pub fn plugin() -> Plugin {
    #[cfg(feature = "view")]
    let plugin = v4_field::view::plugin::<Tactical>();
    #[cfg(not(feature = "view"))]
    let plugin = v4_field::headless_plugin::<Tactical>();
    #[cfg(feature = "online")]
    let plugin = plugin.replicated::<v4_field::Mission<Tactical>>();
    plugin
}
