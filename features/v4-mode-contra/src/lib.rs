#![doc = include_str!("../README.md")]

mod campaign;
mod files;
mod plugin;
mod validate;

/// The mode's simulation.
pub use v4_arcade::Battle;
pub use {v4_arcade, v4_host, v4_modes};

pub use crate::campaign::{Campaign, ID};
pub use crate::files::default_files;
pub use crate::plugin::{check, plugin};
