//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::{Name, Seconds};
use v4_field::{Actor, InvalidLevel, Kind, Review, Side, World};

pub(crate) const ECONOMY_BONUS: &str = "economy-bonus";

pub(crate) const WAVE_INTERVAL: &str = "wave-interval";

/// A skirmish's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
pub struct Tuning {
    /// By kind.
    pub(crate) roles: Table<Role>,
    /// The kinds of building that the two build keys make.
    pub(crate) menu: [Name<Kind>; 2],
    /// In hand at the start, and carried in one trip.
    pub(crate) umber: u32,
    pub(crate) load: u32,
    /// The most that a side can have.
    pub(crate) most_units: u16,
    /// The units that the brood earns in a second, before the director's bonus.
    pub(crate) brood_income: f32,
}

/// What a kind is for.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Role {
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    pub(crate) is: Is,
    pub(crate) cost: u32,
    /// A building's, in the work of one worker; a unit's, in the building that trains it.
    pub(crate) takes: Seconds,
    pub(crate) trains: Option<Name<Kind>>,
    /// How many of them stand around it at the start.
    pub(crate) garrison: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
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
            let trains =
                role.trains.iter().try_for_each(|it| self.roles.find(it.as_str()).map(drop));
            world
                .level()
                .kinds()
                .find(kind.as_str())
                .and(trains)
                .map_err(InvalidLevel::at(format!("tuning.roles.{kind}")))?;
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
        InvalidLevel::check("tuning", [("brood_income", self.brood_income, 0.0..=100.0)])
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
