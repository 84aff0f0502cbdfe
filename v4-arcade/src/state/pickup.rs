//! A pickup that is in play.

use glam::IVec2;
use serde::{Deserialize, Serialize};
use v4_core::Key;

use crate::geometry::Rect;
use crate::rules::PickupKind;

/// Generous, since a hero goes by at 13 units a tick.
const REACH: i32 = 36;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub kind: Key<PickupKind>,
    pub position: IVec2,
    /// Its upward speed, until it comes to rest.
    pub rise: Option<f32>,
    /// Its place among the stage's pickups, if the map put it there.
    pub placed: Option<usize>,
}

impl Pickup {
    pub(crate) fn reach(&self) -> Rect {
        Rect { min: self.position, max: self.position }.grown(REACH)
    }
}
