//! Tells the director how the players are doing, and takes its densities.

use v4_gameplay::director::Fade;

use super::BattleMut;
use crate::Event;
use crate::state::Progress;

/// This many bullets on the screen are as engaged as players get.
const BULLET_STORM: f32 = 10.0;

impl BattleMut<'_> {
    pub(super) fn direct(&mut self) {
        let (battle, tunings) = (&mut *self.battle, &self.rules.director);
        let Some(directing) = battle.directing.as_mut().filter(|_| battle.act == Progress::Playing)
        else {
            return;
        };
        for event in &self.events {
            match event {
                Event::HeroHit { .. } => directing.memory.add_damage(1.0),
                Event::LivesChanged { old, new, .. } if new < old => {
                    directing.memory.add_death(1.0)
                }
                Event::Struck { .. } | Event::Collected { .. } => directing.memory.add_progress(),
                _ => {}
            }
        }
        let signals =
            directing.memory.step(Fade::Sudden, battle.bullets.len() as f32 / BULLET_STORM);
        if directing.director.step(tunings, signals).is_some() {
            battle.density = directing.density(tunings);
        }
    }
}
