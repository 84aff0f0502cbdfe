//! The foes' attacks, and what becomes of their blows.

use v4_core::{Key, Seconds, Tag, Ticks};
use v4_field::{Actor, ActorId, Call, Cue, STEP, WorldMut};

use crate::state::Swing;
use crate::tuning::{Attack, BOSS_DAMAGE};
use crate::{ActionRpg, Tuning};

/// The ability that carries out each of the level's attacks, the cue at which that lands, and its effect.
pub(crate) const ATTACK: &str = "Duel.MasterAttack";
/// A blade hurts no sooner than this before its time, or a thrust from close by could not be parried on its cue.
const EARLIEST: Ticks = Ticks(2);
const LANDS: Key<Cue> = Key::new("MasterBlow");
pub(crate) const BLOW: &str = "Duel.MasterBlow";
/// For the last part of an attack a foe has this tag: it no longer turns, and covers its `lunge`.
const COMMITTED: Tag = Tag::new("Committed");
/// What the stages of damage say of a blow.
const PARRIED: Tag = Tag::new("Parried");
const BLOCKED: Tag = Tag::new("Blocked");

/// Once a foe is committed to an attack: the ticks that are left of its lunge, and all of them.
pub(crate) fn lunge_ticks(foe: &Actor) -> Option<(f32, f32)> {
    let run = foe.pawn().running(ATTACK).filter(|_| foe.pawn().tags().has(&COMMITTED))?;
    let left = run.left()?.0 as f32;
    Some((left, left + run.elapsed().0 as f32))
}

/// The ticks until it has recovered from an attack that has landed.
pub(crate) fn recovery(foe: &Actor) -> Ticks {
    foe.pawn().running(ATTACK).and_then(|run| run.left()).unwrap_or_default()
}

impl ActionRpg {
    /// Begins an attack, with its own wind-up unless one is given. Returns whether it began.
    pub(crate) fn wind_up(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
        name: Key<Attack>,
        windup: Option<Seconds>,
    ) -> bool {
        let Some(attack) = tuning.attacks.get(name) else { return false };
        // A tick at least, so that the blow is seen coming.
        let windup = windup.map_or(attack.windup.0 / self.haste(tuning, id), |own| own.0).max(STEP);
        let call = Call::new(ATTACK).value("Windup", windup).value("Recovery", attack.recovery.0);
        let has_begun = sim.verb(id, call, []);
        let (world, began) = (sim.world(), sim.world().now());
        let run = world.actor(id).and_then(|foe| foe.pawn().running(ATTACK));
        let left =
            run.filter(|_| has_begun).and_then(|run| run.time_to_cue(world.gameplay(), LANDS));
        let swing =
            left.map(|left| Swing { attack: name, began, lands: began + left, is_spent: false });
        self.fighter_mut(id).into_iter().for_each(|fighter| fighter.swing = swing);
        swing.is_some()
    }

    /// One tick of a foe's swing: its blade may meet the hero and, once it has passed, the next of a string begins.
    pub(crate) fn follow_swing(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
    ) -> Option<()> {
        let (world, fighter) = (sim.world(), self.fighter_mut(id)?);
        let foe = world.actor(id)?;
        fighter.swing.take_if(|_| !foe.pawn().is_running(ATTACK));
        let swing = fighter.swing.as_mut()?;
        let attack = tuning.attacks.get(swing.attack)?;
        let (reached, goes_on) = attack.shape().reached(world, foe, [swing.began, swing.lands]);
        let is_due = swing.lands.since(world.now()) <= EARLIEST;
        let hits = is_due && !swing.is_spent && !foe.is_held() && !reached.is_empty();
        swing.is_spent |= hits || !goes_on;
        if let Some(next) = attack.then.as_ref().filter(|_| !goes_on) {
            self.wind_up(sim, tuning, id, next.key(), None);
        }
        hits.then(|| self.land(sim, tuning, id, attack))?
    }

    fn land(
        &self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        id: ActorId,
        attack: &Attack,
    ) -> Option<()> {
        let world = sim.world();
        let (from, at) = (world.actor(id)?.at, world.actor(self.hero)?.at);
        let blow = (Call::new(BLOW).value("Damage", attack.damage))
            .value("Fury", world.knob(BOSS_DAMAGE))
            .value("Perilous", attack.perilous.into())
            .value("Block", tuning.block);
        let hit = sim.send(id, blow, self.hero)?;
        if hit.cause().has_tag(sim.world().gameplay(), &PARRIED) {
            sim.say("arpg-parried");
            if attack.then.is_none() {
                sim.reel(id, tuning.parry, at);
            }
        } else if hit.cause().has_tag(sim.world().gameplay(), &BLOCKED) {
            sim.say("arpg-blocked");
        } else {
            sim.reel(self.hero, hit.amount(), from);
        }
        Some(())
    }
}
