//! What a game's stat blocks, effects and abilities are. Nothing here changes in play.

/// Builder methods that each set one field, or add to one list.
macro_rules! setters {
    ($($(#[$doc:meta])* $how:ident $field:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $field(mut self, value: impl Into<$type>) -> Self {
            setters!(@$how self.$field, value.into());
            self
        }
    )*};
    (@set $place:expr, $value:expr) => { $place = $value };
    (@some $place:expr, $value:expr) => { $place = Some($value) };
    (@push $place:expr, $value:expr) => { $place.push($value) };
}

mod ability;
mod ability_effect;
mod activation;
mod attribute;
mod builder;
mod cue;
mod definitions;
mod diagnostics;
mod effect;
mod layout;
mod layout_order;
mod merged;
mod modifier;
mod stacking;
mod stat_block;
mod unused_keys;
mod validate;

pub use ability_effect::{Ability, Channel, Effect, Step};
pub use activation::{Activation, Targets};
pub(crate) use attribute::HEALTH;
pub use attribute::{Attribute, Bound};
pub use builder::DefinitionsBuilder;
pub use cue::Cue;
pub use definitions::Definitions;
pub(crate) use layout::{Layout, Limit};
pub use modifier::Op;
pub(crate) use modifier::{Lasts, Modifier};
pub use stacking::{Expiry, Per, Stacking, Timer};
pub use stat_block::StatBlock;
