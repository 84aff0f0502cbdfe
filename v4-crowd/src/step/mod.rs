//! The work of a step: a survey of neighbours and a choice of way now and then, and movement always.

mod cells;
mod contact;
mod contagion;
mod intent;
mod lanes;
mod steering;
mod survey;

use glam::Vec2;
use v4_core::{Tick, Ticks};

pub(crate) use self::cells::Cells;
pub(crate) use self::contact::{Pair, leash, move_all};
pub(crate) use self::survey::{Neighbour, SHARE};
use crate::crowd::{Routes, Threat};
use crate::{AgentId, Event, Grid, Settings};

/// Bodies move and keep apart in every step, and steer in one of this many.
pub(crate) const STEERING_PERIOD: u64 = 4;

/// It turns every so many seconds, through ways that favour no door for good.
pub(crate) fn tide(seconds: u64) -> Vec2 {
    const TURN: u64 = 12;
    const WAYS: [Vec2; 4] =
        [Vec2::new(2.0, 1.0), Vec2::new(-2.0, -1.0), Vec2::new(-1.0, 2.0), Vec2::new(1.0, -2.0)];
    WAYS[(seconds / TURN) as usize % WAYS.len()]
}

/// SplitMix64's finalizer.
pub(crate) fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

/// From 0 up to 1, and the same for the same arguments, so that no order of drawing can show.
pub(crate) fn chance(seed: u64, agent: AgentId, draw: u64) -> f32 {
    let bits = scramble(scramble(seed ^ (agent.index() as u64 + 1) << 32).wrapping_add(draw));
    (bits >> 40) as f32 / (1 << 24) as f32
}

/// What has happened to one agent in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct News(u8);

impl News {
    pub(crate) const NONE: News = News(0);
    const CALMED: News = News(1);
    const PANICKED: News = News(2);
    const ARRIVED: News = News(4);
    const CUT_OFF: News = News(8);

    fn has(self, other: News) -> bool {
        self.0 & other.0 != 0
    }

    pub(crate) fn events(self, id: AgentId) -> impl Iterator<Item = Event> {
        let all = [Event::Calmed(id), Event::Panicked(id), Event::Arrived(id), Event::CutOff(id)];
        (0..).zip(all).filter(move |(bit, _)| self.has(News(1 << bit))).map(|(_, event)| event)
    }

    fn add(&mut self, other: News) {
        self.0 |= other.0;
    }
}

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
