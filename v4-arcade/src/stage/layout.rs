//! What stands on a stage's ground.

use glam::IVec2;
use serde::Serialize;
use v4_core::{Key, Ticks};

use crate::geometry::Rect;
use crate::rules::{EnemyKind, PickupKind};

/// All in a stage that is not ground.
#[derive(Debug, Default, Serialize)]
pub(crate) struct Layout {
    pub start: IVec2,
    /// In place of the camera's own, for a stage that does not only go right.
    pub camera_lead: Option<f32>,
    /// Touching one clears the stage. There are none where a boss ends it.
    pub goals: Vec<Rect>,
    pub enemies: Vec<Placed<EnemyKind>>,
    pub pickups: Vec<Placed<PickupKind>>,
    /// From left to right.
    pub arenas: Vec<Rect>,
    pub spawners: Vec<Spawner>,
    #[serde(serialize_with = "v4_core::hashing::any_case")]
    pub routes: Vec<(String, Rect)>,
}

impl Layout {
    /// The arena whose span holds `x`.
    pub(crate) fn arena_at(&self, x: i32) -> Option<usize> {
        self.arenas.iter().position(|arena| (arena.min.x..arena.max.x).contains(&x))
    }
}

#[derive(Debug, Serialize)]
#[serde(bound = "")]
pub(crate) struct Placed<Kind> {
    pub kind: Key<Kind>,
    pub at: IVec2,
    pub drop: Option<Key<PickupKind>>,
    /// 1 or −1, if it is not to face the nearest hero.
    pub facing: Option<i32>,
    /// Before its first attack or, for a trap, behind the stage's clock.
    pub delay: Ticks,
}

/// Sends in enemies from the edge of the screen while a player is in its area.
#[derive(Debug, Serialize)]
pub(crate) struct Spawner {
    pub area: Rect,
    pub enemy: Key<EnemyKind>,
    pub every: Ticks,
    pub side: Side,
    pub drop: Option<Key<PickupKind>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Side {
    Ahead,
    Behind,
    Both,
    Above,
}
