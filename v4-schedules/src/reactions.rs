//! What takes a character from its routine.

use glam::{Vec3, Vec3Swizzles};
use serde::{Deserialize, Serialize};
use v4_core::{Point, Space, Ticks};
use v4_perception::{Alertness, EntityId, Mind};

use crate::character::{Phase, Post};
use crate::{Character, Event, Interruption, Routine};

/// A lead that has moved less than this is the one that it is already on its way to. In metres.
const LEAD_MERGE_DISTANCE: f32 = 1.5;
/// A lead that is higher or lower by this much is on another storey.
const STOREY: f32 = 2.0;
/// It stops this far from one whom it sees, and goes after them again when they have moved this far.
const STAND_OFF: f32 = 1.5;
const HAS_MOVED: f32 = 0.5;

/// How fast a character goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    /// At its routine's speed.
    Walk,
    /// At that times the routine's `running`.
    Run,
}

/// # Interruptions
///
/// Each takes effect in the next [`advance`](Character::advance), before any time passes.
impl Character {
    /// Sends the character to a point to look around, after which it resumes. Does nothing if it is
    /// fleeing or in panic, or if the point is not finite. A `Vec2` is on the character's own storey.
    pub fn investigate(&mut self, point: impl Point) {
        self.follow_lead(point.y_up_or_at(self.height), Gait::Walk);
    }

    /// As [`investigate`](Self::investigate), at a run.
    pub fn chase(&mut self, point: impl Point) {
        self.follow_lead(point.y_up_or_at(self.height), Gait::Run);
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
            (self.interruption, self.is_alarmed, self.is_chasing) = (None, false, false);
            self.post = Post::None;
            self.report(Event::Resumed);
        }
    }

    /// Teleports the character, as when it has been carried. It goes on from there. A point that is
    /// not finite is ignored, and with a `Vec2` it keeps its height.
    pub fn set_position(&mut self, point: impl Point) {
        let point = point.y_up_or_at(self.height);
        if point.is_finite() {
            (self.position, self.height, self.on_link) = (point.xz(), point.y, None);
        }
        self.abort_phase();
    }

    /// Makes the character react to its observer's alertness. When curious or alert, it
    /// investigates the lead. When hostile, it flees if its routine has a refuge, until it is calm
    /// again, and otherwise gives chase. It stops 1.5 m short of one whom it sees. Call this every tick.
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
            (_, None) => {}
            (alertness, Some(lead)) => {
                let lead = mind.space().convert(lead, Space::YUp);
                let lead =
                    if mind.space() == Space::Flat { lead.with_y(self.height) } else { lead };
                self.follow_lead(
                    lead,
                    if alertness == Alertness::Hostile { Gait::Run } else { Gait::Walk },
                );
                self.keep_watch(routine, lead, mind);
            }
        }
    }

    /// It stops short of one whom it sees, and faces them. Otherwise it stays until it is calm.
    fn keep_watch<E: EntityId>(&mut self, routine: &Routine, lead: Vec3, mind: &Mind<E>) {
        let Some(Interruption::Investigating(known)) = self.interruption else { return };
        let (offset, is_there) = (lead.xz() - self.position, self.phase == Phase::Staying);
        let is_near = offset.length() < STAND_OFF
            && (lead.y - self.height).abs() < STOREY
            && self.on_link.is_none();
        if !mind.sees_lead() {
            self.left = if is_there { self.left.max(Ticks(2)) } else { self.left };
        } else if is_near || is_there && known.distance(lead.xz()) < HAS_MOVED {
            self.facing = offset.try_normalize().unwrap_or(self.facing);
            // A tick more than the look takes, so that it does not begin to turn.
            (self.phase, self.left) =
                (Phase::Staying, Ticks(routine.rate.ticks(routine.looking).0.saturating_add(1)));
            self.turn = 0.0;
        } else if is_there {
            self.abort_phase();
            (self.interruption, self.lead_height) =
                (Some(Interruption::Investigating(lead.xz())), lead.y);
        }
    }

    fn follow_lead(&mut self, lead: Vec3, gait: Gait) {
        let is_known = |known: glam::Vec2| {
            known.distance(lead.xz()) < LEAD_MERGE_DISTANCE
                && (lead.y - self.lead_height).abs() < STOREY
        };
        match self.interruption {
            Some(Interruption::Investigating(known))
                if is_known(known) && self.post == Post::None =>
            {
                if self.is_chasing != (gait == Gait::Run) && matches!(self.phase, Phase::Walking(_))
                {
                    self.abort_phase();
                }
            }
            None | Some(Interruption::Investigating(_)) if lead.is_finite() => {
                self.interrupt(Interruption::Investigating(lead.xz()));
                self.lead_height = lead.y;
            }
            _ => return,
        }
        self.is_chasing = gait == Gait::Run;
    }

    pub(crate) fn interrupt(&mut self, interruption: Interruption) {
        self.abort_phase();
        (self.interruption, self.is_alarmed, self.is_chasing) = (Some(interruption), false, false);
        self.post = Post::None;
        self.report(Event::Interrupted(interruption));
    }
}
