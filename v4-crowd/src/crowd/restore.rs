//! The way back in for a crowd that was saved.

use v4_core::InvalidState;

use super::Crowd;
use super::panic::MAX_THREATS;
use crate::Agent;
use crate::agent::check_point;

/// A step keeps headings, shoves, paces and leashes within 1, or within the top speed. A save may
/// have them this many times that, so that no rounding refuses one.
const SLACK: f32 = 2.0;

impl Crowd {
    /// Takes back a crowd that was read from a save, or says why it cannot be played on.
    ///
    /// It plays on over any grid: the next step finds new ways, and moves agents out of new walls.
    pub fn restore(self) -> Result<Crowd, InvalidState> {
        InvalidState::unless_countable(self.now.0, "now")?;
        let has_a_slot_each = self.slots.len() == self.agents.len();
        InvalidState::unless(has_a_slot_each, "slots", "are not one for each agent")?;
        for (index, agent) in self.agents.iter().enumerate() {
            if let Err(refusal) = self.check(agent) {
                let cause = format_args!("cannot be in the crowd: {refusal}");
                return Err(InvalidState::new(format_args!("agents[{index}]"), cause));
            }
            InvalidState::unless(
                self.index_of(agent.id) == Some(index),
                "id",
                "is not the one that leads to it",
            )
            .and_then(|()| check_motion(agent))
            .map_err(InvalidState::in_item("agents", index))?;
        }
        // Pairs from before an agent came or went are never read.
        let is_a_pair =
            |&[one, other]: &[u32; 2]| one < other && (other as usize) < self.agents.len();
        let are_paired = !self.is_surveyed || self.pairs.iter().flatten().all(is_a_pair);
        InvalidState::unless(are_paired, "pairs", "are not all pairs of agents")?;
        InvalidState::unless(
            self.threats.len() <= MAX_THREATS,
            "threats",
            "are more than a crowd keeps",
        )?;
        let are_near = self.threats().all(|threat| check_point(threat).is_ok());
        InvalidState::unless(are_near, "threats", "are not all within the world")?;
        Ok(self)
    }
}

fn check_motion(agent: &Agent) -> Result<(), InvalidState> {
    let holds = [
        ("radius", agent.radius > 0.0 && agent.radius <= agent.full_radius),
        ("heading", agent.heading.length() <= SLACK),
        ("shove", agent.shove.length() <= SLACK),
        ("pace", agent.pace.abs() <= SLACK * Agent::TOP_SPEED),
        ("leash", (0.0..=SLACK).contains(&agent.leash)),
        ("velocity", agent.velocity.length_squared().is_finite()),
    ];
    holds.into_iter().try_for_each(|(field, holds)| {
        InvalidState::unless(holds, field, "is outside the range that a step gives it")
    })
}
