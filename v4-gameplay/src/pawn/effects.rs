//! Effects landing, pulsing, being suspended and ending.

use serde::{Deserialize, Serialize};
use thin_vec::ThinVec;
use v4_core::{Key, Name, Seconds, Tag, Tick, Ticks};

use super::activation::Grant;
use super::stats::{Cause, Term, Totals};
use super::{EntityId, NEVER, Pawn, Receipt, Serial, Turn, first_match, push_snugly};
use crate::call::lookup;
use crate::define::{Lasts, Modifier};
use crate::formula::{Input, Origin, Values};
use crate::{
    Attribute, Call, Cast, CuePhase, Definitions, Delivery, Effect, Ending, Event, Formula,
    Lineage, Op, Refusal,
};

/// One stack of a lasting effect on a pawn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActiveEffect<E> {
    pub(super) serial: Serial,
    pub(super) effect: Key<Effect>,
    pub(super) source: E,
    pub(super) duration: Ticks,
    pub(super) ends: Tick,
    pub(super) next_pulse: Tick,
    pub(super) captured: ThinVec<(Input, f32)>,
    pub(super) lineage: Lineage,
    pub(super) is_awake: bool,
}

impl<E: EntityId> ActiveEffect<E> {
    /// Which effect it is.
    pub fn effect(&self) -> Key<Effect> {
        self.effect
    }

    /// Who sent it.
    pub fn source(&self) -> E {
        self.source
    }

    /// The tick, by [`Pawn::now`], on which it ends; `None` if it lasts forever.
    pub fn ends(&self) -> Option<Tick> {
        (self.ends != NEVER).then_some(self.ends)
    }

    /// Whether the pawn's tags keep it from doing anything for now.
    pub fn is_suspended(&self) -> bool {
        !self.is_awake
    }
}

/// A receipt, if the effect lasts and the pawn had room for another stack.
type Landed<E> = Result<Option<Receipt<E>>, Refusal>;

impl<E: EntityId> Pawn<E> {
    /// Applies an effect to this pawn, with itself as the source. The receipt is `None` for an
    /// instant effect, and for an application past the stack limit.
    #[inline]
    pub fn apply<'a>(
        &mut self,
        definitions: &Definitions,
        effect: impl Into<Call<'a, Effect>>,
    ) -> Result<Option<Receipt<E>>, Refusal> {
        let call = effect.into();
        let effect = call.find(&definitions.effects)?;
        self.act(definitions, |turn| {
            let captured = turn.pawn.capture(&effect.inputs, &call.values)?;
            turn.land(call.key, effect, turn.pawn.id, captured)
        })
    }

    /// Sends an effect from this pawn to others, with no ability in between.
    pub fn send<'a>(
        &self,
        definitions: &Definitions,
        effect: impl Into<Call<'a, Effect>>,
        targets: impl IntoIterator<Item = E>,
    ) -> Result<Cast<E>, Refusal> {
        let call = effect.into();
        let captured = self.capture(&call.find(&definitions.effects)?.inputs, &call.values)?;
        let to = |target| Delivery {
            effect: call.key,
            source: self.id,
            target,
            captured: captured.clone(),
            depth: 0,
        };
        Ok(Cast(targets.into_iter().map(to).collect()))
    }

    /// Takes one delivery, whomever it was addressed to. What it sets off on other pawns comes out
    /// as [`Event::Cast`].
    pub fn receive(
        &mut self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
    ) -> Result<Option<Receipt<E>>, Refusal> {
        self.act(definitions, |turn| turn.receive(delivery))
    }

    pub(crate) fn land(
        &mut self,
        definitions: &Definitions,
        delivery: &Delivery<E>,
        react: impl FnOnce(Cast<E>),
    ) -> Landed<E> {
        let (landed, reactions) = self.act_and_cast(definitions, |turn| turn.receive(delivery));
        react(reactions);
        landed
    }

    /// Ends every effect that has `kind` among its `tags`, and returns how many stacks that was.
    pub fn remove_effects(&mut self, definitions: &Definitions, kind: &Tag) -> usize {
        self.act(definitions, |turn| {
            turn.cancel_effects(|_, effect| effect.tags.iter().any(|tag| tag.is_within(kind)))
        })
    }

    /// Its lasting effects, one entry for each stack, oldest first.
    pub fn effects(&self) -> &[ActiveEffect<E>] {
        &self.effects
    }

    /// How many stacks of an effect it has, from all sources.
    pub fn stacks(&self, effect: impl Into<Key<Effect>>) -> usize {
        let effect = effect.into();
        self.effects.iter().filter(|active| active.effect == effect).count()
    }

    /// What an effect or ability reads from its caller and from this pawn as its source.
    #[inline]
    pub(super) fn capture(
        &self,
        inputs: &[(Origin, Name<Attribute>)],
        passed: &[(Input, f32)],
    ) -> Result<Values, Refusal> {
        let mut captured = Vec::new();
        for (origin, name) in inputs {
            let input = (*origin, name.key());
            let value = match origin {
                Origin::Level => lookup(passed, input).unwrap_or(1.0),
                Origin::Caller => {
                    lookup(passed, input).ok_or_else(|| Refusal::MissingValue(name.to_string()))?
                }
                Origin::Source | Origin::LiveSource => self.require(name)?,
                Origin::Target | Origin::LiveTarget => continue,
            };
            captured.push((input, value));
        }
        Ok(captured)
    }

    fn require(&self, attribute: &Name<Attribute>) -> Result<f32, Refusal> {
        self.get(attribute).ok_or_else(|| Refusal::MissingAttribute(attribute.clone()))
    }

    #[inline]
    pub(super) fn amount(
        &self,
        definitions: &Definitions,
        formula: &Formula,
        captured: &[(Input, f32)],
    ) -> Option<f32> {
        formula.value(&definitions.calculations, &|input| match input {
            (Origin::LiveTarget, attribute) => self.get(attribute),
            _ => lookup(captured, input),
        })
    }
}

impl<'a, E: EntityId> Turn<'_, 'a, E> {
    fn receive(&mut self, delivery: &Delivery<E>) -> Landed<E> {
        self.depth = delivery.depth;
        let effect = Call::from(delivery.effect).find(&self.defs.effects)?;
        self.land(delivery.effect, effect, delivery.source, delivery.captured.clone())
    }

    pub(super) fn land(
        &mut self,
        key: Key<Effect>,
        effect: &'a Effect,
        source: E,
        mut captured: Values,
    ) -> Landed<E> {
        let duration = self.admit(effect, &mut captured)?;
        if !effect.removes.is_empty() {
            self.cancel_effects(|_, other| first_match(&effect.removes, &other.tags).is_some());
        }
        self.pawn.outbox.push(Event::EffectApplied { effect: key, source });
        if matches!(effect.lasts, Lasts::Instant) {
            self.write_bases(effect, source, &captured);
            self.announce(effect, source);
            return Ok(None);
        }
        let now = self.pawn.now;
        let mut active = ActiveEffect {
            serial: 0,
            effect: key,
            source,
            duration: duration.unwrap_or(Ticks::ZERO),
            ends: duration.map_or(NEVER, |duration| now + duration),
            next_pulse: effect.period.map_or(NEVER, |period| now + self.defs.rate.ticks(period)),
            captured: captured.into(),
            lineage: self.lineage,
            is_awake: false,
        };
        if effect.stacking.is_some_and(|rules| !self.join_stack(rules, &mut active)) {
            return Ok(None);
        }
        let receipt = self.pawn.new_receipt();
        active.serial = receipt.serial;
        self.pawn.schedule(active.ends.min(active.next_pulse));
        push_snugly(&mut self.pawn.effects, active);
        let at = self.pawn.effects.len() - 1;
        if self.pawn.check_tags(&effect.active_while, &effect.suspended_by).is_ok() {
            self.wake(at, effect);
            if effect.pulses_on_apply {
                self.pulse(at, effect);
                self.announce(effect, source);
            } else if effect.period.is_none() {
                effect.emits.iter().for_each(|tag| self.emit(tag, source));
            }
        }
        Ok(Some(receipt))
    }

    /// Every check, before anything changes. Captures from the target, and returns the duration.
    #[inline]
    fn admit(&self, effect: &Effect, captured: &mut Values) -> Result<Option<Ticks>, Refusal> {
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
    fn write_bases(&mut self, effect: &Effect, source: E, captured: &[(Input, f32)]) {
        let mut first = self.pawn.stats.len();
        let same_attribute = |a: &Modifier, b: &Modifier| a.attribute == b.attribute;
        for group in effect.modifiers.chunk_by(same_attribute) {
            let Some(slot) = self.pawn.slot(group[0].attribute.key()) else { continue };
            let mut totals = Totals::NEUTRAL;
            for modifier in group {
                if let Some(amount) = self.pawn.amount(self.defs, &modifier.amount, captured) {
                    totals.include(modifier.op, amount, 0, 0);
                }
            }
            self.pawn.stats[slot].base = totals.on(self.pawn.stats[slot].base);
            first = first.min(slot);
        }
        match effect.modifiers.len() {
            1 => self.recompute(first, Cause::Effect(source)),
            _ => self.recompute_from(first, Cause::Effect(source)),
        }
    }

    fn announce(&mut self, effect: &Effect, source: E) {
        self.cue(effect, CuePhase::Played);
        effect.emits.iter().for_each(|tag| self.emit(tag, source));
    }

    fn cue(&mut self, effect: &Effect, phase: CuePhase) {
        let cues = effect.cues.iter().map(|cue| Event::Cue {
            cue: cue.key(),
            phase,
            lineage: self.lineage,
        });
        self.pawn.outbox.extend(cues);
    }

    /// Starts or stops its cues, unless another stack of the effect keeps them going.
    fn loop_cues(&mut self, key: Key<Effect>, effect: &Effect, phase: CuePhase) {
        let plays = |other: &ActiveEffect<E>| other.is_awake && other.effect == key;
        if !effect.cues.is_empty() && !self.pawn.effects.iter().any(plays) {
            self.cue(effect, phase);
        }
    }

    fn pulse(&mut self, at: usize, effect: &Effect) {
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
                    if self.leads_stack(at, effect) {
                        self.announce(effect, source);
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
            self.spare_later_stacks(at);
            self.end_effect(at, Ending::Finished);
        }
        let next = self.pawn.effects.iter().map(|active| active.ends).min();
        self.pawn.schedule(next.unwrap_or(NEVER));
    }

    /// Ends the effects for which `doomed` holds, and counts them.
    pub(super) fn cancel_effects(
        &mut self,
        doomed: impl Fn(&ActiveEffect<E>, &Effect) -> bool,
    ) -> usize {
        let effects = &self.defs.effects;
        let goes = |active: &ActiveEffect<E>| {
            effects.get(active.effect).is_some_and(|it| doomed(active, it))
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
            self.withdraw(serial, key, effect);
        }
    }

    /// Suspends and wakes effects by the pawn's tags.
    pub(super) fn review_effects(&mut self) {
        let mut at = 0;
        while let Some(&ActiveEffect { serial, effect: key, is_awake, .. }) =
            self.pawn.effects.get(at)
        {
            if let Some(effect) = self.defs.effects.get(key) {
                let should_be =
                    self.pawn.check_tags(&effect.active_while, &effect.suspended_by).is_ok();
                if should_be && !is_awake {
                    self.wake(at, effect);
                } else if is_awake && !should_be {
                    self.pawn.effects[at].is_awake = false;
                    self.withdraw(serial, key, effect);
                }
            }
            at += 1;
        }
    }

    #[inline]
    fn wake(&mut self, at: usize, effect: &Effect) {
        let ActiveEffect { effect: key, source, .. } = self.pawn.effects[at];
        self.loop_cues(key, effect, CuePhase::Started);
        self.pawn.effects[at].is_awake = true;
        self.add_tags(&effect.grants_tags);
        for ability in &effect.grants_abilities {
            self.add_grant(Grant::by(&self.pawn.effects[at], ability.key()));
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
                push_snugly(
                    &mut self.pawn.terms,
                    Term {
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

    /// The inverse of [`wake`](Self::wake).
    #[inline]
    fn withdraw(&mut self, serial: Serial, key: Key<Effect>, effect: &Effect) {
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
