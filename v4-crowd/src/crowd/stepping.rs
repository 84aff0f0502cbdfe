//! The phases of a step.

use v4_core::Ticks;
use v4_navigation::AsNav;

use super::scratch::Scratch;
use super::{Crowd, Work};
use crate::Event;
use crate::ground::Ground;
use crate::step::{BEAT, CHUNK_SIZE, ChunkScratch, Report, StepContext};

/// The model holds for steps no longer than one of these in a second.
const MIN_STEP_RATE: u64 = 60;
/// Panic is no longer caught from one who has less than one part in this many left.
const CONTAGION_CUTOFF: u32 = 4;
/// Agents are sorted by cell at least once in this many steps, and those at exits are then removed.
const SORTING_PERIOD: u64 = 8;

/// # Stepping
impl Crowd {
    /// Advances one tick on a grid or a mesh, and returns the events since the last step. A mesh can be
    /// [filtered](crate::NavMesh::filtered) for the whole crowd.
    ///
    /// Every step takes about as long. After a change to the ground, the exits or the threats, flow
    /// fields are repaired over the next steps, nearest to the change first.
    pub fn step<G: AsNav>(&mut self, ground: &G) -> impl Iterator<Item = Event> + use<'_, G> {
        self.tick(ground.as_nav().into())
    }

    /// Advances one tick with no grid, for a host that has its own walls. No exit or place can be
    /// reached, and agents in panic run from the threat.
    pub fn step_in_the_open(&mut self) -> impl Iterator<Item = Event> + use<'_> {
        self.tick(Ground::Open)
    }

    /// Counts of the work that the last step did.
    pub fn work(&self) -> Work {
        self.scratch.work
    }

    pub(super) fn substeps(&self) -> u32 {
        (MIN_STEP_RATE as u32).div_ceil(self.settings.rate.hertz())
    }

    /// The number of the first step of the coming tick.
    pub(super) fn first_step(&self) -> u64 {
        self.now.0 * u64::from(self.substeps())
    }

    /// In sixtieths of a second.
    pub(super) fn time_at(&self, step: u64) -> u64 {
        (u128::from(step) * u128::from(MIN_STEP_RATE) / u128::from(self.step_rate())) as u64
    }

    /// In seconds.
    pub(super) fn dt(&self) -> f32 {
        1.0 / self.step_rate() as f32
    }

    fn step_rate(&self) -> u64 {
        u64::from(self.settings.rate.hertz()) * u64::from(self.substeps())
    }

    fn tick(&mut self, ground: Ground<'_>) -> std::vec::Drain<'_, Event> {
        let revision = ground.revision();
        self.scratch.work = Work::default();
        self.escapes.clear();
        for step in (self.first_step()..).take(self.substeps() as usize) {
            let time = self.time_at(step);
            if step.is_multiple_of(SORTING_PERIOD) {
                self.remove_escaped(ground);
                self.count_arrivals();
                self.cells.note_jump();
            }
            self.rescue(ground, revision);
            self.sort();
            self.find_ways(ground, revision, time);
            self.steer_and_move(ground, revision, step);
            self.act_on_reports(ground, time);
            self.cross_links(ground, time);
        }
        self.now.0 += 1;
        self.threats.retain(|threat| threat.until > self.now);
        self.events.drain(..)
    }

    /// Unless the last order still serves.
    pub(super) fn sort(&mut self) {
        if self.cells.are_fresh() {
            return;
        }
        let Scratch { execution, sorter, chunks, work, .. } = &mut self.scratch;
        work.sorted += self.cells.sort(&mut self.agents, sorter, *execution);
        for (at, id) in (0..).zip(sorter.ids()) {
            if let Some(slot) = self.slots.get_mut(id.0) {
                *slot = at;
            }
        }
        chunks.iter_mut().for_each(ChunkScratch::forget_batches);
    }

    fn steer_and_move(&mut self, ground: Ground<'_>, revision: u64, step: u64) {
        self.mark_landings(ground.storey_gap());
        let (time, dt) = (self.time_at(step), self.dt());
        let round = step - step % BEAT;
        let beat_time = (self.time_at(round + BEAT) - self.time_at(round)) as u8;
        let (faded, has_exits) =
            (Ticks(self.panic_time().0 / CONTAGION_CUTOFF), !self.exit_spots().is_empty());
        let Scratch { execution, bodies, landings, chunks, work, .. } = &mut self.scratch;
        bodies.copy_from(&self.agents, faded, *execution);
        chunks.resize_with(self.agents.len().div_ceil(CHUNK_SIZE), ChunkScratch::default);
        let context = StepContext {
            settings: &self.settings,
            now: self.now,
            step,
            time,
            beat_time,
            dt,
            ground,
            revision,
            storey_gap: ground.storey_gap(),
            routes: &self.routes,
            has_exits,
            has_gatherings: self.gatherings.len() + self.gathering_points.len() > 0,
            paths: &self.paths,
            places: &self.places,
            threats: &self.threats,
            bodies,
            cells: self.cells.keys(),
            landings,
        };
        context.step_all(*execution, &mut self.agents, chunks);
        work.pairs += chunks.iter().map(|chunk| chunk.looks).sum::<usize>();
        work.steered += chunks.iter().map(|chunk| chunk.steered).sum::<usize>();
        self.cells
            .note_travel(chunks.iter().map(|chunk| chunk.longest_step).fold(0.0, f32::max).sqrt());
    }

    fn act_on_reports(&mut self, ground: Ground<'_>, time: u64) {
        let mut chunks = std::mem::take(&mut self.scratch.chunks);
        for report in chunks.iter_mut().flat_map(|chunk| chunk.reports.drain(..)) {
            match report {
                Report::Event(event) => self.events.push(event),
                Report::Uses(_) if matches!(ground, Ground::Open) => {}
                Report::Uses(key) => self.routes.want(key, time),
                Report::NeedsPath(agent) => self.paths.ask(agent),
                Report::AtLink(agent, link) => self.ask_for_link(agent, link, ground, time),
            }
        }
        self.scratch.chunks = chunks;
    }
}
