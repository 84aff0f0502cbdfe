//! `NetcodeSpec`: the arcade, abilities and AI under each strategy, on a bad link.

mod arcade;
mod breach;
mod contract;
mod heist;

use v4_core::{Outcome, PlayerInput, Seat, Simulation, StateHash, Tick};

/// The game on one machine, to its outcome or for so many ticks.
fn offline<S: Simulation>(
    mut state: S,
    definitions: &S::Definitions,
    (players, ticks): (u8, u64),
    input: fn(Seat, u64) -> S::Input,
) -> (Tick, StateHash) {
    let mut tick = 0;
    while tick < ticks && state.outcome() == Outcome::Running {
        state.step(
            definitions,
            &Vec::from_iter(Seat::all(players).map(|seat| PlayerInput::Present(input(seat, tick)))),
        );
        tick += 1;
    }
    (Tick(tick), StateHash::of(&state))
}
