use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Alertness, Sense};

/// Something that happened to an `observer`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event<E> {
    /// It now sees a `target`, ally or not.
    SightGained { observer: E, target: E },
    /// It no longer does, or either of them has been removed.
    SightLost { observer: E, target: E },
    /// A stimulus reached it, from or about the place `at`.
    Sensed { observer: E, sense: Sense, at: Vec3, source: Option<E> },
    /// It has not perceived a `target` for too long.
    Forgot { observer: E, target: E },
    /// Its alertness went from `old` to `new`.
    AlertnessChanged { observer: E, old: Alertness, new: Alertness },
    /// It called to its allies, who hear it in the next batch.
    RaisedAlert { observer: E },
}

/// Why a call did nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("there is no observer with that id")]
    UnknownObserver,
    #[error("there is no target with that id")]
    UnknownTarget,
    #[error("that id has already been added")]
    Duplicate,
    #[error("a position or a loudness is infinite or NaN")]
    NotANumber,
    #[error("a facing must have a length, and be finite")]
    NoDirection,
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(self) -> &'static str {
        match self {
            Refusal::UnknownObserver => "unknown-observer",
            Refusal::UnknownTarget => "unknown-target",
            Refusal::Duplicate => "duplicate",
            Refusal::NotANumber => "not-a-number",
            Refusal::NoDirection => "no-direction",
        }
    }
}
