//! What a brain says of itself.

use serde::{Deserialize, Serialize};
use v4_core::content::UnknownName;
use v4_core::{Tag, Tick};

use crate::{Kind, NodeId, TargetId};

/// Why a brain left a branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reason {
    /// It did what it was for.
    Succeeded,
    /// A task or a check in it failed.
    Failed,
    /// Its `while` stopped holding.
    ConditionEnded,
    /// Its `timeout` ran out.
    TimedOut,
    /// An earlier child of its priority could run.
    Outranked,
    /// Another option of its utility, or another target, scored more.
    Outscored,
    /// It was a state, and a transition was taken.
    Transition,
    /// A branch that ran in parallel with it ended.
    ParallelEnded,
    /// The game stopped the brain, or it was looping without waiting.
    Stopped,
}

/// One step of a brain's reasoning, from [`Brain::step_traced`](crate::Brain::step_traced).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Decision {
    /// A node began.
    Entered(NodeId),
    /// A `node` was left. `by` is the node that took over, or that ended it.
    Left { node: NodeId, reason: Reason, by: Option<NodeId> },
    /// An `option` of a utility got a `score`, before any inertia, for a `target` if it has them.
    Scored { option: NodeId, target: Option<TargetId>, score: f32 },
}

/// A branch that a brain has lately left, in an [`Explanation`](crate::Explanation).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Departure {
    /// The branch's path.
    pub branch: String,
    /// When it was left.
    pub at: Tick,
    /// Why.
    pub reason: Reason,
    /// The same in words, with the condition or the branch that caused it.
    pub why: String,
}

/// A brain went round a loop again and again in one step. It has cleaned up its tasks, and does
/// nothing more until it is [restarted](crate::Brain::restart) or given another tree.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{node}` loops without waiting, so its brain has been stopped")]
#[non_exhaustive]
pub struct Runaway {
    /// The path of the `repeat` or the `states` that looped.
    pub node: String,
}

/// Why a brain did not take a value or an event. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The tree has no such variable, or its vocabulary no such event.
    #[error("{0}")]
    Unknown(UnknownName),
    /// The value is not finite, or not of the variable's kind, which is this one.
    #[error("the variable holds {0} that is finite, and this is not one")]
    WrongKind(Kind),
}

impl Refusal {
    /// A stable tag for logs, such as `Behavior.Unknown`.
    pub fn tag(&self) -> Tag {
        Tag::new(match self {
            Refusal::Unknown(_) => "Behavior.Unknown",
            Refusal::WrongKind(_) => "Behavior.WrongKind",
        })
    }
}
