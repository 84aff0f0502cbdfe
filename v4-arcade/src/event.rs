use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::Seat;

use crate::Hit;

/// Something that happened in a step. `at` is a place in world units, and `seat` says to whom.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Event {
    /// A hero fired, from this muzzle.
    Fired { seat: Seat, at: Vec2 },
    /// A hero jumped.
    Jumped { seat: Seat, at: Vec2 },
    /// A hero came down on its feet.
    Landed { seat: Seat, at: Vec2 },
    /// A hit got through to a hero.
    HeroHit { seat: Seat, at: Vec2, hit: Hit },
    /// A hero is back in play, or was brought to its partner from off the screen.
    Returned { seat: Seat, at: Vec2 },
    /// A hero lost or gained lives.
    LivesChanged { seat: Seat, old: u32, new: u32 },
    /// A hero took a pickup, worth `points`. One that is worth a word has a `title`.
    Collected { seat: Seat, at: Vec2, title: Option<String>, points: u64 },
    /// An enemy fired, from this muzzle.
    #[non_exhaustive]
    EnemyFired { at: Vec2 },
    /// An enemy's beam came on.
    #[non_exhaustive]
    BeamLit { at: Vec2 },
    /// An enemy's bullet burst into more.
    #[non_exhaustive]
    Burst { at: Vec2 },
    /// A boss landed, or ran into a wall.
    #[non_exhaustive]
    Stomped { at: Vec2 },
    /// An enemy went into its next phase.
    #[non_exhaustive]
    PhaseBegan { at: Vec2 },
    /// A spring threw a hero.
    Sprung { seat: Seat, at: Vec2 },
    /// A shot hurt an enemy.
    #[non_exhaustive]
    Struck { at: Vec2 },
    /// A shot or a bullet met ground or armour.
    Deflected { at: Vec2 },
    /// A shot burst, hurting all within `radius`.
    Blast { at: Vec2, radius: f32 },
    /// An enemy was destroyed, for `points`.
    #[non_exhaustive]
    Destroyed { at: Vec2, points: u64 },
    /// The screen locked on an arena.
    ArenaLocked,
    /// The arena's guards are gone, and the way is open.
    ArenaCleared,
    /// The stage is won. The outcome follows when the celebration is over.
    Won,
    /// Every hero is out.
    Lost,
    /// What is behind the `HeroHit` that comes next.
    Harmed { seat: Seat, by: Harm },
}

/// What hit a hero. The names are those of the content's enemies and bullets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Harm {
    /// The body or the beam of an enemy of this kind.
    Enemy(String),
    /// A bullet of this kind.
    Bullet(String),
    /// Spikes, lava or the like.
    Hazard,
    /// A fall out of the stage.
    Pit,
}
