//! The director's four signals, as every genre has them.

use serde::{Deserialize, Serialize};
use v4_gameplay::director::{Director, GameMode, PvE, Signals};

use crate::rules::Rules;
use crate::{Event, Field, STEP, Side, Turn, World};

/// Losing a friend, or half of one's health, weighs on the players for so many seconds.
const STING: f32 = 25.0;
/// This many alarmed sentries are as much notice as there can be.
const A_HUNT: f32 = 3.0;

impl GameMode for Field {
    type Opposition = PvE;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Directing {
    pub director: Director,
    /// Each from 0 to 1, and fading.
    damage: f32,
    deaths: f32,
}

impl Directing {
    pub(crate) fn new(rules: &Rules, level: i16) -> Result<Directing, String> {
        let director =
            Director::new::<Field>(&rules.tunings, rules.cell).map_err(|it| it.to_string())?;
        Ok(Directing {
            director: director.resumed_at(&rules.tunings, level),
            damage: 0.0,
            deaths: 0.0,
        })
    }
}

impl World<'_> {
    /// Where the director has one of the genre's [`KNOBS`](crate::Genre::KNOBS) now.
    pub fn knob(self, name: &str) -> f32 {
        self.field.directing.director.get(&self.rules.tunings, name).unwrap_or(0.0)
    }
}

impl Turn<'_> {
    /// In a genre with no sentries, detection is the foes who are within a few metres of a friend.
    pub(crate) fn direct(&mut self, progress: f32) {
        let (world, mut damage, mut deaths) = (self.world(), 0.0, 0.0);
        let friends = world.standing(Side::Friend).count().max(1) as f32;
        for event in &self.events {
            match event {
                Event::Hurt { victim, side: Side::Friend, amount, .. } => {
                    damage += world.actor(*victim).map_or(0.0, |it| 2.0 * amount / it.full_health)
                }
                Event::Fell { side: Side::Friend, .. } => deaths += 3.0,
                _ => {}
            }
        }
        let minds = self.field.perception.observers().map(|(_, mind)| mind.suspicion() / 100.0);
        let detection =
            minds.reduce(|sum, it| sum + it).map(|it| it / A_HUNT).unwrap_or_else(|| {
                let foes = world.standing(Side::Foe);
                let is_near = |at: glam::Vec2| {
                    world.standing(Side::Friend).step_by(8).any(|it| it.at.distance(at) < 5.0)
                };
                foes.clone().filter(|it| is_near(it.at)).count() as f32 / foes.count().max(1) as f32
            });
        let own = &mut self.field.directing;
        let faded = |value: f32, gain: f32| (value + gain / friends - STEP / STING).clamp(0.0, 1.0);
        (own.damage, own.deaths) = (faded(own.damage, damage), faded(own.deaths, deaths));
        let signals =
            Signals { damage_taken: own.damage, death_rate: own.deaths, detection, progress };
        own.director.step(&self.rules.tunings, signals);
    }
}
