//! Where one agent wants to go.

use glam::Vec2;

use super::StepContext;
use super::around::Around;
use super::shared_route::Direction;
use crate::agent::Stage;
use crate::ground::Ground;
use crate::routes::RouteKey;
use crate::{Agent, Event, Goal, PlaceId};

/// One slows so as to be this long from where it will stop, in seconds.
const BRAKING: f32 = 0.6;
/// It swerves fully until it is this near to there, in metres.
const SWERVES_UNTIL: f32 = 1.5;

/// Why an agent moves, which decides what it may ask of others.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Manner {
    /// It stands, or has nowhere that it must get to. It asks nobody to step aside.
    #[default]
    Idle,
    Going,
    /// It is getting out of another's way.
    SteppingAside,
}

/// In this order, the compiler reads no two fields as one that were written apart, which would stall.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub(super) struct Intent {
    /// In metres a second.
    pub speed: f32,
    /// A unit vector, or zero.
    pub way: Vec2,
    /// How much it turns aside for others, from 0 to 1.
    pub swerve: f32,
    pub manner: Manner,
    pub sprint: f32,
}

impl Intent {
    #[inline]
    pub(super) fn walk(way: Vec2, speed: f32) -> Intent {
        Intent { way, speed, sprint: 0.0, swerve: 1.0, manner: Manner::Going }
    }

    /// Along `offset`, which can be zero.
    #[inline]
    pub(super) fn along(offset: Vec2, speed: impl FnOnce(f32) -> f32) -> Intent {
        let length = offset.length();
        if length > f32::EPSILON {
            Intent::walk(offset * (1.0 / length), speed(length))
        } else {
            Intent::default()
        }
    }

    /// To a stop at the end of `offset`, at no more than `speed`. It swerves ever less, or it would
    /// circle a spot that has others near it.
    #[inline]
    pub(super) fn stop_at(offset: Vec2, speed: f32) -> Intent {
        let distance = offset.length().max(f32::EPSILON);
        let intent = Intent::walk(offset * (1.0 / distance), speed.min(distance * (1.0 / BRAKING)));
        Intent { swerve: (distance * (1.0 / SWERVES_UNTIL)).min(1.0), ..intent }
    }

    /// The same, asking nobody to step aside.
    #[inline]
    pub(super) fn idly(self) -> Intent {
        Intent { manner: Manner::Idle, ..self }
    }

    /// On as it was going, while its way is worked out.
    #[inline]
    pub(super) fn coast(agent: &Agent) -> Intent {
        Intent::along(agent.heading, |_| agent.speed).idly()
    }
}

impl StepContext<'_> {
    #[inline(always)]
    pub(super) fn intent(&self, agent: &mut Agent, around: &mut Around<'_>) -> Intent {
        let was_cut_off = std::mem::take(&mut agent.is_cut_off);
        let intent = match agent.goal {
            _ if agent.is_in_panic() => self.flee(agent, was_cut_off, around),
            Goal::Velocity(velocity) => {
                Intent::along(velocity, |speed| speed.min(Agent::TOP_SPEED))
            }
            Goal::Stand => self.stand(agent, around),
            Goal::Roam => self.roam(agent, around),
            Goal::Leave => self.leave(agent, was_cut_off, around),
            _ if agent.is_settled() => self.stand(agent, around),
            Goal::Point(_) | Goal::Position(_) => self.go_to_point(agent, was_cut_off, around),
            Goal::Place(place) => self.go_to_place(agent, place, was_cut_off, around),
        };
        if agent.is_cut_off && !was_cut_off {
            around.report(Event::CutOff(agent.id));
        }
        intent
    }

    #[inline]
    fn leave(&self, agent: &mut Agent, was_cut_off: bool, around: &mut Around<'_>) -> Intent {
        let is_threatened = matches!(self.ground, Ground::Mesh(_)) && !self.threats.is_empty();
        let safe = is_threatened.then(|| self.direction_past_threats(agent, around)).flatten();
        let direction = match safe {
            _ if !self.has_exits => Direction::Nowhere,
            Some(direction) => direction,
            None => self.direction(agent, RouteKey::Exits, around),
        };
        agent.stage =
            if matches!(direction, Direction::There) { Stage::AtExit } else { Stage::New };
        self.follow(agent, direction, was_cut_off, around)
    }

    /// With no way out, straight away from the nearest threat.
    #[inline]
    fn flee(&self, agent: &mut Agent, was_cut_off: bool, around: &mut Around<'_>) -> Intent {
        agent.has_arrived = false;
        let mut intent = self.leave(agent, was_cut_off, around);
        if intent.manner == Manner::Idle && agent.stage != Stage::AtExit {
            let distance = |threat: &&crate::threat::Threat| {
                threat.point().distance_squared(agent.feet()).to_bits()
            };
            let away = self
                .threats
                .iter()
                .min_by_key(distance)
                .map(|threat| agent.position - threat.position);
            intent = Intent::along(away.unwrap_or_default(), |_| agent.speed).idly();
        }
        let sprint = (intent.speed * (self.settings.running - 1.0)).max(0.0);
        Intent { sprint: sprint.min(Agent::TOP_SPEED - intent.speed), ..intent }
    }

    #[inline]
    fn go_to_place(
        &self,
        agent: &mut Agent,
        id: PlaceId,
        was_cut_off: bool,
        around: &mut Around<'_>,
    ) -> Intent {
        let is_somewhere =
            self.places.get(id).is_some_and(|it| it.cells.len() + it.points.len() > 0);
        let direction = match is_somewhere {
            true => self.direction(agent, RouteKey::Place(id), around),
            false => Direction::Nowhere,
        };
        match direction {
            Direction::There => arrive(agent, around),
            _ => self.follow(agent, direction, was_cut_off, around),
        }
    }
}

#[inline]
pub(super) fn arrive(agent: &mut Agent, around: &mut Around<'_>) -> Intent {
    (agent.stage, agent.anchor) = (Stage::Stopping, agent.position);
    if !std::mem::replace(&mut agent.has_arrived, true) {
        around.report(Event::Arrived(agent.id));
    }
    Intent::default()
}
