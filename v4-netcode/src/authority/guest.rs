//! One client, as its server has it: the inputs that are waiting, and the snapshots that it is sent.

use std::collections::VecDeque;

use super::bounds::ServerSimulation;
use super::messages::ViewTime;
use super::sender::SnapshotSender;
use super::snapshot::InputQueueStatus;
use crate::connections::NodeId;
use crate::inputs::Inbox;

/// A queue's least length is taken over this many ticks.
const QUEUE_MEMORY: usize = 120;
/// More inputs than jitter explains. A queue that has not been shorter for `BACKLOG_TICKS` is drained.
const BACKLOG: u8 = 12;
const BACKLOG_TICKS: usize = 3;
/// What is left of it then.
const DRAINED: u64 = 2;

pub(super) struct Guest<S: ServerSimulation> {
    pub inbox: Inbox<(S::Input, ViewTime)>,
    pub played: u64,
    /// How many inputs were left waiting after each of the last ticks.
    waiting: VecDeque<u8>,
    is_draining: bool,
    pub sender: SnapshotSender,
}

impl<S: ServerSimulation> Guest<S> {
    pub(super) fn new(node: NodeId) -> Self {
        let (inbox, played, waiting, is_draining) = Default::default();
        Guest { inbox, played, waiting, is_draining, sender: SnapshotSender::new(node) }
    }

    /// `None` until its first has come.
    pub(super) fn next(&mut self) -> Option<(S::Input, ViewTime)> {
        self.drain();
        let own = self.inbox.get(self.played).cloned();
        self.played += u64::from(own.is_some());
        let input = own.or_else(|| {
            self.inbox.last().map(|(last, view_time)| (S::stand_in(last), *view_time))
        })?;
        self.inbox.forget_before(self.played);
        if self.waiting.len() == QUEUE_MEMORY {
            self.waiting.pop_front();
        }
        self.waiting.push_back(self.queue().waiting);
        Some(input)
    }

    /// Stand-ins were played for the inputs of a backlog, so those that say no more than one are skipped.
    fn drain(&mut self) {
        let latest = self.waiting.iter().rev().take(BACKLOG_TICKS);
        self.is_draining |= latest.filter(|waiting| **waiting > BACKLOG).count() == BACKLOG_TICKS;
        while self.is_draining {
            self.is_draining = self.inbox.count() - self.played > DRAINED;
            match self.inbox.get(self.played) {
                Some((input, _)) if self.is_draining && S::stand_in(input) == *input => {
                    self.played += 1
                }
                _ => break,
            }
        }
    }

    pub(super) fn queue(&self) -> InputQueueStatus {
        let (waiting, spare) =
            ((self.inbox.count() - self.played) as u8, self.waiting.iter().min());
        InputQueueStatus { played: self.played, waiting, spare: spare.map_or(0, |it| *it) }
    }
}
