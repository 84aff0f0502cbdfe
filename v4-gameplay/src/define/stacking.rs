use serde::{Deserialize, Serialize};

use crate::Count;
use crate::added_field::hashed_if_set;
use crate::setters::setters;

/// How repeated applications of one effect stack. Each stack counts as the effect once more.
///
/// In JSON: `{ "limit": 3, "per": "source", "timer": "extend", "expiry": "one-by-one" }`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Stacking {
    /// The most stacks.
    pub(crate) limit: Count,
    /// Whether that limit is for each target or each source.
    #[serde(default)]
    pub(crate) per: Per,
    /// What a new stack does to the timer.
    #[serde(default)]
    pub(crate) timer: Timer,
    /// Whether all stacks end together.
    #[serde(default)]
    pub(crate) expiry: Expiry,
    /// Which stack gives way at the limit.
    #[serde(default, serialize_with = "hashed_if_set")]
    pub(crate) keep: Keep,
}

impl Stacking {
    /// Stacking with at most `limit` stacks, and never fewer than one. An application past the
    /// limit renews a stack, as [`Keep`] describes.
    pub fn up_to(limit: impl Into<Count>) -> Stacking {
        let limit = Some(limit.into()).filter(|limit| limit.fixed() != Some(0)).unwrap_or(1.into());
        Stacking {
            limit,
            per: Per::Target,
            timer: Timer::Refresh,
            expiry: Expiry::All,
            keep: Keep::Newer,
        }
    }

    setters! {
        /// Sets which stacks share the limit and the timer.
        set per: Per;
        /// Sets what a new application does to the time left.
        set timer: Timer;
        /// Sets which stacks end when the time is up.
        set expiry: Expiry;
        /// Sets what an application past the limit replaces.
        set keep: Keep;
    }
}

/// Which stacks of an effect share a limit and a timer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Per {
    /// All stacks on the pawn, whoever applied them.
    #[default]
    Target,
    /// The stacks that one source applied.
    Source,
}

/// What a new stack does to an effect's time left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Timer {
    /// The duration starts again.
    #[default]
    Refresh,
    /// The time left does not change.
    Keep,
    /// The whole duration is added to the time left.
    Extend,
    /// The duration starts again, unless more than that is left.
    Longest,
}

/// What happens to an effect's stacks when their time is up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Expiry {
    /// All the stacks end.
    #[default]
    All,
    /// The oldest stack ends, and the duration starts again for the rest.
    OneByOne,
}

/// What an application does when the effect is at its stack limit. A stack that is renewed takes the
/// new level, values and source, and keeps its receipt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Keep {
    /// It renews the stack that was applied longest ago.
    #[default]
    Newer,
    /// It renews the weakest stack, unless it is weaker still; then it does nothing, even to the
    /// timer. Strength is how far the amounts are from changing nothing, and then the level.
    Stronger,
}
