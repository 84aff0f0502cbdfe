use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

/// How repeated applications of one effect join. Each stack counts as the effect once more.
///
/// In JSON: `{ "limit": 3, "per": "source", "timer": "extend", "expiry": "one-by-one" }`.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stacking {
    pub(crate) limit: NonZeroU32,
    #[serde(default)]
    pub(crate) per: Per,
    #[serde(default)]
    pub(crate) timer: Timer,
    #[serde(default)]
    pub(crate) expiry: Expiry,
}

impl Stacking {
    /// At most `limit` stacks, and never fewer than one. An application past it only moves the timer.
    pub fn up_to(limit: u32) -> Stacking {
        let limit = NonZeroU32::new(limit).unwrap_or(NonZeroU32::MIN);
        Stacking { limit, per: Per::Target, timer: Timer::Refresh, expiry: Expiry::All }
    }

    setters! {
        /// Whose stacks share the limit and the timer.
        set per: Per;
        /// What a new application does to the time left.
        set timer: Timer;
        /// What goes when the time is up.
        set expiry: Expiry;
    }
}

/// Which stacks count together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Per {
    /// All on the pawn, whoever sent them.
    #[default]
    Target,
    /// Those from one sender.
    Source,
}

/// What another stack does to the time left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Timer {
    /// It starts again.
    #[default]
    Refresh,
    /// Nothing.
    Keep,
    /// The whole duration is added to it.
    Extend,
}

/// What happens to the stacks when their time is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Expiry {
    /// They all end.
    #[default]
    All,
    /// The oldest ends, and the time starts again for the rest.
    OneByOne,
}
