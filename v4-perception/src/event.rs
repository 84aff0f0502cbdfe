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
