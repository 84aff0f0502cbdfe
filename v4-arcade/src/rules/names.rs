//! The names by which the code and the content find each other.

/// The pickup that another game's coins become.
pub(crate) const COIN: &str = "medal";

/// The enemy that another game's enemies become.
pub(crate) const STAND_IN_ENEMY: &str = "runner";

/// The effects that the code applies by name.
pub(crate) const EFFECTS: [&str; 9] =
    ["Damage", "Grace", "LoseLife", "Down", "Revive", "Continue", "ExtraLife", "Carry", "PowerUp"];

/// The director's knobs that a battle reads.
pub(crate) const KNOBS: [&str; 2] = ["spawn-density", "bullet-density"];

/// What a [`Name`](v4_core::Name) in the rules refers to when it names a sprite. Only the view looks one up.
#[derive(Debug)]
pub(crate) enum SpriteRef {}
