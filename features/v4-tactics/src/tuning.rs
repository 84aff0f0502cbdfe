//! What a level and the director can set.

use serde::{Deserialize, Serialize};
use v4_core::content::{Named, Table};
use v4_core::takedowns::Takedown;
use v4_core::{Name, Seconds};
use v4_field::v4_gameplay::Ability;
use v4_field::{Actor, InvalidLevel, Kind, Side, World};

pub(crate) const PATROL_DENSITY: &str = "patrol-density";

pub(crate) const VISION_HALF_ANGLE: &str = "vision-half-angle";

/// A tactics level's `tuning`.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tuning {
    /// The kind that must be taken down.
    pub(crate) officer: Name<Kind>,
    /// How many of the cast's reserves patrol, at a density of 1.
    pub(crate) patrols: u8,
    /// By kind.
    pub(crate) specialists: Table<Specialist>,
    /// Of the guards' fire.
    pub(crate) reaction: Seconds,
    /// The chance that a guard's shot hits, from 0 to 1.
    pub(crate) accuracy: f32,
}

#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Specialist {
    /// What the HUD calls them.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    /// Those that it knows, the favourite first.
    pub(crate) takedowns: Vec<Name<Takedown>>,
    /// What only they can do.
    pub(crate) skill: Option<Skill>,
}

/// What only one specialist can do.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Skill {
    /// What the HUD calls it.
    #[serde(serialize_with = "v4_core::hashing::ignored")]
    pub(crate) name: String,
    /// The ability that it uses.
    pub(crate) verb: Name<Ability>,
    /// From how many metres it is used on a foe. With none, it needs no target.
    pub(crate) range: Option<f32>,
    /// How far it is heard, in metres.
    #[serde(default)]
    pub(crate) noise: f32,
}

impl Named for Specialist {
    const KIND: &'static str = "specialist";
}

impl Tuning {
    pub(crate) fn check(&self, world: World<'_>) -> Result<(), InvalidLevel> {
        let kinds = world.level().kinds();
        kinds.find(self.officer.as_str()).map_err(InvalidLevel::at("tuning.officer"))?;
        for (kind, specialist) in self.specialists.iter() {
            let known = specialist
                .takedowns
                .iter()
                .try_for_each(|it| world.takedowns().find(it.as_str()).map(drop));
            kinds
                .find(kind.as_str())
                .and(known)
                .map_err(InvalidLevel::at(format!("tuning.specialists.{kind}")))?;
            if let Some(Skill { verb, range, noise, .. }) = &specialist.skill {
                let key = format!("tuning.specialists.{kind}.skill");
                let ability = world.gameplay().abilities().find(verb.as_str());
                ability.map_err(InvalidLevel::at(format!("{key}.verb")))?;
                InvalidLevel::check(
                    &key,
                    [("range", range.unwrap_or(1.0), 1.0..=100.0), ("noise", *noise, 0.0..=100.0)],
                )?;
            }
        }
        for (kind, _) in kinds.iter().filter(|it| it.1.side == Side::Friend) {
            self.specialists.find(kind.as_str()).map_err(InvalidLevel::at("tuning.specialists"))?;
        }
        InvalidLevel::check("tuning", [("accuracy", self.accuracy, 0.0..=1.0)])
    }

    pub(crate) fn specialist(&self, actor: &Actor) -> Option<&Specialist> {
        self.specialists.get(actor.kind().cast())
    }

    pub(crate) fn skill(&self, actor: &Actor) -> Option<&Skill> {
        self.specialist(actor)?.skill.as_ref()
    }

    pub(crate) fn officers<'a>(
        &self,
        world: World<'a>,
    ) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let officer = self.officer.key();
        world.standing(Side::Foe).filter(move |it| it.kind() == officer)
    }
}
