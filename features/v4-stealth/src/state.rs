use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_field::{ActorId, Kind, Square, Vec2, Vec3};

use crate::day::{Day, Outlook};
use crate::gala::Gala;

/// The stealth cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stealth {
    pub(crate) target: ActorId,
    pub(crate) gala: Gala,
    pub(crate) day: Day,
    #[serde(default)]
    pub(crate) outlook: Outlook,
    /// The outfits that guards have been warned of.
    pub(crate) blown: Vec<Key<Kind>>,
    /// One for each seat.
    #[serde(default)]
    pub(crate) agents: Vec<Agent>,
    /// The glasses that have been poisoned.
    #[serde(default)]
    pub(crate) poisoned: Vec<Square>,
    pub(crate) was_untidy: bool,
    pub(crate) is_fulfilled: bool,
    /// In a save of version 1, the one agent's task and coin. `restore` hands them over.
    #[serde(rename = "chore")]
    pub(crate) saved_task: Option<Task>,
    #[serde(rename = "coin")]
    pub(crate) saved_coin: Option<Vec2>,
}

/// A player's character.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Agent {
    pub id: ActorId,
    pub task: Option<Task>,
    /// Where its coin is about to land.
    pub coin: Option<Vec3>,
    pub has_poison: bool,
    pub cover: Cover,
}

impl Agent {
    pub(crate) fn new(id: ActorId) -> Agent {
        Agent { id, task: None, coin: None, has_poison: false, cover: Cover::Passing }
    }
}

/// What guards make of an agent.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Cover {
    Passing,
    Blending,
    Trespassing,
    RedHanded,
    Blown,
}

/// What a verb that takes time is being done to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Picking(Square),
    Undressing(ActorId),
    TakingPoison,
    Poisoning(Square),
}

impl Stealth {
    pub(crate) fn agent(&self, id: ActorId) -> Option<&Agent> {
        self.agents.iter().find(|agent| agent.id == id)
    }
}
