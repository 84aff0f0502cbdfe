//! Choosing among a node's children: by their order, and by their scores.

use super::run::{Outcome, Runner};
use super::state::Brain;
use super::{Decision, Reason};
use crate::expression::Scope;
use crate::tree::{Flat, Layout};
use crate::{Host, NodeId, TargetId, Value};

/// An option of a utility, for one target.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub option: u16,
    pub target: Option<TargetId>,
    pub score: f32,
}

/// Targets whose ids differ by a multiple of 32 share a bit. With no target, it is every bit.
fn bit_of(target: Option<TargetId>) -> u32 {
    let bit = |id: u64| 1 << ((id ^ id >> 32) % 32);
    target.map_or(u32::MAX, |target| bit(target.into()))
}

impl Brain {
    /// Scores each option that could run and has not failed. `running` need only meet its `while`.
    pub(super) fn score_options<H: Host>(
        &self,
        layout: &Layout,
        (utility, running): (u16, Option<u16>),
        scope: &Scope<'_, H>,
        now: u32,
        visit: &mut dyn FnMut(Candidate),
    ) {
        for option in layout.children(utility).filter(|it| !self.has_failed(layout.node(*it))) {
            let failed =
                self.failed_targets(layout.node(option)).map_or(0, |at| self.counters[at].1);
            self.score_option(layout, (option, running), scope, now, &mut |candidate| {
                if failed & bit_of(candidate.target) == 0 {
                    visit(candidate);
                }
            });
        }
    }

    /// The index of the counter with a bit for each target that an option has failed on.
    fn failed_targets(&self, option: &Flat) -> Option<usize> {
        option.choice.as_ref().filter(|it| it.targets.is_some()).map(|it| it.failed_targets)
    }

    /// The bits of the targets for which an option could begin and scores above 0, failed or not.
    pub(super) fn scoring_targets<H: Host>(
        &self,
        layout: &Layout,
        option: u16,
        scope: &Scope<'_, H>,
        now: u32,
    ) -> u32 {
        let mut bits = 0;
        self.score_option(layout, (option, None), scope, now, &mut |candidate| {
            bits |= if candidate.score > 0.0 { bit_of(candidate.target) } else { 0 };
        });
        bits
    }

    /// Scores an option for each of its targets.
    fn score_option<H: Host>(
        &self,
        layout: &Layout,
        (option, running): (u16, Option<u16>),
        scope: &Scope<'_, H>,
        now: u32,
        visit: &mut dyn FnMut(Candidate),
    ) {
        let node = layout.node(option);
        let Some(choice) = node.choice.as_deref() else { return };
        let mut score = |candidate: Option<(usize, TargetId)>| {
            let scope = Scope { candidate, ..*scope };
            let is_own = |(variable, target): (usize, TargetId)| {
                self.variables[variable].1 == Value::Target(target)
            };
            let is_allowed = match running == Some(option) && candidate.is_none_or(is_own) {
                true => node.during.as_ref().is_none_or(|it| scope.holds(&it.expression)),
                false => self.admits(layout, option, &scope, now),
            };
            if is_allowed {
                let score = scope.value(&choice.score.expression).number();
                visit(Candidate { option, target: candidate.map(|(_, target)| target), score });
            }
        };
        match choice.targets {
            Some((list, variable)) => {
                scope.host.targets(scope.facts[list], &mut |target| score(Some((variable, target))))
            }
            None => score(None),
        }
    }

    /// Whether this is the option that runs, with the target that it has.
    pub(super) fn is_running(
        &self,
        layout: &Layout,
        running: Option<u16>,
        candidate: &Candidate,
    ) -> bool {
        let variable = layout.node(candidate.option).choice.as_ref().and_then(|it| it.targets);
        running == Some(candidate.option)
            && variable
                .is_none_or(|(_, variable)| self.variables[variable].1.target() == candidate.target)
    }
}

impl<H: Host> Runner<'_, H> {
    /// A branch that has failed does not interrupt again until its condition has been false, or it
    /// would in every step. One with a cooldown or an event waits for that instead.
    fn remember_failure(&mut self, child: &Flat, outcome: Outcome) {
        if child.is_gated {
            self.brain.set_failed(
                child,
                outcome == Outcome::Failure && child.cooldown.is_none() && child.on == 0,
            );
        }
    }

    /// Tries each child from `child` on, until one does not fail.
    pub(super) fn priority_from(&mut self, node: &Flat, mut child: u16) -> Outcome {
        while child < node.end {
            let own = self.layout.node(child);
            let outcome = self.admits(child).then(|| self.enter(child));
            self.remember_failure(own, outcome.unwrap_or(Outcome::Running));
            match outcome {
                Some(Outcome::Failure) | None => child = own.end,
                Some(outcome) => return outcome,
            }
        }
        Outcome::Failure
    }

    pub(super) fn update_priority(&mut self, index: u16, node: &Flat) -> Outcome {
        let (leaf, mut child) = (self.brain.leaf_under(index, node).unwrap_or(index), index + 1);
        let mut own = self.layout.node(child);
        while own.end <= leaf {
            if self.is_thinking && own.is_gated {
                match (self.admits(child), self.brain.has_failed(own)) {
                    (true, false) => {
                        self.interrupt(self.active_child(index, node), Reason::Outranked, child);
                        return self.priority_from(node, child);
                    }
                    (false, true) => self.brain.set_failed(own, false),
                    _ => {}
                }
            }
            (child, own) = (own.end, self.layout.node(own.end));
        }
        // Its own event begins it again.
        if own.on & self.brain.events != 0 && self.admits(child) {
            self.interrupt(child, Reason::Outranked, child);
            return self.priority_from(node, child);
        }
        let outcome = self.update(child);
        self.priority_after(node, child, outcome)
    }

    /// Goes on after the running child has had this outcome.
    pub(super) fn priority_after(&mut self, node: &Flat, child: u16, outcome: Outcome) -> Outcome {
        if outcome != Outcome::Failure {
            return outcome;
        }
        let (can_begin, child) = (self.admits(child), self.layout.node(child));
        self.remember_failure(child, if can_begin { Outcome::Failure } else { Outcome::Running });
        self.priority_from(node, child.end)
    }

    /// The candidate with the highest score above 0. The one that runs gets its inertia.
    fn best(&mut self, utility: u16, running: Option<u16>, inertia: f32) -> Option<Candidate> {
        let (brain, layout, trace) = (&*self.brain, self.layout, &mut self.trace);
        let mut best: Option<Candidate> = None;
        let scope = brain.scope(self.tree, &*self.host, self.now);
        brain.score_options(layout, (utility, running), &scope, self.now, &mut |mut candidate| {
            if let Some(trace) = trace {
                let Candidate { option, target, score } = candidate;
                trace.push(Decision::Scored { option: NodeId(option), target, score });
            }
            if brain.is_running(layout, running, &candidate) {
                candidate.score *= 1.0 + inertia;
            }
            if candidate.score > best.map_or(0.0, |best| best.score) {
                best = Some(candidate);
            }
        });
        best
    }

    pub(super) fn enter_utility(&mut self, index: u16) -> Outcome {
        for option in self.layout.children(index) {
            let node = self.layout.node(option);
            self.brain.set_failed(node, false);
            if let Some(at) = self.brain.failed_targets(node).filter(|_| node.cooldown.is_none()) {
                self.brain.counters[at].1 = 0;
            }
        }
        self.forgive_options(index);
        let best = self.best(index, None, 0.0);
        self.try_options(index, best)
    }

    /// Begins a candidate and, while those fail, the next best. Each is tried once.
    fn try_options(&mut self, index: u16, mut best: Option<Candidate>) -> Outcome {
        let mut outcome = Outcome::Failure;
        while let Some(Candidate { option, target, .. }) = best {
            let node = self.layout.node(option);
            if let Some((_, variable)) = node.choice.as_ref().and_then(|it| it.targets) {
                self.assign(variable, target.into());
            }
            outcome = self.enter(option);
            if outcome != Outcome::Failure {
                break;
            }
            self.fail_option(node, target);
            best = self.best(index, None, 0.0);
        }
        for option in self.layout.children(index).map(|it| self.layout.node(it)) {
            if option.cooldown.is_some() || option.on != 0 {
                self.brain.set_failed(option, false);
            }
        }
        outcome
    }

    fn fail_option(&mut self, option: &Flat, target: Option<TargetId>) {
        match self.brain.failed_targets(option) {
            Some(at) => self.brain.counters[at].1 |= bit_of(target),
            None => self.brain.set_failed(option, true),
        }
    }

    /// An option or a target that has failed can be chosen again once it has scored nothing. With a
    /// cooldown, the targets are tried again once all have failed.
    fn forgive_options(&mut self, index: u16) {
        for option in self.layout.children(index) {
            let node = self.layout.node(option);
            let failed =
                self.brain.failed_targets(node).filter(|at| self.brain.counters[*at].1 != 0);
            if failed.is_none() && !self.brain.has_failed(node)
                || self.brain.cooling(node, self.now) > 0
            {
                continue;
            }
            let scoring = self.brain.scoring_targets(self.layout, option, &self.scope(), self.now);
            match failed.map(|at| &mut self.brain.counters[at].1) {
                Some(failed) if node.cooldown.is_some() && scoring & !*failed == 0 => *failed = 0,
                Some(failed) => *failed &= scoring,
                None => self.brain.set_failed(node, scoring != 0),
            }
        }
    }

    pub(super) fn update_utility(&mut self, index: u16, node: &Flat, inertia: f32) -> Outcome {
        let running = self.active_child(index, node);
        if self.is_thinking && inertia.is_finite() {
            self.forgive_options(index);
            let best = self.best(index, Some(running), inertia);
            if !best.is_some_and(|best| self.brain.is_running(self.layout, Some(running), &best)) {
                self.interrupt(running, Reason::Outscored, best.map_or(index, |best| best.option));
                return self.try_options(index, best);
            }
        }
        let outcome = self.update(running);
        self.utility_after(index, running, outcome)
    }

    /// Goes on after the running option has had this outcome.
    pub(super) fn utility_after(&mut self, index: u16, option: u16, outcome: Outcome) -> Outcome {
        if outcome != Outcome::Failure {
            return outcome;
        }
        let node = self.layout.node(option);
        let variable = node.choice.as_ref().and_then(|it| it.targets).map(|(_, variable)| variable);
        self.fail_option(node, variable.and_then(|it| self.brain.variables[it].1.target()));
        let best = self.best(index, None, 0.0);
        self.try_options(index, best)
    }
}
