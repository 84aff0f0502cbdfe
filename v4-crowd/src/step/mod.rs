//! The work of a step: a survey of neighbours and a choice of way now and then, and movement always.

mod cells;
mod contact;
mod contagion;
mod intent;
mod lanes;
mod news;
mod steering;
mod survey;

use glam::Vec2;
use v4_core::{Tick, Ticks};

pub(crate) use self::cells::Cells;
pub(crate) use self::contact::{Pair, leash, move_all};
pub(crate) use self::news::News;
pub(crate) use self::steering::tide;
pub(crate) use self::survey::{Neighbour, SHARE};
use crate::crowd::{Routes, Threat};
use crate::{Grid, Settings};

/// Bodies move and keep apart in every step, and steer in one of this many.
pub(crate) const STEERING_PERIOD: u64 = 4;

/// All that a survey reads.
pub(crate) struct Stage<'a> {
    pub settings: &'a Settings,
    pub now: Tick,
    /// Counts steps, of which a long tick has several.
    pub step: u64,
    pub steers: bool,
    /// The length of a step, in seconds.
    pub dt: f32,
    /// The way that has right of way for now.
    pub tide: Vec2,
    pub grid: Option<&'a Grid>,
    pub routes: &'a Routes,
    pub threats: &'a [Threat],
    /// Every agent in order of cell, and each one's cell.
    pub neighbours: &'a [Neighbour],
    pub cells: &'a [u32],
    pub contagious: &'a [(u32, Ticks)],
}
