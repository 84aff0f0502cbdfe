//! How a brain reaches the game.

use v4_core::{Seconds, Tick, TickRate, Ticks};

use crate::{Memory, Param, Query, TargetId, Value};

/// One character's view of your game, for one step of its [`Brain`](crate::Brain). It answers facts,
/// and runs tasks, which give the character commands.
pub trait Host {
    /// Your enum of tasks, as in the [`Vocabulary`](crate::Vocabulary).
    type Task: Copy;
    /// Your enum of facts.
    type Fact: Copy;

    /// A fact's value now. `subject` is what it is about, or `Value::None`.
    fn fact(&self, fact: Self::Fact, subject: Value) -> Value;

    /// Runs a task for one step. It is called until it succeeds or fails, or is interrupted.
    fn run(&mut self, task: Self::Task, call: &mut Call<'_>) -> Status;

    /// Cleans up after a task. It is called exactly once for each that was begun, however that ends.
    fn stop(&mut self, _task: Self::Task, _ending: Ending, _memory: &Memory) {}

    /// Visits each target of a list, in an order that is the same on every machine.
    fn targets(&self, _list: Self::Fact, _visit: &mut dyn FnMut(TargetId)) {}
}

/// What a task says after each call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It is not over. Call it again in the next step.
    Running,
    /// It is not over, and need not be called for this long. `Status::WAITING` is for ever.
    Sleeping(Ticks),
    /// It has done what it was for.
    Success,
    /// It cannot.
    Failure,
}

impl Status {
    /// The task goes on, with no more calls, until something interrupts it.
    pub const WAITING: Status = Status::Sleeping(Ticks(u32::MAX));

    /// Success or failure.
    pub fn of(has_succeeded: bool) -> Status {
        if has_succeeded { Status::Success } else { Status::Failure }
    }
}

/// How a task ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It returned [`Status::Success`].
    Succeeded,
    /// It returned [`Status::Failure`].
    Failed,
    /// The brain left its branch, or was stopped.
    Interrupted,
}

/// A parameter of a task, as one call has it.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Given<'a> {
    Value(Value),
    Text(&'a str),
    Query(&'a Query),
    Output,
}

/// One call of a task: its parameters, its clock and its memory.
#[derive(Debug)]
pub struct Call<'a> {
    /// What the task keeps between calls.
    pub memory: &'a mut Memory,
    pub(crate) params: &'a [Param],
    pub(crate) given: &'a [Given<'a>],
    /// What the task has set each parameter to.
    pub(crate) outputs: &'a mut [Option<Value>],
    pub(crate) now: Tick,
    pub(crate) rate: TickRate,
    pub(crate) elapsed: Ticks,
    pub(crate) is_first: bool,
}

impl<'a> Call<'a> {
    /// Whether the task is just beginning.
    #[inline]
    pub fn is_first(&self) -> bool {
        self.is_first
    }

    /// The tick of this step.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// The tree's tick rate.
    pub fn rate(&self) -> TickRate {
        self.rate
    }

    /// The ticks since the task began.
    #[inline]
    pub fn ticks(&self) -> Ticks {
        self.elapsed
    }

    /// The time since the task began.
    pub fn seconds(&self) -> Seconds {
        self.rate.seconds(self.elapsed)
    }

    /// The status that has the task called again after about this long.
    pub fn sleep(&self, time: Seconds) -> Status {
        Status::Sleeping(self.rate.ticks(time))
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }

    fn given(&self, name: &str) -> Option<Given<'a>> {
        self.index_of(name).map(|index| self.given[index])
    }

    /// The value of a parameter. It is `Value::None` if the task has none of that name.
    pub fn value(&self, name: &str) -> Value {
        if let Some(Given::Value(value)) = self.given(name) { value } else { Value::None }
    }

    /// A parameter that is [text](crate::Param::text).
    pub fn text(&self, name: &str) -> &'a str {
        if let Some(Given::Text(text)) = self.given(name) { text } else { "" }
    }

    /// A parameter that names a [query](crate::Param::query).
    pub fn query(&self, name: &str) -> Option<&'a Query> {
        if let Some(Given::Query(query)) = self.given(name) { Some(query) } else { None }
    }

    /// Sets the variable that an [output](crate::Param::output) names. A value of another kind, or
    /// one that is not finite, is not kept.
    pub fn set(&mut self, name: &str, value: impl Into<Value>) {
        if let Some(own) = self.index_of(name).and_then(|index| self.outputs.get_mut(index)) {
            *own = Some(value.into());
        }
    }
}
