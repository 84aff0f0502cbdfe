//! The look that each agent takes at its neighbours, in batches. It reads the crowd as it was and
//! writes only that agent, so the work can be divided in any way.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use glam::Vec2;

use super::cells::{self, COLUMNS_IN_REACH};
use super::intent::Intent;
use super::lanes::{Lanes, Lanes2, WIDTH, gather};
use super::steering::{REACH, SteeringBatch};
use super::{CHUNK_SIZE, EventFlags, Pair, STEERING_PERIOD, StepContext};
use crate::random::random_unit;
use crate::{Agent, Execution};

/// Only in a heap is one near more than this many of those after it, and then the rest can wait.
const MAX_PAIRS: u8 = 32;

/// Some agents, and where their results go.
struct Chunk<'a> {
    first: usize,
    agents: &'a mut [Agent],
    flags: &'a mut [EventFlags],
    pairs: &'a mut Vec<Pair>,
}

impl StepContext<'_> {
    /// Pairs those who may touch, with a list for each chunk, and steers them if that is due.
    /// Returns how often it held one against another.
    pub(crate) fn survey(
        &self,
        execution: Execution,
        agents: &mut [Agent],
        flags: &mut [EventFlags],
        pairs: &mut [Vec<Pair>],
    ) -> usize {
        let level =
            if execution == Execution::NoVectors { Level::fallback() } else { Level::new() };
        let work = |(number, ((agents, flags), pairs))| {
            let share = Chunk { first: number * CHUNK_SIZE, agents, flags, pairs };
            dispatch!(level, simd => self.survey_chunk(simd, share))
        };
        #[cfg(feature = "threads")]
        if execution != Execution::OneThread && pairs.len() > 1 && rayon::current_num_threads() > 1
        {
            use rayon::prelude::*;
            return agents
                .par_chunks_mut(CHUNK_SIZE)
                .zip(flags.par_chunks_mut(CHUNK_SIZE))
                .zip(pairs)
                .enumerate()
                .map(work)
                .sum();
        }
        agents
            .chunks_mut(CHUNK_SIZE)
            .zip(flags.chunks_mut(CHUNK_SIZE))
            .zip(pairs)
            .enumerate()
            .map(work)
            .sum()
    }

    /// Each batch lies in one row of the neighbour grid, and looks at a stretch of three rows.
    #[inline(always)]
    fn survey_chunk<S: Simd>(
        &self,
        simd: S,
        Chunk { first, agents, flags, pairs }: Chunk<'_>,
    ) -> usize {
        let keys = &self.cells[first..][..agents.len()];
        let start = self.cells.partition_point(|key| {
            *key < cells::span(keys[0], keys[0], -1, COLUMNS_IN_REACH).start
        });
        let (mut rows, mut done, mut looks) = ([(); 3].map(|()| start..start), 0, 0);
        pairs.clear();
        while let Some(&key) = keys.get(done) {
            let batch = done..done
                + keys[done..]
                    .iter()
                    .take(WIDTH)
                    .filter(|it| cells::row(**it) == cells::row(key))
                    .count();
            for (row, near) in (-1..).zip(&mut rows) {
                self.advance(near, cells::span(key, keys[batch.end - 1], row, COLUMNS_IN_REACH));
                looks += near.len() * WIDTH;
            }
            let places = first + batch.start..first + batch.end;
            let position = Lanes2::gather(simd, &self.neighbours[places.clone()], |it| it.position);
            self.pair(simd, places, position, &rows, pairs);
            if self.steers {
                self.steer(
                    simd,
                    position,
                    &rows,
                    &mut agents[batch.clone()],
                    &mut flags[batch.clone()],
                );
            }
            done = batch.end;
        }
        looks
    }

    /// Moves a range of agents on to those with these `keys`. Batches come in order, so it never goes back.
    #[inline(always)]
    fn advance(&self, range: &mut Range<usize>, keys: Range<u32>) {
        let first_from = |mut at: usize, bound: u32| {
            // Counting a block at a time needs no branch for each key.
            while let Some(block) = self.cells[at..].first_chunk::<16>() {
                let below = block.iter().map(|key| u32::from(*key < bound)).sum::<u32>() as usize;
                at += below;
                if below < block.len() {
                    return at;
                }
            }
            at + self.cells[at..].partition_point(|key| *key < bound)
        };
        *range = first_from(range.start, keys.start)..first_from(range.end, keys.end);
    }

    /// Lists the pairs of one of the batch at `places` and one after it.
    #[inline(always)]
    fn pair<S: Simd>(
        &self,
        simd: S,
        places: Range<usize>,
        position: Lanes2<S>,
        rows: &[Range<usize>; 3],
        pairs: &mut Vec<Pair>,
    ) {
        let extent: Lanes<S> = gather(simd, &self.neighbours[places.clone()], |it| it.extent);
        let (mut counts, lanes_in_use) =
            ([0; WIDTH], u64::from_ne_bytes([u8::MAX >> (WIDTH - places.len()); 8]));
        for row in [places.start + 1..rows[1].end, rows[2].clone()] {
            for (first, others) in row.clone().step_by(8).zip(self.neighbours[row].chunks(8)) {
                // A byte for each of eight others, with a bit for each lane.
                let mut near = 0;
                for other in others.iter().rev() {
                    let offset = Lanes2::splat(simd, other.position) - position;
                    let reach = (extent + other.extent).min(REACH);
                    near = near << WIDTH | offset.dot(offset).simd_lt(reach * reach).to_bitmask();
                }
                near &= lanes_in_use & LATER_THAN[(first - places.start).min(WIDTH)];
                while near != 0 {
                    let (lane, other) = (
                        near.trailing_zeros() as usize % WIDTH,
                        first + near.trailing_zeros() as usize / WIDTH,
                    );
                    if counts[lane] < MAX_PAIRS {
                        counts[lane] += 1;
                        pairs.push([(places.start + lane) as u32, other as u32]);
                    }
                    near &= near - 1;
                }
            }
        }
    }

    #[inline(always)]
    fn steer<S: Simd>(
        &self,
        simd: S,
        position: Lanes2<S>,
        rows: &[Range<usize>; 3],
        agents: &mut [Agent],
        flags: &mut [EventFlags],
    ) {
        let (dt, mut intents) = (self.dt * STEERING_PERIOD as f32, [Intent::default(); WIDTH]);
        for ((agent, flags), intent) in agents.iter_mut().zip(flags).zip(&mut intents) {
            self.catch_panic(agent, flags, dt);
            *intent = self.intent(agent, flags);
        }
        let mut batch = SteeringBatch::new(simd, position, &intents);
        for near in rows {
            batch.look_at(&self.neighbours[near.clone()]);
        }
        let slowing =
            if self.settings.slowing > 0.0 { self.settings.slowing.min(1.0) } else { 0.0 };
        let (heading, pace, giving_way) = batch.decide(agents, dt, slowing, self.right_of_way);
        for (lane, agent) in agents.iter_mut().enumerate().take(WIDTH) {
            (agent.heading, agent.pace) = (heading.get(lane), pace[lane]);
            agent.is_giving_way = giving_way >> lane & 1 == 1;
            if batch.on_the_spot[lane] > 1.0 {
                agent.shove = self.random_direction(agent);
            }
        }
    }

    #[cold]
    fn random_direction(&self, agent: &Agent) -> Vec2 {
        let parts = [0, 1]
            .map(|axis| random_unit(self.settings.seed, agent.id, self.step * 2 + axis) - 0.5);
        Vec2::from(parts).normalize_or(Vec2::X)
    }
}

/// For eight others from this many places after a batch's first, the bits of lanes that are before them.
const LATER_THAN: [u64; 9] = {
    let (mut masks, mut at) = ([0; 9], 0);
    while at < 9 * 8 {
        let (offset, other) = (at / 8, at % 8);
        let lanes = if offset + other < 8 { (1 << (offset + other)) - 1 } else { 0xff };
        masks[offset] |= lanes << (8 * other);
        at += 1;
    }
    masks
};
