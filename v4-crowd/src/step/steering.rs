//! How people choose their way and their pace among each other, for a batch of them at once.
//!
//! Each slows for the throng ahead, and steps aside for those who are not going its way. Lanes and
//! queues come of that.

use std::ops::Range;

use fearless_simd::prelude::*;
use glam::Vec2;

use super::batch::Batch;
use super::cells::ROW;
use super::intent::{Intent, Manner};
use super::lanes::{
    Lanes, Lanes2, WIDTH, Wide, Wide2, by_turns, doubled, gather, load, pairs_added,
};
use super::{Bodies, StepContext};
use crate::Steering;

/// How far one heeds others, in metres. It is short of a row by more than any rounding.
pub(super) const REACH: f32 = ROW - 0.01;
/// One who is this far ahead counts fully as being ahead.
pub(super) const AHEAD: f32 = 0.3;
/// A slower speed is none, so that those who stand are quite still. In metres a second.
pub(super) const STILL: f32 = 0.04;
/// One who is this far to a side counts fully as being on that side.
const ASIDE: f32 = 0.25;
/// Two who meet head on both turn the same way.
const SIDE_BIAS: f32 = 0.15;
/// How hard one turns from those who are not going its way.
const SIDESTEP: f32 = 1.4;
/// The most that it turns, as a tangent.
const MAX_TURN: f32 = 1.4;
/// In seconds: how long it takes to turn, and to change pace.
const TURN_TIME: f32 = 0.15;
const ACCELERATION_TIME: f32 = 0.3;
/// Weidmann's curve is 1 − exp(−γ (1/ρ − 1/ρmax)) of free speed, at ρ people to a square metre.
const GAMMA: f32 = 1.913;
const JAM_DENSITY: f32 = 5.4;
/// In any throng one still shuffles at this share of its speed.
const MIN_SPEED_SHARE: f32 = 0.1;
/// From the weight of those ahead to their density. People keep their distance, so a sparse crowd
/// weighs less than its density: the root makes up for that. The tests hold the two to the curve.
const DENSITY_BY_WEIGHT: f32 = 0.9;
const DENSITY_BY_ROOT: f32 = 0.6;
/// There is room to run while one could walk at more than this share of its speed.
const ROOM_TO_RUN: f32 = 0.7;

/// What each of a batch wants, with a column for each number.
#[derive(Clone, Copy, Default)]
pub(super) struct Intents {
    way: [[f32; WIDTH]; 2],
    speed: [f32; WIDTH],
    sprint: [f32; WIDTH],
    swerve: [f32; WIDTH],
    manner: [Manner; WIDTH],
}

impl Intents {
    #[inline(always)]
    pub(super) fn set(&mut self, lane: usize, intent: Intent) {
        (self.way[0][lane], self.way[1][lane], self.manner[lane]) =
            (intent.way.x, intent.way.y, intent.manner);
        (self.speed[lane], self.sprint[lane], self.swerve[lane]) =
            (intent.speed, intent.sprint, intent.swerve);
    }

    #[inline(always)]
    pub(super) fn get(&self, lane: usize) -> Intent {
        let (way, manner) = (Vec2::new(self.way[0][lane], self.way[1][lane]), self.manner[lane]);
        Intent {
            way,
            speed: self.speed[lane],
            sprint: self.sprint[lane],
            swerve: self.swerve[lane],
            manner,
        }
    }

    #[inline(always)]
    fn ways<S: Simd>(&self, simd: S) -> Lanes2<S> {
        Lanes2 { x: load(simd, &self.way[0], 0), y: load(simd, &self.way[1], 0) }
    }
}

/// What each of a batch has seen of its neighbours.
#[derive(Clone, Copy)]
pub(super) struct Surrounding<S: Simd> {
    weight_ahead: Lanes<S>,
    /// Above zero if those in the way are more to the left.
    in_the_way: Lanes<S>,
}

impl<S: Simd> Surrounding<S> {
    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Surrounding { weight_ahead: Lanes::splat(simd, 0.0), in_the_way: Lanes::splat(simd, 0.0) }
    }
}

impl StepContext<'_> {
    /// Looks at a batch's neighbours, two at a time.
    #[inline(always)]
    pub(super) fn look_around<S: Simd, const STOREYS: bool>(
        &self,
        simd: S,
        batch: &Batch,
        intents: &Intents,
    ) -> Surrounding<S> {
        let Bodies { position: [xs, ys], heading: [aheads_x, aheads_y], height: heights, .. } =
            self.bodies;
        let position = Lanes2::load(simd, &self.bodies.position, batch.first()).doubled();
        let (height, way) =
            (doubled(load(simd, heights, batch.first())), intents.ways(simd).doubled());
        let (forward, left) = (way * (1.0 / AHEAD), way.perp() * (1.0 / ASIDE));
        let (mut weight_ahead, mut in_the_way) = (Wide::splat(simd, 0.0), Wide::splat(simd, 0.0));
        for row in batch.rows() {
            let points = pairs(xs, &row).iter().zip(pairs(ys, &row));
            let headings = pairs(aheads_x, &row).iter().zip(pairs(aheads_y, &row));
            for (((x, y), (ahead_x, ahead_y)), heights) in
                points.zip(headings).zip(pairs(heights, &row))
            {
                let offset = Wide2 { x: by_turns(simd, *x), y: by_turns(simd, *y) } - position;
                let mut nearness = (REACH * REACH - offset.dot(offset)).max(0.0);
                if STOREYS {
                    let is_level =
                        (by_turns(simd, *heights) - height).abs().simd_lt(self.storey_gap);
                    nearness = is_level.select(nearness, Wide::splat(simd, 0.0));
                }
                let weight = nearness * nearness * offset.dot(forward).max(0.0).min(1.0);
                let against = 1.0
                    - way.dot(Wide2 { x: by_turns(simd, *ahead_x), y: by_turns(simd, *ahead_y) });
                let side = (offset.dot(left) + SIDE_BIAS).max(-1.0).min(1.0);
                weight_ahead += weight;
                in_the_way += weight * (against * side);
            }
        }
        Surrounding { weight_ahead: pairs_added(weight_ahead), in_the_way: pairs_added(in_the_way) }
    }

    /// The heading and the pace of each until it next steers, from those that it has.
    #[inline(always)]
    pub(super) fn decide<S: Simd>(
        &self,
        simd: S,
        intents: &Intents,
        seen: &Surrounding<S>,
        (heading, pace): (Lanes2<S>, Lanes<S>),
    ) -> (Lanes2<S>, Lanes<S>) {
        /// So that one who is right here and ahead weighs 1.
        const SCALE: f32 = 1.0 / (REACH * REACH * REACH * REACH);
        let dt =
            if self.settings.steering == Steering::EveryStep { self.dt } else { self.beat_dt() };
        // One who steps aside has chosen its way and its speed with others in mind already.
        let scale =
            gather(simd, &intents.manner, |it| f32::from(*it != Manner::SteppingAside)) * SCALE;
        let (speed, sprint) = (load(simd, &intents.speed, 0), load(simd, &intents.sprint, 0));
        let weight = seen.weight_ahead * scale;
        let density = weight * DENSITY_BY_WEIGHT + weight.sqrt() * DENSITY_BY_ROOT;
        let freedom = 1.0 - (1.0 - weidmann(density).max(MIN_SPEED_SHARE)) * self.settings.slowing;
        let room_to_run = ((freedom - ROOM_TO_RUN) * (1.0 / (1.0 - ROOM_TO_RUN))).max(0.0);
        let pace =
            pace + (speed * freedom + sprint * room_to_run - pace) * (dt / ACCELERATION_TIME);
        let pace = (pace.simd_gt(STILL) | speed.simd_gt(0.0)).select(pace, Lanes::splat(simd, 0.0));

        let turn = (seen.in_the_way * scale * SIDESTEP).max(-MAX_TURN).min(MAX_TURN);
        let way = intents.ways(simd);
        let wanted =
            (way - way.perp() * (turn * load(simd, &intents.swerve, 0))).no_longer_than_one();
        // A heading that is growing from nothing must not be cut back to it.
        let heading =
            (heading + (wanted - heading) * (dt / TURN_TIME)).unless_below(simd, STILL.min(dt));
        (heading, pace)
    }
}

#[inline(always)]
fn pairs<'a>(column: &'a [f32], places: &Range<usize>) -> &'a [[f32; 2]] {
    column[places.clone()].as_chunks().0
}

/// The share of free speed at a density. The exponential is its series, which is right to a hundredth.
#[inline(always)]
fn weidmann<S: Simd>(density: Lanes<S>) -> Lanes<S> {
    let x = ((1.0 / density.max(0.01) - 1.0 / JAM_DENSITY) * GAMMA).max(0.0);
    let series =
        ((((x * (1.0 / 120.0) + 1.0 / 24.0) * x + 1.0 / 6.0) * x + 0.5) * x + 1.0) * x + 1.0;
    1.0 - 1.0 / series
}
