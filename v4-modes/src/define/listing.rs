//! What command lines and menus list. Neither holds any gameplay: each names an experience.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use v4_core::Cell;
use v4_core::content::Named;

/// What a feature crate publishes. Its id is that of the [`Experience`](crate::Experience) that it
/// loads, which names its features and its HUD.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mode {
    /// What people call it.
    pub title: String,
    /// Its genre.
    pub cell: Cell,
    /// The map or stage that it starts on.
    pub entry_map: String,
    /// Whom the players are up against.
    pub opposition: Opposition,
}

impl Named for Mode {
    const KIND: &'static str = "mode";
}

/// Whom the players of a [`Mode`] are up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Opposition {
    /// The game.
    PvE,
    /// Each other.
    PvP,
}

/// One row of a menu: an experience on a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "UserFacingExperienceDefinition")]
#[non_exhaustive]
pub struct Playlist {
    /// What the menu calls it.
    pub title: String,
    /// A line about it.
    #[serde(default)]
    pub description: String,
    /// Lower comes first; 0 if left out.
    #[serde(default)]
    pub order: i32,
    /// The id of the experience to load.
    pub experience: String,
    /// Where it is played.
    pub map: String,
    /// How many can join; any number if left out.
    pub max_players: Option<NonZeroU8>,
    /// Whatever else the host's session or matchmaker is told.
    #[serde(default)]
    pub session: BTreeMap<String, String>,
}

impl Named for Playlist {
    const KIND: &'static str = "playlist";
}
