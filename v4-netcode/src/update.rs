use std::fmt;

use v4_core::{Outcome, PlayerInput, Simulation, StateHash, Tick};

use crate::{Notice, ServedInput};

/// What one call of [`Session::update`](crate::Session::update) did.
#[non_exhaustive]
pub struct Update<S: Simulation> {
    /// The events of each tick by which [`Session::state`](crate::Session::state) has advanced.
    /// Some rest on guesses, so they are for sparks and sounds. Events that a rollback brings to
    /// light come with the next tick.
    pub ticks: Vec<Vec<S::Event>>,
    /// The ticks that have become final, in order. Only peers have these.
    pub confirmed: Vec<Confirmed<S>>,
    /// The ticks that a server has played, in order. Only it has these.
    pub served: Vec<ServedTick<S::Input>>,
    /// Joins, departures and stalls since the last update.
    pub notices: Vec<Notice>,
}

/// A tick that no rollback will change. [`Recording::push`](crate::v4_core::Recording::push) takes
/// its parts.
#[non_exhaustive]
pub struct Confirmed<S: Simulation> {
    /// How many steps have been taken, including this one.
    pub tick: Tick,
    /// The inputs of this tick, by seat.
    pub inputs: Vec<PlayerInput<S::Input>>,
    /// The hash of the state after this tick.
    pub hash: StateHash,
    /// The game's outcome after this tick.
    pub outcome: Outcome,
}

/// A tick that a server has played. [`Recording::push`](crate::v4_core::Recording::push) takes its parts,
/// for a recording of [`Served`](crate::Served).
#[derive(Debug)]
#[non_exhaustive]
pub struct ServedTick<Input> {
    /// How many steps have been taken, including this one.
    pub tick: Tick,
    /// The inputs of this tick, by seat, each with what its player saw.
    pub inputs: Vec<PlayerInput<ServedInput<Input>>>,
    /// The hash of the state after this tick.
    pub hash: StateHash,
    /// The game's outcome after this tick.
    pub outcome: Outcome,
}

impl<S: Simulation> fmt::Debug for Update<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Update { ticks, confirmed, served, notices } = self;
        f.debug_struct("Update")
            .field("ticks", &ticks.len())
            .field("confirmed", confirmed)
            .field("served", &served.len())
            .field("notices", notices)
            .finish()
    }
}

impl<S: Simulation> fmt::Debug for Confirmed<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Confirmed")
            .field("tick", &self.tick)
            .field("hash", &self.hash)
            .finish_non_exhaustive()
    }
}
