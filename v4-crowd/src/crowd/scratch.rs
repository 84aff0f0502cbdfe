//! What a crowd keeps between steps and does not save.

use v4_core::Ticks;

use crate::Execution;
use crate::routes::Routes;
use crate::step::{Cells, EventFlags, Neighbour};

/// Counts of the work that one step did, for performance tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// How many pairs of agents were tested, unused vector lanes included.
    pub pairs: usize,
    /// How many agents changed their cell of the neighbour grid, and had to be sorted.
    pub sorted: usize,
    /// How many flow fields were computed.
    pub fields: usize,
}

/// What follows from the state, and room that is kept between steps.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub execution: Execution,
    pub routes: Routes,
    pub cells: Cells,
    /// The fingerprint of a grid on whose floor everyone is known to be.
    pub all_on_floor_of: Option<u64>,
    pub(super) neighbours: Vec<Neighbour>,
    /// The places of those who can pass their panic on, with how much they have.
    pub(super) contagious: Vec<(u32, Ticks)>,
    pub(super) flags: Vec<EventFlags>,
    pub(super) work: Work,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Scratch { execution: self.execution, routes: self.routes.clone(), ..Scratch::default() }
    }
}

impl PartialEq for Scratch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
