#![doc = include_str!("../README.md")]

mod action;
mod assets;
mod experience;
mod feature;
mod loader;
mod mode;
mod pawn_data;
mod plan;
mod registry;
mod shelves;
mod state;

pub use action::{Action, ActionError, Context, Holds};
pub use assets::{AssetBatch, AssetSource, AssetStatus};
pub use feature::Feature;
pub use loader::Loader;
pub use mode::{Mode, Opposition};
pub use pawn_data::{AbilityGrant, PawnData};
pub use plan::Owner;
pub use registry::Registry;
pub use shelves::Shelves;
pub use state::{LoadError, LoadState};
