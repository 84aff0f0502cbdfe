use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that a character did. A node is named by its place in the routine, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// The character has reached this node, and begins or continues its task.
    Began(usize),
    /// The character has finished this node's task.
    Finished(usize),
    /// The character cannot reach this node, and skips it on this lap.
    Blocked(usize),
    /// No node that the character can reach takes any time. It stands until the ground changes.
    Stranded,
    /// The character has left its routine.
    Interrupted(Interruption),
    /// The character has gone back to its routine.
    Resumed,
}

/// Why a character has left its routine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Interruption {
    /// The character goes to this point on the ground and looks around. It runs there if it
    /// [is chasing](crate::Character::is_chasing).
    Investigating(Vec2),
    /// The character runs to its refuge, and stays there until it is told to resume.
    Fleeing,
    /// The character's crowd agent is in panic, and the crowd moves it.
    Panicking,
}
