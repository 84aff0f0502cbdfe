//! The opponent, and what becomes of his blows.

use v4_core::{Name, Seconds, Tag, Tick, Ticks};
use v4_field::{ActorId, InvalidLevel, Status, WorldMut, ticks};

use crate::posture::shake;
use crate::state::{Master, Swing};
use crate::tuning::{Attack, BOSS_DAMAGE, PARRY_WINDOW, check_swing};
use crate::{ActionRpg, Move, Tuning};

/// A roll has this tag while it cannot be hit.
const EVADING: Tag = Tag::new("Evading");
/// For the last so many ticks of an attack he no longer turns, and covers its `lunge`.
pub(crate) const COMMITTED: Ticks = Ticks(14);
/// The `Will` that a parry earns.
const RESOLVE: f32 = 20.0;

impl Master {
    pub(crate) fn new(id: ActorId) -> Master {
        Master { id, swing: None, recovers: Tick(0), resumes: Tick(120) }
    }

    fn wind_up(&mut self, now: Tick, (name, attack): (&Name<Attack>, &Attack)) {
        self.swing = Some(Swing {
            attack: name.key(),
            began: now,
            lands: now + ticks(attack.windup) + Ticks::ONE,
        });
    }
}

fn openers(tuning: &Tuning) -> impl Iterator<Item = (&Name<Attack>, &Attack)> {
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
    pub(crate) fn fight(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let (world, id) = (sim.world(), self.master.id);
        let ((hero, master), now) = (self.pair(world).filter(|it| it.0.is_up())?, world.now());
        let (way, gap, facing, health) =
            (master.toward(hero.at), master.gap(hero), master.facing, master.health());
        if master.is_held() {
            self.master.swing = None;
        } else if let Some(swing) = self.master.swing {
            let attack = tuning.attacks.get(swing.attack)?;
            match swing.lands.since(now) {
                Ticks::ZERO => _ = self.land(sim, tuning, attack),
                left if left > COMMITTED => sim.actor_mut(id)?.turn_to(way),
                _ => sim.shove(id, facing * (attack.lunge / COMMITTED.0 as f32).min(gap.max(0.0))),
            }
        } else if now >= self.master.recovers && !hero.is(Status::Cloaked) {
            let fits = |it: &(_, &Attack)| {
                health <= it.1.below
                    && (it.1.lunge * 0.5..it.1.reach + it.1.lunge).contains(&gap.max(0.0))
            };
            let choices =
                Vec::from_iter(openers(tuning).filter(fits).filter(|_| now >= self.master.resumes));
            match sim.rng().pick(&choices) {
                Some(choice) => self.master.wind_up(now, *choice),
                None if gap > 0.8 => sim.walk(id, way),
                None => sim.actor_mut(id)?.turn_to(way),
            }
        }
        Some(())
    }

    fn land(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, attack: &Attack) -> Option<()> {
        let (now, [least, most]) = (sim.world().now(), tuning.pause);
        let pause = ticks(Seconds(sim.rng().between(least.0..most.0)));
        (self.master.swing, self.master.recovers) = (None, now + ticks(attack.recovery));
        self.master.resumes = self.master.recovers + pause;
        attack
            .then
            .iter()
            .flat_map(|it| tuning.attacks.entry(it))
            .for_each(|it| self.master.wind_up(now, it));
        let world = sim.world();
        let (hero, master) = self.pair(world)?;
        if world.within_swing(master, attack.reach, attack.arc).is_empty()
            || hero.pawn().tags().has(&EVADING)
        {
            return None;
        }
        let (him, from, at, damage) =
            (master.id(), master.at, hero.at, attack.damage * world.knob(BOSS_DAMAGE));
        let guards = Move::of(hero) == Some(Move::Parry) && !attack.perilous;
        // The tick of the press is the window's first frame.
        if guards && (now.since(self.began).0 as f32) < world.knob(PARRY_WINDOW) {
            sim.say("arpg-parried");
            sim.cancel(self.hero, Move::Parry.verb());
            sim.adjust(self.hero, "Will", RESOLVE);
            shake(sim, him, tuning.parry);
            if attack.then.is_none() {
                sim.reel(him, tuning.parry, at);
            }
        } else if guards {
            sim.say("arpg-blocked");
            sim.hurt(him, self.hero, damage * tuning.block);
            shake(sim, self.hero, 2.0 * damage);
        } else {
            let taken = sim.hurt(him, self.hero, damage);
            shake(sim, self.hero, damage);
            sim.reel(self.hero, taken, from);
        }
        Some(())
    }
}
