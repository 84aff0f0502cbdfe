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
mod definitions;
mod effect;
mod layout;
mod merged;
mod stacking;
mod stat_block;
mod validate;

pub use ability::{Ability, Activation, Channel, Step, Targets};
pub use definitions::{Definitions, DefinitionsBuilder};
pub use effect::{Cue, Effect, Op};
pub(crate) use effect::{Lasts, Modifier};
pub(crate) use layout::{Layout, Limit};
pub use stacking::{Expiry, Per, Stacking, Timer};
pub(crate) use stat_block::HEALTH;
pub use stat_block::{Attribute, Bound, StatBlock};
