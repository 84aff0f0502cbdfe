use serde::{Deserialize, Serialize};
use v4_core::{HashVersion, StateHash};

use crate::{Level, Part};

/// Hashes of those parts of a level that a mission in play has copied, or names by their place.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LevelStamp {
    pub ground: StateHash,
    /// For each member: its kind, its stops' cells, and whether it is a reserve.
    pub cast: Vec<StateHash>,
}

impl LevelStamp {
    pub(crate) fn of(level: &Level) -> LevelStamp {
        let ground = Vec::from_iter(level.squares().map(|square| level.ground(square)));
        let member = |part: &Part| {
            let stops = Vec::from_iter(part.stops.iter().map(|stop| stop.at));
            saved_hash(&(part.kind.key().bits(), stops, part.reserve))
        };
        LevelStamp {
            ground: saved_hash(&(level.size(), ground)),
            cast: level.cast().iter().map(member).collect(),
        }
    }
}

/// Saves hold these, so they stay of one version.
fn saved_hash(value: &impl Serialize) -> StateHash {
    StateHash::with_version(value, HashVersion::V2)
}
