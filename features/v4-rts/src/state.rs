use serde::{Deserialize, Serialize};
use v4_core::Ticks;
use v4_field::{ActorId, IVec2};

use crate::army::Army;

/// The strategy cell, and its part of a mission's state. All seats share one side.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rts {
    pub(crate) army: Army,
    pub(crate) sites: Vec<Site>,
    pub(crate) umber: u32,
    pub(crate) waves: Waves,
}

impl Rts {
    /// How much umber the players have to build with.
    pub fn umber(&self) -> u32 {
        self.umber
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Site {
    pub(crate) id: ActorId,
    /// Seconds of work that it still needs.
    pub(crate) work_left: f32,
    /// On the unit that it is training.
    pub(crate) spent: Ticks,
    pub(crate) cells: Vec<IVec2>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Waves {
    /// Seconds since the last, and the units that it has earned in them.
    pub(crate) waited: f32,
    pub(crate) earned: f32,
}
