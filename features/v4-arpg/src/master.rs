//! The opponent, and what becomes of his blows.

use v4_core::{Key, Name, Seconds, Tag, Ticks};
use v4_field::{Actor, Call, Cue, InvalidLevel, WorldMut};

use crate::state::Swing;
use crate::tuning::{Attack, BOSS_DAMAGE, check_swing};
use crate::{ActionRpg, Tuning};

/// The ability that carries out each of the level's attacks, the cue at which that lands, and its effect.
pub(crate) const ATTACK: &str = "Duel.MasterAttack";
pub(crate) const LANDS: Key<Cue> = Key::new("MasterBlow");
pub(crate) const BLOW: &str = "Duel.MasterBlow";
/// For the last part of an attack he has this tag: he no longer turns, and covers its `lunge`.
const COMMITTED: Tag = Tag::new("Committed");
/// What the stages of damage say of a blow.
const PARRIED: Tag = Tag::new("Parried");
const BLOCKED: Tag = Tag::new("Blocked");

/// Once he is committed to an attack: the ticks that are left of its lunge, and all of them.
pub(crate) fn lunge_ticks(master: &Actor) -> Option<(f32, f32)> {
    let run = master.pawn().running(ATTACK).filter(|_| master.pawn().tags().has(&COMMITTED))?;
    let left = run.left()?.0 as f32;
    Some((left, left + run.elapsed().0 as f32))
}

/// The ticks until he has recovered from an attack that has landed.
pub(crate) fn recovery(master: &Actor) -> Ticks {
    master.pawn().running(ATTACK).and_then(|run| run.left()).unwrap_or_default()
}

pub(crate) fn openers(tuning: &Tuning) -> impl Iterator<Item = (&Name<Attack>, &Attack)> {
    tuning
        .attacks
        .iter()
        .filter(|(name, _)| tuning.attacks.iter().all(|it| it.1.then.as_ref() != Some(name)))
}

pub(crate) fn check(tuning: &Tuning) -> Result<(), InvalidLevel> {
    for (name, it) in tuning.attacks.iter() {
        let key = format!("tuning.attacks.{name}");
        it.then
            .iter()
            .try_for_each(|it| tuning.attacks.find(it.as_str()).map(drop))
            .map_err(InvalidLevel::at(format!("{key}.then")))?;
        check_swing(&key, it.damage, it.reach, it.arc)?;
        InvalidLevel::check(
            &key,
            [("lunge", it.lunge, 0.0..=20.0), ("below", it.below, 0.0..=1.0)],
        )?;
    }
    openers(tuning).next().map(drop).ok_or(InvalidLevel::new(
        "tuning.attacks",
        "he needs one to open with, which is no other's `then`",
    ))
}

impl ActionRpg {
    /// Begins an attack, with its own wind-up unless one is given.
    pub(crate) fn wind_up(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        name: Key<Attack>,
        windup: Option<Seconds>,
    ) {
        let Some(attack) = tuning.attacks.get(name) else { return };
        // A tick at least, so that the blow is seen coming.
        let windup = windup.unwrap_or(attack.windup).0.max(v4_field::STEP);
        let call = Call::new(ATTACK).value("Windup", windup).value("Recovery", attack.recovery.0);
        let has_begun = sim.verb(self.master.id, call, []);
        let (world, began) = (sim.world(), sim.world().now());
        let run = world.actor(self.master.id).and_then(|master| master.pawn().running(ATTACK));
        let left =
            run.filter(|_| has_begun).and_then(|run| run.time_to_cue(world.gameplay(), LANDS));
        self.master.swing = left.map(|left| Swing { attack: name, began, lands: began + left });
    }

    /// His attack has come to its cue.
    pub(crate) fn land(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let attack = tuning.attacks.get(self.master.swing.take()?.attack)?;
        if let Some(next) = &attack.then {
            self.wind_up(sim, tuning, next.key(), None);
        }
        let world = sim.world();
        let (hero, master) = self.pair(world).filter(|(_, master)| !master.is_held())?;
        world.within_swing(master, attack.reach, attack.arc).first()?;
        let (him, from, at) = (master.id(), master.at, hero.at);
        let blow = (Call::new(BLOW).value("Damage", attack.damage))
            .value("Fury", world.knob(BOSS_DAMAGE))
            .value("Perilous", attack.perilous.into())
            .value("Block", tuning.block);
        let hit = sim.send(him, blow, self.hero)?;
        if hit.cause().has_tag(sim.world().gameplay(), &PARRIED) {
            sim.say("arpg-parried");
            if attack.then.is_none() {
                sim.reel(him, tuning.parry, at);
            }
        } else if hit.cause().has_tag(sim.world().gameplay(), &BLOCKED) {
            sim.say("arpg-blocked");
        } else {
            sim.reel(self.hero, hit.amount(), from);
        }
        Some(())
    }
}
