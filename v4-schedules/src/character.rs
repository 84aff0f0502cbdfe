//! A character's place in its routine, and how time moves it.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Tick, Ticks};
use v4_crowd::{Grid, Pathfinder};

use crate::walk::Walk;
use crate::{Event, Interruption, Routine};

const FLEE_SPEED_SCALE: f32 = 2.0;

/// A named character's progress through a [`Routine`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Character {
    now: Tick,
    pub(crate) position: Vec2,
    facing: Vec2,
    /// The node that it is at or bound for.
    pub(crate) node: usize,
    /// What is left of that node's task, once it has been begun.
    pub(crate) unfinished: Option<Ticks>,
    pub(crate) interruption: Option<Interruption>,
    /// Whether it flees for what its observer feels, and so stops when that is calm.
    pub(crate) is_alarmed: bool,
    /// Which outlasts a panic.
    pub(crate) was_told_to_flee: bool,
    pub(crate) phase: Phase,
    /// How long the phase has still to run.
    pub(crate) left: Ticks,
    /// The fingerprint of the grid on which the phase was planned.
    pub(crate) grid: u64,
    pub(crate) events: Vec<(Tick, Event)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Phase {
    /// It must find its way before any time can pass.
    Planning,
    Walking(Walk),
    Staying,
    /// For as long as it takes.
    Waiting,
}

/// What a character is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant says what its fields are")]
pub enum Activity<'a> {
    /// Walking to `node`, to do its `task`.
    Going { node: usize, task: &'a str },
    /// At `node`, with `left` ticks of its `task` to go.
    Doing { node: usize, task: &'a str, left: Ticks },
    /// Away from the routine, for this reason.
    Interrupted(Interruption),
    /// Standing until the grid changes, since no reachable node takes any time. See
    /// [`Event::Stranded`].
    Stranded,
}

/// What one call has to go on.
struct AdvanceContext<'a> {
    routine: &'a Routine,
    grid: &'a Grid,
    finder: Pathfinder,
}

impl Character {
    /// A character at the routine's first waypoint, about to begin that task.
    pub fn new(routine: &Routine, grid: &Grid) -> Character {
        let position = grid.center(routine.nodes()[0].waypoint);
        let (facing, phase, grid) = (Vec2::X, Phase::Planning, grid.fingerprint());
        Character {
            now: Tick(0),
            position,
            facing,
            node: 0,
            unfinished: None,
            interruption: None,
            is_alarmed: false,
            was_told_to_flee: false,
            phase,
            left: Ticks::ZERO,
            grid,
            events: Vec::new(),
        }
    }

    /// The character's position, in metres.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The unit vector along which the character walks, or last walked.
    pub fn facing(&self) -> Vec2 {
        self.facing
    }

    /// The character's clock: how many ticks it has been advanced by.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// What the character is doing now.
    pub fn activity<'a>(&self, routine: &'a Routine) -> Activity<'a> {
        let node = self.node % routine.nodes().len();
        let task = &*routine.nodes()[node].task;
        match (self.interruption, &self.phase) {
            (Some(interruption), _) => Activity::Interrupted(interruption),
            (None, Phase::Staying) => Activity::Doing { node, task, left: self.left },
            (None, Phase::Waiting) => Activity::Stranded,
            (None, _) => Activity::Going { node, task },
        }
    }

    /// Advances by `time`, and returns the events since the last call, each with its tick. One long
    /// step gives what many short ones do.
    pub fn advance(&mut self, routine: &Routine, grid: &Grid, time: Ticks) -> Vec<(Tick, Event)> {
        let (mut context, end) =
            (AdvanceContext { routine, grid, finder: Pathfinder::default() }, self.now + time);
        while self.run_phase(&mut context, end) {}
        std::mem::take(&mut self.events)
    }

    /// Predicts the character after `time`, if nothing interrupts it and no door moves. A year
    /// ahead takes no longer to compute than two laps of the routine.
    pub fn forecast(&self, routine: &Routine, grid: &Grid, time: Ticks) -> Character {
        let (mut context, end) =
            (AdvanceContext { routine, grid, finder: Pathfinder::default() }, self.now + time);
        let (mut later, mut finished) = (self.clone(), vec![None; routine.nodes().len()]);
        while later.run_phase(&mut context, end) {
            // From the end of a node's task on, each lap is like the last.
            let just_finished = |(tick, event)| match event {
                Event::Finished(node) if tick == later.now => Some(node),
                _ => None,
            };
            let node = later.events.drain(..).filter_map(just_finished).next_back();
            if let Some(before) = node.and_then(|node| finished.get_mut(node)?.replace(later.now)) {
                let lap = later.now.since(before).0.max(1);
                later.now += Ticks(end.since(later.now).0 / lap * lap);
                finished.fill(None);
            }
        }
        later.events.clear();
        later
    }

    pub(crate) fn speed(&self, routine: &Routine) -> f32 {
        routine.speed
            * if self.interruption == Some(Interruption::Fleeing) { FLEE_SPEED_SCALE } else { 1.0 }
    }

    /// Leaves the phase that it is in, and keeps what is left of a task.
    pub(crate) fn abort_phase(&mut self) {
        if self.interruption.is_none() && self.phase == Phase::Staying {
            self.unfinished = Some(self.left);
        }
        (self.phase, self.left) = (Phase::Planning, Ticks::ZERO);
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.events.push((self.now, event));
    }

    /// To the end of one phase or to `end`, whichever is first. Returns whether time is left.
    fn run_phase(&mut self, context: &mut AdvanceContext<'_>, end: Tick) -> bool {
        let has_changed = std::mem::replace(&mut self.grid, context.grid.fingerprint())
            != context.grid.fingerprint();
        if has_changed && matches!(self.phase, Phase::Walking(_) | Phase::Waiting) {
            self.abort_phase();
        }
        self.node %= context.routine.nodes().len();
        self.settle(context);
        let time = if self.phase == Phase::Waiting {
            end.since(self.now)
        } else {
            end.since(self.now).min(self.left)
        };
        (self.now, self.left) = (self.now + time, Ticks(self.left.0.saturating_sub(time.0)));
        self.follow_path();
        self.settle(context);
        self.now < end
    }

    fn follow_path(&mut self) {
        if let Phase::Walking(walk) = &self.phase {
            let (position, way) = walk.at(self.left);
            (self.position, self.facing) = (position, way.unwrap_or(self.facing));
        }
    }

    /// Goes through all that takes no time.
    fn settle(&mut self, context: &mut AdvanceContext<'_>) {
        // The node that it is leaving is still to be tried again.
        let (mut passed, began_at_a_node) = (0, self.phase != Phase::Planning);
        while self.left.is_zero() && self.phase != Phase::Waiting {
            match (self.interruption, &self.phase) {
                (None, Phase::Planning)
                    if passed >= context.routine.nodes().len() + usize::from(began_at_a_node) =>
                {
                    self.phase = Phase::Waiting;
                    self.report(Event::Stranded);
                }
                (None, _) => passed += usize::from(self.advance_routine(context)),
                (Some(interruption), _) => self.advance_interruption(interruption, context),
            }
        }
    }

    /// Returns whether it has turned to the next node.
    fn advance_routine(&mut self, context: &mut AdvanceContext<'_>) -> bool {
        let (routine, node) = (context.routine, &context.routine.nodes()[self.node]);
        if self.phase == Phase::Planning && self.start_walk(context, node.waypoint) {
            return false;
        }
        let event = match self.phase {
            Phase::Planning => Event::Blocked(self.node),
            Phase::Walking(_) => {
                (self.phase, self.left) = (
                    Phase::Staying,
                    self.unfinished.take().unwrap_or(routine.rate.ticks(node.seconds)),
                );
                self.report(Event::Began(self.node));
                return false;
            }
            _ => Event::Finished(self.node),
        };
        self.report(event);
        (self.node, self.unfinished, self.phase) =
            ((self.node + 1) % routine.nodes().len(), None, Phase::Planning);
        true
    }

    /// Where it cannot get to the place, it looks or cowers where it is.
    fn advance_interruption(
        &mut self,
        interruption: Interruption,
        context: &mut AdvanceContext<'_>,
    ) {
        let (routine, is_planning) = (context.routine, self.phase == Phase::Planning);
        let goal = match interruption {
            Interruption::Investigating(point) => context.grid.nearest_open(point),
            Interruption::Fleeing => routine.refuge,
            Interruption::Panicking => None,
        };
        match interruption {
            _ if is_planning && goal.is_some_and(|goal| self.start_walk(context, goal)) => {}
            Interruption::Investigating(_) if self.phase == Phase::Staying => self.resume(),
            Interruption::Investigating(point) => {
                self.facing = (point - self.position)
                    .try_normalize()
                    .filter(|_| is_planning)
                    .unwrap_or(self.facing);
                (self.phase, self.left) = (Phase::Staying, routine.rate.ticks(routine.looking));
            }
            _ => self.phase = Phase::Waiting,
        }
    }

    fn start_walk(&mut self, context: &mut AdvanceContext<'_>, to: IVec2) -> bool {
        let walk = Walk::plan(
            &mut context.finder,
            context.grid,
            self.position,
            to,
            self.speed(context.routine),
            context.routine.rate,
        );
        let Some(walk) = walk else { return false };
        (self.left, self.phase) = (walk.time, Phase::Walking(walk));
        self.follow_path();
        true
    }
}
