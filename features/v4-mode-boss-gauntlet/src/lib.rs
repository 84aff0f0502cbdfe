#![doc = include_str!("../README.md")]

mod board;
mod files;
mod gauntlet;
mod lineup;
mod plugin;

pub use {v4_arcade, v4_modes};

pub use crate::board::{Board, BoardRefusal};
pub use crate::files::default_files;
pub use crate::gauntlet::{Chain, Gauntlet};
pub use crate::lineup::{Boss, Lineup};
pub use crate::plugin::{check, register};

/// The mode's id.
pub const ID: &str = "Arcade.BossGauntlet";

type Failure = Box<dyn std::error::Error + Send + Sync>;
