//! A level's kinds of actor, and their guns.

use std::collections::BTreeMap;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Name, Seconds, Tag};
use v4_crowd::Agent;
use v4_gameplay::{Ability, Attribute};
use v4_perception::Senses;

use super::InvalidLevel;
use crate::Side;

/// What some actors have in common: an entry of a level's `kinds`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Kind {
    /// The team that such an actor is on.
    pub side: Side,
    /// Walking speed in metres a second. Without one, the actor never moves.
    #[serde(default)]
    pub speed: f32,
    /// The radius of the body, in metres.
    #[serde(default = "a_person")]
    pub radius: f32,
    /// Starting values, in place of those of the cell's stat block.
    #[serde(default)]
    pub stats: BTreeMap<Name<Attribute>, f32>,
    /// Its abilities. A friend also has what the mode grants to `Player`.
    #[serde(default)]
    pub verbs: Vec<Name<Ability>>,
    /// With senses the actor is a sentry, who watches, listens and investigates.
    pub senses: Option<Senses>,
    /// The disguises that it takes for allies.
    #[serde(default)]
    pub accepts: Vec<Tag>,
    /// Whether it sees through every disguise.
    #[serde(default)]
    pub enforcer: bool,
    /// What it shoots with.
    pub gun: Option<Gun>,
    /// How such an actor is drawn.
    #[serde(default, skip_serializing)]
    #[expect(dead_code, reason = "the view reads it from the file")]
    #[cfg_attr(feature = "schema", schemars(with = "serde_json::Value"))]
    look: IgnoredAny,
}

fn a_person() -> f32 {
    0.32
}

impl Named for Kind {
    const KIND: &'static str = "kind";
}

/// A [`Kind`]'s weapon.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Gun {
    /// The damage of each hit.
    pub damage: f32,
    /// How far a shot goes, in metres.
    pub range: f32,
    /// The time from one shot to the next.
    pub every: Seconds,
    /// What the damage is multiplied by for a hit in the head.
    #[serde(default = "unchanged")]
    pub head: f32,
    /// What the damage is multiplied by for a hit in the legs.
    #[serde(default = "unchanged")]
    pub legs: f32,
}

fn unchanged() -> f32 {
    1.0
}

impl Kind {
    pub(crate) fn check(&self, name: &str) -> Result<(), InvalidLevel> {
        let gun = self.gun.into_iter().flat_map(|it| {
            [
                ("gun.damage", it.damage, 0.0..=10_000.0),
                ("gun.range", it.range, 0.1..=100.0),
                ("gun.head", it.head, 0.0..=100.0),
                ("gun.legs", it.legs, 0.0..=100.0),
            ]
        });
        // A sentry must be able to go and look.
        let slowest = if self.senses.is_some() { 0.1 } else { 0.0 };
        let own =
            [("speed", self.speed, slowest..=Agent::TOP_SPEED), ("radius", self.radius, 0.1..=4.0)];
        InvalidLevel::check(&format!("kinds.{name}"), own.into_iter().chain(gun))
    }
}
