//! An effect arriving: its checks, and its place on the pawn.

use std::borrow::Cow;

use v4_core::{Seconds, Ticks};

use super::ActiveEffect;
use super::active_effect::NEVER;
use super::effects::ApplyResult;
use super::interval::{next_beat, span_of_beats};
use super::lists::{first_match, push_exact};
use super::pawn_mut::PawnMut;
use crate::cause::nothing;
use crate::define::Lasts;
use crate::dice::Stream;
use crate::formula::{Input, Origin, Owner, Values};
use crate::{Call, Cause, Delivery, Effect, Ending, EntityId, Event, Formula, Op, Refusal};

/// What an effect's formulas came to, as it passed its checks.
struct Checked {
    chance: Option<f32>,
    duration: Option<Ticks>,
    period: Option<Seconds>,
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    pub(super) fn receive(&mut self, delivery: &Delivery<E>) -> ApplyResult<E> {
        (self.depth, self.stream) = (delivery.depth, Stream::Reactive { salt: delivery.salt });
        if let Some(report) = delivery.report {
            self.take_report(delivery, report);
            return Ok(None);
        }
        let effect = Call::from(delivery.effect).find(&self.defs.effects)?;
        let cause =
            Cause::new(delivery.source, delivery.effect, delivery.ability.unwrap_or(nothing()));
        self.apply_incoming(effect, cause, Cow::Borrowed(&delivery.captured))
    }

    pub(super) fn apply_incoming(
        &mut self,
        effect: &Effect,
        cause: Cause<E>,
        mut captured: Cow<'_, [(Input, f32)]>,
    ) -> ApplyResult<E> {
        let checked = self.check_effect(effect, &mut captured)?;
        let (key, source) = (cause.effect, cause.source.unwrap_or(self.pawn.id));
        if checked.chance.is_some_and(|chance| !self.roll(chance)) {
            self.pawn.outbox.push(Event::EffectMissed { effect: key, source });
            return Ok(None);
        }
        if !effect.removes.is_empty() {
            self.cancel_effects(|_, other| first_match(&effect.removes, &other.tags).is_some());
        }
        self.pawn.outbox.push(Event::EffectApplied { effect: key, source });
        if !effect.interrupts.is_empty() {
            self.end_runs_where(Ending::Interrupted, |_, ability| {
                first_match(&effect.interrupts, &ability.tags).is_some()
            });
        }
        if effect.is_instant() {
            let cause = self.write(effect, cause, &captured);
            self.emit_cues_and_events(effect, cause);
            return Ok(None);
        }
        let hit = if effect.period.is_none() { self.hit(effect, cause, &captured) } else { None };
        let cause = hit.map_or(cause, |hit| hit.complete(cause));
        let mut captured = captured.into_owned();
        captured.extend(cause.ability().map(|ability| ((Origin::SentBy, ability.cast()), 0.0)));
        self.add_stack(effect, cause, captured, checked)
    }

    fn add_stack(
        &mut self,
        effect: &Effect,
        cause: Cause<E>,
        captured: Values,
        checked: Checked,
    ) -> ApplyResult<E> {
        let (key, source) = (cause.effect, cause.source.unwrap_or(self.pawn.id));
        let (now, rate, duration) = (self.pawn.now, self.defs.rate, checked.duration);
        let (next_pulse, pulse_carry) =
            checked.period.map_or((NEVER, 0), |period| next_beat(rate, period, now, 0));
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
        self.pawn.diminish(self.defs, effect, &active.captured, active.ends);
        if effect
            .stacking
            .as_ref()
            .is_some_and(|rules| !self.join_stack(rules, effect, &mut active))
        {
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
                let cause = self.pulse(at, effect);
                self.emit_cues_and_events(effect, cause);
            } else if effect.period.is_none() {
                effect.emits.iter().for_each(|tag| self.emit(tag, cause));
            }
        } else {
            self.pawn.effects[at].pause_pulses(now);
        }
        Ok(Some(receipt))
    }

    /// Every check, before anything changes. Captures from the target.
    #[inline]
    fn check_effect(
        &self,
        effect: &Effect,
        captured: &mut Cow<'_, [(Input, f32)]>,
    ) -> Result<Checked, Refusal> {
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
        for (origin, name) in
            effect.inputs.iter().filter(|(origin, _)| origin.owner() == Owner::Target)
        {
            let value = pawn.require(*origin, name)?;
            if *origin != Origin::LiveTarget {
                captured.to_mut().push(((*origin, name.key()), value));
            }
        }
        let of = |formula: &Formula| {
            pawn.amount(self.defs, formula, captured).ok_or(Refusal::NotANumber)
        };
        if effect.condition.as_ref().map(of).transpose()? == Some(0.0) {
            return Err(Refusal::ConditionNotMet);
        }
        for modifier in &effect.modifiers {
            pawn.require(Origin::Target, &modifier.attribute)?;
            if !modifier.reads_hit && of(&modifier.amount)? == 0.0 && modifier.op == Op::Divide {
                return Err(Refusal::NotANumber);
            }
        }
        if let Some((_, amount)) = effect.hit() {
            self.layout.vital.ok_or_else(|| Refusal::MissingAttribute("Health".into()))?;
            of(amount)?;
        }
        let period = effect.period.as_ref().map(|period| of(&period.0).map(Seconds)).transpose()?;
        if period.is_some_and(|period| period.0 <= 0.0) {
            return Err(Refusal::NotANumber);
        }
        let duration = match &effect.lasts {
            Lasts::For(seconds) => {
                let lasts = Seconds(of(seconds)? * pawn.diminishing_factor(self.defs, effect)?);
                let ticks = match &effect.period {
                    Some(period) => span_of_beats(self.defs.rate, lasts, period),
                    None => self.defs.rate.ticks(lasts),
                };
                Some(ticks.max(Ticks::ONE))
            }
            _ => None,
        };
        Ok(Checked { chance: effect.chance.as_ref().map(of).transpose()?, duration, period })
    }
}
