//! Keeping agents in order of cell.
//!
//! Few change cell between sorts, so only those are sorted, and then merged with the rest. The agents
//! are then moved in place, since a second list would nearly double the crowd's memory.

use std::sync::atomic::{AtomicU32, Ordering};

use glam::Vec2;

use super::cells::{UNSORTED, key};
use super::{CHUNK_SIZE, threads};
use crate::{Agent, AgentId, Execution};

/// A window of no more agents than this is kept, however little of it is used.
const SMALL_WINDOW: usize = 1024;
/// A thread moves at least this many agents.
const SMALLEST_PIECE: usize = 4 * CHUNK_SIZE;

/// Memory that is kept between sorts.
#[derive(Debug, Default)]
pub(crate) struct Sorter {
    /// Each agent as its new key over its place, and afterwards as its id.
    entries: Vec<u64>,
    /// Each agent's new key, and then, for each place, the one that its agent comes from.
    sources: Vec<u32>,
    pieces: Vec<Piece>,
}

/// What one thread needs to move a stretch of the agents.
#[derive(Debug, Default)]
struct Piece {
    /// Those who come from other stretches, in order.
    incoming: Vec<Agent>,
    /// Those who were last written over. An agent seldom moves further than a row, so this is small.
    window: Vec<Agent>,
}

impl Sorter {
    /// Returns how many changed cell, and the greatest radius.
    pub(super) fn sort(
        &mut self,
        agents: &mut [Agent],
        keys: &mut Vec<u32>,
        execution: Execution,
    ) -> (usize, f32) {
        resize(keys, agents.len(), UNSORTED);
        resize(&mut self.sources, agents.len(), 0);
        resize(&mut self.entries, agents.len() + 1, 0);
        // The bits of a number that is not negative are in the order of its value.
        let widest = AtomicU32::new(0);
        threads::for_each(
            execution,
            agents.chunks(CHUNK_SIZE).zip(self.sources.chunks_mut(CHUNK_SIZE)),
            |(agents, keys)| {
                let radii = agents.iter().zip(keys).map(|(agent, new)| {
                    *new = key(agent.position);
                    agent.radius.to_bits()
                });
                widest.fetch_max(radii.max().unwrap_or(0), Ordering::Relaxed);
            },
        );
        let moved = self.find_order(keys);
        self.move_agents(agents, execution);
        (moved, f32::from_bits(widest.into_inner()))
    }

    /// Every agent's id, in the order of the last sort.
    pub(crate) fn ids(&self) -> impl Iterator<Item = AgentId> {
        let ids = self.entries[..self.sources.len()].iter();
        ids.map(|id| AgentId((*id as u32, (id >> 32) as u32).into()))
    }

    fn find_order(&mut self, keys: &mut [u32]) -> usize {
        let (Sorter { entries, sources, .. }, count) = (self, keys.len());
        // Those who stay fill the entries from the front, and those who move from the back. A slot is left
        // between for the write that is not kept, so that neither loop has a branch to mispredict.
        let (mut front, mut back) = (0, count);
        for (at, (new, old)) in (0..).zip(sources.iter().zip(&*keys)) {
            (entries[front], entries[back]) =
                (u64::from(*new) << 32 | at, u64::from(*new) << 32 | at);
            (front, back) = (front + usize::from(new == old), back - usize::from(new != old));
        }
        entries[front] = u64::MAX;
        entries[front + 1..].sort_unstable_by(|one, other| other.cmp(one));
        let (moved, mut front, mut back) = (count - front, 0, count);
        for (source, key) in sources.iter_mut().zip(keys) {
            let (stayer, mover) = (entries[front], entries[back]);
            (front, back) =
                (front + usize::from(stayer < mover), back - usize::from(stayer >= mover));
            (*source, *key) = (stayer.min(mover) as u32, (stayer.min(mover) >> 32) as u32);
        }
        moved
    }

    fn move_agents(&mut self, agents: &mut [Agent], execution: Execution) {
        let length = agents.len().div_ceil(threads::count(execution)).max(SMALLEST_PIECE);
        self.pieces.resize_with(agents.len().div_ceil(length), Piece::default);
        let all = &*agents;
        threads::for_each(
            execution,
            self.sources.chunks(length).zip(&mut self.pieces).enumerate(),
            |(number, (sources, piece))| {
                let foreign = sources
                    .iter()
                    .filter(|source| (**source as usize).wrapping_sub(number * length) >= length);
                piece.incoming.clear();
                piece.incoming.extend(foreign.map(|source| all[*source as usize]));
            },
        );
        let stretches = agents
            .chunks_mut(length)
            .zip(self.sources.chunks(length))
            .zip(self.entries.chunks_mut(length));
        threads::for_each(
            execution,
            stretches.zip(&mut self.pieces).enumerate(),
            |(number, (((agents, sources), ids), piece))| {
                piece.permute(agents, number * length, sources, ids);
            },
        );
    }
}

impl Piece {
    /// In one sweep. `first` is the place of the first of `agents` in the whole crowd.
    fn permute(&mut self, agents: &mut [Agent], first: usize, sources: &[u32], ids: &mut [u64]) {
        let sources =
            sources.iter().map(|source| (*source as usize).wrapping_sub(first)).enumerate();
        let furthest = sources.clone().map(|(at, source)| at.saturating_sub(source)).max();
        let size = (furthest.unwrap_or(0) + 1).next_power_of_two();
        if !(size..=(size * 8).max(SMALL_WINDOW)).contains(&self.window.len()) {
            self.window = vec![Agent::at(Vec2::ZERO); size];
        }
        let (mask, mut incoming) = (self.window.len() - 1, self.incoming.iter());
        for ((at, source), id) in sources.zip(ids) {
            if source != at {
                self.window[at & mask] = agents[at];
                let agent = if source < at {
                    Some(&self.window[source & mask])
                } else {
                    agents.get(source).or_else(|| incoming.next())
                };
                agents[at] = *agent.expect("each who is not here has been fetched");
            }
            let (index, generation) = agents[at].id.0.into();
            *id = u64::from(generation) << 32 | u64::from(index);
        }
    }
}

/// Without doubling its room.
fn resize<T: Clone>(list: &mut Vec<T>, length: usize, filler: T) {
    list.reserve_exact(length.saturating_sub(list.len()));
    list.resize(length, filler);
}
