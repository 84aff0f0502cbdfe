//! The way back in for a character that was saved.

use glam::Vec3Swizzles;
use v4_core::{InvalidState, Ticks};
use v4_crowd::Agent;
use v4_navigation::{AsNav, NavRef, Navigation};

use crate::character::{Phase, Post};
use crate::waypoint::Waypoint;
use crate::{Character, Event, Interruption, Routine};

/// On a mesh, a walk ends this near to the floor that is nearest to its waypoint, in metres.
const AT_WAYPOINT: f32 = 0.3;

impl Character {
    /// Takes back a character that was read from a save, or says why it cannot be played on.
    ///
    /// If the routine has changed, the character keeps its node's number. It walks to where that
    /// node is now, and stays no longer than the task now takes. It is refused if there is no such
    /// node.
    pub fn restore(
        mut self,
        routine: &Routine,
        ground: &impl AsNav,
    ) -> Result<Character, InvalidState> {
        self.check(routine)?;
        let task = routine.rate.ticks(routine.nodes()[self.node].seconds);
        if !self.is_on_course(routine, ground) {
            self.abort_phase();
        } else if self.interruption.is_none() && self.phase == Phase::Staying {
            self.left = self.left.min(task);
        }
        self.unfinished = self.unfinished.map(|left| left.min(task));
        Ok(self)
    }

    /// Whether the character stands at, or walks to, the place that `routine` has for it now. One that
    /// has only ever been advanced by this routine always does.
    pub fn is_on_course(&self, routine: &Routine, ground: &impl AsNav) -> bool {
        let Some(node) = routine.nodes().get(self.node) else { return false };
        let (end, height) = match &self.phase {
            // A walk that began on a grid has no heights.
            Phase::Walking(walk) => {
                (walk.points.last().copied(), walk.heights.last().copied().unwrap_or(self.height))
            }
            _ => (Some(self.position), self.height),
        };
        let ends_at = |place: Waypoint| match (end, ground.as_nav()) {
            (None, _) => false,
            (Some(end), NavRef::Grid(grid)) => grid.cell_at(end) == place.cell(grid),
            (Some(end), ground @ NavRef::Mesh(mesh)) => {
                mesh.nearest(place.point(ground)).is_some_and(|floor| {
                    let rise = floor.position.y - height;
                    floor.position.xz().distance(end) <= AT_WAYPOINT && rise.abs() <= AT_WAYPOINT
                })
            }
        };
        match (self.interruption, &self.phase) {
            (None, Phase::Walking(_) | Phase::Staying) => ends_at(node.place()),
            (Some(Interruption::Fleeing), Phase::Walking(_)) => routine.refuge.is_some_and(ends_at),
            // On other ground it tries again by itself.
            (None, Phase::Waiting) if self.grid == ground.as_nav().revision() => {
                let mut again = self.clone();
                again.abort_phase();
                again.advance(routine, ground, Ticks::ZERO);
                again.phase == Phase::Waiting
            }
            _ => true,
        }
    }

    fn check(&self, routine: &Routine) -> Result<(), InvalidState> {
        let nodes = routine.nodes().len();
        if self.node >= nodes {
            let cause = format_args!("is {}, and the routine's last is {}", self.node, nodes - 1);
            return Err(InvalidState::new("node", cause));
        }
        InvalidState::unless_countable(self.now().0, "now")?;
        InvalidState::unless(self.feet().is_finite(), "position", "is infinite or NaN")?;
        InvalidState::unless(self.facing.is_normalized(), "facing", "is not a unit vector")?;
        let is_a_speed = |speed| (0.0..=Agent::TOP_SPEED).contains(&speed);
        InvalidState::unless(
            self.agents_speed.is_none_or(is_a_speed),
            "agents_speed",
            "is no agent's speed",
        )?;
        InvalidState::unless(self.turn.abs() <= 1.0, "turn", "is further than it looks")?;
        InvalidState::unless(
            self.on_link.is_none_or(|link| link.is_valid()),
            "on_link",
            "is no link",
        )?;
        if let Some(Interruption::Investigating(point)) = self.interruption {
            InvalidState::unless(
                point.is_finite() && self.lead_height.is_finite(),
                "interruption",
                "is at a point that is not finite",
            )?;
        }
        let is_away = matches!(self.interruption, Some(Interruption::Investigating(_)));
        InvalidState::unless(self.post == Post::None || is_away, "post", "is at no point")?;
        let is_of_a_node =
            |event| matches!(event, Event::Began(_) | Event::Finished(_) | Event::Blocked(_));
        InvalidState::unless(
            !self.events.iter().any(|(_, event)| is_of_a_node(*event)),
            "events",
            "hold one that `advance` would have returned",
        )?;
        let longest = match &self.phase {
            Phase::Planning | Phase::Waiting => Ticks::ZERO,
            Phase::Staying => return Ok(()),
            Phase::Walking(walk) => {
                InvalidState::unless(walk.is_valid(), "phase", "is a walk with no path")?;
                walk.time
            }
        };
        InvalidState::unless(self.left <= longest, "left", "is longer than the phase takes")
    }
}
