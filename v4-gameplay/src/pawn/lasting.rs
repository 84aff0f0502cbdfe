//! Effects that stay: what they hold on a pawn, and being suspended.

use super::ActiveEffect;
use super::ability_state::GrantedAbility;
use super::correction::loop_changes;
use super::ids::Serial;
use super::lists::insert_exact;
use super::modifiers::AppliedModifier;
use super::pawn_mut::PawnMut;
use super::stats::Change;
use crate::{Cause, CuePhase, Effect, EntityId, Op};

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Starts or stops its cues, unless another stack of the effect keeps them going.
    pub(super) fn loop_cues(&mut self, cause: &Cause<E>, effect: &Effect, phase: CuePhase) {
        let key = cause.effect;
        let plays = |other: &ActiveEffect<E>| other.is_awake && other.effect == key;
        if effect.cues.is_empty() || self.pawn.effects.iter().any(plays) {
            return;
        }
        let before = self.pawn.looping.clone();
        self.pawn.looping.retain(|(effect, ..)| *effect != key);
        if phase == CuePhase::Started {
            self.pawn.looping.extend(effect.cues.iter().map(|cue| (key, cue.key(), self.lineage)));
        }
        self.pawn.outbox.extend(loop_changes(&before, &self.pawn.looping, |_| *cause));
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
                    self.pawn.effects[at].pause_pulses(self.pawn.now);
                    self.deactivate_effect(serial, &self.pawn.effects[at].cause(), effect);
                }
            }
            at += 1;
        }
    }

    #[inline]
    pub(super) fn activate_effect(&mut self, at: usize, effect: &Effect) {
        let cause = self.pawn.effects[at].cause();
        self.loop_cues(&cause, effect, CuePhase::Started);
        self.pawn.effects[at].is_awake = true;
        self.pawn.effects[at].resume_pulses(self.pawn.now);
        self.pawn.schedule(self.pawn.effects[at].next_pulse);
        self.add_tags(&effect.grants_tags);
        for ability in &effect.grants_abilities {
            self.add_grant(GrantedAbility::by(&self.pawn.effects[at], ability.key()));
        }
        self.add_terms(at, effect);
        self.recompute_modified(effect, &cause, Change::Usual);
    }

    #[inline]
    pub(super) fn add_terms(&mut self, at: usize, effect: &Effect) {
        if !effect.modifies_current() {
            return;
        }
        for (index, modifier) in (0..).zip(&effect.modifiers) {
            let active = &self.pawn.effects[at];
            let amount = self.pawn.amount(self.defs, &modifier.amount, &active.captured);
            let (Some(slot), Some(mut amount)) = (self.pawn.slot(modifier.attribute.key()), amount)
            else {
                continue;
            };
            let (owner, op, live) = (active.serial, modifier.op, modifier.is_live.then_some(index));
            if op == Op::Add {
                amount = self.pawn.left_of(owner, slot, amount);
            }
            let term = AppliedModifier {
                owner,
                amount,
                slot: slot as u32,
                live,
                priority: effect.priority,
                op,
            };
            // The oldest come first, since they absorb first.
            let place = self.pawn.terms.partition_point(|other| other.owner <= owner);
            insert_exact(&mut self.pawn.terms, place, term);
        }
    }

    /// The inverse of [`activate_effect`](Self::activate_effect).
    #[inline]
    pub(super) fn deactivate_effect(&mut self, serial: Serial, cause: &Cause<E>, effect: &Effect) {
        self.loop_cues(cause, effect, CuePhase::Stopped);
        self.remove_tags(&effect.grants_tags);
        if !effect.grants_abilities.is_empty() {
            self.remove_grants(serial);
        }
        self.pawn.terms.retain(|term| term.owner != serial);
        self.recompute_modified(effect, cause, Change::EffectStopped);
    }

    #[inline]
    pub(super) fn recompute_modified(&mut self, effect: &Effect, cause: &Cause<E>, change: Change) {
        match &effect.modifiers[..] {
            [] => {}
            [only] => self
                .pawn
                .slot(only.attribute.key())
                .into_iter()
                .for_each(|slot| self.recompute(slot, cause, change)),
            _ => self.recompute_from(0, cause, change),
        }
    }
}
