//! A pawn's state, and what a host asks of it. Each change is carried out by a [`PawnMut`](pawn_mut::PawnMut).

mod ability_state;
mod absorption;
mod activation;
mod active_effect;
mod apply;
mod buffer;
mod cooldown;
mod correction;
mod effects;
mod ending;
mod explain;
mod extra_blocks;
mod fast_path;
mod grant;
mod ids;
mod interval;
mod lasting;
mod lists;
mod live_sources;
mod modifiers;
mod pawn_mut;
mod pulses;
mod receipts;
mod restore;
mod running;
mod stacking;
mod state;
mod stats;
mod switching;
mod text;

pub use self::active_effect::ActiveEffect;
pub use self::explain::{Contribution, Explanation};
pub use self::grant::Grant;
pub use self::ids::Receipt;
pub use self::state::Pawn;
