use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_behavior::Brain;
use v4_core::{Seconds, Tick};
use v4_perception::{Alertness, Senses};
use v4_schedules::Character;

use crate::ActorId;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Sentry {
    pub character: Character,
    /// `None` until it first thinks.
    pub brain: Option<Brain>,
    /// Ticks of its routine that it has earned and not yet walked.
    pub credit: f32,
    /// Where it was last alarmed, for as long as it searches after that.
    pub search: Option<Search>,
    /// The friend whom it is sure of and sees.
    #[serde(alias = "quarry")]
    pub target: Option<Sighting>,
    /// When its gun is ready, in a save of version 1. `restore` makes that a cooldown.
    #[serde(rename = "next_shot")]
    pub saved_next_shot: Option<Tick>,
    /// Whether, lying, it has been found.
    pub is_found: bool,
    /// Whether its brain has told it to keep down.
    #[serde(default)]
    pub is_crouching: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Search {
    pub around: Vec2,
    pub until: Tick,
    /// That of `around`.
    #[serde(default)]
    pub height: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Sighting {
    pub friend: ActorId,
    pub since: Tick,
}

/// How sharp all sentries are, for a genre to set from its knobs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vigilance {
    /// What the time that it takes to be sure is divided by.
    pub speed: f32,
    /// Half the width of the focus, in degrees, of a kind whose own is 80° wide. Others change in
    /// proportion.
    pub half_angle: Option<f32>,
    /// How long a search goes on.
    pub search: Seconds,
}

impl Default for Vigilance {
    fn default() -> Self {
        Vigilance { speed: 1.0, half_angle: None, search: Seconds(12.0) }
    }
}

/// What a player can tell of a sentry by looking at it. It is all that a server's client is sent of one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Watch {
    /// Its cones and its hearing, as they are now.
    pub senses: Senses,
    /// How roused it is.
    pub alertness: Alertness,
    /// How near it is to being sure, from 0 to 100.
    pub suspicion: u8,
    /// Whether it is still searching after an alarm.
    pub is_searching: bool,
    /// Whether it is sitting at one of its stops.
    pub is_seated: bool,
}
