use std::collections::VecDeque;

use crate::{
    Difference, DivergedStates, PlayerInput, Simulation, StateHash, Tick, first_difference,
};

/// Why a simulation cannot be rolled back.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SyncError {
    /// The same state and inputs gave two results.
    #[error("tick {tick} came out differently when run again: {difference}")]
    #[non_exhaustive]
    Diverged {
        /// The first tick that differs, counting the first step as 1.
        tick: Tick,
        /// The first field that differs.
        difference: Difference,
        /// The state of that tick as it first came out, and as it did again.
        states: Option<Box<DivergedStates>>,
    },
    /// The state did not survive being written and read.
    #[error("the state of tick {tick} cannot be saved and restored: {cause}")]
    #[non_exhaustive]
    Unsaveable {
        /// The tick of the state that could not be saved and restored.
        tick: Tick,
        /// The error from serializing or deserializing the state.
        cause: serde_json::Error,
    },
}

/// Plays `inputs`, and after every tick restores the state from `depth` ticks before and plays
/// those ticks again. Returns the final state if every one came out the same.
///
/// States are restored from JSON, so this also catches a field that a step depends on but a save
/// leaves out. A state that JSON cannot hold (a NaN, a map with compound keys) is an error.
pub fn sync_test<S: Simulation>(
    mut state: S,
    definitions: &S::Definitions,
    inputs: impl IntoIterator<Item = impl AsRef<[PlayerInput<S::Input>]>>,
    depth: usize,
) -> Result<S, SyncError> {
    let mut window = VecDeque::new();
    for (before, input) in (0..).map(Tick).zip(inputs) {
        let saved = serde_json::to_vec(&state)
            .map_err(|cause| SyncError::Unsaveable { tick: before, cause })?;
        state.step(definitions, input.as_ref());
        if window.len() >= depth.max(1) {
            window.pop_front();
        }
        window.push_back(Played { before, saved, input, after: state.clone() });
        play_again(definitions, &window)?;
    }
    Ok(state)
}

struct Played<S, I> {
    before: Tick,
    saved: Vec<u8>,
    input: I,
    after: S,
}

fn play_again<S: Simulation>(
    definitions: &S::Definitions,
    window: &VecDeque<Played<S, impl AsRef<[PlayerInput<S::Input>]>>>,
) -> Result<(), SyncError> {
    let Some(oldest) = window.front() else { return Ok(()) };
    let mut state: S = serde_json::from_slice(&oldest.saved)
        .map_err(|cause| SyncError::Unsaveable { tick: oldest.before, cause })?;
    for played in window {
        state.step(definitions, played.input.as_ref());
        if StateHash::of(&state) != StateHash::of(&played.after)
            && let Some(difference) = first_difference(&played.after, &state)
        {
            let states = DivergedStates::of(&played.after, &state).map(Box::new);
            return Err(SyncError::Diverged {
                tick: Tick(played.before.0 + 1),
                difference,
                states,
            });
        }
    }
    Ok(())
}
