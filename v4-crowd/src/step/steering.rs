//! How people choose their way and their pace among each other, for a batch of them at once.
//!
//! Each slows for the throng ahead, and steps aside for those who are not going its way. Lanes and
//! queues come of that.

use fearless_simd::prelude::*;
use glam::Vec2;

use super::Neighbour;
use super::cells::ROW;
use super::intent::Intent;
use super::lanes::{Lanes, Lanes2, WIDTH, gather};
use crate::Agent;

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
const SIDESTEP: f32 = 1.2;
/// The most that it turns, as a tangent.
const MAX_TURN: f32 = 1.4;
/// In seconds: how long it takes to turn, and to change pace.
const TURN_TIME: f32 = 0.15;
const ACCELERATION_TIME: f32 = 0.3;
/// One is held up head on while it makes less headway than this, in metres a second, and those who
/// face it weigh more than this.
const STALLED: f32 = 0.1;
const HEAD_ON_WEIGHT: f32 = 0.25;
/// Another faces one from this much disagreement on, where 2 is straight at it.
const HEAD_ON: f32 = 1.3;
/// It then gives way at this share of its speed.
const RETREAT_SPEED_SCALE: f32 = 0.5;
/// Nearer than this, in metres, there is no telling which way another is.
const SAME_SPOT: f32 = 0.004;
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

/// What each of a batch wants, and has seen of its neighbours so far.
pub(super) struct SteeringBatch<S: Simd> {
    simd: S,
    position: Lanes2<S>,
    way: Lanes2<S>,
    speed: Lanes<S>,
    sprint: Lanes<S>,
    weight_ahead: Lanes<S>,
    /// Above zero if those in the way are more to the left.
    in_the_way: Lanes<S>,
    /// 1 or 0.
    is_walled: Lanes<S>,
    /// The weight of those ahead who come the other way. Away from walls, only those who give way count.
    facing_it: Lanes<S>,
    /// How many are on its very spot, itself included.
    pub on_the_spot: Lanes<S>,
}

impl<S: Simd> SteeringBatch<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, position: Lanes2<S>, intents: &[Intent; WIDTH]) -> Self {
        let zero = Lanes::splat(simd, 0.0);
        SteeringBatch {
            simd,
            position,
            way: Lanes2::gather(simd, intents, |it| it.way),
            speed: gather(simd, intents, |it| it.speed),
            sprint: gather(simd, intents, |it| it.sprint),
            weight_ahead: zero,
            in_the_way: zero,
            is_walled: gather(simd, intents, |it| it.is_walled.into()),
            facing_it: zero,
            on_the_spot: zero,
        }
    }

    #[inline(always)]
    pub(super) fn look_at(&mut self, others: &[Neighbour]) {
        let (forward, left) = (self.way * (1.0 / AHEAD), self.way.perp() * (1.0 / ASIDE));
        let (zero, one) = (Lanes::splat(self.simd, 0.0), Lanes::splat(self.simd, 1.0));
        for other in others {
            let offset = Lanes2::splat(self.simd, other.position) - self.position;
            let squared = offset.dot(offset);
            let near = (REACH * REACH - squared).max(0.0);
            let weight = near * near * offset.dot(forward).max(0.0).min(1.0);
            let against = 1.0 - self.way.dot(Lanes2::splat(self.simd, other.heading));
            let side = (offset.dot(left) + SIDE_BIAS).max(-1.0).min(1.0);
            self.weight_ahead += weight;
            self.in_the_way += weight * (against * side);
            self.facing_it +=
                weight * ((against - HEAD_ON).max(0.0) * self.is_walled.max(other.is_giving_way));
            self.on_the_spot += squared.simd_lt(SAME_SPOT * SAME_SPOT).select(one, zero);
        }
    }

    /// The heading and the pace of `agents` for the next `dt` seconds, and a bit for each that gives
    /// way. `slowing` is from 0 to 1.
    ///
    /// Of those who are held up head on beside a wall, the ones who go against the `right_of_way`
    /// turn back. Those behind them are then faced in their turn, so a whole side gives way
    /// together.
    #[inline(always)]
    pub(super) fn decide(
        &self,
        agents: &[Agent],
        dt: f32,
        slowing: f32,
        right_of_way: Vec2,
    ) -> (Lanes2<S>, Lanes<S>, u64) {
        /// So that one who is right here and ahead weighs 1.
        const SCALE: f32 = 1.0 / (REACH * REACH * REACH * REACH);
        let weight = self.weight_ahead * SCALE;
        let density = weight * DENSITY_BY_WEIGHT + weight.sqrt() * DENSITY_BY_ROOT;
        let freedom = 1.0 - (1.0 - weidmann(density).max(MIN_SPEED_SHARE)) * slowing;
        let room_to_run = ((freedom - ROOM_TO_RUN) * (1.0 / (1.0 - ROOM_TO_RUN))).max(0.0);
        let headway = Lanes2::gather(self.simd, agents, |it| it.velocity).dot(self.way);
        let is_held_up =
            headway.simd_lt(STALLED) & (self.facing_it * SCALE).simd_gt(HEAD_ON_WEIGHT);
        let gives_way =
            is_held_up & self.way.dot(Lanes2::splat(self.simd, right_of_way)).simd_lt(0.0);
        let freedom = gives_way.select(Lanes::splat(self.simd, RETREAT_SPEED_SCALE), freedom);
        let onward = self.way
            * gives_way.select(Lanes::splat(self.simd, -1.0), Lanes::splat(self.simd, 1.0));
        let pace = gather(self.simd, agents, |it| it.pace);
        let pace = pace
            + (self.speed * freedom + self.sprint * room_to_run - pace) * (dt / ACCELERATION_TIME);
        let pace = (pace + self.speed).simd_gt(STILL).select(pace, Lanes::splat(self.simd, 0.0));

        let turn = (self.in_the_way * (SCALE * SIDESTEP)).max(-MAX_TURN).min(MAX_TURN);
        let wanted = (onward - self.way.perp() * turn).no_longer_than_one();
        let heading = Lanes2::gather(self.simd, agents, |it| it.heading);
        // A heading that is growing from nothing must not be cut back to it.
        let heading = (heading + (wanted - heading) * (dt / TURN_TIME))
            .unless_below(self.simd, STILL.min(dt));
        (heading, pace, gives_way.to_bitmask())
    }
}

/// The share of free speed at a density. The exponential is its series, which is right to a hundredth.
#[inline(always)]
fn weidmann<S: Simd>(density: Lanes<S>) -> Lanes<S> {
    let x = ((1.0 / density.max(0.01) - 1.0 / JAM_DENSITY) * GAMMA).max(0.0);
    let series =
        ((((x * (1.0 / 120.0) + 1.0 / 24.0) * x + 1.0 / 6.0) * x + 0.5) * x + 1.0) * x + 1.0;
    1.0 - 1.0 / series
}

/// The way that has right of way. It turns every so many seconds, through ways that favour no door for good.
pub(crate) fn right_of_way(seconds: u64) -> Vec2 {
    const TURN: u64 = 12;
    const DIRECTIONS: [Vec2; 4] =
        [Vec2::new(2.0, 1.0), Vec2::new(-2.0, -1.0), Vec2::new(-1.0, 2.0), Vec2::new(1.0, -2.0)];
    DIRECTIONS[(seconds / TURN) as usize % DIRECTIONS.len()]
}
