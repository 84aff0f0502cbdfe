//! An effect arriving: its checks, and what it writes.

use v4_core::{Key, Seconds, Ticks};

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::effects::ApplyResult;
use super::interval::next_beat;
use super::lists::{first_match, push_exact};
use super::modifiers::Totals;
use super::pawn_mut::PawnMut;
use super::stats::Cause;
use crate::define::{Lasts, Modifier};
use crate::formula::{Input, Origin, Values};
use crate::{Call, CuePhase, Delivery, Effect, EntityId, Event, Op, Refusal};

impl<'a, E: EntityId> PawnMut<'_, 'a, E> {
    pub(super) fn receive(&mut self, delivery: &Delivery<E>) -> ApplyResult<E> {
        self.depth = delivery.depth;
        let effect = Call::from(delivery.effect).find(&self.defs.effects)?;
        self.apply_incoming(delivery.effect, effect, delivery.source, delivery.captured.clone())
    }

    pub(super) fn apply_incoming(
        &mut self,
        key: Key<Effect>,
        effect: &'a Effect,
        source: E,
        mut captured: Values,
    ) -> ApplyResult<E> {
        let duration = self.check_effect(effect, &mut captured)?;
        if !effect.removes.is_empty() {
            self.cancel_effects(|_, other| first_match(&effect.removes, &other.tags).is_some());
        }
        self.pawn.outbox.push(Event::EffectApplied { effect: key, source });
        if matches!(effect.lasts, Lasts::Instant) {
            self.write_bases(effect, source, &captured);
            self.emit_cues_and_events(effect, source);
            return Ok(None);
        }
        let (now, rate) = (self.pawn.now, self.defs.rate);
        let (next_pulse, pulse_carry) =
            effect.period.map_or((NEVER, 0), |period| next_beat(rate, period, now, 0));
        let mut active = ActiveEffect {
            serial: 0,
            effect: key,
            source,
            duration: duration.unwrap_or(Ticks::ZERO),
            ends: duration.map_or(NEVER, |duration| now + duration),
            next_pulse,
            pulse_carry,
            paused_pulse: Ticks::ZERO,
            captured: captured.into(),
            lineage: self.lineage,
            is_awake: false,
            is_plain: effect.plain.is_some(),
        };
        if effect.stacking.is_some_and(|rules| !self.join_stack(rules, effect, &mut active)) {
            return Ok(None);
        }
        let receipt = self.pawn.new_receipt();
        active.serial = receipt.serial;
        self.pawn.schedule(active.ends.min(active.next_pulse));
        push_exact(&mut self.pawn.effects, active);
        let at = self.pawn.effects.len() - 1;
        if self.pawn.check_tags(&effect.active_while, &effect.suspended_by).is_ok() {
            self.activate_effect(at, effect);
            if effect.pulses_on_apply {
                self.pulse(at, effect);
                self.emit_cues_and_events(effect, source);
            } else if effect.period.is_none() {
                effect.emits.iter().for_each(|tag| self.emit(tag, source));
            }
        } else {
            self.pawn.effects[at].pause_pulses(now);
        }
        Ok(Some(receipt))
    }

    /// Every check, before anything changes. Captures from the target, and returns the duration.
    #[inline]
    fn check_effect(
        &self,
        effect: &Effect,
        captured: &mut Values,
    ) -> Result<Option<Ticks>, Refusal> {
        let pawn = &*self.pawn;
        pawn.check_cell(effect.cell)?;
        pawn.check_tags(&effect.requires, &effect.blocked_by)?;
        if !effect.tags.is_empty() {
            let awake = pawn.effects.iter().filter(|active| active.is_awake);
            let mut wards = awake.filter_map(|active| self.defs.effects.get(active.effect));
            if let Some(kind) = wards.find_map(|ward| first_match(&ward.immunity, &effect.tags)) {
                return Err(Refusal::Immune(kind.clone()));
            }
        }
        for (origin, name) in &effect.inputs {
            match origin {
                Origin::Target => captured.push(((*origin, name.key()), pawn.require(name)?)),
                Origin::LiveTarget => drop(pawn.require(name)?),
                _ => {}
            }
        }
        for modifier in &effect.modifiers {
            pawn.require(&modifier.attribute)?;
            let amount = pawn.amount(self.defs, &modifier.amount, captured);
            amount
                .filter(|amount| *amount != 0.0 || modifier.op != Op::Divide)
                .ok_or(Refusal::NotANumber)?;
        }
        let Lasts::For(seconds) = &effect.lasts else { return Ok(None) };
        let seconds = pawn.amount(self.defs, seconds, captured).ok_or(Refusal::NotANumber)?;
        Ok(Some(self.defs.rate.ticks(Seconds(seconds)).max(Ticks::ONE)))
    }

    /// Every amount is worked out before any base is written, and the bases are written in the
    /// layout's order, so that raising a maximum and its attribute together works.
    pub(super) fn write_bases(&mut self, effect: &Effect, source: E, captured: &[(Input, f32)]) {
        let (mut first, mut cause) = (self.pawn.stats.len(), Cause::Effect(source));
        let same_attribute = |a: &Modifier, b: &Modifier| a.attribute == b.attribute;
        for group in effect.modifiers.chunk_by(same_attribute) {
            let Some(slot) = self.pawn.slot(group[0].attribute.key()) else { continue };
            let mut totals = Totals::NEUTRAL;
            for modifier in group {
                if let Some(amount) = self.pawn.amount(self.defs, &modifier.amount, captured) {
                    totals.include(modifier.op, amount, 0, 0);
                }
            }
            if self.layout.vital == Some(slot) && self.is_dead() {
                if totals.replacement.is_none() || !effect.is_instant() {
                    continue;
                }
                cause = Cause::Set(Some(source));
            }
            for change in [&mut totals.add, &mut totals.last] {
                if *change < 0.0 && totals.replacement.is_none() {
                    *change = -self.pawn.absorb(slot, -*change);
                }
            }
            let stat = &mut self.pawn.stats[slot];
            stat.set_base(totals.on_exact(stat.exact_base()));
            first = first.min(slot);
        }
        match effect.modifiers.len() {
            1 => self.recompute(first, cause),
            _ => self.recompute_from(first, cause),
        }
    }

    pub(super) fn emit_cues_and_events(&mut self, effect: &Effect, source: E) {
        let (phase, lineage) = (CuePhase::Played, self.lineage);
        self.pawn.outbox.extend(effect.cues.iter().map(|cue| Event::Cue {
            cue: cue.key(),
            phase,
            lineage,
        }));
        effect.emits.iter().for_each(|tag| self.emit(tag, source));
    }
}
