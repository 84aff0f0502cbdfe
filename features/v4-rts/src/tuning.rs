//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::{Key, Name, Seconds};
use v4_field::v4_gameplay::Effect;
use v4_field::{Actor, InvalidLevel, Kind, Review, Side, World};

pub(crate) const ECONOMY_BONUS: &str = "economy-bonus";

pub(crate) const WAVE_INTERVAL: &str = "wave-interval";

/// There is a key for each of so many buildings.
const LONGEST_MENU: usize = 3;

/// A skirmish's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tuning {
    /// By kind.
    pub(crate) roles: Table<Role>,
    /// The kinds of building that workers can put up.
    pub(crate) menu: Vec<Name<Kind>>,
    /// In hand at the start, and carried in one trip.
    pub(crate) umber: u32,
    /// The umber that a worker carries at a time.
    pub(crate) load: u32,
    /// The most that a side can have.
    pub(crate) most_units: u16,
    /// The units that the brood earns in a second, before the director's bonus.
    #[serde(default)]
    pub(crate) brood_income: f32,
    /// What damage is multiplied by against a kind that the attacker `beats`.
    #[serde(default = "threefold")]
    pub(crate) counter: f32,
    /// What can be researched, by id.
    #[serde(default)]
    pub(crate) upgrades: Table<Upgrade>,
    /// With one, the foes gather, build and attack as a player does.
    pub(crate) rival: Option<Style>,
}

fn threefold() -> f32 {
    3.0
}

/// How a computer's commander plays.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Style {
    /// It puts up buildings until it has so many, and marches with so many fighters.
    pub buildings: u8,
    /// How many fighters it gathers before it attacks.
    pub army: u16,
    /// The most levels of upgrades that it researches.
    #[serde(default)]
    pub upgrades: u8,
}

/// An entry of a level's `upgrades`: a lasting effect for all of a side's fighters, with a stack for each level.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Upgrade {
    /// What the HUD calls it.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    /// The effect that each level gives.
    pub(crate) effect: Name<Effect>,
    /// The kind of building that researches it.
    pub(crate) at: Name<Kind>,
    /// Of the first level. The second costs twice that, and so on.
    pub(crate) cost: u16,
    /// The time that a level takes.
    pub(crate) takes: Seconds,
    /// How many levels it has.
    pub(crate) levels: u8,
}

impl Named for Upgrade {
    const KIND: &'static str = "upgrade";
}

/// What a kind is drawn as in 3D.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shape {
    Worker,
    Rifleman,
    Swordsman,
    Raider,
    Marksman,
    Mortar,
    Golem,
    Bug,
    Keep,
    Hall,
    Foundry,
    Tower,
    Hive,
}

/// What a kind is for.
#[derive(Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
pub(crate) struct Role {
    /// What the HUD calls it.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    /// What it does.
    pub(crate) is: Is,
    /// Its price in umber.
    pub(crate) cost: u32,
    /// A building's, in the work of one worker; a unit's, in the building that trains it.
    pub(crate) takes: Seconds,
    /// The kind that it trains first.
    pub(crate) trains: Option<Name<Kind>>,
    /// How many of them stand around it at the start.
    pub(crate) garrison: u16,
    /// The kinds that it can be told to train.
    pub(crate) offers: Vec<Name<Kind>>,
    /// The kinds that it is the counter to.
    pub(crate) beats: Vec<Name<Kind>>,
    /// Its attack does half its damage to other foes within so many metres of the target.
    pub(crate) splash: f32,
    /// How it is drawn.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) shape: Option<Shape>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Is {
    #[default]
    Fighter,
    Worker,
    Building,
    /// A building that takes in umber. A side loses with its last.
    Base,
}

impl Named for Role {
    const KIND: &'static str = "role";
}

impl Tuning {
    pub(crate) fn check(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        for (kind, role) in self.roles.iter() {
            InvalidLevel::check(
                &format!("tuning.roles.{kind}"),
                [("splash", role.splash, 0.0..=10.0)],
            )?;
            let mut named = role.trains.iter().chain(&role.offers).chain(&role.beats);
            let trains = named.try_for_each(|other| self.roles.find(other.as_str()).map(drop));
            world
                .level()
                .kinds()
                .find(kind.as_str())
                .and(trains)
                .map_err(InvalidLevel::at(format!("tuning.roles.{kind}")))?;
        }
        for (name, upgrade) in self.upgrades.iter() {
            let effect = world.gameplay().effects().find(upgrade.effect.as_str());
            effect.map_err(InvalidLevel::at(format!("tuning.upgrades.{name}.effect")))?;
            self.roles
                .find(upgrade.at.as_str())
                .map_err(InvalidLevel::at(format!("tuning.upgrades.{name}.at")))?;
        }
        if !(1..=LONGEST_MENU).contains(&self.menu.len()) {
            return Err(InvalidLevel::new(
                "tuning.menu",
                format!("it can have 1 to {LONGEST_MENU} buildings"),
            ));
        }
        for kind in &self.menu {
            let role = self.roles.find(kind.as_str()).map_err(InvalidLevel::at("tuning.menu"))?;
            matches!(role.is, Is::Building | Is::Base)
                .then_some(())
                .ok_or(InvalidLevel::new("tuning.menu", format!("`{kind}` is no building")))?;
        }
        if [Side::Friend, Side::Foe]
            .into_iter()
            .any(|side| self.bases(world, side).next().is_none())
        {
            return Err(InvalidLevel::new("cast", "each side needs a `base`"));
        }
        InvalidLevel::check(
            "tuning",
            [
                ("brood_income", self.brood_income, 0.0..=100.0),
                ("counter", self.counter, 1.0..=100.0),
            ],
        )
    }

    pub(crate) fn review(&self, review: &mut Review<'_>) {
        for (kind, role) in self.roles.iter() {
            if role.trains.is_none() && role.garrison > 0 {
                let key = format!("tuning.roles.{kind}.garrison");
                review.warn(key, "it has no effect without `trains`");
            }
        }
    }

    pub(crate) fn role(&self, actor: &Actor) -> Option<&Role> {
        self.roles.get(actor.kind().cast())
    }

    pub(crate) fn beats(&self, one: Key<Kind>, other: Key<Kind>) -> bool {
        self.roles.get(one.cast()).is_some_and(|role| role.beats.iter().any(|it| it.key() == other))
    }

    pub(crate) fn is(&self, actor: &Actor) -> Is {
        self.role(actor).map_or(Is::Fighter, |it| it.is)
    }

    pub(crate) fn bases<'a>(
        &'a self,
        world: World<'a>,
        side: Side,
    ) -> impl Iterator<Item = &'a Actor> {
        world.standing(side).filter(|it| self.is(it) == Is::Base)
    }
}
