use serde::{Deserialize, Serialize};
use v4_core::{Cell, Name, Seconds, Tag};

use crate::{Ability, Attribute, Diminishing, MAX_CHAIN_DEPTH, Targets};

/// Why a pawn refused an ability, an effect or a grant. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum Refusal {
    /// No definition has that name.
    #[error("{0}")]
    Unknown(String),
    #[error("the ability is not granted")]
    NotGranted,
    #[error("it belongs to the {needs} cell, and the pawn is in {pawn}")]
    WrongCell { needs: Cell, pawn: Cell },
    #[error("needs the tag {0}")]
    MissingTag(Tag),
    #[error("blocked by the tag {0}")]
    BlockedByTag(Tag),
    #[error("blocked while {0} runs")]
    BlockedByAbility(Name<Ability>),
    #[error("immune to {0}")]
    Immune(Tag),
    #[error("the ability is already running")]
    AlreadyRunning,
    #[error("a passive or triggered ability starts by itself")]
    Passive,
    #[error("ready in {left}")]
    CoolingDown { left: Seconds },
    #[error("needs {needs} {attribute}, has {has}")]
    CannotAfford { attribute: Name<Attribute>, needs: f32, has: f32 },
    #[error("it takes {}, not {given}", describe(*takes))]
    WrongTargets { takes: Targets, given: usize },
    #[error("the pawn has no {0}")]
    MissingAttribute(Name<Attribute>),
    /// A granted stat block and the pawn's own would bound or follow each other in a ring.
    #[error("the attributes `{}` would depend on each other", .0.join("`, `"))]
    AttributeLoop(Vec<String>),
    #[error("the caller must set the value `{0}`")]
    MissingValue(String),
    /// A formula divided by zero, a value was infinite or NaN, or an interval was not above zero.
    #[error("an amount or a time is not a usable number")]
    NotANumber,
    /// The target is not among the [`Pawns`](crate::Pawns) that were given.
    #[error("the target is gone")]
    TargetGone,
    /// The server's own rules said no to a [prediction](crate::prediction), or it never arrived.
    #[error("the server did not allow it")]
    Denied,
    /// Too many predictions are unanswered.
    #[error("the server is too far behind")]
    Backlog,
    /// A chain of triggered effects passed [`MAX_CHAIN_DEPTH`] or
    /// [`MAX_CHAIN_LENGTH`](crate::MAX_CHAIN_LENGTH).
    #[error("effects keep triggering each other; the chain is cut at depth {MAX_CHAIN_DEPTH}")]
    Runaway,
    /// The `if` of the ability or the effect is false.
    #[error("its condition is not met")]
    ConditionNotMet,
    /// The group's factor has come down to 0.
    #[error("immune to {0} for now, after too many")]
    Diminished(Name<Diminishing>),
}

fn describe(targets: Targets) -> String {
    match targets {
        Targets::Any => "any number of targets".into(),
        Targets::None => "no target".into(),
        Targets::One => "one target".into(),
        Targets::UpTo(most) => format!("1 to {most} targets"),
    }
}

impl Refusal {
    /// Whether waiting a moment may be all that an activation needs.
    pub fn is_too_early(&self) -> bool {
        use Refusal::{AlreadyRunning, BlockedByAbility, BlockedByTag, CoolingDown};
        matches!(self, AlreadyRunning | BlockedByAbility(_) | BlockedByTag(_) | CoolingDown { .. })
    }

    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            Refusal::Unknown(_) => "unknown-name",
            Refusal::NotGranted => "not-granted",
            Refusal::WrongCell { .. } => "wrong-cell",
            Refusal::MissingTag(_) => "missing-tag",
            Refusal::BlockedByTag(_) => "blocked-by-tag",
            Refusal::BlockedByAbility(_) => "blocked-by-ability",
            Refusal::Immune(_) => "immune",
            Refusal::AlreadyRunning => "already-running",
            Refusal::Passive => "passive",
            Refusal::CoolingDown { .. } => "cooling-down",
            Refusal::CannotAfford { .. } => "cannot-afford",
            Refusal::WrongTargets { .. } => "wrong-targets",
            Refusal::MissingAttribute(_) => "missing-attribute",
            Refusal::AttributeLoop(_) => "attribute-loop",
            Refusal::MissingValue(_) => "missing-value",
            Refusal::NotANumber => "not-a-number",
            Refusal::TargetGone => "target-gone",
            Refusal::Denied => "denied",
            Refusal::Backlog => "backlog",
            Refusal::Runaway => "runaway",
            Refusal::ConditionNotMet => "condition-not-met",
            Refusal::Diminished(_) => "diminished",
        }
    }
}
