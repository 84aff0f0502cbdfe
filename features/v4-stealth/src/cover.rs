//! Outfits, where each may go, and how one is blown.

use v4_field::{Actor, InvalidLevel, Level, Side, Square, World, WorldMut};

use crate::state::Cover;
use crate::tuning::Outfit;
use crate::verbs::{PICK, SNEAK};
use crate::{Stealth, Tuning};

/// One who has so many calm guests within so many metres is lost among them.
const THRONG: (usize, f32) = (4, 1.5);
/// The share of the light that one catches who sneaks.
const CROUCHED: f32 = 0.45;
/// While an agent is seen for an enemy, `Detection` gains a stack every so many ticks. At the second, the outfit is known.
const GLANCE: u64 = 12;
const RECOGNISED: f32 = 100.0;

impl Tuning {
    pub(crate) fn check(&self, level: &Level) -> Result<(), InvalidLevel> {
        let mut marks = self.zones.iter().map(|(mark, _)| mark);
        if let Some(mark) = marks.find(|mark| level.marked_squares(mark.as_str()).next().is_none())
        {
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

    /// That of the outfit which a square asks for.
    pub(crate) fn class_at(&self, level: &Level, square: Square) -> u8 {
        let here = self.zones.iter().filter(|(mark, _)| level.has_mark(square, mark.as_str()));
        here.map(|(_, zone)| zone.class).max().unwrap_or(0)
    }
}

impl Stealth {
    fn cover(&self, world: World<'_>, tuning: &Tuning, actor: &Actor) -> Cover {
        let calm = self.gala.guests().filter(|guest| !guest.is_in_panic());
        if actor.victim().is_some() || actor.load().is_some() || actor.pawn().is_running(PICK) {
            Cover::RedHanded
        } else if f32::from(tuning.class_at(world.level(), actor.square()))
            > actor.get("DisguiseClass")
        {
            Cover::Trespassing
        } else if calm.filter(|guest| actor.distance(guest.feet()) < THRONG.1).count() >= THRONG.0 {
            Cover::Blending
        } else if self.blown.contains(&actor.dressed_as) {
            Cover::Blown
        } else {
            Cover::Passing
        }
    }

    /// Tells the guards' senses what each agent now passes for.
    pub(crate) fn keep_cover(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        for index in 0..self.agents.len() {
            let (world, id) = (sim.world(), self.agents[index].id);
            let Some(actor) = world.actor(id) else { continue };
            let (cover, outfit) = (self.cover(world, tuning, actor), actor.dressed_as);
            let passes =
                matches!(cover, Cover::Passing | Cover::Blending) && !self.blown.contains(&outfit);
            let disguise = tuning.outfit(actor).filter(|_| passes).map(|worn| worn.tag.clone());
            let exposure = match cover {
                Cover::Blending => 0.0,
                _ if actor.pawn().is_running(SNEAK) => CROUCHED,
                _ => 1.0,
            };
            let is_seen =
                world.standing(Side::Foe).any(|foe| world.suspect_seen_by(foe) == Some(id));
            if actor.get("Detection") >= RECOGNISED && !self.blown.contains(&outfit) {
                self.blown.push(outfit);
                sim.say("stealth-blown");
            } else if is_seen && world.now().0.is_multiple_of(GLANCE) {
                sim.apply(id, "Stealth.Detection");
            }
            self.agents[index].cover = cover;
            if let Some(actor) = sim.actor_mut(id) {
                (actor.disguise, actor.exposure) = (disguise, exposure);
            }
        }
    }
}
