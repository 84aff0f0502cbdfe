//! Carrying out one step of an ability.

use std::borrow::Cow;

use v4_core::{Key, Name, Seconds, Tick, Ticks};

use super::Receipt;
use super::ability_state::Running;
use super::active_effect::NEVER;
use super::interval::{next_beat, span_of_beats};
use super::pawn_mut::PawnMut;
use crate::cause::nothing;
use crate::custom_step::{CustomStep, Request, StepContext, StepStatus};
use crate::formula::{AMOUNT, Input, Origin, Values};
use crate::values::{input_named, lookup, set_value};
use crate::{
    AbilityStep, Call, Cause, Channel, CuePhase, Effect, EntityId, Event, Launch, LaunchKind,
    Refusal, Step, Time,
};

/// Where a run goes from a step.
pub(super) enum Next {
    Step,
    /// It stays in the step, until the ticks that it holds or a signal.
    Wait,
    Cancel,
}

impl<E: EntityId> PawnMut<'_, '_, E> {
    /// Does a step as the run comes to it. An error cancels the run.
    pub(super) fn begin_step(
        &mut self,
        run: &mut Running<E>,
        step: &AbilityStep,
    ) -> Result<Next, Refusal> {
        if !self.is_taken(run, step)? {
            return Ok(Next::Step);
        }
        let values = self.values_of(run, step)?;
        let cause = || {
            let amount = lookup(&values, (Origin::Caller, AMOUNT)).unwrap_or(0.0);
            Cause::new(self.pawn.id, nothing(), run.ability).with_amount(amount)
        };
        match &step.action {
            Step::Hit(effect) => self.send(run, effect.into(), &values),
            Step::Gain(effect) => drop(self.gain(run, effect.into(), &values)),
            Step::Hold(effect) => {
                let receipt = self.gain(run, effect.into(), &values);
                run.held.extend(receipt.map(|receipt| receipt.serial));
            }
            Step::Cue(cue) => {
                let (phase, lineage, cause) = (CuePhase::Played, run.lineage, cause());
                self.pawn.outbox.push(Event::Cue { cue: cue.key(), phase, lineage, cause });
            }
            Step::Emit(tag) => self.emit(tag, cause()),
            Step::Reset(ability) => self.pawn.reset_cooldown(ability),
            Step::Refund { ability, seconds } => {
                match self.pawn.own_amount(self.defs, seconds, &values) {
                    Ok(seconds) => self.pawn.refund_cooldown(self.defs, ability, Seconds(seconds)),
                    Err(refusal) => self.refuse(refusal),
                }
            }
            Step::Launch { kind, hit } => self.launch(run, kind.key(), hit, &values)?,
            Step::Wait(time) | Step::Combo { window: time, .. } => {
                let until = self.deadline(Some(time), &values)?;
                if until > self.pawn.now {
                    run.until = until;
                    return Ok(Next::Wait);
                }
            }
            Step::WaitFor { timeout, .. } => {
                run.until = self.deadline(timeout.as_ref(), &values)?;
                return Ok(Next::Wait);
            }
            Step::Channel(channel) => {
                let (every, rate) = (self.seconds(&channel.every, &values)?, self.defs.rate);
                let lasts =
                    channel.lasts.as_ref().map(|lasts| self.seconds(lasts, &values)).transpose()?;
                run.until = lasts.map_or(NEVER, |lasts| {
                    self.pawn.now + span_of_beats(rate, lasts, &channel.every)
                });
                self.schedule_hit(run, every)?;
                return Ok(Next::Wait);
            }
            Step::Custom(name) => {
                let outputs =
                    self.defs.custom_steps.get(name).into_iter().flat_map(|it| &it.outputs);
                outputs.for_each(|output| set_value(&mut run.values, input_named(*output), 0.0));
                return self.call_custom(run, step, name);
            }
        }
        Ok(Next::Step)
    }

    fn is_taken(&mut self, run: &Running<E>, step: &AbilityStep) -> Result<bool, Refusal> {
        let of = |formula| self.pawn.own_amount(self.defs, formula, &run.values);
        if step.condition.as_ref().map(of).transpose()? == Some(0.0) {
            return Ok(false);
        }
        Ok(step.chance.as_ref().map(of).transpose()?.is_none_or(|chance| self.roll(chance)))
    }

    fn own_values(&self, run: &Running<E>, step: &AbilityStep) -> Result<Values, Refusal> {
        let values = step.with.iter().map(|(name, formula)| {
            Ok((input_named(name.key()), self.pawn.own_amount(self.defs, formula, &run.values)?))
        });
        values.collect()
    }

    /// The step's own values, before those of the run.
    #[inline]
    fn values_of<'r>(
        &self,
        run: &'r Running<E>,
        step: &AbilityStep,
    ) -> Result<Cow<'r, [(Input, f32)]>, Refusal> {
        if step.with.is_empty() {
            return Ok(Cow::Borrowed(&run.values));
        }
        let mut values = self.own_values(run, step)?;
        values.extend_from_slice(&run.values);
        Ok(Cow::Owned(values))
    }

    fn seconds(&self, time: &Time, values: &[(Input, f32)]) -> Result<Seconds, Refusal> {
        self.pawn.own_amount(self.defs, &time.0, values).map(Seconds)
    }

    fn deadline(&self, time: Option<&Time>, values: &[(Input, f32)]) -> Result<Tick, Refusal> {
        let time = time.map(|time| self.seconds(time, values)).transpose()?;
        Ok(time.map_or(NEVER, |time| self.pawn.now + self.defs.rate.ticks(time)))
    }

    fn schedule_hit(&self, run: &mut Running<E>, every: Seconds) -> Result<(), Refusal> {
        if every.0 <= 0.0 {
            return Err(Refusal::NotANumber);
        }
        (run.next_hit, run.hit_carry) =
            next_beat(self.defs.rate, every, self.pawn.now, run.hit_carry);
        Ok(())
    }

    /// Pays for one hit of a channel, and sends it.
    pub(super) fn channel(
        &mut self,
        run: &mut Running<E>,
        step: &AbilityStep,
        channel: &Channel,
    ) -> Result<Next, Refusal> {
        let values = self.values_of(run, step)?;
        let Ok(price) = self.pawn.check_costs(self.defs, &channel.cost, &values) else {
            return Ok(Next::Cancel);
        };
        self.pay(run.ability, price);
        self.send(run, (&channel.hit).into(), &values);
        let every = self.seconds(&channel.every, &values)?;
        self.schedule_hit(run, every).map(|()| Next::Wait)
    }

    pub(super) fn call_custom(
        &mut self,
        run: &mut Running<E>,
        step: &AbilityStep,
        name: &Name<CustomStep>,
    ) -> Result<Next, Refusal> {
        let custom = Call::from(name).find(&self.defs.custom_steps)?;
        let (given, pawn) = (self.own_values(run, step)?, &*self.pawn);
        let mut context = StepContext {
            attributes: &|attribute| pawn.get(attribute),
            tags: &pawn.tags,
            given: &given,
            values: &mut run.values,
            elapsed: pawn.now.since(run.since),
            rate: self.defs.rate,
            requests: Vec::new(),
        };
        let status = (custom.function)(&mut context);
        for request in context.requests {
            let values = [&given[..], &run.values].concat();
            match request {
                Request::Hit(effect) => self.send(run, effect.cast().into(), &values),
                Request::Gain(effect) => drop(self.gain(run, effect.cast().into(), &values)),
            }
        }
        run.next_hit = self.pawn.now + Ticks::ONE;
        Ok(match status {
            StepStatus::Running => Next::Wait,
            StepStatus::Done => Next::Step,
            StepStatus::Failed => Next::Cancel,
        })
    }

    fn send(&mut self, run: &Running<E>, effect: Call<'_, Effect>, values: &[(Input, f32)]) {
        match effect.find(&self.defs.effects).and_then(|found| self.pawn.capture(found, values)) {
            Ok(mut captured) => {
                for (left, &target) in (0..run.targets.len()).rev().zip(&run.targets) {
                    let captured =
                        if left == 0 { std::mem::take(&mut captured) } else { captured.clone() };
                    let delivery = self.address(effect.key, Some(run.ability), target, captured);
                    self.outgoing.push(delivery);
                }
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    fn gain(
        &mut self,
        run: &Running<E>,
        effect: Call<'_, Effect>,
        values: &[(Input, f32)],
    ) -> Option<Receipt<E>> {
        let cause = Cause::new(self.pawn.id, effect.key, run.ability);
        let landed = effect.find(&self.defs.effects).and_then(|effect| {
            self.apply_incoming(effect, cause, self.pawn.capture(effect, values)?.into())
        });
        landed.map_err(|refusal| self.refuse(refusal)).ok()?
    }

    fn launch(
        &mut self,
        run: &Running<E>,
        kind: Key<LaunchKind>,
        effects: &[Name<Effect>],
        values: &[(Input, f32)],
    ) -> Result<(), Refusal> {
        let source = self.pawn.id;
        let effects = effects.iter().enumerate().map(|(at, name)| {
            let captured = self.pawn.capture(Call::from(name).find(&self.defs.effects)?, values)?;
            let mut delivery = self.address(name.key(), Some(run.ability), source, captured);
            delivery.salt = crate::dice::mix(delivery.salt ^ at as u64, run.step as u64);
            Ok(delivery)
        });
        let launch = Launch {
            kind,
            source,
            ability: run.ability,
            targets: run.targets.clone(),
            values: values.into(),
            effects: effects.collect::<Result<_, Refusal>>()?,
        };
        self.pawn.outbox.push(Event::Launched(Box::new(launch)));
        Ok(())
    }
}
