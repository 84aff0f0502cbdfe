//! The tasks that go somewhere.

use glam::{Vec3, Vec3Swizzles};
use v4_core::Seconds;

use super::npc::GLANCE;
use super::{Command, Gait, Npc};
use crate::{Budget, Call, SpotId, Status};

/// In metres. One who is this near has arrived, which is the far corner of a grid's cell; and a goal
/// that has moved this far is a new one.
const ARRIVED: f32 = 0.8;
const MOVED: f32 = 1.5;
const SAME_FLOOR: f32 = 1.5;
/// Paths are found to no more than this many of the nearest free spots.
const MAX_SPOTS_TRIED: usize = 32;

/// A task's stage. While it is `LOOKING`, its memory's number is the time at which that ends.
const CHOOSING: u16 = 0;
pub(super) const GOING: u16 = 1;
const LOOKING: u16 = 2;
/// It is going as near as it can get to a goal that it cannot reach.
const FALLING_SHORT: u16 = 3;

pub(super) fn is_within(one: Vec3, other: Vec3, distance: f32) -> bool {
    one.xz().distance(other.xz()) <= distance && (one.y - other.y).abs() < SAME_FLOOR
}

fn gait(call: &Call<'_>) -> Gait {
    if call.value("run").is_true() { Gait::Run } else { Gait::Walk }
}

impl Npc<'_, '_> {
    pub(super) fn has_arrived(&self, call: &Call<'_>) -> bool {
        is_within(self.feet, call.memory.point, ARRIVED)
    }

    pub(super) fn set_out(&mut self, call: &mut Call<'_>, to: Vec3, gait: Gait) {
        (call.memory.stage, call.memory.point) = (GOING, to);
        self.commands.push(Command::GoTo(to, gait));
    }

    /// Heads for a goal that can move, or for as near to it as there is a way. The memory's point is
    /// where the way ends. Returns false if there is no ground.
    fn head_for(&mut self, call: &mut Call<'_>, goal: Vec3, gait: Gait) -> bool {
        let goal = self.floor(goal);
        // The memory's number is how far that end was from the goal, which changes as the goal moves.
        let (stage, gap) = (call.memory.stage, call.memory.point.distance(goal));
        // Its count is whether it runs.
        let runs = u16::from(gait == Gait::Run);
        let is_known = match stage {
            GOING | FALLING_SHORT => {
                (gap - call.memory.number).abs() < MOVED && call.memory.count == runs
            }
            _ => false,
        };
        if !is_known {
            self.shared.budget.spend(Budget::PATH);
            let Some((end, length)) = self.shared.ground.walk(self.feet, goal) else {
                return false;
            };
            self.set_out(call, end, gait);
            (call.memory.number, call.memory.count) = (end.distance(goal), runs);
            call.memory.stage = if length.is_some() { GOING } else { FALLING_SHORT };
        }
        true
    }

    pub(super) fn stand(&mut self, call: &mut Call<'_>) -> Status {
        self.commands.extend(call.is_first().then_some(Command::Stand));
        let toward =
            call.value("toward").point().filter(|it| call.is_first() || *it != call.memory.point);
        if let Some(point) = toward {
            call.memory.point = point;
            self.commands.push(Command::Face(point));
        }
        let is_over = call.seconds().0 >= call.value("seconds").number();
        if is_over { Status::Success } else { call.sleep(GLANCE) }
    }

    pub(super) fn go_to(&mut self, call: &mut Call<'_>) -> Status {
        match call.value("to").point() {
            Some(goal) if self.head_for(call, goal, gait(call)) => match self.has_arrived(call) {
                true => Status::of(call.memory.stage == GOING),
                false => call.sleep(GLANCE),
            },
            _ => Status::Failure,
        }
    }

    fn look_around(&mut self, call: &mut Call<'_>) {
        (call.memory.stage, call.memory.number) =
            (LOOKING, call.seconds().0 + call.value("seconds").number().clamp(0.0, 1e6));
        self.commands.push(Command::LookAround);
    }

    /// It goes on to where it was bound if its lead is forgotten, and looks from as near as it can get.
    pub(super) fn investigate(&mut self, call: &mut Call<'_>) -> Status {
        let lead = call.value("to").point();
        let is_looking = call.memory.stage == LOOKING;
        // While it looks, the memory's point is the lead that it came for.
        if is_looking && lead.is_none_or(|lead| lead.distance(call.memory.point) < MOVED) {
            return if call.seconds().0 >= call.memory.number {
                Status::Success
            } else {
                call.sleep(GLANCE)
            };
        }
        let has_a_way = lead
            .map_or(call.memory.stage != CHOOSING, |lead| self.head_for(call, lead, gait(call)));
        if !has_a_way {
            return Status::Failure;
        } else if self.has_arrived(call) {
            call.memory.point = lead.unwrap_or(call.memory.point);
            self.look_around(call);
        }
        call.sleep(GLANCE)
    }

    /// It fails where it last knew of a target that is not there.
    pub(super) fn chase(&mut self, call: &mut Call<'_>) -> Status {
        let Some(target) = call.value("target").target() else { return Status::Failure };
        let Some(goal) = self.position_of(target) else { return Status::Failure };
        if self.seen_at(target).is_some()
            && is_within(self.feet, goal, call.value("within").number())
        {
            self.commands.push(Command::Face(goal));
            return Status::Success;
        } else if call.memory.stage == GOING
            && self.has_arrived(call)
            && !is_within(self.feet, goal, ARRIVED)
        {
            // It has moved, but by less than would have made it a new goal.
            call.memory.stage = CHOOSING;
        }
        match self.head_for(call, goal, Gait::Run) && !self.has_arrived(call) {
            true => call.sleep(GLANCE),
            false => Status::Failure,
        }
    }

    pub(super) fn search(&mut self, call: &mut Call<'_>) -> Status {
        let (id, feet, now, lease) = (self.id, self.feet, call.now(), self.lease());
        // The memory's count is the search's id.
        if call.is_first() {
            let from = call.value("from").point().and_then(|from| self.shared.ground.floor(from));
            let Some(from) = from else { return Status::Failure };
            let range = call.value("range").number().clamp(0.0, 1000.0);
            call.memory.count = self.squad.search_from(from.position, range, now).id();
        }
        let Some(search) = self.squad.search_mut(call.memory.count) else { return Status::Failure };
        search.renew(id, now, lease);
        if !search.plan(self.shared.ground, self.shared.world, &mut self.shared.budget) {
            call.memory.stage = CHOOSING;
            return Status::Running;
        }
        match call.memory.stage {
            GOING if is_within(feet, call.memory.point, ARRIVED) => self.look_around(call),
            GOING => {}
            LOOKING if call.seconds().0 < call.memory.number => {}
            stage => {
                if stage == LOOKING {
                    search.finish(id, feet, self.shared.world);
                }
                let Some(place) = search.claim(id, feet, now, lease) else {
                    return Status::Success;
                };
                self.set_out(call, place, Gait::Walk);
            }
        }
        call.sleep(GLANCE)
    }

    pub(super) fn use_spot(&mut self, call: &mut Call<'_>) -> Status {
        let (id, now, lease) = (self.id, call.now(), self.lease());
        let spots = &mut *self.shared.spots;
        if call.is_first() {
            let free =
                spots.free(call.text("tag"), self.feet, id, now).into_iter().take(MAX_SPOTS_TRIED);
            let mut best: Option<(SpotId, Vec3, f32)> = None;
            for (spot, position) in free {
                // No path is shorter than the straight line.
                if best.is_some_and(|(.., length)| length <= position.distance(self.feet)) {
                    break;
                }
                self.shared.budget.spend(Budget::PATH);
                if let Some((end, Some(length))) = self.shared.ground.walk(self.feet, position)
                    && end.distance(position) < MOVED
                    && (end.y - position.y).abs() < ARRIVED
                    && best.is_none_or(|(.., least)| length < least)
                {
                    best = Some((spot, end, length));
                }
            }
            let Some((_, end, _)) = best.filter(|(spot, ..)| spots.claim(*spot, id, now, lease))
            else {
                return Status::Failure;
            };
            self.set_out(call, end, Gait::Walk);
        } else if !spots.renew(id, now, lease) || spots.spot_of(id).is_none() {
            return Status::Failure;
        } else if call.memory.stage == GOING && self.has_arrived(call) {
            (call.memory.stage, call.memory.number) = (LOOKING, call.seconds().0);
        } else if call.memory.stage == LOOKING {
            // A moment after it arrives, so that it has taken its last step.
            let stay = Seconds(call.seconds().0 - call.memory.number);
            if stay.0 >= 0.75 && std::mem::replace(&mut call.memory.count, 1) == 0 {
                self.commands.extend(
                    self.shared.spots.spot_of(id).and_then(|spot| spot.facing).map(Command::Face),
                );
            }
            if stay.0 >= call.value("seconds").number() {
                return Status::Success;
            }
        }
        call.sleep(GLANCE)
    }
}
