//! The hero's six moves. It always faces the master, except as it rolls.

use v4_core::Key;
use v4_field::{Call, Command, Cue, Vec2, WarpContext, WorldMut};

use crate::state::is_broken;
use crate::tuning::PARRY_WINDOW;
use crate::{Action, ActionRpg, Move, Tuning};

pub(crate) const PACE: &str = "Duel.Pace";
pub(crate) const BLOW: &str = "Duel.HeroBlow";
/// A finisher is begun from within so many metres.
pub(crate) const LUNGE: f32 = 4.0;

impl ActionRpg {
    pub(crate) fn act(&mut self, sim: &mut WorldMut<'_>, command: &Command<Action>) -> Option<()> {
        let id = self.hero;
        if command.has(&Action::NextSpell) {
            sim.next_gadget(id);
        }
        if let Some(wish) = Move::ALL.into_iter().find(|it| command.has(&Action::Begin(*it))) {
            self.press(sim, wish, command.walk());
        }
        let (hero, master) = self.pair(sim.world()).filter(|it| !it.0.is_held())?;
        let (pace, to_him) = (sim.world().factor(hero, PACE), hero.toward(master.at));
        if let Some(roll) = hero.pawn().running(Move::Dodge.verb()) {
            let way = roll.value("X").zip(roll.value("Y")).map_or(hero.facing, Vec2::from);
            let way = way.normalize_or(-to_him);
            sim.actor_mut(id)?.facing = way;
            sim.strafe(id, way * pace);
        } else {
            sim.strafe(id, command.walk() * pace);
            sim.keep_apart(id);
            sim.actor_mut(id)?.turn_to(to_him);
        }
        Some(())
    }

    /// The move begins now, or a moment later from the pawn's buffer. `way` is that of a roll.
    pub(crate) fn press(&self, sim: &mut WorldMut<'_>, wish: Move, way: Vec2) {
        let Some((hero, master)) = self.pair(sim.world()) else { return };
        let (call, way) = (Call::new(wish.verb()), way.normalize_or(-hero.toward(master.at)));
        let is_open = is_broken(master) && master.is_up() && hero.gap(master) < LUNGE;
        let frames = sim.world().knob(PARRY_WINDOW);
        let has_begun = match wish {
            Move::Light | Move::Heavy => sim.verb(self.hero, call, []),
            Move::Parry => sim.verb(self.hero, call.value("Frames", frames), []),
            Move::Dodge => sim.verb(self.hero, call.value("X", way.x).value("Y", way.y), []),
            Move::Finisher => is_open && sim.verb(self.hero, call, [self.master.id]),
            Move::Spell => sim.check_gadget(self.hero) && sim.verb(self.hero, call, []),
        };
        if has_begun {
            self.begin_move(sim, wish);
        }
    }

    /// A move has begun.
    pub(crate) fn begin_move(&self, sim: &mut WorldMut<'_>, begun: Move) {
        let Some((id, him, at)) =
            self.pair(sim.world()).map(|(hero, master)| (hero.id(), master.id(), master.at))
        else {
            return;
        };
        if let Some(hero) = sim.actor_mut(id).filter(|_| begun != Move::Dodge) {
            hero.facing = hero.toward(at);
        }
        if begun == Move::Spell {
            sim.spend_gadget(id, at);
        } else if begun == Move::Finisher {
            // He must still be on his knees when it lands.
            sim.apply(him, "ActionRPG.Broken");
            sim.warp_onto(id, WarpContext::Finisher, him);
        }
    }

    /// A swing has come to the cue of its name.
    pub(crate) fn strike(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Tuning,
        cue: Key<Cue>,
    ) -> Option<()> {
        let (_, blow) = [("Light", tuning.light), ("Heavy", tuning.heavy)]
            .into_iter()
            .find(|it| Key::new(it.0) == cue)?;
        let hero = sim.world().hero()?;
        let (from, victim) =
            (hero.at, *sim.world().within_swing(hero, blow.reach, blow.arc).first()?);
        let call = Call::new(BLOW).value("Damage", blow.damage).value("Posture", blow.posture);
        let hit = sim.send(self.hero, call, victim)?;
        // Nothing but a parry stops an attack that he has begun.
        if self.master.swing.is_none() && !sim.world().actor(victim)?.is_held() {
            sim.reel(victim, hit.amount(), from);
        }
        Some(())
    }

    /// The finisher has come to its sync marker.
    pub(crate) fn finish(&mut self, sim: &mut WorldMut<'_>, tuning: &Tuning) -> Option<()> {
        let (hero, master) = self.pair(sim.world())?;
        let (from, full) = (hero.at, master.get("Health") / master.health().max(f32::EPSILON));
        let damage = sim.hurt(self.hero, self.master.id, tuning.finisher * full);
        sim.reel(self.master.id, damage, from);
        Some(())
    }
}
