use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use v4_field::{ActorId, Vec3};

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
    Move(Spot),
    Takedown(ActorId),
    Gadget(Spot),
    Skill(Option<ActorId>),
}

/// A place: east, south and up. A save of version 1 has no height.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spot(f32, f32, #[serde(default)] f32);

impl Spot {
    pub(crate) fn new(place: Vec3) -> Spot {
        Spot(place.x, place.z, place.y)
    }

    pub(crate) fn position(self) -> Vec3 {
        Vec3::new(self.0, self.2, self.1)
    }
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
