//! The crowd's state, and what the host asks of it.

use glam::{IVec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::content::Version;
use v4_core::{Arena, Point, Tick};

use super::scratch::Scratch;
use crate::agent::{NO_POLYGON, Stage};
use crate::links::Links;
use crate::paths::Paths;
use crate::routes::Routes;
use crate::step::Cells;
use crate::threat::Threat;
use crate::{Agent, AgentId, Escape, Event, Execution, Goal, Place, Refusal, Settings};

/// A crowd simulation: agents, their goals and their panic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(alias = "MassCrowd", alias = "DetourCrowd")]
pub struct Crowd {
    /// Version 1 has none of the keys that have a default.
    #[serde(default)]
    version: Version<2>,
    pub(super) settings: Settings,
    pub(super) now: Tick,
    /// In the order of the neighbour grid as of the last sort, and then those added since.
    pub(super) agents: Vec<Agent>,
    /// Each agent's place in that list.
    pub(super) slots: Arena<u32>,
    #[serde(default)]
    pub(super) cells: Cells,
    pub(super) places: Arena<Place>,
    pub(super) exits: Vec<IVec2>,
    #[serde(default)]
    pub(super) exit_points: Vec<Vec3>,
    pub(super) gatherings: Vec<IVec2>,
    #[serde(default)]
    pub(super) gathering_points: Vec<Vec3>,
    pub(super) threats: Vec<Threat>,
    #[serde(default)]
    pub(super) routes: Routes,
    #[serde(default)]
    pub(super) paths: Paths,
    #[serde(default)]
    pub(super) links: Links,
    pub(super) events: Vec<Event>,
    #[serde(default)]
    pub(super) escapes: Vec<Escape>,
    #[serde(skip)]
    pub(super) scratch: Scratch,
}

impl Crowd {
    /// An empty crowd. If [`Settings::check`] finds a fault, the crowd refuses every agent with it.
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
        self.settings.check().map_err(Refusal::Settings)?;
        self.check(&agent)?;
        let id = AgentId(self.slots.insert(self.agents.len() as u32));
        // By an eighth at a time, since a crowd that has doubled its room seldom uses it.
        if self.agents.len() == self.agents.capacity() {
            self.agents.reserve_exact(self.agents.len() / 8 + 1);
        }
        let (polygon, stage) = (NO_POLYGON, Stage::New);
        let [is_on_link, has_arrived, is_cut_off, is_held_up] = [false; 4];
        self.agents.push(Agent {
            id,
            polygon,
            stage,
            is_on_link,
            has_arrived,
            is_cut_off,
            is_held_up,
            ..agent
        });
        self.note_jump();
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
        self.cells.note_swap_remove(at, self.agents.len());
        self.paths.forget(id);
        if agent.is_on_link {
            self.links.end(id);
        }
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
        let is_new = self.agent(id).is_some_and(|agent| agent.goal != goal);
        self.change(id, |agent| agent.with_goal(goal))?;
        if is_new {
            self.paths.forget(id);
        }
        Ok(())
    }

    /// Changes an agent's unhindered speed, in metres a second.
    pub fn set_speed(&mut self, id: AgentId, speed: f32) -> Result<(), Refusal> {
        self.change(id, |agent| agent.with_speed(speed))
    }

    /// Teleports an agent, as when your own collision has stopped it. Given a `Vec2`, it keeps its
    /// height. This takes it off any link.
    pub fn set_position(&mut self, id: AgentId, position: impl Point) -> Result<(), Refusal> {
        let old = *self.agent(id).ok_or(Refusal::UnknownAgent)?;
        let feet = position.y_up_or_at(old.height);
        let is_nudge = old.feet().distance(feet) < old.radius && !old.is_on_link;
        let (position, height, polygon) = (feet.xz(), feet.y, NO_POLYGON);
        self.change(id, |agent| Agent {
            position,
            height,
            polygon,
            last_position: if is_nudge { agent.last_position } else { position },
            is_on_link: false,
            has_arrived: agent.has_arrived && is_nudge,
            stage: match agent.stage {
                _ if !is_nudge => Stage::New,
                Stage::Anchored => Stage::Stopping,
                stage => stage,
            },
            ..agent
        })?;
        if !is_nudge {
            self.paths.forget(id);
        }
        if old.is_on_link {
            self.links.end(id);
        }
        self.note_jump();
        Ok(())
    }

    /// Gives every agent [`Goal::Leave`].
    pub fn evacuate(&mut self) {
        self.agents.iter_mut().for_each(|agent| *agent = agent.with_goal(Goal::Leave));
    }

    /// An agent is somewhere that it did not walk to.
    pub(super) fn note_jump(&mut self) {
        self.cells.note_jump();
        self.scratch.all_on_floor_of = None;
    }

    pub(super) fn index_of(&self, id: AgentId) -> Option<usize> {
        self.slots.get(id.0).map(|at| *at as usize).filter(|at| *at < self.agents.len())
    }

    /// Says why the crowd would refuse this agent, or an agent that was changed to be like it.
    pub fn check(&self, agent: &Agent) -> Result<(), Refusal> {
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
