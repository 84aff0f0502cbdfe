//! The crowd as it was at the start of a step, which is all that agents see of each other.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

use glam::Vec2;
use v4_core::Ticks;

use super::batch::Batch;
use super::{CHUNK_SIZE, threads};
use crate::claim::Claim;
use crate::limits::WORLD_EDGE;
use crate::{Agent, Execution};

/// Each column has this many entries past the last agent, so that a whole vector can be read anywhere.
const PADDING: usize = 32;
const WORD: usize = u64::BITS as usize;
/// Those entries are too far off to matter to anyone.
const FAR_OFF: f32 = 8.0 * WORLD_EDGE;

/// All that others need to know of an agent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub position: Vec2,
    pub heading: Vec2,
    pub radius: f32,
    pub height: f32,
    pub claim: Claim,
}

/// Every agent's body, with a column for each number.
#[derive(Debug, Default)]
pub(crate) struct Bodies {
    pub(super) position: [Vec<f32>; 2],
    pub(super) heading: [Vec<f32>; 2],
    pub(super) radius: Vec<f32>,
    pub(super) height: Vec<f32>,
    pub(super) pace: Vec<f32>,
    claim: Vec<Claim>,
    /// A bit for each that has a ticket.
    ticketed: Vec<u64>,
    /// How much panic each can pass on. It is filled only while anyone is contagious.
    pub(super) panic: Vec<Ticks>,
    pub(super) is_anyone_contagious: bool,
    pub(super) is_anyone_in_panic: bool,
    /// Whether anyone is at a height other than 0.
    pub(super) has_heights: bool,
    /// The greatest radius.
    pub(super) widest: f32,
}

impl Bodies {
    /// Panic is not caught from one who has no more than `faded` left.
    pub(crate) fn copy_from(&mut self, agents: &[Agent], faded: Ticks, execution: Execution) {
        let Bodies {
            position: [x, y],
            heading: [ahead_x, ahead_y],
            radius,
            height,
            pace,
            claim,
            ticketed,
            ..
        } = self;
        let count = agents.len();
        let mut columns = [
            (x, FAR_OFF),
            (y, FAR_OFF),
            (ahead_x, 0.0),
            (ahead_y, 0.0),
            (radius, 0.0),
            (height, 0.0),
            (pace, 0.0),
        ]
        .map(|(column, filler)| padded(column, count, filler).chunks_mut(CHUNK_SIZE));
        let chunks =
            agents.chunks(CHUNK_SIZE).zip(padded(claim, count, Claim::NONE).chunks_mut(CHUNK_SIZE));
        let chunks =
            chunks.zip(padded(ticketed, count.div_ceil(WORD), 0).chunks_mut(CHUNK_SIZE / WORD));
        let chunks = chunks.map(|chunk| {
            (chunk, columns.each_mut().map(|column| column.next().unwrap_or_default()))
        });
        // The greatest bits of heights, radii and panic. For the last two, that is the greatest value.
        let most = [(); 3].map(|()| AtomicU32::new(0));
        threads::for_each(execution, chunks, |(((agents, claims), ticketed), columns)| {
            let [x, y, ahead_x, ahead_y, radius, height, pace] =
                columns.map(|column| &mut column[..agents.len()]);
            let (mut heights, mut widest, mut panic) = (0, 0, 0);
            for (at, (agent, claim)) in agents.iter().zip(&mut *claims).enumerate() {
                (x[at], y[at], ahead_x[at], ahead_y[at]) =
                    (agent.position.x, agent.position.y, agent.heading.x, agent.heading.y);
                (radius[at], height[at], pace[at], *claim) =
                    (agent.radius, agent.height, agent.pace, agent.claim);
                (heights, widest, panic) = (
                    heights | agent.height.to_bits(),
                    agent.radius.to_bits().max(widest),
                    agent.panic.0.max(panic),
                );
            }
            for (word, claims) in ticketed.iter_mut().zip(claims.chunks(WORD)) {
                *word = claims
                    .iter()
                    .rev()
                    .fold(0, |bits, claim| bits << 1 | u64::from(claim.has_ticket()));
            }
            for (most, bits) in most.iter().zip([heights, widest, panic]) {
                most.fetch_max(bits, Ordering::Relaxed);
            }
        });
        let [heights, widest, panic] = most.map(AtomicU32::into_inner);
        (self.has_heights, self.widest, self.is_anyone_contagious) =
            (heights != 0, f32::from_bits(widest), panic > faded.0);
        self.is_anyone_in_panic = panic > 0;
        if self.is_anyone_contagious {
            let panics = padded(&mut self.panic, count, Ticks::ZERO).chunks_mut(CHUNK_SIZE);
            threads::for_each(
                execution,
                agents.chunks(CHUNK_SIZE).zip(panics),
                |(agents, panics)| {
                    for (agent, panic) in agents.iter().zip(panics) {
                        *panic = if agent.panic > faded { agent.panic } else { Ticks::ZERO };
                    }
                },
            );
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> Body {
        Body {
            position: Vec2::new(self.position[0][at], self.position[1][at]),
            heading: Vec2::new(self.heading[0][at], self.heading[1][at]),
            radius: self.radius[at],
            height: self.height[at],
            claim: self.claim[at],
        }
    }

    /// A bit for each of up to 32 places whose agent has a ticket.
    #[inline(always)]
    pub(super) fn with_tickets(&self, places: Range<usize>) -> u32 {
        let [low, high] = [0, 1].map(|next| u128::from(self.ticketed[places.start / WORD + next]));
        ((high << WORD | low) >> (places.start % WORD)) as u32 & ((1u64 << places.len()) - 1) as u32
    }

    /// Those around a batch whose bodies are within `gap` metres of an agent's, on its storey. It is
    /// one of them itself.
    #[inline]
    pub(super) fn around<'a>(
        &'a self,
        agent: &Agent,
        gap: f32,
        storey_gap: f32,
        batch: &'a Batch,
    ) -> impl Iterator<Item = Body> + use<'a> {
        let (position, height, reach) = (agent.position, agent.height, agent.radius + gap);
        let furthest = reach + self.widest;
        let near = batch.rows().flat_map(move |row| {
            let points = self.position[0][row.clone()].iter().zip(&self.position[1][row.clone()]);
            let is_near = move |(x, y): (&f32, &f32)| {
                Vec2::new(*x, *y).distance_squared(position) <= furthest * furthest
            };
            row.clone().zip(points).filter(move |(_, point)| is_near(*point))
        });
        near.map(|(at, _)| self.get(at)).filter(move |other| {
            (other.height - height).abs() < storey_gap
                && other.position.distance_squared(position)
                    <= (reach + other.radius) * (reach + other.radius)
        })
    }
}

/// The first `count` entries of a column, which is given its padding.
fn padded<T: Copy>(column: &mut Vec<T>, count: usize, filler: T) -> &mut [T] {
    column.reserve_exact((count + PADDING).saturating_sub(column.len()));
    column.resize(count + PADDING, filler);
    column[count..].fill(filler);
    &mut column[..count]
}
