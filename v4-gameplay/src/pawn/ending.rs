//! The end of lasting effects, in time that is linear however many end at once.

use std::collections::BTreeSet;

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::pawn_mut::PawnMut;
use super::stats::Cause;
use crate::{CuePhase, Effect, Ending, EntityId, Event};

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn expire_effects(&mut self) {
        let (now, mut has_any) = (self.pawn.now, false);
        for at in 0..self.pawn.effects.len() {
            if self.pawn.effects[at].ends <= now {
                (self.lineage, has_any) = (self.pawn.effects[at].lineage, true);
                self.restart_later_stacks(at);
            }
        }
        if has_any {
            self.end_effects(Ending::Finished, |active| active.ends <= now);
        }
        let next = self.pawn.effects.iter().map(|active| active.ends).min();
        self.pawn.schedule(next.unwrap_or(NEVER));
    }

    /// Ends the effects for which `should_cancel` holds, and counts them.
    pub(super) fn cancel_effects(
        &mut self,
        should_cancel: impl Fn(&ActiveEffect<E>, &Effect) -> bool,
    ) -> usize {
        let effects = &self.defs.effects;
        self.end_effects(Ending::Cancelled, |active| {
            effects.get(active.effect).is_some_and(|effect| should_cancel(active, effect))
        })
    }

    pub(super) fn end_effect(&mut self, at: usize, ending: Ending) {
        let ActiveEffect { serial, effect: key, is_awake, .. } = self.pawn.effects.remove(at);
        self.pawn.forget_absorbed(serial);
        self.pawn.outbox.push(Event::EffectEnded { effect: key, ending });
        if let Some(effect) = self.defs.effects.get(key).filter(|_| is_awake) {
            self.deactivate_effect(serial, key, effect);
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
                    self.loop_cues(active.effect, effect, CuePhase::Stopped);
                }
                self.remove_tags(&effect.grants_tags);
                self.is_dirty |= !effect.grants_abilities.is_empty();
            }
        }
        let serials = BTreeSet::from_iter(ended.iter().map(|active| active.serial));
        self.pawn.grants.retain(|grant| !serials.contains(&grant.serial));
        self.pawn.terms.retain(|term| !serials.contains(&term.owner));
        self.pawn.absorbed.retain(|absorbed| !serials.contains(&absorbed.owner));
        self.recompute_from(0, Cause::EffectStopped);
        ended.len()
    }
}
