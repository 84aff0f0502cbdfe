//! The way back in for a character that was saved.

use v4_core::{InvalidState, Ticks};
use v4_crowd::Grid;

use crate::character::Phase;
use crate::{Character, Event, Interruption, Routine};

impl Character {
    /// Takes back a character that was read from a save, or says why it cannot be played on.
    ///
    /// If the routine has changed, the character keeps its node's number. It walks to where that
    /// node is now, and stays no longer than the task now takes. It is refused if there is no such
    /// node.
    pub fn restore(mut self, routine: &Routine, grid: &Grid) -> Result<Character, InvalidState> {
        self.check(routine)?;
        let task = routine.rate.ticks(routine.nodes()[self.node].seconds);
        if !self.is_on_course(routine, grid) {
            self.abort_phase();
        } else if self.interruption.is_none() && self.phase == Phase::Staying {
            self.left = self.left.min(task);
        }
        self.unfinished = self.unfinished.map(|left| left.min(task));
        Ok(self)
    }

    /// Whether the character stands at, or walks to, the cell that `routine` has for it now. One that
    /// has only ever been advanced by this routine always does.
    pub fn is_on_course(&self, routine: &Routine, grid: &Grid) -> bool {
        let Some(node) = routine.nodes().get(self.node) else { return false };
        let end = match &self.phase {
            Phase::Walking(walk) => walk.points.last().map(|end| grid.cell_at(*end)),
            _ => Some(grid.cell_at(self.position)),
        };
        match (self.interruption, &self.phase) {
            (None, Phase::Walking(_) | Phase::Staying) => end == Some(node.waypoint),
            (Some(Interruption::Fleeing), Phase::Walking(_)) => end == routine.refuge,
            // On another grid it tries again by itself.
            (None, Phase::Waiting) if self.grid == grid.fingerprint() => {
                let mut again = self.clone();
                again.abort_phase();
                again.advance(routine, grid, Ticks::ZERO);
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
        InvalidState::unless(self.position.is_finite(), "position", "is infinite or NaN")?;
        InvalidState::unless(self.facing().is_normalized(), "facing", "is not a unit vector")?;
        if let Some(Interruption::Investigating(point)) = self.interruption {
            InvalidState::unless(
                point.is_finite(),
                "interruption",
                "is at a point that is not finite",
            )?;
        }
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
                let is_a_path =
                    walk.points.len() > 1 && walk.points.iter().all(|point| point.is_finite());
                InvalidState::unless(is_a_path, "phase", "is a walk with no path")?;
                walk.time
            }
        };
        InvalidState::unless(self.left <= longest, "left", "is longer than the phase takes")
    }
}
