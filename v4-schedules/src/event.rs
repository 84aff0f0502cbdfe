use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Something that a character did. A node is named by its place in the routine, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// It has come to a node, and begins its task or goes on with it.
    Began(usize),
    /// It has done that node's task.
    Finished(usize),
    /// It cannot get to that node, and skips it this time round.
    Blocked(usize),
    /// Nothing that it can get to takes any time. It stands until the grid changes.
    Stranded,
    /// It has left its routine.
    Interrupted(Interruption),
    /// It has gone back to it.
    Resumed,
}

/// Why a character has left its routine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Interruption {
    /// To go to this point and look around.
    Investigating(Vec2),
    /// To run to its refuge, and stay there until it is told to resume.
    Fleeing,
    /// Its agent is in panic, and the crowd moves it.
    Panicking,
}
