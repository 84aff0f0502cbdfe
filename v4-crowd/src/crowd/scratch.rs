//! What a crowd keeps between steps and does not save.

use crate::step::{Bodies, Body, ChunkScratch, Sorter};
use crate::{Execution, Pathfinder};

/// Counts of the work that one step did, for performance tests.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Work {
    /// How many pairs of agents were tested, unused vector lanes included.
    pub pairs: usize,
    /// How many agents chose their way and pace.
    pub steered: usize,
    /// How many agents changed their cell of the neighbour grid, and had to be sorted.
    pub sorted: usize,
    /// How many flow fields were finished or repaired.
    pub fields: usize,
    /// About how many cells and polygons were looked at, for flow fields and paths.
    pub searched: usize,
}

/// What follows from the state, and room that is kept between steps.
#[derive(Debug, Default)]
pub(super) struct Scratch {
    pub execution: Execution,
    /// The revision of a ground on whose floor everyone is known to be.
    pub all_on_floor_of: Option<u64>,
    pub sorter: Sorter,
    pub bodies: Bodies,
    pub landings: Vec<(u32, Body)>,
    pub chunks: Vec<ChunkScratch>,
    pub finder: Pathfinder,
    pub work: Work,
}

impl Clone for Scratch {
    fn clone(&self) -> Self {
        Scratch { execution: self.execution, ..Scratch::default() }
    }
}

impl PartialEq for Scratch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
