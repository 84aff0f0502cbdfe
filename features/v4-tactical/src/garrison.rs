//! How the other side fights, by the director's three knobs.

use v4_core::Seconds;
use v4_field::{Actor, ActorId, Side, WorldMut, ticks};

use crate::gunplay::{THROW, fire, is_in_cover, is_pinned};
use crate::tuning::{AIM_ACCURACY, GRENADE_FREQUENCY, REACTION_TIME};
use crate::{Tactical, Tuning};

/// What cover leaves of the chance to hit.
const IN_COVER: f32 = 0.4;
/// A grenade is thrown at one who is between so many metres off.
const THROWING: std::ops::Range<f32> = 4.5..12.0;

impl Tactical {
    pub(crate) fn defend(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) {
        for id in Vec::from_iter(
            sim.world().standing(Side::Foe).filter(|it| !is_pinned(it)).map(Actor::id),
        ) {
            self.engage(sim, tuning, id);
        }
    }

    fn engage(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        let world = sim.world();
        let (actor, reaction) = (world.actor(id)?, Seconds(world.knob(REACTION_TIME) / 1000.0));
        let (target, now) = (world.target(actor, reaction)?, world.now());
        let accuracy = world.knob(AIM_ACCURACY)
            * (1.0 - actor.get("Suppression") / 100.0)
            * if is_in_cover(world, target, actor.at) { IN_COVER } else { 1.0 };
        let wait =
            ticks(Seconds(tuning.grenades_every.0 / world.knob(GRENADE_FREQUENCY).max(0.01)));
        let (at, is_due) = (target.feet(), now.since(self.last_grenade) >= wait);
        if is_due && THROWING.contains(&actor.distance(at)) && sim.verb(id, THROW, []) {
            self.last_grenade = now;
            sim.launch(id, &tuning.grenade, at);
            sim.say("tactical-grenade");
        }
        let way = sim.take_aim(id, reaction, accuracy)?;
        fire(sim, id, way)
    }
}
