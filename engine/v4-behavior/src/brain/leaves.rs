//! Tasks, waits and assignments.

use v4_core::Ticks;

use super::run::{Outcome, Runner};
use super::state::{Brain, NEVER, NONE, Track};
use super::{Decision, Reason};
use crate::host::Given;
use crate::tree::{Argument, Body, Flat};
use crate::vocabulary::MAX_PARAMS;
use crate::{Call, Ending, Host, NodeId, Status, Tree, Value};

impl Brain {
    /// Calls the task of a track, which writes what it sets to `outputs`.
    #[inline(always)]
    pub(super) fn run_task<H: Host>(
        &mut self,
        tree: &Tree<H::Task, H::Fact>,
        host: &mut H,
        (track, task, arguments): (usize, usize, &[Argument]),
        (now, is_first): (u32, bool),
        outputs: &mut [Option<Value>],
    ) -> Status {
        let (layout, mut given) = (&tree.layout, [Given::Output; MAX_PARAMS]);
        for (given, argument) in given.iter_mut().zip(arguments) {
            *given = match argument {
                Argument::Value(source) => {
                    Given::Value(self.scope(tree, host, now).value(&source.expression))
                }
                Argument::Text(text) => Given::Text(text),
                Argument::Query(query) => Given::Query(&layout.queries[*query]),
                Argument::Output(_) => Given::Output,
            };
        }
        let (tick, track) = (self.tick(now), &mut self.tracks[track]);
        let mut call = Call {
            memory: &mut track.memory,
            params: layout.names.tasks.get(task).map_or(&[], |task| &task.params),
            given: &given,
            outputs,
            now: tick,
            rate: layout.rate,
            elapsed: Ticks(now.saturating_sub(track.since)),
            is_first,
        };
        host.run(tree.tasks[task], &mut call)
    }
}

impl<H: Host> Runner<'_, H> {
    pub(super) fn assign(&mut self, variable: usize, value: Value) {
        let own = &mut self.brain.variables[variable].1;
        if *own != value && value.fits(self.layout.variables[variable].kind) {
            (*own, self.is_dirty) = (value, true);
        }
    }

    pub(super) fn enter_leaf(&mut self, index: u16, node: &Flat) -> Outcome {
        let track = Track { node: index, node_id: node.id, since: self.now, ..Track::IDLE };
        let at = usize::from(node.tracks.start);
        match &node.body {
            Body::Task(task, arguments) => {
                self.brain.tracks[at] = Track { task_id: node.task_id, ..track };
                self.call(at, *task, arguments, true)
            }
            Body::Wait(time) => {
                // Even a wait of 0 lasts until the next step, so that it can pace a loop.
                let wake = time.as_ref().map_or(NEVER, |time| self.after(time).max(self.now + 1));
                self.brain.tracks[at] = Track { wake, ..track };
                Outcome::Running
            }
            Body::Set(assignments) => {
                for (variable, source) in assignments {
                    self.assign(*variable, self.scope().value(&source.expression));
                }
                Outcome::Success
            }
            _ => Outcome::Failure,
        }
    }

    #[inline]
    pub(super) fn update_leaf(&mut self, node: &Flat) -> Outcome {
        let at = usize::from(node.tracks.start);
        match &node.body {
            _ if self.now < self.brain.tracks[at].wake => Outcome::Running,
            Body::Task(task, arguments) => self.call(at, *task, arguments, false),
            _ => {
                self.brain.tracks[at] = Track::IDLE;
                Outcome::Success
            }
        }
    }

    fn call(&mut self, at: usize, task: usize, arguments: &[Argument], is_first: bool) -> Outcome {
        let mut outputs = [None; MAX_PARAMS];
        let status = self.brain.run_task(
            self.tree,
            self.host,
            (at, task, arguments),
            (self.now, is_first),
            &mut outputs,
        );
        let track = &mut self.brain.tracks[at];
        let outcome = match status {
            Status::Running | Status::Sleeping(Ticks(0)) => {
                track.wake = self.now + 1;
                Outcome::Running
            }
            Status::Sleeping(ticks) => {
                track.wake = self.now.saturating_add(ticks.0);
                Outcome::Running
            }
            ending => self.end_task(at, task, ending),
        };
        for (argument, output) in arguments.iter().zip(&outputs) {
            if let (Argument::Output(variable), Some(value)) = (argument, output) {
                self.assign(*variable, *value);
            }
        }
        outcome
    }

    /// Cleans up after a task that has succeeded or failed.
    #[inline]
    pub(super) fn end_task(&mut self, at: usize, task: usize, status: Status) -> Outcome {
        let (ending, outcome) = match status {
            Status::Success => (Ending::Succeeded, Outcome::Success),
            _ => (Ending::Failed, Outcome::Failure),
        };
        let track = &mut self.brain.tracks[at];
        self.host.stop(self.tree.tasks[task], ending, &track.memory);
        *track = Track::IDLE;
        outcome
    }

    /// Interrupts each leaf that is running under a node, with the last first, and leaves the nodes between.
    pub(super) fn stop_tasks(&mut self, index: u16, reason: Reason) {
        let (layout, top) = (self.layout, self.layout.node(index));
        for at in top.tracks.clone().map(usize::from).rev() {
            let track = self.brain.tracks[at];
            if track.node == NONE || !(index..top.end).contains(&track.node) {
                continue;
            }
            self.brain.tracks[at] = Track::IDLE;
            if let Body::Task(task, _) = layout.node(track.node).body {
                self.host.stop(self.tree.tasks[task], Ending::Interrupted, &track.memory);
            }
            for between in layout.upward(track.node).take_while(|it| *it != index) {
                if self.brain.leaf_under(between, layout.node(between)).is_none() {
                    self.cool(layout.node(between));
                    self.note(Decision::Left { node: NodeId(between), reason, by: None });
                }
            }
        }
    }
}
