//! What a level and the director can set.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::{Name, Seconds, Tag};
use v4_field::{InvalidLevel, Kind, Walkway};

pub(crate) const DETECTION_SPEED: &str = "detection-speed";

pub(crate) const SEARCH_TIME: &str = "search-time";

/// A stealth level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tuning {
    /// The kind of the one to take down.
    pub(crate) target: Name<Kind>,
    /// How many guests there are.
    pub(crate) guests: u32,
    /// By the kind that wears it.
    pub(crate) outfits: Table<Outfit>,
    /// By mark.
    pub(crate) zones: Table<Zone>,
    /// Of the guards' fire.
    pub(crate) reaction: Seconds,
    /// The chance that a guard's shot hits, from 0 to 1.
    pub(crate) accuracy: f32,
    /// Where guests may go. It follows from the level and the zones.
    #[serde(skip)]
    pub(crate) public_floor: OnceLock<Result<Walkway, InvalidLevel>>,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Outfit {
    /// What the HUD calls it.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    /// The disguise that it is, which a kind `accepts` or not.
    pub(crate) tag: Tag,
    /// It is let into the zones of this class and below.
    pub(crate) class: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Zone {
    /// The least class of outfit that may be there.
    pub(crate) class: u8,
}

impl Named for Outfit {
    const KIND: &'static str = "outfit";
}

impl Named for Zone {
    const KIND: &'static str = "zone";
}
