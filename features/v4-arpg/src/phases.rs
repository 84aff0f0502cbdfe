//! The master's phases, and those whom he summons.

use v4_field::{Actor, ActorId, Side, WorldMut, ticks};

use crate::foes::ATTACK;
use crate::state::Fighter;
use crate::{ActionRpg, Tuning};

pub(crate) const WARD: &str = "Duel.Ward";
pub(crate) const ON_SHAKEN: &str = "Duel.OnShaken";
/// A foe does not attack for so long after it has come.
const ENTRANCE: v4_core::Seconds = v4_core::Seconds(2.0);

impl Fighter {
    /// Gives a foe what it needs to fight.
    pub(crate) fn enlist(sim: &mut WorldMut<'_>, id: ActorId) -> Fighter {
        sim.apply(id, "ActionRPG.Breath");
        Fighter::arm(sim, id);
        Fighter::new(id, sim.world().now() + ticks(ENTRANCE))
    }

    /// Grants the abilities that every foe has.
    pub(crate) fn arm(sim: &mut WorldMut<'_>, id: ActorId) {
        sim.grant(id, ATTACK);
        sim.grant(id, ON_SHAKEN);
    }
}

impl ActionRpg {
    /// What a foe's wind-ups and pauses are divided by.
    pub(crate) fn haste(&self, tuning: &Tuning, id: ActorId) -> f32 {
        let phase = tuning.phases.get(self.phase.wrapping_sub(1)).filter(|_| id == self.master.id);
        phase.map_or(1.0, |phase| phase.haste)
    }

    pub(crate) fn run_phases(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let (world, id) = (sim.world(), self.master.id);
        let (master, cast) =
            (world.actor(id).filter(|master| master.is_up())?, world.level().cast());
        let is_summoned = |foe: &Actor| foe.part().is_some_and(|part| cast[part].reserve);
        if world.standing(Side::Foe).any(is_summoned) {
            sim.apply(id, WARD);
            return None;
        }
        let phase = tuning.phases.get(self.phase).filter(|phase| master.health() < phase.below)?;
        let earlier = tuning.phases[..self.phase].iter().map(|phase| usize::from(phase.summons));
        let reserves = (0..cast.len()).filter(|part| cast[*part].reserve).skip(earlier.sum());
        for part in Vec::from_iter(reserves.take(phase.summons.into())) {
            let fighter = Fighter::enlist_part(sim, part);
            self.lesser.extend(fighter);
        }
        self.phase += 1;
        sim.cancel(id, ATTACK);
        sim.say("arpg-phase");
        Some(())
    }
}

impl Fighter {
    fn enlist_part(sim: &mut WorldMut<'_>, part: usize) -> Option<Fighter> {
        let id = sim.spawn_part(part)?;
        Some(Fighter { is_awake: true, ..Fighter::enlist(sim, id) })
    }
}
