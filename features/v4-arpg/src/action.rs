use serde::{Deserialize, Serialize};
use v4_field::Actor;

/// What the hero can do besides walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Action {
    /// Begins a move. One that cannot begin yet is kept for a fifth of a second.
    Begin(Move),
    /// Takes the next spell in hand.
    NextSpell,
    /// Lets go of the foe that the hero is locked on to, or locks on again.
    ToggleLock,
    /// Locks on to another foe.
    NextTarget,
}

/// One of the hero's moves. It makes one at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// A quick blow. Several in a row are a combo.
    Light,
    /// A slow blow, which takes more health and posture.
    Heavy,
    /// Turns a blow aside if it is begun just before that lands, and blocks it if earlier.
    Parry,
    /// A roll along the command's walk, during part of which nothing hits.
    Dodge,
    /// A lunge at a foe whose posture is broken.
    Finisher,
    /// Casts the spell in hand.
    Spell,
}

impl Move {
    pub(crate) const ALL: [Move; 6] =
        [Move::Light, Move::Heavy, Move::Parry, Move::Dodge, Move::Finisher, Move::Spell];

    pub(crate) fn verb(self) -> &'static str {
        match self {
            Move::Light => "ActionRPG.Light",
            Move::Heavy => "ActionRPG.Heavy",
            Move::Parry => "ActionRPG.Parry",
            Move::Dodge => "ActionRPG.Dodge",
            Move::Finisher => "ActionRPG.Finisher",
            Move::Spell => "ActionRPG.Spell",
        }
    }

    /// The move that an actor is in the middle of.
    pub(crate) fn of(actor: &Actor) -> Option<Move> {
        Move::ALL.into_iter().find(|it| actor.pawn().is_running(it.verb()))
    }
}
