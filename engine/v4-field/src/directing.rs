//! The director's four signals, as every genre has them.

use v4_gameplay::director::{Fade, Signals};

use crate::{Event, Side, World, WorldMut};

/// This many alarmed sentries are as much notice as there can be.
const FULL_ALARM: f32 = 3.0;

impl World<'_> {
    /// The value at which the director has one of the genre's [`KNOBS`](crate::Genre::KNOBS) now. A
    /// [`Versus`](crate::Versus) mode has no director, and there it is 0.
    pub fn knob(self, name: &str) -> f32 {
        self.field
            .directing
            .as_ref()
            .and_then(|own| own.director.get(&self.rules.tunings, name))
            .unwrap_or(0.0)
    }
}

impl WorldMut<'_> {
    /// In a genre with no sentries, detection is the foes who are within a few metres of a friend.
    pub(crate) fn direct(&mut self, progress: f32) {
        if self.field.directing.is_none() {
            return;
        }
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
            minds.reduce(|sum, it| sum + it).map(|it| it / FULL_ALARM).unwrap_or_else(|| {
                let foes = world.standing(Side::Foe);
                let some = Vec::from_iter(world.standing(Side::Friend).step_by(8).map(|it| it.at));
                let is_near = |at: glam::Vec2| some.iter().any(|it| it.distance(at) < 5.0);
                foes.clone().filter(|it| is_near(it.at)).count() as f32 / foes.count().max(1) as f32
            });
        let Some(own) = &mut self.field.directing else { return };
        own.memory.add_damage(damage / friends);
        own.memory.add_death(deaths / friends);
        let signals = Signals { progress, ..own.memory.step(Fade::Gradual, detection) };
        own.director.step(&self.rules.tunings, signals);
    }
}
