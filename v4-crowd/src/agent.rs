use glam::Vec2;
use serde::{Deserialize, Serialize};
use v4_core::{Id, Ticks};

use crate::limits::{MAX_SPEED, RADII, WORLD_EDGE};
use crate::{PlaceId, Refusal};

const RADIUS: f32 = 0.2;

/// A handle to an agent in one crowd. Once the agent has been removed, the handle never finds
/// another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AgentId(pub(crate) Id<u32>);

impl AgentId {
    /// A small number that no other agent has while this one exists, for indexing arrays of your
    /// own.
    pub fn index(self) -> usize {
        <(u32, u32)>::from(self.0).0 as usize
    }
}

/// What an agent does while it is not in panic.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Goal {
    /// Stand still, and make room for agents that push past.
    Stand,
    /// Alternate between wandering, standing, and going to the nearest
    /// [gathering](crate::Crowd::set_gatherings).
    Roam,
    /// Go as near to this velocity as others and walls allow, whatever the agent's own speed.
    Velocity(Vec2),
    /// Walk straight to a point of the agent's own, and stay there. The agent does not find a way
    /// round walls.
    Point(Vec2),
    /// Take the shortest way to a place, and stop on it, or as near as the agents already there
    /// allow.
    Place(PlaceId),
    /// Walk to the nearest exit.
    Leave,
}

/// One member of a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
// What every step needs comes first.
#[repr(C)]
pub struct Agent {
    pub(crate) position: Vec2,
    /// The way that it means to go, which turns smoothly. It shrinks to nothing as it stops.
    pub(crate) heading: Vec2,
    /// Less than `full_radius` while it squeezes by.
    pub(crate) radius: f32,
    /// The speed along that heading that the throng ahead allows.
    pub(crate) pace: f32,
    /// The way in which it backs off from those who are too close, and 1 long if it touches one.
    pub(crate) shove: Vec2,
    pub(crate) velocity: Vec2,
    /// How far it may go between one survey of its neighbours and the next.
    pub(crate) leash: f32,
    pub(crate) full_radius: f32,
    pub(crate) speed: f32,
    pub(crate) goal: Goal,
    pub(crate) id: AgentId,
    /// For how many more steps it panics.
    pub(crate) panic: Ticks,
    pub(crate) has_arrived: bool,
    pub(crate) is_cut_off: bool,
    pub(crate) is_giving_way: bool,
}

impl Agent {
    /// The mean speed of people who walk freely, after Weidmann, in metres a second.
    pub const WALKING_SPEED: f32 = 1.34;
    /// The highest speed that an agent can be given, in metres a second.
    pub const TOP_SPEED: f32 = MAX_SPEED;

    /// An agent that roams from `position`, at 1.34 m/s and with a radius of 0.2 m.
    pub fn at(position: impl Into<Vec2>) -> Agent {
        let (position, id) = (position.into(), AgentId((u32::MAX, u32::MAX).into()));
        let (radius, speed, goal) = (RADIUS, Agent::WALKING_SPEED, Goal::Roam);
        Agent {
            position,
            heading: Vec2::ZERO,
            radius,
            full_radius: radius,
            pace: 0.0,
            shove: Vec2::ZERO,
            velocity: Vec2::ZERO,
            leash: 0.0,
            speed,
            goal,
            id,
            panic: Ticks::ZERO,
            has_arrived: false,
            is_cut_off: false,
            is_giving_way: false,
        }
    }

    /// Sets the agent's radius, from 0.05 to 0.5 m. Against walls, at most 0.45 of a cell counts.
    #[must_use]
    pub fn with_radius(self, radius: f32) -> Agent {
        Agent { radius, full_radius: radius, ..self }
    }

    /// Sets the agent's speed when nobody is in its way, up to 7.5 m/s. At 60 ticks a second, an
    /// agent of radius 0.5 m can reach only 3.6 m/s.
    #[must_use]
    pub fn with_speed(self, speed: f32) -> Agent {
        Agent { speed, ..self }
    }

    /// Sets the agent's goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Agent {
        Agent { goal, has_arrived: self.has_arrived && goal == self.goal, ..self }
    }

    /// The agent's id, which is valid once it has been added to a crowd.
    pub fn id(&self) -> AgentId {
        self.id
    }

    /// The agent's position, in metres.
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The agent's velocity in the last step, in metres a second.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The unit vector along which the agent intends to go, even in a jam; `None` while it stands.
    pub fn facing(&self) -> Option<Vec2> {
        self.heading.try_normalize()
    }

    /// The agent's full radius, in metres.
    #[expect(clippy::misnamed_getters, reason = "the field of this name shrinks in a squeeze")]
    pub fn radius(&self) -> f32 {
        self.full_radius
    }

    /// Whether the agent has made itself narrower, and may overlap others. An agent whose radius is
    /// over a fifth of a cell does so when it is stuck beside a wall, since openings could
    /// otherwise jam for good.
    pub fn is_squeezing(&self) -> bool {
        self.radius < self.full_radius
    }

    /// The agent's speed when nobody is in its way, in metres a second.
    pub fn speed(&self) -> f32 {
        self.speed
    }

    /// What the agent does while it is not in panic.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether the agent is in panic, and so fleeing.
    pub fn is_in_panic(&self) -> bool {
        !self.panic.is_zero()
    }

    /// Whether the agent has reached its goal's point or place.
    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    /// Whether there is no path to where the agent wants to go.
    pub fn is_cut_off(&self) -> bool {
        self.is_cut_off
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_point(self.position)?;
        match self.goal {
            _ if !RADII.contains(&self.full_radius) => Err(Refusal::Radius(self.full_radius)),
            _ if !(0.0..=Agent::TOP_SPEED).contains(&self.speed) => Err(Refusal::Speed(self.speed)),
            Goal::Velocity(velocity) if !velocity.length_squared().is_finite() => {
                Err(Refusal::NotANumber)
            }
            Goal::Point(point) => check_point(point),
            _ => Ok(()),
        }
    }
}

pub(crate) fn check_point(point: Vec2) -> Result<(), Refusal> {
    match point.is_finite() {
        false => Err(Refusal::NotANumber),
        true if point.abs().max_element() > WORLD_EDGE => Err(Refusal::TooFar),
        true => Ok(()),
    }
}
