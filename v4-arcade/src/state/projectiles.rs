//! What heroes and enemies have fired.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Id, Key, Seat, Ticks};

use super::Enemy;
use crate::rules::{BulletKind, Weapon};

/// A hero's projectile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Shot {
    pub weapon: Key<Weapon>,
    pub owner: Seat,
    pub position: Vec2,
    /// The point on its course that it loops around.
    pub course: Vec2,
    /// Of unit length.
    pub direction: Vec2,
    pub age: Ticks,
    pub pierced: Vec<Id<Enemy>>,
}

/// An enemy's projectile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bullet {
    pub kind: Key<BulletKind>,
    pub position: Vec2,
    pub velocity: Vec2,
    /// Beside that of its kind.
    pub gravity: f32,
    pub age: Ticks,
    pub bounced: u8,
}
