#![doc = include_str!("../README.md")]

mod board;
mod files;
mod gauntlet;
mod lineup;
mod plugin;
#[cfg(feature = "view")]
mod view;

pub use {v4_arcade, v4_host, v4_modes};

pub use crate::board::{Board, BoardRefusal};
pub use crate::files::default_files;
pub use crate::gauntlet::{Chain, Gauntlet};
pub use crate::lineup::{Boss, ID, Lineup};
pub use crate::plugin::{check, plugin};

#[cfg(feature = "view")]
pub use crate::view::GauntletView;
