use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table, Version};
use v4_core::{Name, Seconds};
use v4_gameplay::Effect;

use super::SpriteRef;
use super::Units;

pub(crate) const FILE: &str = "arcade/weapons.json";

/// The heroes' weapons, and the pickups.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// The weapon that a hero begins with.
    pub default: Name<Weapon>,
    /// What the rate of fire is multiplied by while a hero is powered up.
    pub powered_up_rate: Units,
    /// The weapons, by name.
    pub weapons: Table<Weapon>,
    /// The pickups, by name.
    pub pickups: Table<PickupKind>,
}

/// A gun, or a shield that has no fire data.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Weapon {
    /// What its pickup shows, if that has no sprite.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    letter: char,
    /// What the HUD calls it.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    title: String,
    /// Shots a second.
    #[serde(default)]
    rate: Units,
    /// How many a shot has.
    #[serde(default)]
    projectiles: u8,
    /// The damage of each.
    #[serde(default)]
    damage: u16,
    /// Degrees from the first projectile to the last.
    #[serde(default)]
    pub(crate) fan: Units,
    /// Their speed.
    #[serde(default)]
    pub(crate) speed: Units,
    /// Their size.
    #[serde(default)]
    pub(crate) radius: u8,
    /// It goes on through enemies, and hurts each once.
    #[serde(default)]
    pub(crate) pierces: bool,
    /// All within this distance of the impact take its damage.
    #[serde(default)]
    pub(crate) blast: Units,
    /// How they fly.
    #[serde(default)]
    pub(crate) flight: Flight,
    /// Their sprite.
    #[serde(skip_serializing)]
    pub(crate) sprite: Option<Name<SpriteRef>>,
    /// Picking it up applies this effect, and leaves the gun in hand.
    pub(crate) shield: Option<Name<Effect>>,
}

impl Named for Weapon {
    const KIND: &'static str = "weapon";
}

impl Weapon {
    /// The letter on its pickup, if that has no sprite.
    pub fn letter(&self) -> char {
        self.letter
    }

    /// What the HUD calls it.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Shots a second, before any power-up.
    pub fn rate(&self) -> f32 {
        self.rate.0
    }

    /// Projectiles in a shot.
    pub fn projectiles(&self) -> u8 {
        self.projectiles
    }

    /// The damage of each projectile.
    pub fn damage(&self) -> u16 {
        self.damage
    }

    pub(crate) fn can_fire(&self) -> bool {
        self.rate.0 > 0.0 && self.projectiles > 0 && self.damage > 0
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Flight {
    #[default]
    Straight,
    /// Circles its straight course.
    Loop { radius: Units, every: Seconds },
    /// Turns toward the nearest enemy, by up to so many degrees a second.
    Homing { turn: Units },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct PickupKind {
    /// With none, it is a badge with its weapon's letter.
    #[serde(skip_serializing)]
    pub sprite: Option<Name<SpriteRef>>,
    /// Shown as it is collected. A weapon's own title is the default.
    #[serde(skip_serializing)]
    pub title: Option<String>,
    /// The weapon that it gives.
    pub weapon: Option<Name<Weapon>>,
    /// The effect that it gives.
    pub effect: Option<Name<Effect>>,
    /// The points that it gives.
    #[serde(default)]
    pub score: u32,
}

impl Named for PickupKind {
    const KIND: &'static str = "pickup";
}
