//! What a page is made from, whatever the type of the game.

use std::ops::ControlFlow;

use v4_core::inspect::{Description, LogEntry};
use v4_core::{StateHash, Tick, TickRate};

use crate::InspectError;

/// What [`Source::play`] calls with each tick. It breaks once it has seen enough.
pub type Visit<'a> = &'a mut dyn FnMut(Tick, &dyn Moment) -> ControlFlow<()>;

/// A game that can be played from its start, more than once. [`Replay`](crate::Replay) is one for
/// any simulation; implement this where a game is more than a simulation and its inputs.
pub trait Source {
    /// What the page calls the game.
    fn title(&self) -> String;

    /// All that was chosen before the first tick, as JSON.
    fn setup(&self) -> String;

    /// The number of steps in the whole game.
    fn last_tick(&self) -> Tick;

    /// How many ticks make a second.
    fn rate(&self) -> TickRate {
        TickRate::DEFAULT
    }

    /// Shows `visit` the state before the first step, as tick 0, and the one after each step.
    fn play(&mut self, visit: Visit<'_>) -> Result<(), InspectError>;
}

/// A game just after a step.
pub trait Moment {
    /// The state, as JSON.
    fn state(&self) -> Result<Vec<u8>, serde_json::Error>;

    /// The hash of the state.
    fn hash(&self) -> StateHash;

    /// Each seat's input in that step, as a JSON list.
    fn inputs(&self) -> String;

    /// What happened in that step.
    fn events(&self) -> Vec<LogEntry>;

    /// See [`Simulation::describe`](v4_core::Simulation::describe).
    fn describe(&self, description: &mut Description);

    /// Describes another state of the same game, from its JSON. One that cannot be read adds nothing.
    fn describe_other(&self, state: &str, description: &mut Description);
}
