//! The hero's six moves. It faces the foe that it is locked on to, except as it rolls.

use v4_core::{Tick, Ticks};
use v4_field::{Actor, ActorId, Call, Command, STEP, Vec2, WarpContext, WorldMut};

use crate::foes::ATTACK;
use crate::state::{HeroSwing, is_broken, is_warded};
use crate::swing::Step;
use crate::tuning::PARRY_WINDOW;
use crate::{Action, ActionRpg, Move, Tuning};

pub(crate) const PACE: &str = "Duel.Pace";
pub(crate) const BLOW: &str = "Duel.HeroBlow";
/// A finisher is begun from within so many metres.
pub(crate) const LUNGE: f32 = 4.0;
/// A blow goes on with a combo if it begins this soon after the last one landed.
const COMBO: Ticks = Ticks(40);
/// As it winds up, the hero steps in at this many metres a second, until a foe's edge is so many metres off.
const STEPPING_IN: f32 = 3.0;
const CLOSE: f32 = 0.6;

impl ActionRpg {
    pub(crate) fn act(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        command: &Command<Action>,
    ) -> Option<()> {
        let id = self.hero;
        self.keep_lock(sim.world(), sim.world().actor(id)?, command);
        if command.has(&Action::NextSpell) {
            sim.next_gadget(id);
        }
        if let Some(wish) = Move::ALL.into_iter().find(|it| command.has(&Action::Begin(*it))) {
            self.press(sim, tuning, wish, command.walk());
        }
        let world = sim.world();
        let hero = world.actor(id).filter(|hero| !hero.is_held())?;
        let pace = world.factor(hero, PACE);
        if let Some(roll) = hero.pawn().running(Move::Dodge.verb()) {
            let way = roll.value("X").zip(roll.value("Y")).map_or(hero.facing, Vec2::from);
            let way = way.normalize_or(-hero.facing);
            sim.actor_mut(id)?.facing = way;
            sim.strafe(id, way * pace);
            return Some(());
        }
        let is_winding_up = self.swing_of(hero).is_some_and(|swing| world.now() < swing.lands);
        let foe = self.opponent(world).filter(|_| is_winding_up || self.locked_on().is_some());
        let way = foe
            .map_or(command.walk() * f32::from(Move::of(hero).is_none()), |foe| hero.toward(foe));
        let gap = foe.map(|foe| foe.gap(hero)).filter(|gap| is_winding_up && *gap < LUNGE);
        sim.shove(id, way * gap.map_or(0.0, |gap| (gap - CLOSE).clamp(0.0, STEPPING_IN * STEP)));
        sim.strafe(id, command.walk() * pace);
        sim.keep_apart(id);
        sim.actor_mut(id)?.turn_to(way);
        Some(())
    }

    /// The blow that the hero is in the middle of.
    pub(crate) fn swing_of(&self, hero: &Actor) -> Option<&HeroSwing> {
        self.blow.as_ref().filter(|_| matches!(Move::of(hero), Some(Move::Light | Move::Heavy)))
    }

    /// The move begins now, or a moment later from the pawn's buffer. `way` is that of a roll.
    pub(crate) fn press(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning, wish: Move, way: Vec2) {
        let world = sim.world();
        let Some(hero) = world.actor(self.hero) else { return };
        let (call, way) = (Call::new(wish.verb()), way.normalize_or(-hero.facing));
        let victim = self.opponent(world).filter(|foe| is_broken(foe) && foe.gap(hero) < LUNGE);
        let (victim, frames) = (victim.map(Actor::id), world.knob(PARRY_WINDOW));
        let has_begun = match wish {
            Move::Light | Move::Heavy => sim.verb(self.hero, call, []),
            Move::Parry => sim.verb(self.hero, call.value("Frames", frames), []),
            Move::Dodge => sim.verb(self.hero, call.value("X", way.x).value("Y", way.y), []),
            Move::Finisher => victim.is_some() && sim.verb(self.hero, call, victim),
            Move::Spell => sim.check_gadget(self.hero) && sim.verb(self.hero, call, []),
        };
        if has_begun {
            // The pawn has yet to step in this tick.
            self.begin_move(sim, tuning, wish, Tick(sim.world().now().0.saturating_sub(1)));
        }
    }

    /// A move has begun, after the pawn's step of the tick `began`.
    pub(crate) fn begin_move(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        begun: Move,
        began: Tick,
    ) -> Option<()> {
        let (world, id) = (sim.world(), self.hero);
        let (hero, foe) = (world.actor(id)?, self.opponent(world));
        if let Move::Light | Move::Heavy = begun {
            let cue = if begun == Move::Light { "Light" } else { "Heavy" };
            let lands =
                began + hero.pawn().running(begun.verb())?.time_to_cue(world.gameplay(), cue)?;
            let step = self.next_step(tuning, begun, began);
            self.blow = Some(HeroSwing { step, began, lands, struck: Vec::new() });
        }
        let ahead = hero.feet() + v4_field::at_height(hero.facing * LUNGE, 0.0);
        let (victim, at) = (foe.map(Actor::id), foe.map_or(ahead, Actor::feet));
        if let Some(hero) = sim.actor_mut(id).filter(|_| begun != Move::Dodge) {
            hero.facing = hero.toward(at);
        }
        if begun == Move::Spell {
            sim.spend_gadget(id, at);
        } else if begun == Move::Finisher {
            // It must still be on its knees when that lands.
            sim.apply(victim?, "ActionRPG.Broken");
            sim.warp_onto(id, WarpContext::Finisher, victim?);
        }
        Some(())
    }

    fn next_step(&self, tuning: &Tuning, begun: Move, now: Tick) -> Step {
        let last = self.blow.as_ref().filter(|last| now.since(last.lands) <= COMBO);
        match (begun, last.map(|last| last.step)) {
            (Move::Light, Some(Step::Light(before)))
                if usize::from(before) < tuning.combo.len() =>
            {
                Step::Light(before + 1)
            }
            (Move::Light, _) => Step::Light(0),
            (_, Some(Step::Light(1..))) => Step::Ender,
            _ => Step::Heavy,
        }
    }

    /// One tick of the hero's blow.
    pub(crate) fn strike(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let world = sim.world();
        let hero = world.actor(self.hero).filter(|hero| !hero.is_held())?;
        let swing = self.swing_of(hero)?;
        let (blow, from) = (tuning.blow(swing.step), hero.at);
        let (mut reached, _) = blow.shape().reached(world, hero, [swing.began, swing.lands]);
        reached.retain(|id| {
            !swing.struck.contains(id) && world.actor(*id).is_some_and(|it| !is_warded(it))
        });
        self.blow.as_mut()?.struck.extend(&reached);
        for victim in reached {
            let call = Call::new(BLOW).value("Damage", blow.damage).value("Posture", blow.posture);
            let damage = sim.send(self.hero, call, victim).map_or(0.0, |hit| hit.amount());
            self.stagger(sim, victim, damage, from);
        }
        Some(())
    }

    /// Nothing but a parry stops an attack that the master has begun. Any blow stops a lesser foe's.
    fn stagger(&self, sim: &mut WorldMut<'_>, victim: ActorId, damage: f32, from: Vec2) {
        let is_steadfast = victim == self.master.id && self.master.coming().is_some();
        if !is_steadfast && sim.world().actor(victim).is_some_and(|foe| !foe.is_held()) {
            if victim != self.master.id {
                sim.cancel(victim, ATTACK);
            }
            sim.reel(victim, damage, from);
        }
    }

    /// The finisher has come to its sync marker. It is the end of a lesser foe.
    pub(crate) fn finish(&self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let world = sim.world();
        let hero = world.actor(self.hero)?;
        let foe =
            world.nearest(hero, |foe| foe.is_up() && foe.id() != self.hero && is_broken(foe))?;
        let (id, from, full) = (foe.id(), hero.at, foe.full_health());
        let damage = sim.hurt(
            self.hero,
            id,
            if id == self.master.id { tuning.finisher * full } else { full },
        );
        sim.reel(id, damage, from);
        Some(())
    }
}
