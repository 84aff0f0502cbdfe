//! The way back in for a crowd that was saved.

use v4_core::InvalidState;

use super::Crowd;
use super::panic::MAX_THREATS;
use crate::Agent;
use crate::refusal::check_point;

/// A step keeps headings and paces within 1, or within the top speed. A save may
/// have them this many times that, so that no rounding refuses one.
const SLACK: f32 = 2.0;

impl Crowd {
    /// Takes back a crowd that was read from a save, or says why it cannot be played on.
    ///
    /// It plays on over any grid or mesh: the next step finds new ways, and moves agents out of new walls.
    pub fn restore(self) -> Result<Crowd, InvalidState> {
        InvalidState::unless_countable(self.now.0, "now")?;
        if let Err(cause) = self.settings.check() {
            return Err(InvalidState::new("settings", format_args!("are not valid: {cause}")));
        }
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
        let on_links = self.agents.iter().filter(|agent| agent.is_on_link);
        let are_on_links = on_links.clone().count() == self.links.crossings.len()
            && on_links.into_iter().all(|agent| self.crossing(agent.id).is_some());
        let time = self.time_at(self.first_step());
        let holds = [
            ("cells", self.cells.are_valid(self.agents.len())),
            ("routes", self.routes.is_valid(time)),
            ("paths", self.paths.is_valid()),
            ("links", self.links.is_valid(time) && are_on_links),
        ];
        for (field, holds) in holds {
            InvalidState::unless(holds, field, "are not as a step leaves them")?;
        }
        let places = self.places.values().flat_map(|place| &place.points);
        let are_near = self
            .exit_points
            .iter()
            .chain(&self.gathering_points)
            .chain(places)
            .all(|point| check_point(*point).is_ok());
        InvalidState::unless(are_near, "places", "or exits are not all within the world")?;
        InvalidState::unless(
            self.threats.len() <= MAX_THREATS,
            "threats",
            "are more than a crowd keeps",
        )?;
        let are_near = self.threat_points().all(|threat| check_point(threat).is_ok());
        InvalidState::unless(are_near, "threats", "are not all within the world")?;
        Ok(self)
    }
}

fn check_motion(agent: &Agent) -> Result<(), InvalidState> {
    let holds = [
        ("heading", agent.heading.length() <= SLACK),
        ("last_position", check_point(agent.last_position.extend(0.0)).is_ok()),
        ("pace", agent.pace.abs() <= SLACK * Agent::TOP_SPEED),
        ("anchor", check_point(agent.anchor.extend(0.0)).is_ok()),
        ("gained", agent.gained.is_finite()),
        ("ticket", agent.ticket.is_valid()),
        ("velocity", agent.velocity.length_squared().is_finite()),
    ];
    holds.into_iter().try_for_each(|(field, holds)| {
        InvalidState::unless(holds, field, "is outside the range that a step gives it")
    })
}
