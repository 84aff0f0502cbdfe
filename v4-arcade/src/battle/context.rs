use v4_core::Seconds;

use crate::{Battle, Event, Mission, RATE, Rules, Stage};

/// Past this many, guns hold their fire. It bounds the cost of a tick, whatever the content.
pub(super) const MAX_PROJECTILES: usize = 20_000;

/// One step: the state, what it is played by, and what has happened so far.
pub(super) struct BattleMut<'a> {
    pub battle: &'a mut Battle,
    pub rules: &'a Rules,
    pub stage: &'a Stage,
    pub events: Vec<Event>,
    /// By seat: the battle as that player saw it, if not as it is. Its shots are tested against that.
    pub seen: &'a [Option<&'a Battle>],
    /// A client is guessing ahead of its server, and so nobody is hurt.
    pub is_a_prediction: bool,
}

impl<'a> BattleMut<'a> {
    pub(super) fn new(battle: &'a mut Battle, Mission { rules, stage, .. }: &'a Mission) -> Self {
        BattleMut { battle, rules, stage, events: Vec::new(), seen: &[], is_a_prediction: false }
    }

    pub(super) fn pause(&mut self, time: Seconds) {
        self.battle.paused = self.battle.paused.max(RATE.ticks(time));
    }
}
