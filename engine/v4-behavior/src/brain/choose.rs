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
            self.score_option(layout, (option, running), scope, now, visit);
        }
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
                false => self.admits(node, &scope, now),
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
            let outcome = self.admits(own).then(|| self.enter(child));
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
                match (self.admits(own), self.brain.has_failed(own)) {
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
        if own.on & self.brain.events != 0 && self.admits(own) {
            self.interrupt(child, Reason::Outranked, child);
            return self.priority_from(node, child);
        }
        let outcome = self.update(child);
        self.priority_after(node, own, outcome)
    }

    /// Goes on after the running child has had this outcome.
    pub(super) fn priority_after(
        &mut self,
        node: &Flat,
        child: &Flat,
        outcome: Outcome,
    ) -> Outcome {
        if outcome != Outcome::Failure {
            return outcome;
        }
        let can_begin = self.admits(child);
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
            self.brain.set_failed(self.layout.node(option), false);
        }
        let best = self.best(index, None, 0.0);
        self.try_options(index, best)
    }

    /// Begins a candidate and, while those fail, the next best. Each option is tried once.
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
            self.brain.set_failed(node, true);
            best = self.best(index, None, 0.0);
        }
        for option in self.layout.children(index).map(|it| self.layout.node(it)) {
            if option.cooldown.is_some() || option.on != 0 {
                self.brain.set_failed(option, false);
            }
        }
        outcome
    }

    /// An option that has failed can be chosen again once it has scored nothing.
    fn forgive_options(&mut self, index: u16) {
        for option in self.layout.children(index) {
            let (node, mut scores) = (self.layout.node(option), false);
            if self.brain.has_failed(node) {
                let visit = &mut |candidate: Candidate| scores |= candidate.score > 0.0;
                self.brain.score_option(
                    self.layout,
                    (option, None),
                    &self.scope(),
                    self.now,
                    visit,
                );
                self.brain.set_failed(node, scores);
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
        self.brain.set_failed(self.layout.node(option), true);
        let best = self.best(index, None, 0.0);
        self.try_options(index, best)
    }
}
