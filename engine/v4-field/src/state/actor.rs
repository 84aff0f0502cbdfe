use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag, Tick};
use v4_gameplay::{Pawn, Receipt};

use super::{Act, Belt, Sentry};
use crate::{ActorId, Kind, Side};

/// Whether an actor is on its feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Life {
    /// Conscious and able to act.
    Up,
    /// Unconscious until a sentry wakes it or, if one is given, until that tick.
    Senseless(Option<Tick>),
    /// Down for good.
    Dead,
}

/// Somebody or something on the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actor {
    /// The actor's place on the ground, in metres.
    pub at: Vec2,
    /// The unit vector along which it looks.
    pub facing: Vec2,
    /// The disguise that sentries judge the actor by.
    pub disguise: Option<Tag>,
    /// The kind whose clothes the actor wears.
    pub dressed_as: Key<Kind>,
    /// How visible the actor is, from 0 (hidden) to 1.
    pub exposure: f32,
    pub(crate) kind: Key<Kind>,
    pub(crate) side: Side,
    pub(crate) radius: f32,
    pub(crate) life: Life,
    pub(crate) pawn: Pawn<ActorId>,
    pub(crate) full_health: f32,
    /// Its place in the level's cast.
    pub(crate) part: Option<u16>,
    pub(crate) act: Option<Act>,
    /// Of the tag that it has while it acts or lies.
    pub(crate) hold: Option<Receipt<ActorId>>,
    pub(crate) load: Option<ActorId>,
    pub(crate) belt: Belt,
    pub(crate) sentry: Option<Box<Sentry>>,
}

impl Actor {
    /// The actor's id.
    pub fn id(&self) -> ActorId {
        self.pawn.id()
    }

    /// Its entry among the level's kinds.
    pub fn kind(&self) -> Key<Kind> {
        self.kind
    }

    /// The team that the actor is on.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The radius of the actor's body, in metres.
    pub fn radius(&self) -> f32 {
        self.radius
    }

    /// Whether it is on its feet, and if not, why.
    pub fn life(&self) -> Life {
        self.life
    }

    /// Whether it is on its feet.
    pub fn is_up(&self) -> bool {
        self.life == Life::Up
    }

    /// The actor's attributes, effects and abilities.
    pub fn pawn(&self) -> &Pawn<ActorId> {
        &self.pawn
    }

    /// An attribute's value, or 0 if it has none of that name.
    pub fn get(&self, attribute: &str) -> f32 {
        self.pawn.get(attribute).unwrap_or(0.0)
    }

    /// The actor's health, as a share of what it began with.
    pub fn health(&self) -> f32 {
        self.get("Health") / self.full_health
    }

    /// Its place in [`Level::cast`](crate::Level::cast), if it came from there.
    pub fn part(&self) -> Option<usize> {
        self.part.map(usize::from)
    }

    /// The body that the actor is dragging.
    pub fn load(&self) -> Option<ActorId> {
        self.load
    }

    /// The unit vector from it to a point or, from that very point, its facing.
    pub fn toward(&self, point: Vec2) -> Vec2 {
        (point - self.at).normalize_or(self.facing)
    }

    /// The space between its edge and another's, in metres.
    pub fn gap(&self, other: &Actor) -> f32 {
        self.at.distance(other.at) - self.radius - other.radius
    }
}
