//! How panic starts.

use glam::{Vec2, Vec3Swizzles};
use v4_core::Ticks;
use v4_perception::{Stimulus, Surroundings};

use super::Crowd;
use crate::agent::check_point;
use crate::threat::Threat;
use crate::{Agent, AgentId, Event, Refusal};

/// Each new threat means a new field to the exits, so those that are close together count as one.
const THREAT_MERGE_DISTANCE: f32 = 3.0;
pub(super) const MAX_THREATS: usize = 8;

/// # Panic
impl Crowd {
    /// Panics the agents that hear a sound or a shot, and makes its position a threat. `world`
    /// muffles the sound, and can be the grid. Returns how many heard it.
    pub fn startle<E>(
        &mut self,
        stimulus: &Stimulus<E>,
        world: &impl Surroundings,
    ) -> Result<usize, Refusal> {
        let at = stimulus.position();
        stimulus.is_finite().then_some(()).ok_or(Refusal::NotANumber)?;
        let (senses, mut hearing) = (self.settings.senses, v4_perception::Settings::default());
        hearing.gunfire_range = self.settings.gunfire_range;
        self.start_panic(at.xy(), |agent| {
            stimulus.is_heard(&senses, agent.position.extend(at.z), &hearing, world)
        })
    }

    /// Panics everyone within `radius` metres of a threat, whatever is in between. Returns how many.
    pub fn alarm(&mut self, threat: impl Into<Vec2>, radius: f32) -> Result<usize, Refusal> {
        let threat = threat.into();
        (!radius.is_nan()).then_some(()).ok_or(Refusal::NotANumber)?;
        self.start_panic(threat, |agent| agent.position.distance(threat) <= radius)
    }

    /// Panics one agent, as when it has seen something.
    pub fn scare(&mut self, id: AgentId, threat: impl Into<Vec2>) -> Result<(), Refusal> {
        self.agent(id).ok_or(Refusal::UnknownAgent)?;
        self.start_panic(threat.into(), |agent| agent.id == id).map(drop)
    }

    /// The positions that fleeing agents avoid: the last eight threats, each for as long as panic
    /// lasts.
    pub fn threats(&self) -> impl Iterator<Item = Vec2> {
        self.threats.iter().map(|threat| threat.position)
    }

    /// In steps.
    pub(super) fn panic_time(&self) -> Ticks {
        Ticks(self.settings.rate.ticks(self.settings.panic).0.saturating_mul(self.substeps()))
    }

    fn start_panic(
        &mut self,
        position: Vec2,
        is_frightened: impl Fn(&Agent) -> bool,
    ) -> Result<usize, Refusal> {
        check_point(position)?;
        let (time, mut count) = (self.panic_time(), 0);
        for agent in self.agents.iter_mut().filter(|agent| !time.is_zero() && is_frightened(agent))
        {
            self.events.extend((!agent.is_in_panic()).then_some(Event::Panicked(agent.id)));
            (agent.panic, count) = (time, count + 1);
        }
        let until = self.now + self.settings.rate.ticks(self.settings.panic);
        match self
            .threats
            .iter_mut()
            .find(|known| known.position.distance(position) < THREAT_MERGE_DISTANCE)
        {
            _ if count == 0 => {}
            Some(known) => known.until = until,
            None => {
                self.threats.drain(..self.threats.len().saturating_sub(MAX_THREATS - 1));
                self.threats.push(Threat { position, until });
            }
        }
        Ok(count)
    }
}
