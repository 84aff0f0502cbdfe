//! Keeping a character, its crowd agent and its observer in step.

use glam::{Vec2, Vec3Swizzles};
use v4_core::{Point, Space, Tick, Ticks};
use v4_crowd::{Agent, AgentId, Crowd, Goal};
use v4_navigation::{AsNav, NavRef};
use v4_perception::{EntityId, Perception};

use crate::character::Phase;
use crate::walk::LinkLeg;
use crate::{Character, Event, Interruption, Routine};

/// When its agent has been held up or pushed this far, the routine goes on from there. In metres.
const MAX_LAG: f32 = 1.0;
/// The time in which an agent makes up the way to where it should be, in seconds.
const CATCH_UP_TIME: f32 = 0.5;
/// From this near to a link, the agent makes its own way over it. In metres.
const NEAR_LINK: f32 = 2.5;
const EYE_HEIGHT: f32 = 1.6;
const TARGET_HEIGHT: f32 = 1.2;

/// What stands for a character in a crowd and in perception, for [`Character::step`].
#[derive(Debug)]
pub struct Body<'a, E = u32> {
    agent: Option<(&'a mut Crowd, AgentId)>,
    observer: Option<(&'a mut Perception<E>, E)>,
    eye_height: f32,
    target_height: f32,
    is_directed: bool,
}

/// A character's agent or observer is not there. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Refusal {
    #[error("the character's agent is not in the crowd")]
    UnknownAgent,
    #[error("the character's observer is not in the perception")]
    UnknownObserver,
}

impl Refusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(self) -> &'static str {
        match self {
            Refusal::UnknownAgent => "unknown-agent",
            Refusal::UnknownObserver => "unknown-observer",
        }
    }
}

impl<'a> Body<'a> {
    /// An agent of a crowd, with no senses.
    pub fn agent(crowd: &'a mut Crowd, agent: AgentId) -> Body<'a> {
        Body {
            agent: Some((crowd, agent)),
            observer: None,
            eye_height: EYE_HEIGHT,
            target_height: TARGET_HEIGHT,
            is_directed: false,
        }
    }
}

impl<'a, E: EntityId> Body<'a, E> {
    /// An observer, and the target of the same id if there is one.
    pub fn observer(perception: &'a mut Perception<E>, id: E) -> Body<'a, E> {
        Body {
            agent: None,
            observer: Some((perception, id)),
            eye_height: EYE_HEIGHT,
            target_height: TARGET_HEIGHT,
            is_directed: false,
        }
    }

    /// Gives the observer an agent of a crowd, so that it jostles with others and shares their panic.
    #[must_use]
    pub fn with_agent(self, crowd: &'a mut Crowd, agent: AgentId) -> Body<'a, E> {
        Body { agent: Some((crowd, agent)), ..self }
    }

    /// Keeps the character from reacting to its observer, because something else decides for it and
    /// gives it [orders](Character::go_to).
    #[must_use]
    pub fn directed(self) -> Body<'a, E> {
        Body { is_directed: true, ..self }
    }

    /// Sets how far over its feet the observer and the target are, in metres: 1.6 and 1.2 by default.
    /// In a flat game on a grid, both are on the ground.
    #[must_use]
    pub fn with_heights(self, eye_height: f32, target_height: f32) -> Body<'a, E> {
        Body { eye_height, target_height, ..self }
    }
}

/// # A body
impl Character {
    /// One tick of a character that has a body. It [heeds](Self::heed) its observer,
    /// [advances](Self::advance), [leads](Self::accompany) its agent, and puts the observer and its
    /// target where the body is. Step the crowd and the perception yourself, once for all.
    pub fn step<E: EntityId>(
        &mut self,
        routine: &Routine,
        ground: &impl AsNav,
        Body { agent, observer, eye_height, target_height, is_directed }: Body<'_, E>,
    ) -> Result<Vec<(Tick, Event)>, Refusal> {
        let body = agent
            .as_ref()
            .map(|(crowd, id)| crowd.agent(*id).copied().ok_or(Refusal::UnknownAgent))
            .transpose()?;
        if let Some((perception, id)) = &observer {
            let mind = perception.observer(*id).ok_or(Refusal::UnknownObserver)?;
            if !is_directed {
                self.heed(routine, mind);
            }
        }
        let events = self.advance(routine, ground, Ticks::ONE);
        if let Some((crowd, id)) = agent {
            self.accompany(routine, crowd, id).map_err(|_| Refusal::UnknownAgent)?;
        }
        let Some((perception, id)) = observer else { return Ok(events) };
        let feet = body.map_or(self.feet(), |body| body.feet());
        let facing = body
            .filter(|body| body.is_in_panic())
            .and_then(|body| body.facing())
            .unwrap_or(self.facing());
        // There may be no target, and a height that is not a number leaves both where they were.
        if matches!(ground.as_nav(), NavRef::Grid(_)) && perception.space() == Space::Flat {
            _ = perception.move_observer(id, feet.xz(), facing);
            _ = perception.move_target(id, feet.xz());
        } else {
            _ = perception.move_observer(id, feet.with_y(feet.y + eye_height), facing.y_up());
            _ = perception.move_target(id, feet.with_y(feet.y + target_height));
        }
        Ok(events)
    }

    /// Drives an agent of a crowd as the character's body. Call this every tick, after `advance`.
    /// The agent follows the routine; if it is held up the routine slips, and while it is in panic
    /// the crowd moves it. The call sets the agent's goal, so stop calling it to let the agent
    /// leave. Once the agent has gone, as through an exit, the call is refused, and the character
    /// stays as it was until you `resume` it.
    pub fn accompany(
        &mut self,
        routine: &Routine,
        crowd: &mut Crowd,
        agent: AgentId,
    ) -> Result<(), v4_crowd::Refusal> {
        let body = *crowd.agent(agent).ok_or(v4_crowd::Refusal::UnknownAgent)?;
        match (body.is_in_panic(), self.interruption == Some(Interruption::Panicking)) {
            (true, false) => self.interrupt(Interruption::Panicking),
            (false, true) if self.was_told_to_flee => self.interrupt(Interruption::Fleeing),
            (false, true) => self.resume(),
            _ => {}
        }
        let link_end = if let Phase::Walking(walk) = &self.phase {
            walk.link_ahead(self.left, NEAR_LINK)
        } else {
            None
        };
        // On a link the agent takes the lead, at the routine's speed.
        if (link_end.is_some() || body.is_on_link()) && !body.is_in_panic() {
            self.agents_speed.get_or_insert(body.speed());
            crowd.set_speed(agent, self.speed(routine).min(Agent::TOP_SPEED))?;
        } else if let Some(speed) = self.agents_speed.take() {
            crowd.set_speed(agent, speed)?;
        }
        if let Some(crossing) = body.is_on_link().then(|| crowd.crossing(agent)).flatten() {
            self.set_position(body.feet());
            let length = crossing.length * (1.0 - crossing.share);
            self.on_link = Some(LinkLeg { leg: 0, link: crossing.link, to: crossing.to, length });
            return Ok(());
        }
        let is_far = body.position().distance(self.position) > MAX_LAG
            || (body.height() - self.height).abs() > MAX_LAG;
        if body.is_in_panic() || is_far || link_end.is_some() {
            self.set_position(body.feet());
        }
        let lag = self.position - body.position();
        let stride = if matches!(self.phase, Phase::Walking(_)) {
            self.facing() * self.speed(routine)
        } else {
            Vec2::ZERO
        };
        let goal = match link_end {
            Some(end) => Goal::Position(end),
            None if stride == Vec2::ZERO && lag.length() < body.radius() => Goal::Stand,
            None => Goal::Velocity(stride + lag / CATCH_UP_TIME),
        };
        crowd.set_goal(agent, goal)
    }
}
