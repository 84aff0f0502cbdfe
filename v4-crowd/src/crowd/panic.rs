//! How panic starts.

use glam::{Vec2, Vec3, Vec3Swizzles};
use v4_core::{Point, Space, Ticks, ZUp};
use v4_perception::{Stimulus, Surroundings};

use super::Crowd;
use crate::agent::NO_POLYGON;
use crate::refusal::check_point;
use crate::threat::Threat;
use crate::{Agent, AgentId, Event, Refusal};

/// An agent hears with all of its body up to this height over its feet, in metres.
const EAR_HEIGHT: f32 = 1.6;
/// A mesh can lie up to this far under the real floor, from where no ray would get out.
const MESH_DEPTH: f32 = 0.4;
/// Each new threat means a repair of the field to the exits, so those that are close together count as one.
const THREAT_MERGE_DISTANCE: Vec3 = Vec3::new(2.5, 2.0, 2.5);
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
        stimulus.is_finite().then_some(()).ok_or(Refusal::NotANumber)?;
        let at = stimulus.space().convert(stimulus.position(), Space::YUp);
        let (senses, mut hearing) = (self.settings.senses, v4_perception::Settings::default());
        hearing.gunfire_range = self.settings.gunfire_range;
        self.start_panic(at, |agent| {
            let lowest = if agent.polygon == NO_POLYGON { 0.0 } else { MESH_DEPTH };
            let ear = agent.height + (at.y - agent.height).clamp(lowest, EAR_HEIGHT);
            stimulus.is_heard(&senses, ZUp(agent.position.extend(ear)), &hearing, world)
        })
    }

    /// Panics everyone within `radius` metres of a threat, whatever is in between. Returns how many.
    /// For a `Vec2`, that is seen from above, on every storey.
    pub fn alarm<P: Point>(&mut self, threat: P, radius: f32) -> Result<usize, Refusal> {
        (!radius.is_nan()).then_some(()).ok_or(Refusal::NotANumber)?;
        let threat = threat.y_up();
        self.start_panic(threat, |agent| match P::SPACE {
            Space::Flat => agent.position.distance(threat.xz()) <= radius,
            _ => agent.feet().distance(threat) <= radius,
        })
    }

    /// Panics one agent, as when it has seen something. A `Vec2` is on the agent's own storey.
    pub fn scare(&mut self, id: AgentId, threat: impl Point) -> Result<(), Refusal> {
        let height = self.agent(id).ok_or(Refusal::UnknownAgent)?.height;
        self.start_panic(threat.y_up_or_at(height), |agent| agent.id == id).map(drop)
    }

    /// The positions that fleeing agents avoid: the last eight threats, each for as long as panic
    /// lasts.
    pub fn threats(&self) -> impl Iterator<Item = Vec2> {
        self.threats.iter().map(|threat| threat.position)
    }

    /// The same threats as points with Y up.
    pub fn threat_points(&self) -> impl Iterator<Item = Vec3> {
        self.threats.iter().map(Threat::point)
    }

    /// In steps.
    pub(super) fn panic_time(&self) -> Ticks {
        Ticks(self.settings.rate.ticks(self.settings.panic).0.saturating_mul(self.substeps()))
    }

    fn start_panic(
        &mut self,
        point: Vec3,
        is_frightened: impl Fn(&Agent) -> bool,
    ) -> Result<usize, Refusal> {
        check_point(point)?;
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
            .find(|known| (point - known.point()).abs().cmplt(THREAT_MERGE_DISTANCE).all())
        {
            _ if count == 0 => {}
            Some(known) => known.until = until,
            None => {
                self.threats.drain(..self.threats.len().saturating_sub(MAX_THREATS - 1));
                self.threats.push(Threat { position: point.xz(), height: point.y, until });
            }
        }
        Ok(count)
    }
}
