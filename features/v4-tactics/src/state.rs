use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use v4_field::{ActorId, Vec2};

/// The tactics cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tactics {
    pub(crate) squad: Vec<Member>,
    pub(crate) officers: usize,
    /// Places in the cast: the patrols that are out or have been taken down.
    #[serde(alias = "mustered")]
    pub(crate) on_patrol: Vec<usize>,
}

/// An order that has been accepted.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Move(Vec2),
    Takedown(ActorId),
    Gadget(Vec2),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) id: ActorId,
    pub(crate) orders: VecDeque<Task>,
    /// Those that wait for the word.
    pub(crate) planned: Vec<Task>,
    /// Whether the first order has been paid for.
    pub(crate) is_under_way: bool,
}
