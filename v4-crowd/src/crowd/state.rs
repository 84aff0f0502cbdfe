//! The crowd's state, and what the host asks of it.

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Arena, Tick};

use super::scratch::Scratch;
use crate::step::Pair;
use crate::threat::Threat;
use crate::{Agent, AgentId, Event, Execution, Goal, Place, PlaceId, Refusal, Settings};

/// A crowd simulation: agents, their goals and their panic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(alias = "MassCrowd", alias = "DetourCrowd")]
pub struct Crowd {
    pub(super) settings: Settings,
    pub(super) now: Tick,
    /// In the order of the neighbour grid as of the last step, and then those added since.
    pub(super) agents: Vec<Agent>,
    /// Each agent's place in that list.
    pub(super) slots: Arena<u32>,
    /// Those who may touch before the next survey, in a list for each chunk of the agents.
    pub(super) pairs: Vec<Vec<Pair>>,
    /// False once an agent has come, gone or jumped, since the pairs are then wrong.
    pub(super) is_surveyed: bool,
    pub(super) places: Arena<Place>,
    pub(super) exits: Vec<IVec2>,
    pub(super) gatherings: Vec<IVec2>,
    pub(super) threats: Vec<Threat>,
    pub(super) events: Vec<Event>,
    #[serde(skip)]
    pub(super) scratch: Scratch,
}

impl Crowd {
    /// An empty crowd.
    pub fn new(settings: Settings) -> Crowd {
        Crowd { settings, ..Crowd::default() }
    }

    /// The settings that all agents share.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Chooses whether steps use threads and vector instructions. The result is the same either
    /// way.
    pub fn set_execution(&mut self, execution: Execution) {
        self.scratch.execution = execution;
    }

    /// The crowd's clock: how many ticks it has been stepped.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// Adds an agent. Agents that overlap move apart, and the next step moves one that is in a wall
    /// out of it.
    pub fn add(&mut self, agent: Agent) -> Result<AgentId, Refusal> {
        self.check(&agent)?;
        let id = AgentId(self.slots.insert(self.agents.len() as u32));
        // By an eighth at a time, since a crowd that has doubled its room seldom uses it.
        if self.agents.len() == self.agents.capacity() {
            self.agents.reserve_exact(self.agents.len() / 8 + 1);
        }
        self.agents.push(Agent { id, has_arrived: false, is_cut_off: false, ..agent });
        (self.is_surveyed, self.scratch.all_on_floor_of) = (false, None);
        Ok(id)
    }

    /// Removes an agent and returns it; `None` if it has gone already.
    pub fn remove(&mut self, id: AgentId) -> Option<Agent> {
        let at = self.index_of(id)?;
        self.slots.remove(id.0);
        let agent = self.agents.swap_remove(at);
        if let Some(slot) = self.agents.get(at).and_then(|moved| self.slots.get_mut(moved.id.0)) {
            *slot = at as u32;
        }
        self.scratch.cells.note_swap_remove(at, self.agents.len());
        self.is_surveyed = false;
        Some(agent)
    }

    /// The agent with this id, unless it has been removed or has escaped.
    pub fn agent(&self, id: AgentId) -> Option<&Agent> {
        self.index_of(id).map(|at| &self.agents[at])
    }

    /// Every agent, in an order that changes from step to step.
    pub fn agents(&self) -> &[Agent] {
        &self.agents
    }

    /// Changes an agent's goal.
    pub fn set_goal(&mut self, id: AgentId, goal: Goal) -> Result<(), Refusal> {
        self.change(id, |agent| agent.with_goal(goal))
    }

    /// Changes an agent's unhindered speed, in metres a second.
    pub fn set_speed(&mut self, id: AgentId, speed: f32) -> Result<(), Refusal> {
        self.change(id, |agent| agent.with_speed(speed))
    }

    /// Teleports an agent, as when your own collision has stopped it.
    pub fn set_position(&mut self, id: AgentId, position: impl Into<Vec2>) -> Result<(), Refusal> {
        let position = position.into();
        let stays_arrived =
            |agent: &Agent| agent.has_arrived && agent.position.distance(position) < agent.radius;
        self.change(id, |agent| Agent { position, has_arrived: stays_arrived(&agent), ..agent })?;
        (self.is_surveyed, self.scratch.all_on_floor_of) = (false, None);
        Ok(())
    }

    /// Replaces the cells that are exits. An exit that is closed does not count.
    pub fn set_exits(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        self.exits = cells.into_iter().collect();
    }

    /// The cells that are exits.
    pub fn exits(&self) -> &[IVec2] {
        &self.exits
    }

    /// Sets the cells around which roaming agents gather.
    pub fn set_gatherings(&mut self, cells: impl IntoIterator<Item = IVec2>) {
        self.gatherings = cells.into_iter().collect();
    }

    /// Adds a destination for [`Goal::Place`]. Its flow field takes 6 bytes for each cell of the
    /// grid.
    pub fn add_place(&mut self, cells: impl IntoIterator<Item = IVec2>) -> PlaceId {
        self.places.insert(Place { cells: cells.into_iter().collect(), arrived: 0 })
    }

    /// Removes a place, and returns whether it existed. Agents that had it as their goal now stand.
    pub fn remove_place(&mut self, place: PlaceId) -> bool {
        let bound = self.agents.iter_mut().filter(|agent| agent.goal == Goal::Place(place));
        bound.for_each(|agent| *agent = agent.with_goal(Goal::Stand));
        self.places.remove(place).is_some()
    }

    /// Gives every agent [`Goal::Leave`].
    pub fn evacuate(&mut self) {
        self.agents.iter_mut().for_each(|agent| *agent = agent.with_goal(Goal::Leave));
    }

    pub(super) fn index_of(&self, id: AgentId) -> Option<usize> {
        self.slots.get(id.0).map(|at| *at as usize).filter(|at| *at < self.agents.len())
    }

    pub(super) fn check(&self, agent: &Agent) -> Result<(), Refusal> {
        match agent.goal {
            Goal::Place(place) if self.places.get(place).is_none() => Err(Refusal::UnknownPlace),
            _ => agent.check(),
        }
    }

    fn change(&mut self, id: AgentId, change: impl FnOnce(Agent) -> Agent) -> Result<(), Refusal> {
        let at = self.index_of(id).ok_or(Refusal::UnknownAgent)?;
        let changed = change(self.agents[at]);
        self.check(&changed).map(|()| self.agents[at] = changed)
    }
}
