//! What command lines and menus list. Neither holds any gameplay: each names an experience.

use std::collections::BTreeMap;
use std::num::NonZeroU8;

use serde::{Deserialize, Serialize};
use v4_core::Cell;
use v4_core::content::Named;

/// A game mode, as a feature crate publishes it. Its id is that of the
/// [`Experience`](crate::Experience) that it loads, which names its features and its HUD.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Mode {
    /// The mode's display name.
    pub title: String,
    /// The mode's genre.
    pub cell: Cell,
    /// The map or stage that the mode starts on.
    pub entry_map: String,
    /// Whom the players are up against.
    pub opposition: Opposition,
}

impl Named for Mode {
    const KIND: &'static str = "mode";
}

/// Whom the players of a [`Mode`] are up against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Opposition {
    /// Players against the game.
    PvE,
    /// Players against each other.
    PvP,
}

/// One row of a menu: an experience on a map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[doc(alias = "UserFacingExperienceDefinition")]
#[non_exhaustive]
pub struct Playlist {
    /// The name that the menu shows.
    pub title: String,
    /// A one-line description for the menu.
    #[serde(default)]
    pub description: String,
    /// The row's place in the menu: lower comes first. The default is 0.
    #[serde(default)]
    pub order: i32,
    /// The id of the experience to load.
    pub experience: String,
    /// The map that the experience is played on.
    pub map: String,
    /// How many players can join; any number if left out.
    pub max_players: Option<NonZeroU8>,
    /// Further settings to pass to the host's session or matchmaker.
    #[serde(default)]
    pub session: BTreeMap<String, String>,
}

impl Named for Playlist {
    const KIND: &'static str = "playlist";
}
