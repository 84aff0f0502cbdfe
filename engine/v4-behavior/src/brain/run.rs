//! One step of a brain: down the active branch, and into or out of nodes.
//!
//! Only the running leaves are stored. Which child of a group is active follows from them, since a
//! node's descendants are the indices from its own up to its `end`.

use v4_core::{Printable, Seconds, Tick};

use super::state::{Brain, Left, NEVER, NONE};
use super::{Decision, Reason, Runaway};
use crate::expression::{Scope, Source};
use crate::tree::{Body, Exit, Flat, Layout, Repeat};
use crate::{Host, NodeId, Status, Tree, Until};

/// Repeats and transitions in one step, beyond which the brain is looping without waiting.
const MAX_LAPS: u32 = 256;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outcome {
    Running,
    Success,
    Failure,
}

pub(super) struct Runner<'a, H: Host> {
    pub brain: &'a mut Brain,
    pub tree: &'a Tree<H::Task, H::Fact>,
    pub layout: &'a Layout,
    pub host: &'a mut H,
    pub trace: Option<&'a mut Vec<Decision>>,
    /// The brain's age.
    pub now: u32,
    /// Whether this step looks at the conditions that could interrupt.
    pub is_thinking: bool,
    /// Whether it has changed the blackboard.
    pub is_dirty: bool,
    /// The first timeout of a node that is running.
    deadline: u32,
    laps: u32,
}

impl Brain {
    pub(super) fn scope<'a, H: Host>(
        &'a self,
        tree: &'a Tree<H::Task, H::Fact>,
        host: &'a H,
        now: u32,
    ) -> Scope<'a, H> {
        let seed = u64::from(self.seed) << 32 | u64::from(now);
        Scope { host, facts: &tree.facts, variables: &self.variables, candidate: None, seed }
    }

    /// The first leaf that is running under a node.
    #[inline]
    pub(super) fn leaf_under(&self, index: u16, node: &Flat) -> Option<u16> {
        let mut leaves = node.tracks.clone().map(|track| self.tracks[usize::from(track)].node);
        leaves.find(|leaf| (index..node.end).contains(leaf))
    }

    #[inline]
    pub(super) fn has_failed(&self, node: &Flat) -> bool {
        self.counters[node.bit as usize / 32].1 >> (node.bit % 32) & 1 == 1
    }

    #[inline]
    pub(super) fn set_failed(&mut self, node: &Flat, has_failed: bool) {
        let (bits, bit) = (&mut self.counters[node.bit as usize / 32].1, node.bit % 32);
        *bits = *bits & !(1 << bit) | u32::from(has_failed) << bit;
    }

    /// The ticks until a node's cooldown is over.
    #[inline]
    pub(super) fn cooling(&self, node: &Flat, now: u32) -> u32 {
        node.cooldown.as_ref().map_or(0, |cooldown| self.counters[cooldown.0].1.saturating_sub(now))
    }

    /// The first transition of a state that can be taken: while it runs, or after it has ended.
    pub(super) fn exit<H: Host>(
        &self,
        layout: &Layout,
        scope: &Scope<'_, H>,
        state: u16,
        outcome: Outcome,
        now: u32,
    ) -> Option<u16> {
        let is_due = |exit: &&Exit| {
            let is_time = match (exit.after, outcome) {
                (Some(_), Outcome::Running) => false,
                (Some(after), _) => after.matches(outcome == Outcome::Success),
                // A condition that goes on holding would restart its own state in every step.
                (None, _) => exit.to != state || exit.on != 0,
            };
            is_time
                && exit.on & !self.events == 0
                && exit.condition.as_ref().is_none_or(|it| scope.holds(&it.expression))
                && self.admits(layout, exit.to, scope, now)
        };
        layout.node(state).exits.iter().find(is_due).map(|exit| exit.to)
    }

    /// Each brain has its own ticks to think on, so that they do not all think in one.
    #[inline]
    pub(super) fn thought_after(&self, now: u32, think: u32) -> u32 {
        now.saturating_add(if think == 1 { 1 } else { think - now.wrapping_add(self.seed) % think })
    }

    /// Whether a node can begin.
    #[inline]
    pub(super) fn admits<H: Host>(
        &self,
        layout: &Layout,
        index: u16,
        scope: &Scope<'_, H>,
        now: u32,
    ) -> bool {
        let node = layout.node(index);
        !node.is_gated
            || node.on & !self.events == 0
                && self.cooling(node, now) == 0
                && node.condition.as_ref().is_none_or(|it| scope.holds(&it.expression))
                && node.during.as_ref().is_none_or(|it| scope.holds(&it.expression))
                && (!node.opens_by_children || self.admits_a_child(layout, index, scope, now))
    }

    fn admits_a_child<H: Host>(
        &self,
        layout: &Layout,
        index: u16,
        scope: &Scope<'_, H>,
        now: u32,
    ) -> bool {
        match layout.node(index).body {
            Body::Priority => {
                layout.children(index).any(|child| self.admits(layout, child, scope, now))
            }
            Body::Utility(_) => layout
                .children(index)
                .any(|option| self.scoring_targets(layout, option, scope, now) != 0),
            _ => self.admits(layout, index + 1, scope, now),
        }
    }
}

impl<'a, H: Host> Runner<'a, H> {
    #[inline]
    pub(super) fn new(
        brain: &'a mut Brain,
        tree: &'a Tree<H::Task, H::Fact>,
        host: &'a mut H,
        now: Tick,
        trace: Option<&'a mut Vec<Decision>>,
    ) -> Self {
        let (now, layout) = (brain.age(now), &tree.layout);
        let mut runner = Runner {
            brain,
            tree,
            layout,
            host,
            trace,
            now,
            is_thinking: false,
            is_dirty: false,
            deadline: NEVER,
            laps: 0,
        };
        if runner.brain.tree != layout.hash {
            runner.reload();
        }
        runner
    }

    #[inline(never)]
    pub(super) fn step(mut self) -> Result<(), Runaway> {
        if self.brain.runaway != NONE {
            (self.brain.wake, self.brain.events) = (NEVER, 0);
            return Ok(());
        }
        self.is_thinking = self.now >= self.brain.next_thought;
        let is_running = self.brain.leaf_under(0, self.layout.node(0)).is_some()
            && self.update(0) == Outcome::Running;
        self.finish(is_running)
    }

    /// Goes on from a quick step whose task has ended: up from its leaf, until some node goes on.
    #[inline(never)]
    pub(super) fn step_after(mut self, task: usize, ending: Status) -> Result<(), Runaway> {
        let (layout, mut child) = (self.layout, self.brain.tracks[0].node);
        let outcome = self.end_task(0, task, ending);
        let mut outcome = self.go_on(child, layout.node(child), outcome);
        while outcome != Outcome::Running && child > 0 {
            let (own, index) = (layout.node(child), layout.node(child).parent);
            let node = layout.node(index);
            outcome = match node.body {
                Body::Priority => self.priority_after(node, child, outcome),
                Body::Utility(_) => self.utility_after(index, child, outcome),
                Body::States => self.states(index, child, outcome),
                _ => self.sequence(node, own.end, outcome),
            };
            if outcome != Outcome::Running {
                outcome = self.go_on(index, node, outcome);
            }
            child = index;
        }
        self.finish(outcome == Outcome::Running)
    }

    /// Begins the root again if it has ended, and works out when the brain must next wake.
    #[inline]
    fn finish(mut self, is_running: bool) -> Result<(), Runaway> {
        let is_running = is_running || self.try_enter(0) == Outcome::Running;
        self.brain.events = 0;
        if self.brain.runaway != NONE {
            self.stop_tasks(0, Reason::Stopped);
            self.brain.wake = NEVER;
            let runaway = Runaway { node: self.layout.path(self.brain.runaway) };
            tracing::warn!("{}", Printable(&runaway.to_string()));
            return Err(runaway);
        }
        self.sleep(is_running);
        Ok(())
    }

    pub(super) fn restart(mut self) {
        if self.brain.leaf_under(0, self.layout.node(0)).is_some() {
            self.interrupt(0, Reason::Stopped, NONE);
        }
        self.brain.runaway = NONE;
        self.brain.rethink();
    }

    #[inline]
    fn sleep(&mut self, is_running: bool) {
        let (brain, think) = (&mut *self.brain, self.layout.think);
        if self.is_dirty {
            brain.next_thought = self.now + 1;
        } else if self.now >= brain.next_thought {
            brain.next_thought = brain.thought_after(self.now, think);
        }
        let (mut wake, mut is_watched) = (self.deadline, self.is_dirty || !is_running);
        for track in brain.tracks.iter().filter(|track| track.node != NONE) {
            (wake, is_watched) =
                (wake.min(track.wake), is_watched || self.layout.node(track.node).is_watched);
        }
        brain.wake = if is_watched { wake.min(brain.next_thought) } else { wake };
    }

    #[inline]
    pub(super) fn scope(&self) -> Scope<'_, H> {
        self.brain.scope(self.tree, self.host, self.now)
    }

    #[inline]
    pub(super) fn admits(&self, index: u16) -> bool {
        self.brain.admits(self.layout, index, &self.scope(), self.now)
    }

    /// The tick that is so many seconds on.
    pub(super) fn after(&self, seconds: &Source) -> u32 {
        let seconds = self.scope().value(&seconds.expression).number();
        let ticks = self.layout.rate.ticks(Seconds(seconds.max(0.0))).0;
        self.now.saturating_add(ticks)
    }

    #[inline]
    pub(super) fn note(&mut self, decision: Decision) {
        if let Some(trace) = &mut self.trace {
            trace.push(decision);
        }
    }

    /// A node that cannot begin fails, unless it is optional.
    pub(super) fn try_enter(&mut self, index: u16) -> Outcome {
        match self.layout.node(index) {
            _ if self.admits(index) => self.enter(index),
            node if node.is_optional => Outcome::Success,
            _ => Outcome::Failure,
        }
    }

    pub(super) fn enter(&mut self, index: u16) -> Outcome {
        let node = self.layout.node(index);
        self.note(Decision::Entered(NodeId(index)));
        if let Some((counter, time)) = node.timeout.as_deref() {
            self.brain.counters[*counter].1 = self.after(time).max(self.now + 1);
        }
        if let Repeat::Times { counter, .. } = node.repeat {
            self.brain.counters[usize::from(counter)].1 = 0;
        }
        let outcome = self.enter_body(index, node);
        self.go_on(index, node, outcome)
    }

    /// Of a node that is running.
    pub(super) fn update(&mut self, index: u16) -> Outcome {
        let node = self.layout.node(index);
        let has_ended = self.is_thinking
            && node.during.as_ref().is_some_and(|it| !self.scope().holds(&it.expression));
        let is_late = node
            .timeout
            .as_ref()
            .is_some_and(|timeout| self.brain.counters[timeout.0].1 <= self.now);
        if has_ended || is_late {
            self.interrupt(
                index,
                if has_ended { Reason::ConditionEnded } else { Reason::TimedOut },
                NONE,
            );
            return if node.is_optional { Outcome::Success } else { Outcome::Failure };
        }
        let outcome = match node.body {
            Body::Task(..) | Body::Wait(_) | Body::Set(_) => self.update_leaf(node),
            Body::Sequence => {
                let child = self.active_child(index, node);
                let outcome = self.update(child);
                self.sequence(node, self.layout.node(child).end, outcome)
            }
            Body::Priority => self.update_priority(index, node),
            Body::Parallel(until) => self.parallel(index, until, false),
            Body::Utility(inertia) => self.update_utility(index, node, inertia),
            Body::States => self.update_states(index, node),
        };
        if outcome == Outcome::Running && node.timeout.is_none() {
            outcome
        } else {
            self.go_on(index, node, outcome)
        }
    }

    #[inline]
    pub(super) fn active_child(&self, index: u16, node: &Flat) -> u16 {
        let (leaf, mut child) = (self.brain.leaf_under(index, node).unwrap_or(index), index + 1);
        while self.layout.node(child).end <= leaf {
            child = self.layout.node(child).end;
        }
        child
    }

    fn enter_body(&mut self, index: u16, node: &Flat) -> Outcome {
        match node.body {
            Body::Task(..) | Body::Wait(_) | Body::Set(_) => self.enter_leaf(index, node),
            Body::Sequence => self.sequence(node, index + 1, Outcome::Success),
            Body::Priority => self.priority_from(node, index + 1),
            Body::Parallel(until) => self.parallel(index, until, true),
            Body::Utility(_) => self.enter_utility(index),
            Body::States => {
                let outcome = self.try_enter(index + 1);
                self.states(index, index + 1, outcome)
            }
        }
    }

    /// Counts one more time round a loop. Returns whether the brain can go on.
    fn lap(&mut self, index: u16) -> bool {
        self.laps += 1;
        if self.laps > MAX_LAPS && self.brain.runaway == NONE {
            self.brain.runaway = index;
        }
        self.brain.runaway == NONE
    }

    /// Repeats a node whose body has had this outcome, or ends it.
    fn go_on(&mut self, index: u16, node: &Flat, mut outcome: Outcome) -> Outcome {
        while outcome == Outcome::Success && self.repeats(node) {
            outcome = if self.lap(index) { self.enter_body(index, node) } else { Outcome::Running };
        }
        match outcome {
            Outcome::Running => {
                let deadline =
                    node.timeout.as_ref().map_or(NEVER, |timeout| self.brain.counters[timeout.0].1);
                self.deadline = self.deadline.min(deadline);
            }
            Outcome::Success => self.leave(index, Reason::Succeeded, NONE),
            Outcome::Failure => self.leave(index, Reason::Failed, NONE),
        }
        if outcome == Outcome::Failure && node.is_optional { Outcome::Success } else { outcome }
    }

    fn repeats(&mut self, node: &Flat) -> bool {
        match node.repeat {
            Repeat::Once => false,
            Repeat::Forever => {
                node.during.as_ref().is_none_or(|it| self.scope().holds(&it.expression))
            }
            Repeat::Times { counter, times } => {
                let done = &mut self.brain.counters[usize::from(counter)].1;
                *done = done.saturating_add(1);
                *done < times.into()
            }
        }
    }

    /// Starts the node's cooldown, and remembers why it was left.
    fn leave(&mut self, index: u16, reason: Reason, by: u16) {
        let node = self.layout.node(index);
        self.cool(node);
        self.note(Decision::Left {
            node: NodeId(index),
            reason,
            by: (by != NONE).then_some(NodeId(by)),
        });
        // A failure is remembered where it began, and not at each group that it passes through.
        let is_cause = match reason {
            Reason::Failed => node.end == index + 1,
            Reason::Succeeded => node.is_named,
            Reason::ParallelEnded => false,
            _ => true,
        };
        if is_cause {
            let [latest, earlier, _] = self.brain.left;
            let left = Left { node: index, by, at: self.now, reason };
            if (latest.node, latest.reason) != (index, reason) {
                self.brain.left[1..].copy_from_slice(&[latest, earlier]);
            }
            self.brain.left[0] = left;
        }
    }

    #[inline]
    pub(super) fn cool(&mut self, node: &Flat) {
        if let Some((counter, time)) = node.cooldown.as_deref() {
            self.brain.counters[*counter].1 = self.after(time);
        }
    }

    /// Leaves a node that is running, and all that is running under it.
    pub(super) fn interrupt(&mut self, index: u16, reason: Reason, by: u16) {
        self.stop_tasks(index, reason);
        self.leave(index, reason, by);
    }

    /// Goes on to the child `next`, after the one before it has had this outcome.
    fn sequence(&mut self, node: &Flat, mut next: u16, mut outcome: Outcome) -> Outcome {
        while outcome == Outcome::Success && next < node.end {
            (outcome, next) = (self.try_enter(next), self.layout.node(next).end);
        }
        outcome
    }

    fn parallel(&mut self, index: u16, until: Until, is_beginning: bool) -> Outcome {
        let (layout, mut is_any_running) = (self.layout, false);
        let is_running =
            |runner: &Self, child| runner.brain.leaf_under(child, layout.node(child)).is_some();
        for child in layout.children(index) {
            let outcome = match is_beginning {
                true => self.try_enter(child),
                false if is_running(self, child) => self.update(child),
                false => continue,
            };
            let ends_all = match until {
                Until::All => outcome == Outcome::Failure,
                Until::Any => outcome != Outcome::Running,
                Until::First => outcome != Outcome::Running && child == index + 1,
            };
            if ends_all {
                for other in layout.children(index) {
                    if is_running(self, other) {
                        self.interrupt(other, Reason::ParallelEnded, child);
                    }
                }
                return outcome;
            }
            is_any_running |= outcome == Outcome::Running;
        }
        if is_any_running { Outcome::Running } else { Outcome::Success }
    }

    fn exit(&self, state: u16, outcome: Outcome) -> Option<u16> {
        self.brain.exit(self.layout, &self.scope(), state, outcome, self.now)
    }

    fn update_states(&mut self, index: u16, node: &Flat) -> Outcome {
        let state = self.active_child(index, node);
        let Some(next) = self.is_thinking.then(|| self.exit(state, Outcome::Running)).flatten()
        else {
            let outcome = self.update(state);
            return self.states(index, state, outcome);
        };
        self.interrupt(state, Reason::Transition, next);
        // The new state's own transitions are looked at in the next step.
        self.is_dirty = true;
        let outcome = self.enter(next);
        self.states(index, next, outcome)
    }

    /// Follows the transitions of states that have ended. With none to take, the machine ends too.
    fn states(&mut self, index: u16, mut state: u16, mut outcome: Outcome) -> Outcome {
        while outcome != Outcome::Running {
            let Some(next) = self.exit(state, outcome) else { break };
            (state, self.is_dirty) = (next, true);
            outcome = if self.lap(index) { self.enter(next) } else { Outcome::Running };
        }
        outcome
    }
}
