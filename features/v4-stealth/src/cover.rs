//! Outfits, where each may go, and how one is blown.

use v4_field::{Actor, InvalidLevel, Level, Side, Terrain, Vec2, World, WorldMut};

use crate::tuning::Outfit;
use crate::verbs::{PICK, SNEAK};
use crate::{Stealth, Tuning};

/// One who has so many calm guests within so many metres is lost among them.
const THRONG: (usize, f32) = (4, 1.5);
/// The share of the light that one catches who sneaks.
const CROUCHED: f32 = 0.45;
/// While the hero is seen for an enemy, `Detection` gains a stack every so many ticks. At the second, the outfit is known.
const GLANCE: u64 = 12;
const RECOGNISED: f32 = 100.0;

/// What guards make of the hero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cover {
    Passing,
    Blending,
    Trespassing,
    RedHanded,
    Blown,
}

impl Tuning {
    pub(crate) fn check(&self, level: &Level) -> Result<(), InvalidLevel> {
        if let Some((mark, _)) = self.zones.iter().find(|it| level.needs(it.0.as_str()).is_err()) {
            return Err(InvalidLevel::new(
                format!("tuning.zones.{mark}"),
                "no tile in the rows has this mark",
            ));
        }
        for (name, kind) in level.kinds().iter() {
            if let Some(tag) = kind
                .accepts
                .iter()
                .find(|tag| !self.outfits.iter().any(|it| it.1.tag.is_within(tag)))
            {
                return Err(InvalidLevel::new(
                    format!("kinds.{name}.accepts"),
                    format!("no outfit has the tag `{tag}`, or one below it"),
                ));
            }
        }
        for (kind, _) in self.outfits.iter() {
            level
                .kinds()
                .find(kind.as_str())
                .map_err(InvalidLevel::at(format!("tuning.outfits.{kind}")))?;
        }
        InvalidLevel::check("tuning", [("accuracy", self.accuracy, 0.0..=1.0)])
    }

    pub(crate) fn outfit(&self, actor: &Actor) -> Option<&Outfit> {
        self.outfits.get(actor.dressed_as.cast())
    }

    /// That of the outfit which a point asks for.
    pub(crate) fn class_at(&self, world: World<'_>, point: Vec2) -> u8 {
        let here = self
            .zones
            .iter()
            .filter(|it| world.level().has_mark(Terrain::cell(point), it.0.as_str()));
        here.map(|it| it.1.class).max().unwrap_or(0)
    }
}

impl Stealth {
    pub(crate) fn cover(&self, world: World<'_>, tuning: &Tuning, hero: &Actor) -> Cover {
        if hero.victim().is_some() || hero.load().is_some() || hero.pawn().is_running(PICK) {
            Cover::RedHanded
        } else if f32::from(tuning.class_at(world, hero.at)) > hero.get("DisguiseClass") {
            Cover::Trespassing
        } else if self
            .gala
            .guests()
            .filter(|it| !it.is_in_panic() && it.position().distance(hero.at) < THRONG.1)
            .count()
            >= THRONG.0
        {
            Cover::Blending
        } else if self.blown.contains(&hero.dressed_as) {
            Cover::Blown
        } else {
            Cover::Passing
        }
    }

    pub(crate) fn keep_cover(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let world = sim.world();
        let hero = world.hero()?;
        let (cover, outfit) = (self.cover(world, tuning, hero), hero.dressed_as);
        let passes =
            matches!(cover, Cover::Passing | Cover::Blending) && !self.blown.contains(&outfit);
        let disguise = tuning.outfit(hero).filter(|_| passes).map(|it| it.tag.clone());
        let exposure = match cover {
            Cover::Blending => 0.0,
            _ if hero.pawn().is_running(SNEAK) => CROUCHED,
            _ => 1.0,
        };
        let is_seen = world.standing(Side::Foe).any(|it| world.suspect_seen_by(it).is_some());
        if hero.get("Detection") >= RECOGNISED && !self.blown.contains(&outfit) {
            self.blown.push(outfit);
            sim.say("stealth-blown");
        } else if is_seen && world.now().0.is_multiple_of(GLANCE) {
            sim.apply(self.hero, "Stealth.Detection");
        }
        let hero = sim.actor_mut(self.hero)?;
        (hero.disguise, hero.exposure) = (disguise, exposure);
        Some(())
    }
}
