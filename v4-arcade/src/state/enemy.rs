//! An enemy's state.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Id, Key, Tick, Ticks};

use super::{Gun, Travel};
use crate::geometry::Rect;
use crate::rules::{EnemyKind, Nature, PickupKind};

/// An enemy hurts only where it is plainly touched.
const BRUSH: i32 = 8;

/// One that comes out of another may be next to a hero, so it is harmless for this long.
const HATCHING: Ticks = Ticks(36);

/// How an enemy came to be in play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// With its place among the stage's enemies.
    Placed(usize),
    Sent,
    Hatched,
    /// With the enemy that it is a part of, and which part.
    Part(Id<Enemy>, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Enemy {
    pub kind: Key<EnemyKind>,
    /// That of its kind, at hand for the phases that pass most enemies by.
    pub nature: Nature,
    pub origin: Origin,
    pub position: Vec2,
    /// 1 or −1.
    pub facing: i32,
    /// Where it appeared, and its facing then.
    pub home: (Vec2, i32),
    /// How far it went in the last tick.
    pub stride: Vec2,
    pub health: u32,
    pub full_health: u32,
    pub phase: usize,
    pub age: Ticks,
    pub hurt_at: Option<Tick>,
    /// It cannot be hurt just now: it is hidden, shut, asleep, or shielded by its parts.
    pub is_guarded: bool,
    /// Shots and heroes pass through it: it is under water, or between two places.
    pub is_hidden: bool,
    pub travel: Travel,
    pub gun: Gun,
    /// The arena that stays shut while it lives.
    pub guards: Option<usize>,
    pub drop: Option<Key<PickupKind>>,
}

impl Enemy {
    pub(crate) fn new(
        key: Key<EnemyKind>,
        kind: &EnemyKind,
        origin: Origin,
        home: (Vec2, i32),
    ) -> Enemy {
        let health = kind.health.get().into();
        Enemy {
            kind: key,
            nature: kind.nature,
            origin,
            position: home.0,
            facing: home.1,
            home,
            stride: Vec2::ZERO,
            health,
            full_health: health,
            phase: 0,
            age: Ticks::ZERO,
            hurt_at: None,
            is_guarded: false,
            is_hidden: false,
            travel: Travel::START,
            gun: Gun::default(),
            guards: None,
            drop: None,
        }
    }

    pub(crate) fn body(&self, kind: &EnemyKind) -> Rect {
        kind.body.facing(self.facing).moved(self.position.as_ivec2())
    }

    pub(crate) fn hull(&self, kind: &EnemyKind) -> Option<Rect> {
        kind.hull.map(|hull| hull.facing(self.facing).moved(self.position.as_ivec2()))
    }

    /// The box around its body and its hull.
    pub(crate) fn extent(&self, kind: &EnemyKind) -> Rect {
        let body = self.body(kind);
        self.hull(kind)
            .map_or(body, |hull| Rect { min: hull.min.min(body.min), max: hull.max.max(body.max) })
    }

    pub(crate) fn is_part(&self) -> bool {
        matches!(self.origin, Origin::Part(..))
    }

    pub(crate) fn is_hatching(&self) -> bool {
        self.origin == Origin::Hatched && self.age < HATCHING
    }

    pub(crate) fn touches(&self, kind: &EnemyKind, hero: Rect) -> bool {
        let mut boxes = self.hull(kind).into_iter().chain([self.body(kind)]);
        self.nature.hurts_to_touch()
            && boxes.any(|it| it.grown(-BRUSH).overlaps(hero))
            && !(self.is_hidden || self.is_hatching())
    }
}
