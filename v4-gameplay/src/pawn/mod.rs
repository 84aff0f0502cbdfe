//! A pawn's state, and what a host asks of it. Each change is carried out by a [`Turn`].

mod ability_state;
mod activation;
mod active_effect;
mod cooldown;
mod correction;
mod effects;
mod explain;
mod following;
mod further_blocks;
mod granted;
mod ids;
mod landing;
mod lasting;
mod lists;
mod modifiers;
mod plain;
mod running;
mod stacking;
mod state;
mod stats;
mod switching;
mod turn;

pub use self::active_effect::ActiveEffect;
pub use self::explain::{Contribution, Explanation};
pub use self::ids::{EntityId, Receipt};
pub use self::state::Pawn;
