//! What a game's stat blocks, effects and abilities are. Nothing here changes in play.

mod ability;
mod ability_effect;
mod activation;
mod builder;
mod cooldown_group;
mod cue;
mod definitions;
mod diagnostics;
mod effect;
mod layout;
mod layout_order;
mod merged;
mod misspelt_tags;
mod modifier;
mod stacking;
mod stat_block;
mod unused_keys;
mod validate;

pub use ability_effect::{Ability, Channel, Effect, Step};
pub use activation::{Activation, Targets};
pub use builder::DefinitionsBuilder;
pub use cooldown_group::CooldownGroup;
pub use cue::Cue;
pub use definitions::Definitions;
pub(crate) use layout::{Layout, Limit};
pub use modifier::Op;
pub(crate) use modifier::{Lasts, Modifier};
pub use stacking::{Expiry, Keep, Per, Stacking, Timer};
pub use stat_block::StatBlock;
