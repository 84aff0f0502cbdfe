//! The hero's six moves. It always faces the master, except as it rolls.

use v4_core::{Key, Ticks};
use v4_field::{Cue, Vec2, WarpContext, WorldMut};

use crate::posture::{is_broken, shake};
use crate::{Action, ActionRpg, Move, Tuning};
use v4_field::Command;

/// A press is kept for this long, if the move cannot begin yet.
const BUFFER: Ticks = Ticks(12);
/// What speed is multiplied by.
const ROLLING: f32 = 2.3;
const SWINGING: f32 = 0.3;
/// A finisher is begun from within so many metres.
pub(crate) const LUNGE: f32 = 4.0;
/// What a blow that lands adds to `Will` and to `Mana`.
const ZEAL: f32 = 6.0;

impl ActionRpg {
    pub(crate) fn act(&mut self, sim: &mut WorldMut<'_>, command: &Command<Action>) -> Option<()> {
        let (id, now) = (self.hero, sim.world().now());
        let wish = Move::ALL.into_iter().find(|it| command.has(&Action::Begin(*it)));
        self.buffered =
            wish.map(|wish| (wish, now)).or(self.buffered.filter(|it| now.since(it.1) < BUFFER));
        if command.has(&Action::NextSpell) {
            sim.next_gadget(id);
        }
        if sim.world().hero()?.is_held() {
            return None;
        } else if Move::of(sim.world().hero()?).is_none()
            && let Some((wish, _)) = self.buffered.take()
        {
            self.begin_move(sim, wish, command.walk());
        }
        let (hero, master) = self.pair(sim.world()).filter(|it| !it.0.is_held())?;
        let (doing, facing, to_him) = (Move::of(hero), hero.facing, hero.toward(master.at));
        match doing {
            Some(Move::Dodge) => sim.strafe(id, facing * ROLLING),
            _ => {
                sim.strafe(id, command.walk() * doing.map_or(1.0, |_| SWINGING));
                sim.keep_apart(id);
                sim.actor_mut(id)?.turn_to(to_him);
            }
        }
        Some(())
    }

    fn begin_move(&mut self, sim: &mut WorldMut<'_>, wish: Move, way: Vec2) -> Option<()> {
        let (hero, master) = self.pair(sim.world())?;
        let (id, him, at, to_him) = (self.hero, master.id(), master.at, hero.toward(master.at));
        let is_open = is_broken(master) && master.is_up() && hero.gap(master) < LUNGE;
        let began = match wish {
            Move::Spell => sim.use_gadget(id, wish.verb(), at),
            Move::Finisher => is_open && sim.verb(id, wish.verb(), [him]),
            _ => sim.verb(id, wish.verb(), []),
        };
        self.began = began.then_some(sim.world().now())?;
        sim.actor_mut(id)?.facing =
            if wish == Move::Dodge { way.normalize_or(-to_him) } else { to_him };
        if wish == Move::Finisher {
            // He must still be on his knees when it lands.
            sim.apply(him, "ActionRPG.Broken");
            sim.warp_onto(id, WarpContext::Finisher, him);
        }
        Some(())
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
        let damage = sim.hurt(self.hero, victim, blow.damage);
        shake(sim, victim, blow.posture);
        ["Will", "Mana"].into_iter().for_each(|it| sim.adjust(self.hero, it, ZEAL));
        // Nothing but a parry stops an attack that he has begun.
        if self.master.swing.is_none() && !sim.world().actor(victim)?.is_held() {
            sim.reel(victim, damage, from);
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
