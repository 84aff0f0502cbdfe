use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag, Tick};
use v4_gameplay::{Pawn, Receipt};

use crate::Kind;
use crate::acts::Act;
use crate::belt::Belt;
use crate::sentry::Sentry;

/// An actor's name in one mission. It is never given out twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ActorId(pub(crate) u32);

/// Whom an actor is with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The players.
    Friend,
    /// Those against them.
    Foe,
}

/// Whether an actor is on its feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Life {
    /// It is.
    Up,
    /// It lies until a sentry wakes it, or until a tick.
    Senseless(Option<Tick>),
    /// It lies for good.
    Dead,
}

/// Somebody or something on the field.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Actor {
    /// Where it is, in metres.
    pub at: Vec2,
    /// The unit vector along which it looks.
    pub facing: Vec2,
    /// What sentries take it for.
    pub disguise: Option<Tag>,
    /// The kind that it is drawn as.
    pub dressed_as: Key<Kind>,
    /// The share of the light that it catches, from 0 to 1.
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
    /// Its name.
    pub fn id(&self) -> ActorId {
        self.pawn.id()
    }

    /// Its entry among the level's kinds.
    pub fn kind(&self) -> Key<Kind> {
        self.kind
    }

    /// Whom it is with.
    pub fn side(&self) -> Side {
        self.side
    }

    /// In metres.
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

    /// Its attributes, effects and abilities.
    pub fn pawn(&self) -> &Pawn<ActorId> {
        &self.pawn
    }

    /// An attribute's value, or 0 if it has none of that name.
    pub fn get(&self, attribute: &str) -> f32 {
        self.pawn.get(attribute).unwrap_or(0.0)
    }

    /// Its health, as a share of what it began with.
    pub fn health(&self) -> f32 {
        self.get("Health") / self.full_health
    }

    /// Its place in [`Level::cast`](crate::Level::cast), if it came from there.
    pub fn part(&self) -> Option<usize> {
        self.part.map(usize::from)
    }

    /// The body that it carries.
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
