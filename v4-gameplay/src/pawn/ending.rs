//! The end of lasting effects, in time that is linear however many end at once.

use std::collections::{BTreeMap, BTreeSet};

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::pawn_mut::PawnMut;
use super::stats::Change;
use crate::{Cause, CuePhase, Effect, Ending, EntityId, Event};

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn expire_effects(&mut self) {
        let now = self.pawn.now;
        let next =
            |effects: &[ActiveEffect<E>]| effects.iter().fold(NEVER, |next, it| next.min(it.ends));
        let first = next(&self.pawn.effects);
        if first > now {
            return self.pawn.schedule(first);
        }
        for at in 0..self.pawn.effects.len() {
            if self.pawn.effects[at].ends <= now {
                self.lineage = self.pawn.effects[at].lineage;
                self.restart_later_stacks(at);
            }
        }
        self.end_effects(Ending::Finished, |active| active.ends <= now);
        self.pawn.schedule(next(&self.pawn.effects));
    }

    /// Ends the effects for which `should_cancel` holds, and counts them.
    pub(super) fn cancel_effects(
        &mut self,
        should_cancel: impl Fn(&ActiveEffect<E>, &Effect) -> bool,
    ) -> usize {
        self.end_effects_where(Ending::Cancelled, should_cancel)
    }

    pub(super) fn end_effects_where(
        &mut self,
        ending: Ending,
        goes: impl Fn(&ActiveEffect<E>, &Effect) -> bool,
    ) -> usize {
        let effects = &self.defs.effects;
        self.end_effects(ending, |active| {
            effects.get(active.effect).is_some_and(|effect| goes(active, effect))
        })
    }

    pub(super) fn end_effect(&mut self, at: usize, ending: Ending) {
        let active = self.pawn.effects.remove(at);
        let ActiveEffect { serial, effect: key, is_awake, .. } = active;
        self.pawn.forget_absorbed(serial);
        self.pawn.outbox.push(Event::EffectEnded { effect: key, ending });
        if let Some(effect) = self.defs.effects.get(key).filter(|_| is_awake) {
            self.deactivate_effect(serial, &active.cause(), effect);
        }
    }

    /// Each attribute changes once, to what it is without all of them.
    fn end_effects(&mut self, ending: Ending, goes: impl Fn(&ActiveEffect<E>) -> bool) -> usize {
        let Some(first) = self.pawn.effects.iter().position(&goes) else { return 0 };
        if !self.pawn.effects[first + 1..].iter().any(&goes) {
            self.end_effect(first, ending);
            return 1;
        }
        let ended = Vec::from_iter(self.pawn.effects.extract_if(first.., |active| goes(active)));
        let mut silenced = BTreeSet::new();
        for active in &ended {
            self.pawn.outbox.push(Event::EffectEnded { effect: active.effect, ending });
            if let Some(effect) = self.defs.effects.get(active.effect).filter(|_| active.is_awake) {
                if silenced.insert(active.effect) {
                    self.loop_cues(&active.cause(), effect, CuePhase::Stopped);
                }
                self.remove_tags(&effect.grants_tags);
                self.is_dirty |= !effect.grants_abilities.is_empty();
            }
        }
        let by_serial = BTreeMap::from_iter(ended.iter().map(|active| (active.serial, active)));
        let mut causes = vec![None; self.pawn.stats.len()];
        self.pawn.grants.retain(|grant| !by_serial.contains_key(&grant.serial));
        self.pawn.absorbed.retain(|absorbed| !by_serial.contains_key(&absorbed.owner));
        self.pawn.terms.retain(|term| {
            let owner = by_serial.get(&term.owner);
            if let Some(cause) = causes.get_mut(term.slot as usize) {
                *cause = owner.or(*cause);
            }
            owner.is_none()
        });
        // The cause is the newest that modified the attribute or, with none, one that it follows.
        let mut cause = Cause::default();
        for (slot, owner) in causes.into_iter().enumerate() {
            cause = owner.map_or(cause, |owner| owner.cause());
            self.recompute_one(slot, &cause, Change::EffectStopped);
        }
        ended.len()
    }
}
