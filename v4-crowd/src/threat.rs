//! Where a crowd has been frightened, and until when.

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::Tick;

/// A spot that those who leave keep away from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Threat {
    pub position: Vec2,
    #[serde(default)]
    pub height: f32,
    pub until: Tick,
}

impl Threat {
    pub(crate) fn point(&self) -> Vec3 {
        Vec3::new(self.position.x, self.height, self.position.y)
    }
}
