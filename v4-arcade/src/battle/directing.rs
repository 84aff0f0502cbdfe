//! Tells the director how the players are doing, and takes its densities.

use serde::{Deserialize, Serialize};
use v4_core::{Cell, Ticks};
use v4_gameplay::director::{Director, GameMode, PvE, Signals, StepRefusal, Tunings};

use super::{Act, Battle, Event, Turn};

pub(crate) const KNOBS: [&str; 2] = ["spawn-density", "bullet-density"];

/// A hit counts against the players for this long. With one-hit deaths, that is what makes a
/// death every half minute read as too hard.
const STING: Ticks = Ticks(1500);
/// A kill or a pickup counts as progress for this long.
const MOMENTUM: Ticks = Ticks(180);
/// This many bullets on the screen are as engaged as players get.
const BULLET_STORM: f32 = 10.0;

impl GameMode for Battle {
    type Opposition = PvE;
}

/// What spawners' and guns' rates are multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Density {
    pub spawns: f32,
    pub bullets: f32,
}

impl Density {
    pub(super) const PLAIN: Density = Density { spawns: 1.0, bullets: 1.0 };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Directing {
    pub director: Director,
    /// What is left of each.
    hit: Ticks,
    death: Ticks,
    gain: Ticks,
}

impl Directing {
    pub(super) fn new(tunings: &Tunings, level: i16) -> Result<Directing, StepRefusal> {
        let director = Director::new::<Battle>(tunings, Cell::ARCADE)?.resumed_at(tunings, level);
        Ok(Directing { director, hit: Ticks::ZERO, death: Ticks::ZERO, gain: Ticks::ZERO })
    }

    pub(super) fn density(&self, tunings: &Tunings) -> Density {
        let [spawns, bullets] =
            KNOBS.map(|knob| self.director.get(tunings, knob).unwrap_or(1.0).clamp(0.1, 10.0));
        Density { spawns, bullets }
    }
}

impl Turn<'_> {
    pub(super) fn direct(&mut self) {
        let (battle, tunings) = (&mut *self.battle, &self.rules.director);
        let Some(directing) = battle.directing.as_mut().filter(|_| battle.act == Act::Playing)
        else {
            return;
        };
        for event in &self.events {
            match event {
                Event::HeroHit { .. } => directing.hit = STING,
                Event::LivesChanged { old, new, .. } if new < old => directing.death = STING,
                Event::Struck { .. } | Event::Collected { .. } => directing.gain = MOMENTUM,
                _ => {}
            }
        }
        let [damage_taken, death_rate, progress] =
            [&mut directing.hit, &mut directing.death, &mut directing.gain].map(|left| {
                left.count_down();
                f32::from(!left.is_zero())
            });
        let detection = battle.bullets.len() as f32 / BULLET_STORM;
        let signals = Signals { damage_taken, death_rate, detection, progress };
        if directing.director.step(tunings, signals).is_some() {
            battle.density = directing.density(tunings);
        }
    }
}
