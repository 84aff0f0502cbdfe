//! Effects that stay: pulsing, being suspended, and ending.

use v4_core::Key;

use super::ActiveEffect;
use super::ability_state::GrantedAbility;
use super::active_effect::NEVER;
use super::correction::loop_changes;
use super::ids::Serial;
use super::lists::push_exact;
use super::modifiers::AppliedModifier;
use super::pawn_mut::PawnMut;
use super::stats::Cause;
use crate::{CuePhase, Effect, Ending, EntityId, Event};

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Starts or stops its cues, unless another stack of the effect keeps them going.
    fn loop_cues(&mut self, key: Key<Effect>, effect: &Effect, phase: CuePhase) {
        let plays = |other: &ActiveEffect<E>| other.is_awake && other.effect == key;
        if effect.cues.is_empty() || self.pawn.effects.iter().any(plays) {
            return;
        }
        let before = self.pawn.looping.clone();
        self.pawn.looping.retain(|(effect, ..)| *effect != key);
        if phase == CuePhase::Started {
            self.pawn.looping.extend(effect.cues.iter().map(|cue| (key, cue.key(), self.lineage)));
        }
        self.pawn.outbox.extend(loop_changes(&before, &self.pawn.looping));
    }

    pub(super) fn pulse(&mut self, at: usize, effect: &Effect) {
        let captured = std::mem::take(&mut self.pawn.effects[at].captured);
        self.write_bases(effect, self.pawn.effects[at].source, &captured);
        self.pawn.effects[at].captured = captured;
    }

    pub(super) fn pulse_effects(&mut self) {
        let now = self.pawn.now;
        for at in 0..self.pawn.effects.len() {
            let ActiveEffect { effect: key, source, next_pulse, is_awake, .. } =
                self.pawn.effects[at];
            if next_pulse <= now
                && let Some(effect) = self.defs.effects.get(key)
            {
                let period = effect.period.map(|period| self.defs.rate.ticks(period));
                self.pawn.effects[at].next_pulse = period.map_or(NEVER, |period| now + period);
                if is_awake {
                    self.lineage = self.pawn.effects[at].lineage;
                    self.pulse(at, effect);
                    if self.is_oldest_stack(at, effect) {
                        self.emit_cues_and_events(effect, source);
                    }
                }
            }
            self.pawn.schedule(self.pawn.effects[at].next_pulse);
        }
    }

    pub(super) fn expire_effects(&mut self) {
        let now = self.pawn.now;
        while let Some(at) = self.pawn.effects.iter().position(|active| active.ends <= now) {
            self.lineage = self.pawn.effects[at].lineage;
            self.restart_later_stacks(at);
            self.end_effect(at, Ending::Finished);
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
        let goes = |active: &ActiveEffect<E>| {
            effects.get(active.effect).is_some_and(|it| should_cancel(active, it))
        };
        let mut count = 0;
        while let Some(at) = self.pawn.effects.iter().position(goes) {
            self.end_effect(at, Ending::Cancelled);
            count += 1;
        }
        count
    }

    pub(super) fn end_effect(&mut self, at: usize, ending: Ending) {
        let ActiveEffect { serial, effect: key, is_awake, .. } = self.pawn.effects.remove(at);
        self.pawn.outbox.push(Event::EffectEnded { effect: key, ending });
        if let Some(effect) = self.defs.effects.get(key).filter(|_| is_awake) {
            self.deactivate_effect(serial, key, effect);
        }
    }

    /// Suspends and wakes effects by the pawn's tags.
    pub(super) fn update_suspension(&mut self) {
        let mut at = 0;
        while let Some(&ActiveEffect { serial, effect: key, is_awake, .. }) =
            self.pawn.effects.get(at)
        {
            if let Some(effect) = self.defs.effects.get(key) {
                let should_be =
                    self.pawn.check_tags(&effect.active_while, &effect.suspended_by).is_ok();
                if should_be && !is_awake {
                    self.activate_effect(at, effect);
                } else if is_awake && !should_be {
                    self.pawn.effects[at].is_awake = false;
                    self.deactivate_effect(serial, key, effect);
                }
            }
            at += 1;
        }
    }

    #[inline]
    pub(super) fn activate_effect(&mut self, at: usize, effect: &Effect) {
        let ActiveEffect { effect: key, source, .. } = self.pawn.effects[at];
        self.loop_cues(key, effect, CuePhase::Started);
        self.pawn.effects[at].is_awake = true;
        self.add_tags(&effect.grants_tags);
        for ability in &effect.grants_abilities {
            self.add_grant(GrantedAbility::by(&self.pawn.effects[at], ability.key()));
        }
        self.add_terms(at, effect);
        self.recompute_modified(effect, Cause::Effect(source));
    }

    #[inline]
    pub(super) fn add_terms(&mut self, at: usize, effect: &Effect) {
        if !effect.modifies_current() {
            return;
        }
        for (index, modifier) in (0..).zip(&effect.modifiers) {
            let active = &self.pawn.effects[at];
            let amount = self.pawn.amount(self.defs, &modifier.amount, &active.captured);
            if let (Some(slot), Some(amount)) = (self.pawn.slot(modifier.attribute.key()), amount) {
                push_exact(
                    &mut self.pawn.terms,
                    AppliedModifier {
                        owner: active.serial,
                        amount,
                        slot: slot as u32,
                        live: modifier.is_live.then_some(index),
                        priority: effect.priority,
                        op: modifier.op,
                    },
                );
            }
        }
    }

    /// The inverse of [`activate_effect`](Self::activate_effect).
    #[inline]
    fn deactivate_effect(&mut self, serial: Serial, key: Key<Effect>, effect: &Effect) {
        self.loop_cues(key, effect, CuePhase::Stopped);
        self.remove_tags(&effect.grants_tags);
        if !effect.grants_abilities.is_empty() {
            self.remove_grants(serial);
        }
        self.pawn.terms.retain(|term| term.owner != serial);
        self.recompute_modified(effect, Cause::EffectStopped);
    }

    #[inline]
    fn recompute_modified(&mut self, effect: &Effect, cause: Cause<E>) {
        match &effect.modifiers[..] {
            [] => {}
            [only] => self
                .pawn
                .slot(only.attribute.key())
                .into_iter()
                .for_each(|slot| self.recompute(slot, cause)),
            _ => self.recompute_from(0, cause),
        }
    }
}
