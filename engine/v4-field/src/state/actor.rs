use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{Key, Tag, Tick};
use v4_gameplay::{Pawn, Receipt};

use super::{Act, Belt, Posture, Sentry, Watch};
use crate::{ActorId, Kind, Place, Side, Square, at_height};

/// Actors whose feet differ in height by more than this many metres are out of each other's reach.
const SAME_FLOOR: f32 = 1.2;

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
    /// The actor's place on the ground plan, in metres.
    pub at: Vec2,
    /// The height of its feet above the ground, in metres.
    #[serde(default)]
    pub height: f32,
    /// How it holds its body and its gun.
    #[serde(default)]
    pub posture: Posture,
    /// How fast it is falling, in metres a second; `None` while it has ground under it.
    #[serde(default)]
    pub(crate) falling: Option<f32>,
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
    /// On a client, what it is told in place of the sentry.
    #[serde(default)]
    pub(crate) watch: Option<Box<Watch>>,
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

    /// The health that the actor began with.
    pub fn full_health(&self) -> f32 {
        self.full_health
    }

    /// Its place in [`Level::cast`](crate::Level::cast), if it came from there.
    pub fn part(&self) -> Option<usize> {
        self.part.map(usize::from)
    }

    /// The body that the actor is dragging.
    pub fn load(&self) -> Option<ActorId> {
        self.load
    }

    /// Where its feet are, with Y up.
    pub fn feet(&self) -> Vec3 {
        at_height(self.at, self.height)
    }

    /// Puts its feet at a place, whatever is in the way.
    pub fn set_feet(&mut self, place: impl Place) {
        let feet = place.y_up();
        (self.at, self.height) = (feet.xz(), feet.y);
    }

    /// The square that it stands in.
    pub fn square(&self) -> Square {
        Square::of(self.feet())
    }

    /// How far its feet are from a place, in metres.
    pub fn distance(&self, place: impl Place) -> f32 {
        self.feet().distance(place.y_up())
    }

    /// The level unit vector from it to a place or, from that very place, its facing.
    pub fn toward(&self, place: impl Place) -> Vec2 {
        (place.y_up().xz() - self.at).normalize_or(self.facing)
    }

    /// The space between its edge and another's, in metres. It is large if they are on different floors.
    pub fn gap(&self, other: &Actor) -> f32 {
        let rise = (self.height - other.height).abs();
        self.at.distance(other.at) - self.radius - other.radius
            + if rise > SAME_FLOOR { rise } else { 0.0 }
    }
}

impl Place for &Actor {
    fn in_space(self) -> Vec3 {
        self.feet()
    }
}
