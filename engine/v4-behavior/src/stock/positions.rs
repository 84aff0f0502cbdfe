//! The tasks that ask a query where to stand.

use glam::Vec3;
use v4_core::Seconds;

use super::moving::{GOING, is_within};
use super::npc::GLANCE;
use super::{Command, Gait, Npc, Stance};
use crate::{Call, Memory, Progress, QueryRun, Situation, Status};

/// The most threats that a query hides from, and how long one that nobody sees counts.
const MAX_THREATS: usize = 4;
const THREAT_MEMORY: Seconds = Seconds(10.0);
/// How often one who is in cover checks that it still hides them.
const COVER_CHECK: Seconds = Seconds(0.5);
/// A step short of a point may not see or hide as that does. So one who is near it is given this long to
/// get within so many metres.
const LAST_STEP: Seconds = Seconds(1.0);
const EXACTLY: f32 = 0.02;
/// A task's stages, after `GOING`.
const ARRIVING: u16 = 2;
const IN_COVER: u16 = 3;

impl Npc<'_, '_> {
    /// Asks about the threat that a parameter gives, and the squad's other recent contacts.
    fn ask<T>(
        &mut self,
        call: &Call<'_>,
        threat: &str,
        question: impl FnOnce(&Situation<'_>, &mut crate::Budget) -> T,
    ) -> T {
        let (id, now, first) =
            (self.id, call.now(), call.value(threat).point().map(|it| self.floor(it)));
        let is_recent = |at| now.since(at) < self.shared.rate.ticks(THREAT_MEMORY);
        let others =
            self.squad.contacts().filter(|it| is_recent(it.at) && Some(it.position) != first);
        let (mut threats, mut count) = ([Vec3::ZERO; MAX_THREATS], 0);
        for (place, threat) in
            threats.iter_mut().zip(first.into_iter().chain(others.map(|it| it.position)))
        {
            (*place, count) = (threat, count + 1);
        }
        let shared = &mut *self.shared;
        let room = |point| shared.spots.room(point, id, now);
        let situation = Situation {
            ground: shared.ground,
            world: shared.world,
            me: self.feet,
            threats: &threats[..count],
            room: &room,
        };
        question(&situation, &mut shared.budget)
    }

    fn advance_query(&mut self, call: &mut Call<'_>, threat: &str) -> Progress {
        let (Some(query), mut run) = (call.query("query"), QueryRun::load(call.memory)) else {
            return Progress::Nothing;
        };
        let progress =
            self.ask(call, threat, |situation, budget| run.advance(query, situation, budget));
        run.store(call.memory);
        progress
    }

    pub(super) fn find_position(&mut self, call: &mut Call<'_>) -> Status {
        match self.advance_query(call, "threat") {
            Progress::Unfinished => Status::Running,
            Progress::Nothing => Status::Failure,
            Progress::Found(point) => {
                call.set("into", point);
                Status::Success
            }
        }
    }

    /// Finds a point, claims it and runs there.
    pub(super) fn take_position(&mut self, call: &mut Call<'_>, threat: &str) -> Status {
        let (id, now, lease) = (self.id, call.now(), self.lease());
        if matches!(call.memory.stage, GOING | ARRIVING) {
            if !self.shared.spots.renew(id, now, lease) {
                return Status::Failure;
            } else if call.memory.stage == GOING && !self.has_arrived(call) {
                return call.sleep(GLANCE);
            } else if call.memory.stage == GOING {
                (call.memory.stage, call.memory.number) =
                    (ARRIVING, call.seconds().0 + LAST_STEP.0);
            }
            let is_there = is_within(self.feet, call.memory.point, EXACTLY)
                || call.seconds().0 >= call.memory.number;
            return if is_there { Status::Success } else { Status::Running };
        }
        match self.advance_query(call, threat) {
            Progress::Unfinished => {}
            Progress::Nothing => return Status::Failure,
            Progress::Found(point) if self.shared.spots.reserve(point, id, now, lease) => {
                self.set_out(call, point, Gait::Run)
            }
            // Another has claimed it since it was tested.
            Progress::Found(_) => *call.memory = Memory::default(),
        }
        Status::Running
    }

    /// It looks for other cover when a threat comes to see it, and fails only if there is none.
    pub(super) fn take_cover(&mut self, call: &mut Call<'_>) -> Status {
        if call.value("from").point().is_none() {
            return Status::Failure;
        } else if call.memory.stage != IN_COVER {
            let status = self.take_position(call, "from");
            if status != Status::Success {
                return status;
            }
            call.memory.stage = IN_COVER;
            self.commands.push(Command::SetStance(Stance::Crouching));
            return call.sleep(COVER_CHECK);
        }
        let (place, height) =
            (call.memory.point, call.query("query").map_or(1.0, |query| query.height));
        let is_hidden = self
            .ask(call, "from", |situation, budget| situation.exposure(place, height, budget))
            == 0.0;
        if is_hidden && self.shared.spots.renew(self.id, call.now(), self.lease()) {
            self.commands.extend(call.value("from").point().map(Command::Face));
            return call.sleep(COVER_CHECK);
        }
        *call.memory = Memory::default();
        self.commands.push(Command::SetStance(Stance::Standing));
        Status::Running
    }
}
