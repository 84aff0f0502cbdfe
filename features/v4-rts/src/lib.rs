#![doc = include_str!("../README.md")]

mod action;
mod army;
mod bot;
mod brain;
#[cfg(feature = "view")]
mod card;
#[cfg(feature = "view")]
mod card_view;
#[cfg(feature = "view")]
mod colors;
mod commander;
mod economy;
mod fog;
mod genre;
#[cfg(feature = "view")]
mod map_view;
#[cfg(feature = "view")]
mod models;
mod orders;
mod production;
mod restore;
#[cfg(feature = "view")]
mod selection;
mod state;
mod tuning;
mod units;
#[cfg(feature = "view")]
mod view;
mod waves;

pub use v4_field;
use v4_host::Plugin;

pub use crate::action::{Action, Group};
pub use crate::bot::Bot;
pub use crate::state::Rts;
pub use crate::tuning::{Tuning, Upgrade};

/// This cell for a host: its content, its mode and, with the feature `view`, its view.
// Never inlined, so that the cell is compiled here, and an edit to it does not recompile the host.
#[inline(never)]
pub fn plugin() -> Plugin {
    #[cfg(feature = "view")]
    let plugin = v4_field::view::plugin::<Rts>();
    #[cfg(not(feature = "view"))]
    let plugin = v4_field::headless_plugin::<Rts>();
    #[cfg(feature = "online")]
    let plugin = plugin.among_peers::<v4_field::Mission<Rts>>();
    plugin
}
