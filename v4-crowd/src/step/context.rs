use glam::Vec2;
use v4_core::{Tick, Ticks};

use super::Neighbour;
use crate::routes::Routes;
use crate::threat::Threat;
use crate::{Grid, Settings};

/// All that a survey reads.
pub(crate) struct StepContext<'a> {
    pub settings: &'a Settings,
    pub now: Tick,
    /// Counts steps, of which a long tick has several.
    pub step: u64,
    pub steers: bool,
    /// The length of a step, in seconds.
    pub dt: f32,
    /// The way that has right of way for now.
    pub right_of_way: Vec2,
    pub grid: Option<&'a Grid>,
    pub routes: &'a Routes,
    pub threats: &'a [Threat],
    /// Every agent in order of cell, and each one's cell.
    pub neighbours: &'a [Neighbour],
    pub cells: &'a [u32],
    pub contagious: &'a [(u32, Ticks)],
}
