//! How the other side fights, by the director's three knobs.

use v4_core::Seconds;
use v4_field::{Actor, ActorId, Side, Turn, ticks};

use crate::gunplay::{THROW, fire, is_in_cover, is_pinned};
use crate::{AIM_ACCURACY, GRENADE_FREQUENCY, REACTION_TIME, Tactical, Tuning};

/// What cover leaves of the chance to hit.
const IN_COVER: f32 = 0.4;
/// A grenade is thrown at one who is between so many metres off.
const THROWING: std::ops::Range<f32> = 4.5..12.0;

impl Tactical {
    pub(crate) fn defend(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) {
        for id in Vec::from_iter(
            turn.world().standing(Side::Foe).filter(|it| !is_pinned(it)).map(Actor::id),
        ) {
            self.engage(turn, tuning, id);
        }
    }

    fn engage(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, id: ActorId) -> Option<()> {
        let world = turn.world();
        let (actor, reaction) = (world.actor(id)?, Seconds(world.knob(REACTION_TIME) / 1000.0));
        let (quarry, now) = (world.quarry(actor, reaction)?, world.now());
        let accuracy = world.knob(AIM_ACCURACY)
            * (1.0 - actor.get("Suppression") / 100.0)
            * if is_in_cover(world, quarry, actor.at) { IN_COVER } else { 1.0 };
        let wait =
            ticks(Seconds(tuning.grenades_every.0 / world.knob(GRENADE_FREQUENCY).max(0.01)));
        let (at, is_due) = (quarry.at, now.since(self.last_grenade) >= wait);
        if is_due && THROWING.contains(&at.distance(actor.at)) && turn.verb(id, THROW, []) {
            self.last_grenade = now;
            turn.launch(id, &tuning.grenade, at);
            turn.say("tactical-grenade");
        }
        let way = turn.take_aim(id, reaction, accuracy)?;
        fire(turn, id, way)
    }
}
