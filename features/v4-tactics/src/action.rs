use serde::{Deserialize, Serialize};
use v4_field::{ActorId, Point};

/// What the player can tell the squad. An action that names anybody but a specialist who is up does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Has a specialist drop its orders and its plan, and set out on this order.
    Order(ActorId, Order),
    /// Adds an order to a specialist's plan, which holds six.
    Plan(ActorId, Order),
    /// Has a specialist give the word: everyone who has a plan begins it in this same tick.
    Execute(ActorId),
}

/// One thing for a specialist to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Order {
    /// Walk to a point.
    Move(Point),
    /// Get behind a foe and take it down or, if it is down, drag it along.
    TakeDown(ActorId),
    /// Use its gadget, aimed at a point.
    UseGadget(Point),
    /// Use its own skill. One that has a range needs a foe, and goes until that is in range and in sight.
    UseSkill(Option<ActorId>),
}
