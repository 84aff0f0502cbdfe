//! What takes a character from its routine.

use glam::Vec2;
use v4_crowd::{AgentId, Crowd, Goal, Refusal};
use v4_perception::{Alertness, EntityId, Mind};

use crate::character::Phase;
use crate::{Character, Event, Interruption, Routine};

/// A lead that has moved less than this is the one that it is already on its way to. In metres.
const LEAD_MERGE_DISTANCE: f32 = 1.5;
/// When its agent has been held up or pushed this far, the routine goes on from there.
const MAX_LAG: f32 = 1.0;
/// The time in which an agent makes up the way to where it should be, in seconds.
const CATCH_UP_TIME: f32 = 0.5;

/// # Interruptions
///
/// Each takes effect in the next [`advance`](Character::advance), before any time passes.
impl Character {
    /// Sends the character to a point to look around, after which it resumes. Does nothing if it is
    /// fleeing or in panic, or if the point is not finite.
    pub fn investigate(&mut self, point: impl Into<Vec2>) {
        let point = point.into();
        match self.interruption {
            Some(Interruption::Investigating(known))
                if known.distance(point) < LEAD_MERGE_DISTANCE => {}
            None | Some(Interruption::Investigating(_)) if point.is_finite() => {
                self.interrupt(Interruption::Investigating(point))
            }
            _ => {}
        }
    }

    /// Makes the character run to its routine's refuge, or with none cower where it is, until it is
    /// told to resume.
    pub fn flee(&mut self) {
        (self.is_alarmed, self.was_told_to_flee) = (false, true);
        if !matches!(self.interruption, Some(Interruption::Fleeing | Interruption::Panicking)) {
            self.interrupt(Interruption::Fleeing);
        }
    }

    /// Sends the character back to the node that it left, to do what was left of that task.
    pub fn resume(&mut self) {
        self.was_told_to_flee = false;
        if self.interruption.is_some() {
            self.abort_phase();
            (self.interruption, self.is_alarmed) = (None, false);
            self.report(Event::Resumed);
        }
    }

    /// Teleports the character, as when it has been carried. It goes on from there. A point that is
    /// not finite is ignored.
    pub fn set_position(&mut self, point: impl Into<Vec2>) {
        self.position = Some(point.into()).filter(|it| it.is_finite()).unwrap_or(self.position);
        self.abort_phase();
    }

    /// Makes the character react to its observer's alertness. When curious or alert, it
    /// investigates the lead. When hostile, it flees if its routine has a refuge, until it is calm
    /// again. Call this every tick.
    pub fn heed<E: EntityId>(&mut self, routine: &Routine, mind: &Mind<E>) {
        match (mind.alertness(), mind.lead()) {
            (Alertness::Calm, _) if self.is_alarmed => self.resume(),
            (Alertness::Calm, _) => {}
            (Alertness::Hostile, _) if routine.refuge.is_some() => {
                if matches!(self.interruption, None | Some(Interruption::Investigating(_))) {
                    self.interrupt(Interruption::Fleeing);
                    self.is_alarmed = true;
                }
            }
            (_, lead) => lead.into_iter().for_each(|lead| self.investigate(lead.truncate())),
        }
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
    ) -> Result<(), Refusal> {
        let body = *crowd.agent(agent).ok_or(Refusal::UnknownAgent)?;
        match (body.is_in_panic(), self.interruption == Some(Interruption::Panicking)) {
            (true, false) => self.interrupt(Interruption::Panicking),
            (false, true) if self.was_told_to_flee => self.interrupt(Interruption::Fleeing),
            (false, true) => self.resume(),
            _ => {}
        }
        if body.is_in_panic() || body.position().distance(self.position) > MAX_LAG {
            self.set_position(body.position());
        }
        let lag = self.position - body.position();
        let stride = if matches!(self.phase, Phase::Walking(_)) {
            self.facing() * self.speed(routine)
        } else {
            Vec2::ZERO
        };
        let is_there = stride == Vec2::ZERO && lag.length() < body.radius();
        crowd.set_goal(
            agent,
            if is_there { Goal::Stand } else { Goal::Velocity(stride + lag / CATCH_UP_TIME) },
        )
    }

    fn interrupt(&mut self, interruption: Interruption) {
        self.abort_phase();
        (self.interruption, self.is_alarmed) = (Some(interruption), false);
        self.report(Event::Interrupted(interruption));
    }
}
