use serde::{Deserialize, Serialize};
use v4_core::{Key, Ticks};
use v4_field::{ActorId, IVec2, Kind, Side, Vec2};

use crate::Upgrade;
use crate::army::Army;

/// The strategy cell, and its part of a mission's state.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Rts {
    pub(crate) army: Army,
    pub(crate) sites: Vec<Site>,
    /// The friends', and the foes'.
    pub(crate) umber: u32,
    #[serde(default)]
    pub(crate) rival_umber: u32,
    pub(crate) waves: Waves,
    /// Each level of an upgrade that a side has finished.
    #[serde(default)]
    pub(crate) upgrades: Vec<(Side, Key<Upgrade>)>,
    /// By side.
    #[serde(default)]
    pub(crate) fog: [Fog; 2],
    /// The one who leads the foes, in a level that has a `rival`.
    #[serde(default)]
    pub(crate) rival: Commander,
}

impl Rts {
    /// How much umber the friends have to build with.
    pub fn umber(&self) -> u32 {
        self.umber
    }

    /// How much umber a side has.
    pub fn umber_of(&self, side: Side) -> u32 {
        if side == Side::Friend { self.umber } else { self.rival_umber }
    }

    pub(crate) fn purse(&mut self, side: Side) -> &mut u32 {
        if side == Side::Friend { &mut self.umber } else { &mut self.rival_umber }
    }

    /// How many levels of an upgrade a side has finished.
    pub fn level_of(&self, side: Side, upgrade: Key<Upgrade>) -> usize {
        self.upgrades.iter().filter(|done| **done == (side, upgrade)).count()
    }

    pub(crate) fn site(&self, id: ActorId) -> Option<&Site> {
        self.sites.iter().find(|site| site.id == id)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Site {
    pub id: ActorId,
    /// Seconds of work that it still needs.
    pub work_left: f32,
    /// On the unit that it is training, or on its research.
    pub spent: Ticks,
    pub cells: Vec<IVec2>,
    #[serde(default)]
    pub making: Making,
    /// While it has one, it trains nothing.
    #[serde(default)]
    pub research: Option<Key<Upgrade>>,
    /// Where what it trains goes.
    #[serde(default)]
    pub rally: Option<Vec2>,
    /// Whether the other side has ever seen it.
    #[serde(default)]
    pub is_scouted: bool,
}

/// What a building has been told to train.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Making {
    /// What its role `trains`, unless it is a base.
    #[default]
    Usual,
    Unit(Key<Kind>),
    Nothing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Waves {
    /// Seconds since the last, and the units that it has earned in them.
    pub waited: f32,
    pub earned: f32,
}

/// A bit for each cell, in two words for each row of a level, which is at most 128 cells wide.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fog {
    pub seen: Vec<[u64; 2]>,
    pub explored: Vec<[u64; 2]>,
}

/// What a computer's commander remembers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Commander {
    pub is_marching: bool,
    /// The most of each kind of foe that it has seen at once, of late.
    pub sightings: Vec<(Key<Kind>, u16)>,
}
