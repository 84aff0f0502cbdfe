use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table, Version};
use v4_core::{Name, Seconds};
use v4_gameplay::Effect;

use super::SpriteRef;
use super::Units;

pub(crate) const FILE: &str = "arcade/weapons.json";

#[derive(Deserialize)]
pub(crate) struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    pub default: Name<Weapon>,
    pub powered_up_rate: Units,
    pub weapons: Table<Weapon>,
    pub pickups: Table<PickupKind>,
}

/// A gun, or a shield that has no fire data.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Weapon {
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    letter: char,
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    title: String,
    #[serde(default)]
    rate: Units,
    #[serde(default)]
    projectiles: u8,
    #[serde(default)]
    damage: u16,
    /// Degrees from the first projectile to the last.
    #[serde(default)]
    pub(crate) fan: Units,
    #[serde(default)]
    pub(crate) speed: Units,
    #[serde(default)]
    pub(crate) radius: u8,
    /// It goes on through enemies, and hurts each once.
    #[serde(default)]
    pub(crate) pierces: bool,
    /// All within this distance of the impact take its damage.
    #[serde(default)]
    pub(crate) blast: Units,
    #[serde(default)]
    pub(crate) flight: Flight,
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
pub(crate) struct PickupKind {
    /// With none, it is a badge with its weapon's letter.
    #[serde(skip_serializing)]
    pub sprite: Option<Name<SpriteRef>>,
    /// Shown as it is collected. A weapon's own title is the default.
    #[serde(skip_serializing)]
    pub title: Option<String>,
    pub weapon: Option<Name<Weapon>>,
    pub effect: Option<Name<Effect>>,
    #[serde(default)]
    pub score: u32,
}

impl Named for PickupKind {
    const KIND: &'static str = "pickup";
}
