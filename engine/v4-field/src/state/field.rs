use serde::{Deserialize, Serialize};
use v4_behavior::{Spots, Squad};
use v4_core::{Outcome, Rng, Tick, Unhashed};
use v4_host::Setup;
use v4_perception::Perception;

use super::{Actor, Aid, Device, DirectorState, LevelStamp, Player, Vigilance};
use crate::rules::Rules;
use crate::{ActorId, Terrain};

/// Actors, terrain, sentries' minds and gadgets under way. `World` reads it, and `WorldMut` changes it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(remote = "Self")] // See `serde_once`.
pub(crate) struct Field {
    pub(crate) now: Tick,
    pub(crate) rng: Rng,
    /// In order of id.
    pub(crate) actors: Vec<Actor>,
    pub(crate) next_id: u32,
    pub(crate) terrain: Terrain,
    pub(crate) perception: Perception<ActorId>,
    pub(crate) vigilance: Vigilance,
    /// What the sentries share. The JSON of release 0.1.0 has neither.
    #[serde(default)]
    pub(crate) squad: Squad,
    #[serde(default)]
    pub(crate) spots: Spots,
    pub(crate) devices: Vec<Device>,
    /// `None` where players are against each other.
    pub(crate) directing: Option<DirectorState>,

    #[serde(alias = "mercy")]
    pub(crate) aid: Aid,
    #[serde(alias = "pads", deserialize_with = "seat_count")]
    pub(crate) seats: u8,
    /// By seat, in a genre that gives each a character.
    #[serde(default)]
    pub(crate) players: Vec<Player>,
    pub(crate) score: u64,
    pub(crate) deaths: u32,
    /// With the tick on which it was decided.
    pub(crate) verdict: Option<(Outcome, Tick)>,
    /// The level that it is played on. The JSON of release 0.1.0 does not say.
    #[serde(default)]
    pub(crate) level: Unhashed<Option<LevelStamp>>,
}

impl Field {
    /// With nobody on it.
    pub(crate) fn new(rules: &Rules, setup: &Setup) -> Result<Field, String> {
        Ok(Field {
            now: Tick(0),
            rng: Rng::new(setup.seed),
            actors: Vec::new(),
            next_id: 0,
            terrain: rules.level.terrain(),
            perception: Perception::default(),
            vigilance: Vigilance::default(),
            squad: Squad::default(),
            spots: Spots::default(),
            devices: Vec::new(),
            directing: (!rules.is_versus())
                .then(|| DirectorState::new(rules, setup.difficulty))
                .transpose()
                .map_err(|cause| cause.to_string())?,

            aid: if setup.extra_hit { Aid::ExtraHit } else { Aid::None },
            seats: setup.players,
            players: Vec::new(),
            score: 0,
            deaths: 0,
            verdict: None,
            level: Unhashed(Some(LevelStamp::of(&rules.level))),
        })
    }

    /// The seed of an actor's pawn. It follows from the mission's random numbers, and takes none of them.
    pub(crate) fn seed_for(&self, id: ActorId) -> u64 {
        u64::from(self.rng.clone().next_u32()) << u32::BITS | u64::from(id.0)
    }

    pub(crate) fn place_of(&self, id: ActorId) -> Option<usize> {
        self.actors.binary_search_by_key(&id, Actor::id).ok()
    }
}

/// The JSON of release 0.1.0 has a list with each seat's pad in place of their number.
fn seat_count<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u8, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Saved {
        Count(u8),
        Pads(Vec<serde::de::IgnoredAny>),
    }

    if !from.is_human_readable() {
        return u8::deserialize(from);
    }
    match Saved::deserialize(from)? {
        Saved::Count(count) => Ok(count),
        Saved::Pads(pads) => Ok(pads.len() as u8),
    }
}
