use serde::{Deserialize, Serialize};
use v4_core::Key;
use v4_field::{ActorId, Kind, Square};

use crate::day::Day;
use crate::gala::Gala;

/// The stealth cell, and its part of a mission's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stealth {
    pub(crate) hero: ActorId,
    pub(crate) target: ActorId,
    pub(crate) gala: Gala,
    pub(crate) day: Day,
    /// The outfits that guards have been warned of.
    pub(crate) blown: Vec<Key<Kind>>,
    #[serde(alias = "chore")]
    pub(crate) task: Option<Task>,
    /// Where a coin is about to land.
    pub(crate) coin: Option<v4_field::Vec2>,

    pub(crate) was_untidy: bool,
    pub(crate) is_fulfilled: bool,
}

/// What a verb that takes time is being done to.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Picking(Square),
    Undressing(ActorId),
}
