//! One thread's share of a step.
//!
//! Each phase goes through a group of batches before the next begins. The work on one batch is mostly
//! a long chain of dependent operations, and so the processor can overlap that of several.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

use super::around::Around;
use super::batch::Batch;
use super::cells;
use super::contact::{Close, Motion};
use super::lanes::{Lanes, WIDTH};
use super::steering::{Intents, Surrounding};
use super::{BEAT, Body, CHUNK_SIZE, Report, StepContext, threads};
use crate::routes::RouteKey;
use crate::{Agent, Execution, Steering};

/// The batches in a group.
const GROUP: usize = 16;

/// What one chunk keeps between steps, and its results.
#[derive(Debug, Default)]
pub(crate) struct ChunkScratch {
    batches: Vec<Batch>,
    /// Room for lists that last for one batch, and for one group.
    claimants: Vec<(u8, Body)>,
    close: Vec<u32>,
    pub reports: Vec<Report>,
    /// The square of the longest step that was taken.
    pub longest_step: f32,
    /// How often one agent was weighed against another.
    pub looks: usize,
    pub steered: usize,
}

impl ChunkScratch {
    pub(crate) fn forget_batches(&mut self) {
        self.batches.clear();
    }
}

/// The agents of a chunk.
struct Chunk<'a> {
    first: usize,
    agents: &'a mut [Agent],
    last_routes: [Option<RouteKey>; 2],
}

impl Chunk<'_> {
    #[inline(always)]
    fn of(&mut self, batch: &Batch) -> &mut [Agent] {
        let Range { start, end } = batch.places();
        &mut self.agents[start - self.first..end - self.first]
    }
}

impl StepContext<'_> {
    /// Steers those whose turn it is, and moves everyone.
    pub(crate) fn step_all(
        &self,
        execution: Execution,
        agents: &mut [Agent],
        chunks: &mut [ChunkScratch],
    ) {
        let level =
            if execution == Execution::NoVectors { Level::fallback() } else { Level::new() };
        let chunks = agents.chunks_mut(CHUNK_SIZE).zip(chunks).enumerate();
        threads::for_each(execution, chunks, |(number, (agents, scratch))| {
            let (first, mut batches) = (number * CHUNK_SIZE, std::mem::take(&mut scratch.batches));
            if batches.is_empty() {
                Batch::divide(self.cells, first..first + agents.len(), &mut batches);
            }
            (scratch.looks, scratch.steered, scratch.longest_step) = (0, 0, 0.0);
            let chunk = &mut Chunk { first, agents, last_routes: [None; 2] };
            for group in batches.chunks(GROUP) {
                dispatch!(level, simd => self.step_group(simd, group, chunk, scratch));
            }
            scratch.batches = batches;
        });
    }

    /// Rows take turns, and leave out the steps in which agents may be sorted, so that no step has much
    /// more to do than another.
    #[inline(always)]
    fn is_on_beat(&self, batch: &Batch) -> bool {
        u64::from(cells::row(self.cells[batch.first()])) % (BEAT - 1) + 1 == self.step % BEAT
    }

    #[inline(always)]
    fn steers(&self, batch: &Batch) -> bool {
        self.settings.steering == Steering::EveryStep || self.is_on_beat(batch)
    }

    #[inline(always)]
    fn step_group<S: Simd>(
        &self,
        simd: S,
        group: &[Batch],
        chunk: &mut Chunk<'_>,
        scratch: &mut ChunkScratch,
    ) {
        let mut motions = [Motion::of(simd, &group[0], self.bodies); GROUP];
        for (batch, motion) in group.iter().zip(&mut motions) {
            *motion = Motion::of(simd, batch, self.bodies);
        }
        if group.iter().any(|batch| self.steers(batch)) {
            self.steer_group(simd, group, &mut motions, chunk, scratch);
        }
        self.move_group(simd, group, &mut motions, chunk, scratch);
    }

    #[inline(always)]
    fn steer_group<S: Simd>(
        &self,
        simd: S,
        group: &[Batch],
        motions: &mut [Motion<S>],
        chunk: &mut Chunk<'_>,
        scratch: &mut ChunkScratch,
    ) {
        let steering = group.iter().filter(|batch| self.steers(batch));
        let mut intents = [Intents::default(); GROUP];
        for (batch, intents) in steering.clone().zip(&mut intents) {
            let ChunkScratch { claimants, reports, .. } = scratch;
            let is_on_beat = self.is_on_beat(batch);
            claimants.clear();
            let claimed_lanes =
                if is_on_beat { self.find_claimants(simd, batch, claimants) } else { 0 };
            let mut last_routes = chunk.last_routes;
            let around = Around {
                batch,
                is_on_beat,
                claimants,
                lane: 1,
                claimed_lanes,
                reports,
                last_routes: &mut last_routes,
            };
            self.choose_ways(chunk.of(batch), around, intents);
            chunk.last_routes = last_routes;
            scratch.steered += batch.places().len();
            scratch.looks += batch.rows().map(|row| row.len() * WIDTH).sum::<usize>();
        }
        let mut surroundings = [Surrounding::empty(simd); GROUP];
        for ((batch, intents), surrounding) in steering.clone().zip(&intents).zip(&mut surroundings)
        {
            *surrounding = match self.bodies.has_heights {
                true => self.look_around::<S, true>(simd, batch, intents),
                false => self.look_around::<S, false>(simd, batch, intents),
            };
        }
        let steering = group.iter().zip(motions).filter(|(batch, _)| self.steers(batch));
        for (((batch, motion), intents), surrounding) in steering.zip(&intents).zip(&surroundings) {
            (motion.heading, motion.pace) =
                self.decide(simd, intents, surrounding, (motion.heading, motion.pace));
            for (lane, agent) in chunk.of(batch).iter_mut().enumerate().take(WIDTH) {
                if !agent.is_on_link {
                    (agent.heading, agent.pace) = (motion.heading.get(lane), motion.pace[lane]);
                }
            }
        }
    }

    /// It has no vector code, so one copy serves every instruction set.
    #[inline(never)]
    fn choose_ways(&self, agents: &mut [Agent], mut around: Around<'_>, intents: &mut Intents) {
        for (lane, agent) in agents.iter_mut().enumerate().take(WIDTH) {
            around.lane = 1 << lane;
            if agent.is_on_link {
                continue;
            } else if around.is_on_beat {
                self.catch_panic(agent, &mut around);
            }
            let wanted = self.intent(agent, &mut around);
            intents.set(lane, wanted);
            if around.is_on_beat {
                if self.must_negotiate(agent, wanted, &mut around) {
                    intents.set(lane, self.negotiate(agent, intents.get(lane), &mut around));
                }
                agent.last_position = agent.position;
            } else if let Some(intent) = self.keep_giving_way(agent) {
                intents.set(lane, intent);
            }
        }
    }

    #[inline(always)]
    fn move_group<S: Simd>(
        &self,
        simd: S,
        group: &[Batch],
        motions: &mut [Motion<S>],
        chunk: &mut Chunk<'_>,
        scratch: &mut ChunkScratch,
    ) {
        let mut closes = [Close::default(); GROUP];
        scratch.close.clear();
        for ((batch, close), motion) in group.iter().zip(&mut closes).zip(&*motions) {
            *close = self.find_close(simd, batch, motion, &mut scratch.close);
        }
        scratch.looks += scratch.close.len() * WIDTH;
        for ((batch, close), motion) in group.iter().zip(&closes).zip(&mut *motions) {
            self.propose_steps(
                self.contacts(simd, batch, *close, &scratch.close),
                chunk.of(batch),
                motion,
            );
        }
        let mut longest = Lanes::splat(simd, scratch.longest_step);
        for ((batch, close), motion) in group.iter().zip(&closes).zip(&*motions) {
            let contacts = self.contacts(simd, batch, *close, &scratch.close);
            longest = longest.max(self.take_steps(
                contacts,
                chunk.of(batch),
                motion,
                &mut scratch.reports,
            ));
        }
        scratch.longest_step = longest.reduce_max();
    }
}
