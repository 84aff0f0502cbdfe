//! The phases of a step.

use glam::Vec2;
use v4_core::Ticks;
use v4_navigation::Flow;

use super::scratch::Scratch;
use super::{Crowd, Work};
use crate::random::random_unit;
use crate::step::{self, CHUNK_SIZE, EventFlags, Neighbour, STEERING_PERIOD, StepContext};
use crate::{Agent, Event, Goal, Grid};

/// The model holds for steps no longer than one of these in a second.
const MIN_STEP_RATE: u32 = 60;
/// Panic is no longer caught from one who has less than one part in this many left.
const CONTAGION_CUTOFF: u32 = 4;

impl Crowd {
    /// Advances one tick, and returns the events since the last step.
    ///
    /// Bodies move in every tick, and steer in every fourth, which takes longer. So does a tick
    /// after an agent is added, removed or put elsewhere. After a change to the grid, the exits or
    /// the threats, it first works out the flow fields again.
    pub fn step(&mut self, grid: &Grid) -> impl Iterator<Item = Event> + use<'_> {
        let fields = self.update_routes(grid);
        self.rescue(grid);
        self.tick(Some(grid), fields)
    }

    /// Advances one tick with no grid, for a host that has its own walls. No exit or place can be
    /// reached, and agents in panic run from the threat.
    pub fn step_in_the_open(&mut self) -> impl Iterator<Item = Event> + use<'_> {
        self.scratch.all_on_floor_of = None;
        self.tick(None, 0)
    }

    /// Counts of the work that the last step did.
    pub fn work(&self) -> Work {
        self.scratch.work
    }

    pub(super) fn substeps(&self) -> u32 {
        MIN_STEP_RATE.div_ceil(self.settings.rate.hertz())
    }

    fn tick(&mut self, grid: Option<&Grid>, fields: usize) -> std::vec::Drain<'_, Event> {
        self.scratch.work = Work { fields, ..Work::default() };
        let parts = u64::from(self.substeps());
        let dt = 1.0 / (u64::from(self.settings.rate.hertz()) * parts) as f32;
        for step in self.now.0 * parts..(self.now.0 + 1) * parts {
            let steers = step.is_multiple_of(STEERING_PERIOD);
            if steers {
                grid.into_iter().for_each(|grid| self.remove_escaped(grid));
            }
            if steers || !self.is_surveyed {
                self.sort(dt);
                self.survey(grid, step, dt);
                self.report();
            }
            if let Some(grid) = grid.filter(|_| steers) {
                self.join_arrivals(grid, step, dt * STEERING_PERIOD as f32);
            }
            step::move_all(&mut self.agents, &self.pairs, grid, dt);
            self.scratch.work.pairs += self.pairs.iter().map(Vec::len).sum::<usize>();
        }
        self.now.0 += 1;
        self.threats.retain(|threat| threat.until > self.now);
        self.events.drain(..)
    }

    fn rescue(&mut self, grid: &Grid) {
        if self.scratch.all_on_floor_of.replace(grid.fingerprint()) == Some(grid.fingerprint()) {
            return;
        }
        for agent in
            self.agents.iter_mut().filter(|agent| !grid.is_open(grid.cell_at(agent.position)))
        {
            let Some(cell) = grid.nearest_open(agent.position) else { return };
            // Scattered, so that those from one doorway do not all land on one spot.
            let scatter = Vec2::from(
                [0, 1].map(|axis| random_unit(self.settings.seed, agent.id, axis) - 0.5),
            );
            agent.position =
                grid.center(cell) + scatter * (grid.cell_size() - 2.0 * agent.radius).max(0.0);
            self.events.push(Event::Rescued(agent.id));
            self.is_surveyed = false;
        }
    }

    fn remove_escaped(&mut self, grid: &Grid) {
        let (Some(exits), first) = (self.scratch.routes.exits(), self.events.len()) else { return };
        let is_out = |agent: &&Agent| {
            let is_leaving = agent.is_in_panic() || matches!(agent.goal, Goal::Leave);
            is_leaving
                && grid
                    .index(grid.cell_at(agent.position))
                    .is_some_and(|at| matches!(exits.flow_at(at), Flow::There))
        };
        self.events.extend(self.agents.iter().filter(is_out).map(|agent| Event::Escaped(agent.id)));
        for at in first..self.events.len() {
            if let Event::Escaped(id) = self.events[at] {
                self.remove(id);
            }
        }
    }

    fn sort(&mut self, dt: f32) {
        let faded = Ticks(self.panic_time().0 / CONTAGION_CUTOFF);
        let Scratch { cells, neighbours, contagious, work, .. } = &mut self.scratch;
        contagious.clear();
        neighbours.clear();
        neighbours.reserve_exact(self.agents.len());
        work.sorted += cells.sort(&mut self.agents, |at, agent| {
            agent.leash = step::max_travel(agent, dt);
            neighbours.push(Neighbour::of(agent));
            self.slots.get_mut(agent.id.0).into_iter().for_each(|slot| *slot = at);
            if agent.panic > faded {
                contagious.push((at, agent.panic));
            }
        });
    }

    fn survey(&mut self, grid: Option<&Grid>, step: u64, dt: f32) {
        let Crowd { settings, now, threats, agents, pairs, scratch, .. } = self;
        let Scratch { execution, routes, cells, neighbours, contagious, flags, work, .. } = scratch;
        let (now, cells, steers) = (*now, cells.keys(), step.is_multiple_of(STEERING_PERIOD));
        let right_of_way = step::right_of_way(now.0 / u64::from(settings.rate.hertz()));
        let context = StepContext {
            right_of_way,
            settings,
            now,
            step,
            steers,
            dt,
            grid,
            routes,
            threats,
            neighbours,
            cells,
            contagious,
        };
        flags.clear();
        flags.resize(agents.len(), EventFlags::NONE);
        pairs.resize_with(agents.len().div_ceil(CHUNK_SIZE), Vec::new);
        work.pairs += context.survey(*execution, agents, flags, pairs);
        self.is_surveyed = true;
    }

    fn report(&mut self) {
        for (flags, agent) in self
            .scratch
            .flags
            .iter()
            .zip(&self.agents)
            .filter(|(flags, _)| **flags != EventFlags::NONE)
        {
            self.events.extend(flags.events(agent.id));
        }
    }
}
