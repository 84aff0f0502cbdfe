//! What starts an ability, and how many targets it takes.

use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::{Count, Formula};

/// What starts an ability. In JSON: `"manual"`, `"passive"` or `{ "on": "Event.Hit" }`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Activation {
    /// Started by [`Pawn::activate`](crate::Pawn::activate).
    #[default]
    Manual,
    /// Runs whenever it is granted and its cell and tags allow, and holds its effects meanwhile.
    Passive,
    /// Triggered by a signal with this tag, or one below it. The pawn that caused it is the target.
    ///
    /// A hit signals `Damage.Taken`, `Damage.Died` or `Healing.Taken` on its target, and
    /// `Damage.Dealt`, `Damage.Killed` or `Healing.Dealt` on its source. There the other pawn is the
    /// target. A pawn that hits itself hears only the first three, with no target.
    ///
    /// No ability is triggered by its own hits. Nor do procs set each other off, unless one
    /// [`chains`](crate::Ability::chains): a hit from a triggered ability triggers none that deals
    /// damage, and its healing none that heals. A death triggers any.
    On(Tag),
}

impl Activation {
    pub(crate) fn trigger(&self) -> Option<&Tag> {
        if let Activation::On(tag) = self { Some(tag) } else { None }
    }
}

/// How many targets an ability takes. In JSON: `"any"`, `"none"`, `"one"` or `{ "up-to": 3 }`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Targets {
    /// Any number of targets, as for an area attack.
    #[default]
    Any,
    /// No target.
    None,
    /// Exactly one target.
    One,
    /// From one target to this many.
    UpTo(u32),
}

impl Targets {
    pub(crate) fn allows(self, given: usize) -> bool {
        match self {
            Targets::Any => true,
            Targets::None => given == 0,
            Targets::One => given == 1,
            Targets::UpTo(most) => (1..=most as usize).contains(&given),
        }
    }
}

/// As [`Targets`], where the most may be a formula.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum TargetRule {
    #[default]
    Any,
    None,
    One,
    UpTo(Count),
}

impl TargetRule {
    pub(crate) fn resolve(&self, evaluate: impl FnOnce(&Formula) -> Option<f32>) -> Targets {
        match self {
            TargetRule::Any => Targets::Any,
            TargetRule::None => Targets::None,
            TargetRule::One => Targets::One,
            TargetRule::UpTo(most) => Targets::UpTo(most.value(evaluate)),
        }
    }
}

impl From<Targets> for TargetRule {
    fn from(targets: Targets) -> Self {
        match targets {
            Targets::Any => TargetRule::Any,
            Targets::None => TargetRule::None,
            Targets::One => TargetRule::One,
            Targets::UpTo(most) => TargetRule::UpTo(most.into()),
        }
    }
}
