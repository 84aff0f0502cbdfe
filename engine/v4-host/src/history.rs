//! The last half minute of a game, to go back into.

use std::any::Any;
use std::collections::VecDeque;

use v4_core::{Summary, Tick};

use crate::Game;

/// A state is kept every so many ticks, and so many states in all.
const INTERVAL: u64 = 20;
const KEPT: usize = 90;

#[derive(Debug, Default)]
pub(crate) struct History(VecDeque<(Summary, Box<dyn Any>)>);

impl History {
    /// Call it before each step, with the recording's summary.
    pub(crate) fn note(&mut self, now: Summary, game: &dyn Game) {
        if self.0.back().is_none_or(|(last, _)| now.ticks.0 >= last.ticks.0 + INTERVAL) {
            self.0.drain(..(self.0.len() + 1).saturating_sub(KEPT));
            self.0.push_back((now, game.snapshot()));
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn oldest(&self) -> Option<Tick> {
        self.0.front().map(|(summary, _)| summary.ticks)
    }

    /// Drops the states after a tick, and gives the last that is left.
    pub(crate) fn back_to(&mut self, tick: Tick) -> Option<(Summary, &dyn Any)> {
        self.0.retain(|(summary, _)| summary.ticks <= tick);
        self.0.back().map(|(summary, state)| (*summary, &**state))
    }
}
