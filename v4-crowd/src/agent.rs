use glam::{Vec2, Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{Point, Ticks};
use v4_navigation::NavPoint;

use crate::AgentId;
use crate::claim::{Claim, Ticket};
use crate::limits::{MAX_SPEED, RADII};
use crate::refusal::check_point;
use crate::{Goal, Refusal};

const RADIUS: f32 = 0.2;
/// The polygon of an agent that has not been put on a mesh.
pub(crate) const NO_POLYGON: u32 = u32::MAX;

/// How far an agent has got with its goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    #[default]
    New,
    /// It has asked for a path to its point.
    Asked,
    /// Nothing is between it and its point.
    Straight,
    /// It has a path of its own, and walks to this corner of it.
    Corner(u8),
    /// Its point was too far for a quick search, and it follows a flow field there.
    Field,
    /// It stands, but is still slowing down or being moved.
    Stopping,
    /// It stands, and was at rest when it last steered.
    Resting,
    /// It stands, and goes back to its `anchor` when it has been moved.
    Anchored,
    /// It is at an exit, and will soon be removed.
    AtExit,
}

/// One member of a crowd.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
// What every step needs comes first.
#[repr(C)]
pub struct Agent {
    pub(crate) position: Vec2,
    /// The way that it means to go, which turns smoothly. It shrinks to nothing as it stops.
    pub(crate) heading: Vec2,
    #[serde(rename = "full_radius")]
    pub(crate) radius: f32,
    #[serde(default)]
    pub(crate) height: f32,
    /// What it asks of its neighbours.
    #[serde(default)]
    pub(crate) claim: Claim,
    pub(crate) velocity: Vec2,
    /// The speed along its heading that the throng ahead allows.
    pub(crate) pace: f32,
    /// For how many more steps it panics.
    pub(crate) panic: Ticks,
    #[serde(default = "no_polygon")]
    pub(crate) polygon: u32,
    #[serde(default)]
    pub(crate) is_on_link: bool,
    pub(crate) has_arrived: bool,
    pub(crate) is_cut_off: bool,
    #[serde(default)]
    pub(crate) is_held_up: bool,
    pub(crate) speed: f32,
    pub(crate) goal: Goal,
    pub(crate) id: AgentId,
    /// Where it was when it last steered.
    #[serde(default)]
    pub(crate) last_position: Vec2,
    /// Where it stood, or arrived.
    #[serde(default)]
    pub(crate) anchor: Vec2,
    #[serde(default)]
    pub(crate) ticket: Ticket,
    /// How much further along its way it is than when it last made real headway, in metres.
    #[serde(default)]
    pub(crate) gained: f32,
    /// In sixtieths of a second: how long it has lately been blocked, which falls as it moves on; how
    /// long ago it last made real headway; and how long it still keeps its ticket.
    #[serde(default)]
    pub(crate) stalled: u16,
    #[serde(default)]
    pub(crate) waited: u16,
    #[serde(default)]
    pub(crate) ticket_left: u8,
    /// How long it has failed to step aside, and then has been breaking out.
    #[serde(default)]
    pub(crate) cornered: u8,
    #[serde(default)]
    pub(crate) stage: Stage,
}

fn no_polygon() -> u32 {
    NO_POLYGON
}

impl Agent {
    /// The mean speed of people who walk freely, after Weidmann, in metres a second.
    pub const WALKING_SPEED: f32 = 1.34;
    /// The highest speed that an agent can be given, in metres a second.
    pub const TOP_SPEED: f32 = MAX_SPEED;

    /// An agent that roams from `position`, at 1.34 m/s and with a radius of 0.2 m. Give a `Vec2`
    /// on flat ground, and a `Vec3` with Y up where there are storeys.
    pub fn at(position: impl Point) -> Agent {
        let position = position.y_up();
        Agent {
            position: position.xz(),
            heading: Vec2::ZERO,
            radius: RADIUS,
            height: position.y,
            claim: Claim::NONE,
            velocity: Vec2::ZERO,
            pace: 0.0,
            panic: Ticks::ZERO,
            polygon: NO_POLYGON,
            is_on_link: false,
            has_arrived: false,
            is_cut_off: false,
            is_held_up: false,
            speed: Agent::WALKING_SPEED,
            goal: Goal::Roam,
            id: AgentId((u32::MAX, u32::MAX).into()),
            last_position: position.xz(),
            anchor: Vec2::ZERO,
            ticket: Ticket::NONE,
            gained: 0.0,
            stalled: 0,
            waited: 0,
            ticket_left: 0,
            cornered: 0,
            stage: Stage::New,
        }
    }

    /// Sets the agent's radius, from 0.05 to 0.5 m. Against a grid's walls, at most 0.45 of a cell
    /// counts. A mesh keeps every agent as far from walls as it was baked to.
    #[must_use]
    pub fn with_radius(self, radius: f32) -> Agent {
        Agent { radius, ..self }
    }

    /// Sets the agent's speed when nobody is in its way, up to 7.5 m/s.
    #[must_use]
    pub fn with_speed(self, speed: f32) -> Agent {
        Agent { speed, ..self }
    }

    /// Sets the agent's goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Agent {
        match (self.goal, goal) {
            _ if goal == self.goal => self,
            (Goal::Velocity(_), Goal::Velocity(_)) => Agent { goal, ..self },
            _ => Agent { goal, has_arrived: false, stage: Stage::New, gained: 0.0, ..self },
        }
    }

    /// The agent's id, which is valid once it has been added to a crowd.
    #[inline]
    pub fn id(&self) -> AgentId {
        self.id
    }

    /// The agent's position on the ground, in metres: x and z, where Y is up.
    #[inline]
    pub fn position(&self) -> Vec2 {
        self.position
    }

    /// The height of the agent's feet, in metres. On a mesh it follows the floor; elsewhere it stays
    /// as you gave it.
    #[inline]
    pub fn height(&self) -> f32 {
        self.height
    }

    /// The agent's position and height together, with Y up.
    #[inline]
    pub fn feet(&self) -> Vec3 {
        Vec3::new(self.position.x, self.height, self.position.y)
    }

    /// The agent's velocity over the ground in the last step, in metres a second.
    pub fn velocity(&self) -> Vec2 {
        self.velocity
    }

    /// The unit vector along which the agent intends to go, even in a jam; `None` while it stands.
    pub fn facing(&self) -> Option<Vec2> {
        self.heading.try_normalize()
    }

    /// The agent's radius, in metres.
    pub fn radius(&self) -> f32 {
        self.radius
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
    #[inline]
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

    /// Whether others have kept the agent from its goal for half a minute. See
    /// [`Event::HeldUp`](crate::Event::HeldUp).
    pub fn is_held_up(&self) -> bool {
        self.is_held_up
    }

    /// Whether the agent is on a ladder, a jump or another link. [`Crowd::crossing`](crate::Crowd::crossing)
    /// says which.
    pub fn is_on_link(&self) -> bool {
        self.is_on_link
    }

    #[inline]
    pub(crate) fn nav_point(&self) -> NavPoint {
        NavPoint { position: self.feet(), region: self.polygon.into() }
    }

    #[inline]
    pub(crate) fn put_at(&mut self, point: NavPoint) {
        (self.position, self.height) = (point.position.xz(), point.position.y);
        self.polygon = point.region as u32;
    }

    /// Whether it has arrived, and is not finding its way back after being driven off.
    #[inline]
    pub(crate) fn is_settled(&self) -> bool {
        self.has_arrived && matches!(self.stage, Stage::Stopping | Stage::Resting | Stage::Anchored)
    }

    /// How far it has gone since it last steered.
    #[inline]
    pub(crate) fn progress(&self) -> Vec2 {
        self.position - self.last_position
    }

    /// The point that its goal is, if it is one.
    #[inline]
    pub(crate) fn goal_point(&self) -> Option<Vec3> {
        match self.goal {
            Goal::Point(point) => Some(point.y_up_or_at(self.height)),
            Goal::Position(point) => Some(point),
            _ => None,
        }
    }

    pub(crate) fn check(&self) -> Result<(), Refusal> {
        check_point(self.feet())?;
        match self.goal {
            _ if !RADII.contains(&self.radius) => Err(Refusal::Radius(self.radius)),
            _ if !(0.0..=Agent::TOP_SPEED).contains(&self.speed) => Err(Refusal::Speed(self.speed)),
            Goal::Velocity(velocity) if !velocity.length_squared().is_finite() => {
                Err(Refusal::NotANumber)
            }
            _ => self.goal_point().map_or(Ok(()), check_point),
        }
    }
}
