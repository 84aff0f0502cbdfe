//! Standing still, and going back to the spot after making way.

use glam::{Vec2, Vec3, Vec3Swizzles};

use super::around::Around;
use super::intent::Intent;
use super::{Body, StepContext};
use crate::Agent;
use crate::agent::Stage;

/// It goes back when it is this far from its spot, and stops this near to it. In metres.
const OFF_SPOT: f32 = 0.08;
const ON_SPOT: f32 = 0.03;
/// When it has got no nearer for this many sixtieths of a second, it stays where it is.
const GIVES_UP: u16 = 180;
/// It gets nearer while it closes in at this many metres a second.
const HEADWAY: f32 = 0.04;
/// One who has had to make way this far from where it arrived sets out again, in metres.
const DRIVEN_OFF: f32 = 2.0;

impl StepContext<'_> {
    #[inline]
    pub(super) fn stand(&self, agent: &mut Agent, around: &mut Around<'_>) -> Intent {
        let offset = agent.anchor - agent.position;
        if agent.has_arrived
            && agent.claim.is_passed_on()
            && offset.length_squared() > DRIVEN_OFF * DRIVEN_OFF
        {
            agent.stage = Stage::New;
            return Intent::default();
        }
        let is_at_rest = agent.progress() == Vec2::ZERO;
        if agent.stage != Stage::Anchored {
            (agent.stage, agent.anchor, agent.stalled) = match agent.stage {
                _ if !is_at_rest => (Stage::Stopping, agent.anchor, 0),
                // Others may have swept it from its point before it came to rest.
                Stage::Resting if is_anchored_at_point(agent) && offset.length() > agent.radius => {
                    (Stage::Anchored, agent.anchor, 0)
                }
                Stage::Resting => (Stage::Anchored, agent.position, 0),
                _ => (Stage::Resting, agent.anchor, 0),
            };
            return Intent::default();
        }
        // It waits until it is no longer jostled.
        let is_going_back = agent.heading.dot(offset) > 0.0;
        let near = if is_going_back { ON_SPOT } else { OFF_SPOT };
        if offset.length_squared() <= near * near || !(is_going_back || is_at_rest) {
            agent.stalled = 0;
            return Intent::default();
        }
        let back = Intent::stop_at(offset, agent.speed).idly();
        if agent.progress().dot(back.way) < HEADWAY * self.beat_dt()
            && around.is_on_beat
            && !around.has_claimants()
        {
            agent.stalled = agent.stalled.saturating_add(self.beat_time.into());
        }
        if agent.stalled > GIVES_UP {
            agent.stage =
                if self.can_go_round(agent, around) { Stage::New } else { Stage::Stopping };
            agent.anchor = agent.position;
        }
        back
    }

    /// Whether one who has found no straight way back to its point should look for a path to it.
    fn can_go_round(&self, agent: &Agent, around: &Around<'_>) -> bool {
        let distance = agent.anchor.distance(agent.position);
        let mut others = self.bodies.around(agent, distance, self.storey_gap, around.batch);
        let is_standing_on_it = |other: Body| {
            other.heading == Vec2::ZERO
                && other.position.distance(agent.anchor) < other.radius + agent.radius
        };
        is_anchored_at_point(agent)
            && distance > 2.0 * agent.radius
            && !others.any(is_standing_on_it)
    }
}

/// Whether it reached its point, and did not just stop behind others who had.
fn is_anchored_at_point(agent: &Agent) -> bool {
    let is_near = |point: Vec3| point.xz().distance(agent.anchor) < 2.5 * agent.radius;
    agent.has_arrived && agent.goal_point().is_some_and(is_near)
}
