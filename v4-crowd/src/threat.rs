//! Where a crowd has been frightened, and until when.

use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::Tick;

/// A spot that those who leave keep away from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Threat {
    pub position: Vec2,
    pub until: Tick,
}
