//! Abilities that have started: each is a place in its list of steps, and so plain data.

use v4_core::{Key, Tag};

use super::Pawn;
use super::ability_state::Running;
use super::activation::CheckedActivation;
use super::active_effect::NEVER;
use super::ids::Serial;
use super::pawn_mut::{PawnMut, Queued};
use super::steps::Next;
use crate::dice::Stream;
use crate::{Ability, Activation, Definitions, Ending, EntityId, Event, Refusal, Step};

impl<E: EntityId> Pawn<E> {
    /// Whether an ability, or a combo that it began, has started and not yet ended.
    pub fn is_running(&self, ability: impl Into<Key<Ability>>) -> bool {
        self.running(ability).is_some()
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
        self.running.iter().find_map(|run| match &run.waits_in(defs)?.action {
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
        self.run_steps(
            ability,
            Running {
                serial,
                ability: key,
                root,
                step: 0,
                until,
                since: self.pawn.now,
                next_hit,
                hit_carry: 0,
                targets,
                values,
                held,
                lineage: self.lineage,
                revision: ability.revision,
            },
        );
    }

    /// Does the steps of `run`, which is off the pawn's list, up to its next wait or its end.
    fn run_steps(&mut self, ability: &Ability, mut run: Running<E>) {
        self.turn_to(ability, &run);
        loop {
            (run.since, run.until, run.next_hit, run.hit_carry) = (self.pawn.now, NEVER, NEVER, 0);
            let Some(step) = ability.steps.get(run.step) else { break };
            match self.begin_step(&mut run, step) {
                Ok(Next::Step) => run.step += 1,
                next => return self.go_on(ability, run, next),
            }
        }
        match ability.activation {
            Activation::Passive => self.wait(run),
            _ => self.finish(Some(ability), run, Ending::Finished),
        }
    }

    /// What is done from here on is the run's doing.
    fn turn_to(&mut self, ability: &Ability, run: &Running<E>) {
        self.lineage = run.lineage;
        self.stream = match (&ability.activation, self.stream) {
            (Activation::Manual, _) => Stream::Commanded,
            (_, Stream::Commanded) => Stream::Reactive { salt: run.serial },
            (_, reactive) => reactive,
        };
    }

    fn go_on(&mut self, ability: &Ability, mut run: Running<E>, next: Result<Next, Refusal>) {
        match next {
            Ok(Next::Step) => {
                run.step += 1;
                self.run_steps(ability, run);
            }
            Ok(Next::Wait) => self.wait(run),
            Ok(Next::Cancel) => self.finish(Some(ability), run, Ending::Cancelled),
            Err(refusal) => {
                self.refuse(refusal);
                self.finish(Some(ability), run, Ending::Cancelled);
            }
        }
    }

    fn wait(&mut self, run: Running<E>) {
        self.pawn.schedule(run.due());
        let at = self.pawn.running.partition_point(|older| older.serial < run.serial);
        self.pawn.running.insert(at, run);
    }

    pub(super) fn wake_abilities(&mut self) {
        let now = self.pawn.now;
        while let Some(at) = self.pawn.running.iter().position(|run| run.due() <= now) {
            let mut run = self.pawn.running.remove(at);
            let Some(ability) = self.defs.abilities.get(run.ability) else {
                self.finish(None, run, Ending::Cancelled);
                continue;
            };
            self.turn_to(ability, &run);
            let next = match ability.steps.get(run.step).map(|step| (step, &step.action)) {
                Some((_, Step::WaitFor { .. })) => {
                    self.finish(Some(ability), run, Ending::TimedOut);
                    continue;
                }
                Some((step, Step::Channel(channel))) if run.next_hit <= now => {
                    self.channel(&mut run, step, channel)
                }
                Some((step, Step::Custom(name))) => self.call_custom(&mut run, step, name),
                _ => Ok(Next::Step),
            };
            self.go_on(ability, run, next);
        }
        let next = self.pawn.running.iter().map(|run| run.due()).min();
        self.pawn.schedule(next.unwrap_or(NEVER));
    }

    /// Each run wakes once, even if its next step waits for the same event.
    pub(super) fn resume_waiting(&mut self, signal: &Queued<E>) {
        let defs = self.defs;
        let waits = |run: &&Running<E>| match run.waits_in(defs).map(|step| &step.action) {
            Some(Step::WaitFor { event, .. }) => signal.tag.is_within(event),
            _ => false,
        };
        for serial in Vec::from_iter(self.pawn.running.iter().filter(waits).map(|run| run.serial)) {
            // An earlier one may have interrupted it.
            let Some(at) = self.pawn.running.iter().position(|run| run.serial == serial) else {
                continue;
            };
            let Some(ability) = defs.abilities.get(self.pawn.running[at].ability) else { continue };
            let mut run = self.pawn.running.remove(at);
            if let Some(other) = signal.other.filter(|other| *other != self.pawn.id) {
                run.targets = vec![other];
            }
            signal.capture(defs, ability, &mut run.values);
            self.go_on(ability, run, Ok(Next::Step));
        }
    }

    /// Returns whether any run was cancelled.
    pub(super) fn cancel_runs(
        &mut self,
        should_cancel: impl Fn(&Running<E>, &Ability) -> bool,
    ) -> bool {
        self.end_runs_where(Ending::Cancelled, should_cancel)
    }

    /// Returns whether any run ended.
    pub(super) fn end_runs_where(
        &mut self,
        ending: Ending,
        goes: impl Fn(&Running<E>, &Ability) -> bool,
    ) -> bool {
        let abilities = &self.defs.abilities;
        let goes = |run: &Running<E>| abilities.get(run.ability).is_some_and(|it| goes(run, it));
        let before = self.pawn.running.len();
        while let Some(at) = self.pawn.running.iter().position(goes) {
            let run = self.pawn.running.remove(at);
            self.finish(abilities.get(run.ability), run, ending);
        }
        self.pawn.running.len() < before
    }

    pub(super) fn end_run(&mut self, serial: Serial, ending: Ending) {
        if let Some(at) = self.pawn.running.iter().position(|run| run.serial == serial) {
            let run = self.pawn.running.remove(at);
            self.finish(self.defs.abilities.get(run.ability), run, ending);
        }
    }

    /// A reload may have taken the run's `ability` away.
    fn finish(&mut self, ability: Option<&Ability>, run: Running<E>, ending: Ending) {
        if !run.held.is_empty() {
            self.cancel_effects(|active, _| run.held.contains(&active.serial));
        }
        if let Some(ability) = ability {
            self.remove_tags(&ability.grants_tags);
            // A passive that it kept from running can start now.
            self.is_dirty |= !ability.blocks.is_empty() || !ability.cancels.is_empty();
        }
        self.pawn.outbox.push(Event::AbilityEnded { ability: run.ability, ending });
    }
}
