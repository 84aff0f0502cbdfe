use glam::Vec2;

use super::constants::COMFORT_GAP;
use crate::Agent;

/// For rounding, in metres.
const MARGIN: f32 = 0.004;

/// All that others need to know of an agent.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neighbour {
    pub position: Vec2,
    pub heading: Vec2,
    /// How far from its position its body can reach before the next survey, or its comfort does now.
    pub(super) extent: f32,
    /// 1 or 0.
    pub is_giving_way: f32,
}

impl Neighbour {
    #[inline]
    pub(crate) fn of(agent: &Agent) -> Neighbour {
        Neighbour {
            position: agent.position,
            heading: agent.heading,
            extent: agent.radius + agent.leash.max(COMFORT_GAP / 2.0) + MARGIN,
            is_giving_way: agent.is_giving_way.into(),
        }
    }
}
