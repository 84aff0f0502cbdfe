//! Abilities that have started: each is a place in its list of steps, and so plain data.

use v4_core::{Key, Name, Seconds, Tag};

use super::ability_state::Running;
use super::activation::CheckedActivation;
use super::active_effect::NEVER;
use super::ids::Serial;
use super::interval::next_beat;
use super::pawn_mut::PawnMut;
use super::{Pawn, Receipt};
use crate::formula::Values;
use crate::{
    Ability, Activation, Call, Channel, CuePhase, Definitions, Delivery, Effect, Ending, EntityId,
    Event, Formula, Refusal, Step,
};

impl<E: EntityId> Pawn<E> {
    /// Whether an ability, or a combo that it began, has started and not yet ended.
    pub fn is_running(&self, ability: impl Into<Key<Ability>>) -> bool {
        let key = ability.into();
        self.running.iter().any(|run| run.ability == key || run.root == key)
    }

    /// Cuts a running ability short, and returns whether it was running. Nothing is refunded.
    /// A buffered activation of it is dropped too.
    pub fn cancel(&mut self, definitions: &Definitions, ability: impl Into<Key<Ability>>) -> bool {
        let key = ability.into();
        self.buffered.take_if(|buffered| buffered.ability == key);
        self.mutate(definitions, |this| {
            this.cancel_runs(|run, _| run.ability == key || run.root == key)
        })
    }

    /// The run that activating `pressed` would carry on, and the ability that comes next.
    pub(super) fn open_combo(
        &self,
        defs: &Definitions,
        pressed: Key<Ability>,
    ) -> Option<(&Running<E>, Key<Ability>)> {
        self.running.iter().find_map(|run| match run.waits_in(defs)? {
            Step::Combo { next, .. } if [run.root, run.ability, next.key()].contains(&pressed) => {
                Some((run, next.key()))
            }
            _ => None,
        })
    }

    /// A run that has lost its grant or its cell, or that another source's tag now blocks.
    pub(super) fn first_blocked_run(&self, defs: &Definitions) -> Option<Serial> {
        let is_barred = |run: &&Running<E>| {
            let Some(ability) = defs.abilities.get(run.ability) else { return true };
            let own = |tag: &Tag| {
                let held =
                    self.effects.iter().filter(|it| it.is_awake && run.held.contains(&it.serial));
                let held = held
                    .filter_map(|it| defs.effects.get(it.effect))
                    .flat_map(|it| &it.grants_tags);
                ability.grants_tags.iter().chain(held).filter(|own| *own == tag).count() as u32
            };
            let blocks = |tag: &Tag| {
                ability.blocked_by.iter().any(|kind| tag.is_within(kind))
                    && self.tags.count(tag) > own(tag)
            };
            !self.abilities().any(|granted| granted == run.root)
                || self.check_cell(ability.cell).is_err()
                || self.tags.iter().any(blocks)
                || (ability.activation == Activation::Passive
                    && !self.tags.has_all(&ability.requires))
        };
        self.running.iter().find(is_barred).map(|run| run.serial)
    }
}

impl<'a, E: EntityId> PawnMut<'_, 'a, E> {
    pub(super) fn start_run(&mut self, approved: CheckedActivation<'a>, targets: Vec<E>) {
        let CheckedActivation { key, ability, root, values, .. } = approved;
        let serial = self.pawn.new_receipt().serial;
        self.pawn.outbox.push(Event::AbilityStarted(key));
        self.add_tags(&ability.grants_tags);
        let (until, next_hit, held) = (NEVER, NEVER, Vec::new());
        self.run_steps(Running {
            serial,
            ability: key,
            root,
            step: 0,
            until,
            next_hit,
            hit_carry: 0,
            targets,
            values,
            held,
            lineage: self.lineage,
            revision: ability.revision,
        });
    }

    /// Does the steps of `run`, which is off the pawn's list, up to its next wait or its end.
    fn run_steps(&mut self, mut run: Running<E>) {
        (run.until, run.next_hit, run.hit_carry) = (NEVER, NEVER, 0);
        self.lineage = run.lineage;
        while let Some(step) = run.waits_in(self.defs) {
            match step {
                Step::Hit(effect) => self.hit(&run, effect),
                Step::Gain(effect) => drop(self.gain(&run, effect)),
                Step::Hold(effect) => {
                    let receipt = self.gain(&run, effect);
                    run.held.extend(receipt.map(|receipt| receipt.serial));
                }
                Step::Cue(cue) => self.pawn.outbox.push(Event::Cue {
                    cue: cue.key(),
                    phase: CuePhase::Played,
                    lineage: run.lineage,
                }),
                Step::Emit(tag) => self.emit(tag, self.pawn.id),
                Step::Reset(ability) => self.pawn.reset_cooldown(ability),
                Step::Refund { ability, seconds } => match self.work_out(&run, seconds) {
                    Ok(seconds) => self.pawn.refund_cooldown(self.defs, ability, Seconds(seconds)),
                    Err(refusal) => self.pawn.outbox.push(Event::Refused(Box::new(refusal))),
                },
                Step::Wait(time) | Step::Combo { window: time, .. } if time.0 <= 0.0 => {}
                Step::Wait(time) | Step::Combo { window: time, .. } => {
                    return self.wait(run, Some(*time));
                }
                Step::WaitFor { timeout, .. } => return self.wait(run, *timeout),
                Step::Channel(channel) => {
                    (run.next_hit, run.hit_carry) =
                        next_beat(self.defs.rate, channel.every, self.pawn.now, 0);
                    return self.wait(run, channel.lasts);
                }
            }
            run.step += 1;
        }
        match self.defs.abilities.get(run.ability) {
            Some(Ability { activation: Activation::Passive, .. }) => self.wait(run, None),
            _ => self.finish(run, Ending::Finished),
        }
    }

    fn wait(&mut self, mut run: Running<E>, time: Option<Seconds>) {
        if let Some(time) = time {
            run.until = self.pawn.now + self.defs.rate.ticks(time);
        }
        self.pawn.schedule(run.until.min(run.next_hit));
        let at = self.pawn.running.partition_point(|older| older.serial < run.serial);
        self.pawn.running.insert(at, run);
    }

    fn next_step(&mut self, mut run: Running<E>) {
        run.step += 1;
        self.run_steps(run);
    }

    pub(super) fn wake_abilities(&mut self) {
        let now = self.pawn.now;
        while let Some(at) =
            self.pawn.running.iter().position(|run| run.until.min(run.next_hit) <= now)
        {
            let mut run = self.pawn.running.remove(at);
            self.lineage = run.lineage;
            match run.waits_in(self.defs) {
                Some(Step::WaitFor { .. }) => self.finish(run, Ending::TimedOut),
                Some(Step::Channel(channel)) if run.next_hit <= now => {
                    (run.next_hit, run.hit_carry) =
                        next_beat(self.defs.rate, channel.every, now, run.hit_carry);
                    match self.channel(&run, channel) {
                        Ok(()) => self.wait(run, None),
                        Err(_) => self.finish(run, Ending::Cancelled),
                    }
                }
                _ => self.next_step(run),
            }
        }
        let next = self.pawn.running.iter().map(|run| run.until.min(run.next_hit)).min();
        self.pawn.schedule(next.unwrap_or(NEVER));
    }

    /// Each run wakes once, even if its next step waits for the same event.
    pub(super) fn resume_waiting(&mut self, happened: &Tag, from: E) {
        let defs = self.defs;
        let waits = |run: &mut Running<E>| matches!(run.waits_in(defs), Some(Step::WaitFor { event, .. }) if happened.is_within(event));
        for mut run in self.pawn.running.extract_if(.., waits).collect::<Vec<_>>() {
            if from != self.pawn.id {
                run.targets = vec![from];
            }
            self.next_step(run);
        }
    }

    fn channel(&mut self, run: &Running<E>, channel: &Channel) -> Result<(), Refusal> {
        let ability = Call::from(run.ability).find(&self.defs.abilities)?;
        let captured = self.pawn.capture(&ability.inputs, &run.values)?;
        self.pay(self.pawn.check_costs(self.defs, &channel.cost, &captured)?);
        self.hit(run, &channel.hit);
        Ok(())
    }

    fn work_out(&self, run: &Running<E>, formula: &Formula) -> Result<f32, Refusal> {
        let ability = Call::from(run.ability).find(&self.defs.abilities)?;
        let captured = self.pawn.capture(&ability.inputs, &run.values)?;
        self.pawn.amount(self.defs, formula, &captured).ok_or(Refusal::NotANumber)
    }

    fn load(&self, run: &Running<E>, name: &Name<Effect>) -> Result<(&'a Effect, Values), Refusal> {
        let effect = Call::from(name).find(&self.defs.effects)?;
        Ok((effect, self.pawn.capture(&effect.inputs, &run.values)?))
    }

    fn hit(&mut self, run: &Running<E>, name: &Name<Effect>) {
        let (effect, source, depth) = (name.key(), self.pawn.id, self.depth);
        match self.load(run, name) {
            Ok((_, captured)) => self.outgoing.extend(run.targets.iter().map(|&target| Delivery {
                effect,
                source,
                target,
                captured: captured.clone(),
                depth,
            })),
            Err(refusal) => self.pawn.outbox.push(Event::Refused(Box::new(refusal))),
        }
    }

    fn gain(&mut self, run: &Running<E>, name: &Name<Effect>) -> Option<Receipt<E>> {
        let loaded = self.load(run, name);
        let landed = loaded.and_then(|(effect, captured)| {
            self.apply_incoming(name.key(), effect, self.pawn.id, captured)
        });
        landed.map_err(|refusal| self.pawn.outbox.push(Event::Refused(Box::new(refusal)))).ok()?
    }

    /// Returns whether any run was cancelled.
    pub(super) fn cancel_runs(
        &mut self,
        should_cancel: impl Fn(&Running<E>, &Ability) -> bool,
    ) -> bool {
        let abilities = &self.defs.abilities;
        let goes =
            |run: &Running<E>| abilities.get(run.ability).is_some_and(|it| should_cancel(run, it));
        let before = self.pawn.running.len();
        while let Some(at) = self.pawn.running.iter().position(goes) {
            let run = self.pawn.running.remove(at);
            self.finish(run, Ending::Cancelled);
        }
        self.pawn.running.len() < before
    }

    pub(super) fn end_run(&mut self, serial: Serial, ending: Ending) {
        if let Some(at) = self.pawn.running.iter().position(|run| run.serial == serial) {
            let run = self.pawn.running.remove(at);
            self.finish(run, ending);
        }
    }

    fn finish(&mut self, run: Running<E>, ending: Ending) {
        if !run.held.is_empty() {
            self.cancel_effects(|active, _| run.held.contains(&active.serial));
        }
        if let Some(ability) = self.defs.abilities.get(run.ability) {
            self.remove_tags(&ability.grants_tags);
            // A passive that it kept from running can start now.
            self.is_dirty |= !ability.blocks.is_empty() || !ability.cancels.is_empty();
        }
        self.pawn.outbox.push(Event::AbilityEnded { ability: run.ability, ending });
    }
}
