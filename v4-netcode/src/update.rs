use std::fmt;

use v4_core::{Outcome, PlayerInput, Simulation, StateHash, Tick};

use crate::Notice;

/// What one call of [`Session::update`] did.
#[non_exhaustive]
pub struct Update<S: Simulation> {
    /// For each tick by which [`Session::state`] has moved on, its events. Some rest on guesses, so
    /// they are for sparks and sounds. Events that a rollback brings to light come with the next tick.
    pub ticks: Vec<Vec<S::Event>>,
    /// The ticks that have become final, in order. Only peers have these.
    pub confirmed: Vec<Confirmed<S>>,
    /// Who has come and gone.
    pub notices: Vec<Notice>,
}

/// A tick that no rollback will change. [`Recording::push`](v4_core::Recording::push) takes its parts.
#[non_exhaustive]
pub struct Confirmed<S: Simulation> {
    /// How many steps have been taken, with this one.
    pub tick: Tick,
    /// By seat.
    pub inputs: Vec<PlayerInput<S::Input>>,
    /// That of the state after it.
    pub hash: StateHash,
    /// The same.
    pub outcome: Outcome,
}

impl<S: Simulation> fmt::Debug for Update<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Update { ticks, confirmed, notices } = self;
        f.debug_struct("Update")
            .field("ticks", &ticks.len())
            .field("confirmed", confirmed)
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
