use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::inspect::{Description, LogEntry};
use crate::{InvalidState, StateHash};

/// A game's whole state, and how one tick changes it.
///
/// A step reads no clock, does no I/O and calls nothing back, and everything that it depends on is
/// in `self` or the definitions. [`sync_test`](crate::sync_test) checks that.
pub trait Simulation: Clone + Serialize + DeserializeOwned + Send + Sync {
    /// A name that tells this simulation's recordings from those of others.
    const NAME: &'static str;
    /// The simulation's version. Raise it when the same setup and inputs start to give another
    /// state.
    const VERSION: u32;

    /// Shared, immutable content. Never stored with the state.
    type Definitions;
    /// Everything that is chosen before the first tick, such as the stage and the seed.
    type Setup: Clone + Serialize + DeserializeOwned;
    /// What one player does in one tick.
    type Input: Clone + PartialEq + Serialize + DeserializeOwned;
    /// Something that happened in a step.
    type Event;
    /// Why a setup cannot be played.
    type Error: std::error::Error;

    /// A hash of all in the definitions that can change what a step does.
    fn content_hash(definitions: &Self::Definitions) -> StateHash;

    /// Builds the state before the first tick.
    fn start(definitions: &Self::Definitions, setup: &Self::Setup) -> Result<Self, Self::Error>;

    /// Takes back a state that was read from a save, or says why it cannot be played on.
    ///
    /// A save may have been edited, or made with other definitions. Implement this if either could
    /// make a step panic or go wrong, and test it with [`edit_test`](crate::save::edit_test). A
    /// state that was saved with these definitions must come back unchanged.
    fn restore(self, _definitions: &Self::Definitions) -> Result<Self, InvalidState> {
        Ok(self)
    }

    /// Advances one tick, given each player's input in order of seat.
    fn step(
        &mut self,
        definitions: &Self::Definitions,
        inputs: &[PlayerInput<Self::Input>],
    ) -> Vec<Self::Event>;

    /// Whether the game has ended, and how.
    fn outcome(&self) -> Outcome {
        Outcome::Running
    }

    /// Gives a debugger the game's map and its entities by name. Without this, it still has the
    /// state as a tree. See [`inspect`](crate::inspect).
    fn describe(&self, _definitions: &Self::Definitions, _description: &mut Description) {}

    /// Puts an event of the last step into words. With `None`, a debugger shows it as `{:?}` does.
    fn describe_event(
        &self,
        _definitions: &Self::Definitions,
        _event: &Self::Event,
    ) -> Option<LogEntry> {
        None
    }
}

impl LogEntry {
    /// An event of a simulation's last step, in its own words or else as `{:?}` prints it.
    pub fn of<S: Simulation<Event: fmt::Debug>>(
        state: &S,
        definitions: &S::Definitions,
        event: &S::Event,
    ) -> LogEntry {
        state.describe_event(definitions, event).unwrap_or_else(|| LogEntry::of_debug(event))
    }
}

impl Description {
    /// Describes the state that some JSON holds. One that cannot be read or restored adds nothing.
    pub fn describe_saved<S: Simulation>(&mut self, json: &str, definitions: &S::Definitions) {
        let saved = serde_json::from_slice::<S>(json.as_bytes()).ok();
        if let Some(state) = saved.and_then(|state| state.restore(definitions).ok()) {
            state.describe(definitions, self);
        }
    }
}

/// One seat's input for one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PlayerInput<I> {
    /// What the player did.
    Present(I),
    /// The player has left or timed out.
    Dropped,
}

impl<I> PlayerInput<I> {
    /// The input, unless the player has dropped.
    pub fn present(&self) -> Option<&I> {
        match self {
            PlayerInput::Present(input) => Some(input),
            PlayerInput::Dropped => None,
        }
    }
}

/// Whether a game is still running, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// The game is not over yet.
    Running,
    /// The players won.
    Cleared,
    /// The players lost.
    Failed,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Running => "running",
            Outcome::Cleared => "cleared",
            Outcome::Failed => "failed",
        })
    }
}
