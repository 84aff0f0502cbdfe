//! The opponent, and what becomes of his blows.

use serde::{Deserialize, Serialize};
use v4_core::content::Named;
use v4_core::{Key, Name, Seconds, Tag, Tick, Ticks};
use v4_field::{ActorId, InvalidLevel, Status, Turn, ticks};

use crate::hero::{Move, check_swing};
use crate::{ActionRpg, BOSS_DAMAGE, PARRY_WINDOW, Tuning, shake};

/// A roll has this tag while it cannot be hit.
const EVADING: Tag = Tag::new("Evading");
/// For the last so many ticks of an attack he no longer turns, and covers its `lunge`.
pub(crate) const COMMITTED: Ticks = Ticks(14);
/// The `Will` that a parry earns.
const RESOLVE: f32 = 20.0;

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Attack {
    windup: Seconds,
    recovery: Seconds,
    damage: f32,
    /// In metres from his edge, and degrees.
    pub reach: f32,
    pub arc: f32,
    /// In metres.
    #[serde(default)]
    pub lunge: f32,
    /// It cannot be parried or blocked.
    #[serde(default)]
    pub perilous: bool,
    /// He uses it only with less than this share of his health.
    #[serde(default = "any")]
    below: f32,
    /// What follows at once. An attack that follows another never opens a string.
    then: Option<Name<Attack>>,
}

fn any() -> f32 {
    1.0
}

impl Named for Attack {
    const KIND: &'static str = "attack";
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Swing {
    pub attack: Key<Attack>,
    pub began: Tick,
    pub lands: Tick,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Master {
    pub id: ActorId,
    pub swing: Option<Swing>,
    /// When he can move again, and when he attacks again.
    pub recovers: Tick,
    resumes: Tick,
}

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
    pub(crate) fn fight(&mut self, turn: &mut Turn<'_>, tuning: &Tuning) -> Option<()> {
        let (world, id) = (turn.world(), self.master.id);
        let ((hero, master), now) = (self.pair(world).filter(|it| it.0.is_up())?, world.now());
        let (way, gap, facing, health) =
            (master.toward(hero.at), master.gap(hero), master.facing, master.health());
        if master.is_held() {
            self.master.swing = None;
        } else if let Some(swing) = self.master.swing {
            let attack = tuning.attacks.get(swing.attack)?;
            match swing.lands.since(now) {
                Ticks::ZERO => _ = self.land(turn, tuning, attack),
                left if left > COMMITTED => turn.actor_mut(id)?.turn_to(way),
                _ => turn.shove(id, facing * (attack.lunge / COMMITTED.0 as f32).min(gap.max(0.0))),
            }
        } else if now >= self.master.recovers && !hero.is(Status::Cloaked) {
            let fits = |it: &(_, &Attack)| {
                health <= it.1.below
                    && (it.1.lunge * 0.5..it.1.reach + it.1.lunge).contains(&gap.max(0.0))
            };
            let choices =
                Vec::from_iter(openers(tuning).filter(fits).filter(|_| now >= self.master.resumes));
            match turn.rng().pick(&choices) {
                Some(choice) => self.master.wind_up(now, *choice),
                None if gap > 0.8 => turn.walk(id, way),
                None => turn.actor_mut(id)?.turn_to(way),
            }
        }
        Some(())
    }

    fn land(&mut self, turn: &mut Turn<'_>, tuning: &Tuning, attack: &Attack) -> Option<()> {
        let (now, [least, most]) = (turn.world().now(), tuning.pause);
        let pause = ticks(Seconds(turn.rng().between(least.0..most.0)));
        (self.master.swing, self.master.recovers) = (None, now + ticks(attack.recovery));
        self.master.resumes = self.master.recovers + pause;
        attack
            .then
            .iter()
            .flat_map(|it| tuning.attacks.entry(it))
            .for_each(|it| self.master.wind_up(now, it));
        let world = turn.world();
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
            turn.say("arpg-parried");
            turn.cancel(self.hero, Move::Parry.verb());
            turn.adjust(self.hero, "Will", RESOLVE);
            shake(turn, him, tuning.parry);
            if attack.then.is_none() {
                turn.reel(him, tuning.parry, at);
            }
        } else if guards {
            turn.say("arpg-blocked");
            turn.hurt(him, self.hero, damage * tuning.block);
            shake(turn, self.hero, 2.0 * damage);
        } else {
            let taken = turn.hurt(him, self.hero, damage);
            shake(turn, self.hero, damage);
            turn.reel(self.hero, taken, from);
        }
        Some(())
    }
}
