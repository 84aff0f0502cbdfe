use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_core::takedowns::Takedown;
use v4_field::Point;

/// What an agent can do besides walk. Each acts on whatever is in reach, and does nothing if nothing is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Walks slowly, low and in silence, for as long as it is in each command.
    Sneak,
    /// Takes the nearest guard down in this way, if the way is open.
    TakeDown(Key<Takedown>),
    /// Throws a coin toward a point or, beside a fire alarm, pulls that.
    Distract(Point),
    /// Picks the lock of a door.
    PickLock,
    /// Swaps clothes with a body.
    Disguise,
    /// Picks a body up, drops it or, beside a bin, hides it.
    MoveBody,
    /// Uses the gadget in hand, aimed at a point.
    UseGadget(Point),
    /// Takes the belt's next gadget in hand.
    NextGadget,
    /// Takes the poison from its shelf or, with that in hand, puts it in a glass.
    Poison,
}
