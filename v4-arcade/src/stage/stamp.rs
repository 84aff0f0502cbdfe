use serde::{Deserialize, Serialize};
use v4_core::{HashVersion, StateHash};

use super::{Layout, Placed};
use crate::terrain::Terrain;

/// Hashes of those parts of a stage that a battle in play stands on, or names by their place.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StageStamp {
    pub ground: u64,
    pub enemies: u64,
    pub pickups: u64,
    pub arenas: u64,
    pub routes: u64,
}

impl StageStamp {
    pub(crate) fn of(terrain: &Terrain, layout: &Layout) -> StageStamp {
        StageStamp {
            ground: saved_hash(terrain).bits(),
            enemies: kinds_and_places(&layout.enemies),
            pickups: kinds_and_places(&layout.pickups),
            arenas: saved_hash(&layout.arenas).bits(),
            routes: saved_hash(&Vec::from_iter(layout.routes.iter().map(|(name, _)| name))).bits(),
        }
    }
}

fn kinds_and_places<Kind>(all: &[Placed<Kind>]) -> u64 {
    saved_hash(&Vec::from_iter(all.iter().map(|placed| (placed.kind.bits(), placed.at)))).bits()
}

/// Saves hold these, so they stay of one version.
fn saved_hash(value: &impl Serialize) -> StateHash {
    StateHash::with_version(value, HashVersion::V2)
}
