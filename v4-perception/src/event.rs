use glam::Vec3;
use serde::{Deserialize, Serialize};

use crate::{Alertness, Sense};

/// Something that happened to an `observer`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event<E> {
    /// The observer now sees `target`, ally or not.
    SightGained { observer: E, target: E },
    /// The observer no longer sees `target`, or one of the two has been removed.
    SightLost { observer: E, target: E },
    /// A stimulus reached the observer, from or about the position `at`.
    Sensed { observer: E, sense: Sense, at: Vec3, source: Option<E> },
    /// The observer forgot `target`, which it has not perceived for too long.
    Forgot { observer: E, target: E },
    /// The observer's alertness went from `old` to `new`.
    AlertnessChanged { observer: E, old: Alertness, new: Alertness },
    /// The observer alerted its allies, who hear it in the next batch.
    RaisedAlert { observer: E },
}
