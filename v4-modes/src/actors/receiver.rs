//! One actor, and all that has been done to it.

use std::sync::Arc;

use v4_core::Tag;

use super::hook::Work;
use super::{ActorError, Hook, Progress, signal};
use crate::undo_log::{Requests, UndoLog};
use crate::{ActionError, ActorContext, ActorId, ActorRole, Entry, InitState, Wait};

pub(crate) struct Receiver<W> {
    pub role: ActorRole,
    /// Those that the host has sent.
    signals: Vec<Tag>,
    requests: Requests<W, ActorId>,
    /// Oldest first.
    hook_runs: Vec<HookRun<W>>,
}

/// One hook's work on this actor.
struct HookRun<W> {
    hook: Arc<Hook<W>>,
    entry: Entry,
    undo_log: UndoLog<W, ActorId>,
    /// Only init work gets past the first.
    state: InitState,
    failure: Option<Box<ActorError>>,
}

impl<W> HookRun<W> {
    fn progress(&self) -> Option<Progress<'_, W>> {
        let Work::Init(init) = &self.hook.work else { return None };
        let (owner, has_failed) = (&self.hook.origin.owner, self.failure.is_some());
        Some(Progress { owner, init, state: self.state, has_failed })
    }
}

impl<W: 'static> Receiver<W> {
    pub(super) fn new(actor: ActorId, role: ActorRole) -> Self {
        Receiver {
            role,
            signals: Vec::new(),
            requests: Requests::new(actor),
            hook_runs: Vec::new(),
        }
    }

    pub(crate) fn id(&self) -> ActorId {
        self.requests.at
    }

    pub(crate) fn progress(&self) -> impl Iterator<Item = Progress<'_, W>> {
        self.hook_runs.iter().filter_map(HookRun::progress)
    }

    pub(crate) fn waits(&self) -> Vec<Wait> {
        let waits_of = |it: Progress<'_, W>| -> Vec<_> {
            it.waits(self.progress(), self.role, |signal| self.has(signal)).collect()
        };
        let failures = self.hook_runs.iter().filter_map(|hook_run| hook_run.failure.as_ref());
        let failures = failures.map(|failure| Wait::Failed(failure.to_string()));
        self.progress().flat_map(waits_of).chain(failures).chain(self.requests.waits()).collect()
    }

    /// What `hook` has added here.
    pub(crate) fn describe(&self, hook: &Arc<Hook<W>>) -> impl Iterator<Item = String> {
        let hook_run = self.run_of(hook).map(|at| &self.hook_runs[at]);
        hook_run.into_iter().flat_map(|hook_run| hook_run.undo_log.describe(&self.requests))
    }

    pub(super) fn add_signal(&mut self, signal: &Tag) {
        if !self.signals.contains(signal) {
            self.signals.push(signal.clone());
        }
    }

    /// Does all the work that is due, and all that this makes due. Returns the first failure.
    pub(super) fn settle(
        &mut self,
        world: &mut W,
        hooks: &[Arc<Hook<W>>],
    ) -> Result<(), ActorError> {
        let (mut result, mut signals_seen) = (Ok(()), None);
        loop {
            let signals = self.progress().flat_map(|progress| progress.given()).count();
            if signals_seen.replace(signals) != Some(signals) {
                for hook in hooks {
                    if self.run_of(hook).is_none() {
                        result = result.and(self.start(world, hook));
                    }
                }
            } else if let Some((state, at)) = self.next_transition() {
                result = result.and(self.enter(world, at, state));
            } else {
                break;
            }
        }
        // Last, so that a signal which one feature hands over to another is never missed.
        for at in (0..self.hook_runs.len()).rev() {
            if matches!(&self.hook_runs[at].hook.work, Work::Handler { on, .. } if !self.has(on)) {
                self.undo(world, at);
            }
        }
        result
    }

    /// Begins the hook's work, unless that is a handler whose signal has not come.
    pub(super) fn start(&mut self, world: &mut W, hook: &Arc<Hook<W>>) -> Result<(), ActorError> {
        if matches!(&hook.work, Work::Handler { on, .. } if !self.has(on)) {
            return Ok(());
        }
        let (entry, undo_log, state) = (Entry::new(), UndoLog::new(), InitState::Spawned);
        self.hook_runs.push(HookRun { hook: hook.clone(), entry, undo_log, state, failure: None });
        self.enter(world, self.hook_runs.len() - 1, state)
    }

    pub(super) fn stop(&mut self, world: &mut W, hook: &Arc<Hook<W>>) {
        if let Some(at) = self.run_of(hook) {
            self.undo(world, at);
        }
    }

    pub(super) fn end(mut self, world: &mut W) {
        self.requests.forget_unplaced();
        (0..self.hook_runs.len()).rev().for_each(|at| self.undo(world, at));
    }

    /// `None` if that entry is gone.
    pub(crate) fn resume(
        &mut self,
        world: &mut W,
        entry: Entry,
        work: impl FnOnce(&mut ActorContext<'_, W>) -> Result<(), ActionError>,
    ) -> Option<Result<(), ActionError>> {
        let at = self.hook_runs.iter().position(|it| it.entry == entry && it.failure.is_none())?;
        Some(self.perform(world, at, work))
    }

    fn has(&self, signal: &Tag) -> bool {
        *signal == signal::ADDED
            || self.signals.contains(signal)
            || self.progress().flat_map(|progress| progress.given()).any(|given| given == signal)
    }

    /// Whoever is furthest behind goes first, and of those the oldest.
    fn next_transition(&self) -> Option<(InitState, usize)> {
        let can_go_on = |(at, hook_run): (usize, &HookRun<W>)| {
            let progress = hook_run.progress()?;
            let next = progress.next()?;
            let wait = progress.waits(self.progress(), self.role, |it| self.has(it)).next();
            wait.is_none().then_some((next, at))
        };
        self.hook_runs.iter().enumerate().filter_map(can_go_on).min()
    }

    fn enter(&mut self, world: &mut W, at: usize, state: InitState) -> Result<(), ActorError> {
        let hook = self.hook_runs[at].hook.clone();
        let entered = self.perform(world, at, |context| match &hook.work {
            Work::Handler { action, .. } => action.apply(context),
            Work::Init(init) => {
                let mut due = init.work.iter().filter(|(on, _)| *on == state);
                due.try_for_each(|(_, work)| work.apply(context))
            }
        });
        let Err(cause) = entered else {
            self.hook_runs[at].state = state;
            return Ok(());
        };
        let (owner, action) = (hook.origin.owner.clone(), hook.origin.action.clone());
        let error =
            ActorError::Failed { actor: self.id(), owner, action, cause: cause.to_string() };
        self.hook_runs[at].failure = Some(Box::new(error.clone()));
        Err(error)
    }

    /// Does `work` whole or not at all.
    fn perform(
        &mut self,
        world: &mut W,
        at: usize,
        work: impl FnOnce(&mut ActorContext<'_, W>) -> Result<(), ActionError>,
    ) -> Result<(), ActionError> {
        let (HookRun { hook, entry, undo_log, .. }, requests) =
            (&mut self.hook_runs[at], &mut self.requests);
        let (kept, origin, entry, role) = (undo_log.len(), &*hook.origin, *entry, self.role);
        let done = work(&mut ActorContext { world, requests, undo_log, origin, entry, role });
        done.inspect_err(|_| undo_log.undo(world, requests, kept))
    }

    fn undo(&mut self, world: &mut W, at: usize) {
        self.hook_runs.remove(at).undo_log.undo(world, &mut self.requests, 0);
    }

    fn run_of(&self, hook: &Arc<Hook<W>>) -> Option<usize> {
        self.hook_runs.iter().rposition(|hook_run| Arc::ptr_eq(&hook_run.hook, hook))
    }
}
