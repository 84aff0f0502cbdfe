use serde::{Deserialize, Serialize};
use v4_field::Point;

/// What the hero can do besides walk and look. `Sprint`, `Aim`, `Fire`, `Crouch` and the two leans last for as long as they are in each command.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Runs, facing the way that it goes.
    Sprint,
    /// Walks slowly, and shoots straighter.
    Aim,
    /// Shoots the way that it faces or, with an empty magazine, reloads.
    Fire,
    /// Kicks in a door that is in reach, or sets a charge on a panel.
    Breach,
    /// Changes the magazine.
    Reload,
    /// Strikes whoever is right ahead.
    Melee,
    /// Throws a grenade at a point.
    Throw(Point),
    /// Uses the gadget in hand, aimed at a point.
    UseGadget(Point),
    /// Takes the belt's next gadget in hand.
    NextGadget,
    /// Keeps low, behind cover, and walks slowly.
    Crouch,
    /// Leans round a corner to the left.
    LeanLeft,
    /// Leans round a corner to the right.
    LeanRight,
}
