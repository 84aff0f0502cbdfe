#![doc = include_str!("../README.md")]

mod action;
mod bot;
mod cover;
#[cfg(feature = "view")]
mod crowd_view;
mod day;
mod gala;
mod genre;
mod guests;
mod restore;
mod server;
mod state;
#[cfg(feature = "view")]
mod timetable;
mod tuning;
mod verbs;
#[cfg(feature = "view")]
mod view;

pub use v4_field;
use v4_host::Plugin;

pub use crate::action::Action;
pub use crate::state::Stealth;
pub use crate::tuning::Tuning;

/// This cell for a host: its content, its mode and, with the feature `view`, its view.
// Never inlined, so that the cell is compiled here, and an edit to it does not recompile the host.
#[inline(never)]
pub fn plugin() -> Plugin {
    #[cfg(feature = "view")]
    let plugin = v4_field::view::plugin::<Stealth>();
    #[cfg(not(feature = "view"))]
    let plugin = v4_field::headless_plugin::<Stealth>();
    #[cfg(feature = "online")]
    let plugin = plugin.replicated::<v4_field::Mission<Stealth>>();
    plugin
}
