use v4_core::{Arena, Tick};

use super::{BEAT, Bodies, Body};
use crate::ground::Ground;
use crate::paths::Paths;
use crate::routes::Routes;
use crate::threat::Threat;
use crate::{Place, Settings};

/// All that the agents read in one step.
pub(crate) struct StepContext<'a> {
    pub settings: &'a Settings,
    pub now: Tick,
    /// Counts steps, of which a long tick has several.
    pub step: u64,
    /// In sixtieths of a second: the time, and how much passes between one beat and the next.
    pub time: u64,
    pub beat_time: u8,
    /// The length of a step, in seconds.
    pub dt: f32,
    pub ground: Ground<'a>,
    pub revision: u64,
    /// Two whose heights differ by this many metres do not meet.
    pub storey_gap: f32,
    pub routes: &'a Routes,
    pub has_exits: bool,
    pub has_gatherings: bool,
    pub paths: &'a Paths,
    pub places: &'a Arena<Place>,
    pub threats: &'a [Threat],
    /// Every agent in order of cell, and each one's cell.
    pub bodies: &'a Bodies,
    pub cells: &'a [u32],
    /// The spots where those on links will land, each after its cell, in order.
    pub landings: &'a [(u32, Body)],
}

impl StepContext<'_> {
    /// The time between one beat and the next, in seconds.
    #[inline]
    pub(super) fn beat_dt(&self) -> f32 {
        self.dt * BEAT as f32
    }
}
