//! What a character is doing, for a debugger.

use glam::Vec3;
use v4_core::inspect::{Form, Panel, Row, Shape};

use crate::character::Phase;
use crate::{Activity, Character, Interruption, Routine};

impl Character {
    /// The character's task, or what has taken it from its routine.
    pub fn describe(&self, routine: &Routine) -> Panel {
        let stop = |node: usize, task: &str| match task {
            "" => format!("stop {}", node + 1),
            task => format!("stop {} ({task})", node + 1),
        };
        let activity = match self.activity(routine) {
            Activity::Going { node, task } => format!("going to {}", stop(node, task)),
            Activity::Doing { node, task, .. } => format!("at {}", stop(node, task)),
            Activity::Interrupted(Interruption::Investigating(point)) => {
                format!("off its routine, bound for ({:.1}, {:.1})", point.x, point.y)
            }
            Activity::Interrupted(Interruption::Fleeing) => "fleeing to its refuge".into(),
            Activity::Interrupted(Interruption::Panicking) => "in panic".into(),
            Activity::Stranded => "stranded, with no way to any stop".into(),
        };
        Panel::new("Routine", [Row::new("Activity", activity)])
    }

    /// The path that the character is walking, from where it set out, on the layer `paths`.
    pub fn shape(&self) -> Option<Shape> {
        let Phase::Walking(walk) = &self.phase else { return None };
        let corners = walk.points.iter().enumerate().map(|(index, point)| {
            Vec3::new(point.x, walk.heights.get(index).copied().unwrap_or(self.height), point.y)
        });
        Some(Shape::new("paths", Form::Line, corners))
    }
}
