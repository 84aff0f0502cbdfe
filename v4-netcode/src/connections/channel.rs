//! Messages of any length that arrive once each, in order, over datagrams that may not.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Stats;
use crate::wire::{MAX_MESSAGE, MAX_PAYLOAD};

/// The most that a fragment's number, flag and length take.
const FRAGMENT_HEADER: usize = 14;
const FRAGMENT_BYTES: usize = MAX_PAYLOAD - FRAGMENT_HEADER;
/// How many fragments may be on their way. It is what one [`Ack`] can speak of.
const WINDOW: u64 = u64::BITS as u64;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Fragment<'a> {
    number: u64,
    ends_a_message: bool,
    bytes: &'a [u8],
}

/// Which fragments have arrived: all before `next`, and one bit for each from there on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Ack {
    next: u64,
    early: u64,
}

#[derive(Debug)]
struct Outgoing {
    bytes: Vec<u8>,
    ends_a_message: bool,
    sent_at: Option<Duration>,
    has_arrived: bool,
}

#[derive(Debug, Default)]
pub(super) struct Sender {
    /// The number of the first in `pieces`.
    first: u64,
    pieces: VecDeque<Outgoing>,
}

impl Sender {
    pub(super) fn push(&mut self, message: &[u8]) {
        let last = message.len().saturating_sub(1) / FRAGMENT_BYTES;
        self.pieces.extend(message.chunks(FRAGMENT_BYTES).enumerate().map(|(at, bytes)| {
            Outgoing {
                bytes: bytes.into(),
                ends_a_message: at == last,
                sent_at: None,
                has_arrived: false,
            }
        }));
    }

    /// How many fragments are not known to have arrived.
    pub(super) fn backlog(&self) -> usize {
        self.pieces.len()
    }

    /// Those to send now that fit in `room` bytes. One is sent again after `timeout`.
    pub(super) fn due(
        &mut self,
        now: Duration,
        timeout: Duration,
        mut room: usize,
    ) -> Vec<Fragment<'_>> {
        let mut due = Vec::new();
        for (number, piece) in (self.first..self.first + WINDOW).zip(&mut self.pieces) {
            let is_due = !piece.has_arrived && piece.sent_at.is_none_or(|at| now >= at + timeout);
            if is_due && let Some(left) = room.checked_sub(FRAGMENT_HEADER + piece.bytes.len()) {
                (room, piece.sent_at) = (left, Some(now));
                due.push(Fragment {
                    number,
                    ends_a_message: piece.ends_a_message,
                    bytes: &piece.bytes,
                });
            }
        }
        due
    }

    pub(super) fn acknowledge(&mut self, Ack { next, early }: Ack) {
        for (number, piece) in (self.first..self.first + WINDOW).zip(&mut self.pieces) {
            let is_in =
                number.checked_sub(next).is_none_or(|bit| bit < WINDOW && early >> bit & 1 == 1);
            piece.has_arrived |= is_in && piece.sent_at.is_some();
        }
        while self.pieces.pop_front_if(|piece| piece.has_arrived).is_some() {
            self.first += 1;
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Receiver {
    next: u64,
    early: BTreeMap<u64, (bool, Vec<u8>)>,
    message: Vec<u8>,
    /// The message under way has passed the limit, and the rest of it is thrown away.
    is_too_long: bool,
}

impl Receiver {
    /// Adds each message that the fragment completes to `messages`.
    pub(super) fn take(
        &mut self,
        piece: &Fragment<'_>,
        messages: &mut Vec<Vec<u8>>,
        stats: &mut Stats,
    ) {
        if (self.next..self.next + WINDOW).contains(&piece.number) {
            self.early.insert(piece.number, (piece.ends_a_message, piece.bytes.into()));
        }
        while let Some((ends_a_message, bytes)) = self.early.remove(&self.next) {
            self.next += 1;
            self.is_too_long |= self.message.len() + bytes.len() > MAX_MESSAGE;
            match self.is_too_long {
                true => self.message = Vec::new(),
                false => self.message.extend(bytes),
            }
            if ends_a_message && std::mem::take(&mut self.is_too_long) {
                stats.oversized += 1;
            } else if ends_a_message {
                messages.push(std::mem::take(&mut self.message));
            }
        }
    }

    pub(super) fn receipt(&self) -> Ack {
        let early = self.early.keys().fold(0, |bits, number| bits | 1 << (number - self.next));
        Ack { next: self.next, early }
    }
}

#[cfg(test)]
mod tests {
    use v4_core::Rng;

    use super::*;

    /// What arrives, when half of the fragments and of the acks are lost and the rest are reversed.
    fn carry(messages: &[Vec<u8>], stats: &mut Stats) -> Vec<Vec<u8>> {
        let (mut sender, mut receiver) = (Sender::default(), Receiver::default());
        let (mut rng, mut arrived) = (Rng::new(1), Vec::new());
        messages.iter().for_each(|message| sender.push(message));
        while sender.backlog() > 0 {
            let due = sender.due(Duration::ZERO, Duration::ZERO, usize::MAX);
            for piece in due.iter().rev().filter(|_| rng.chance(0.5)) {
                receiver.take(piece, &mut arrived, stats);
            }
            if rng.chance(0.5) {
                sender.acknowledge(receiver.receipt());
            }
        }
        arrived
    }

    #[test]
    fn messages_of_every_length_arrive_whole_and_in_order() {
        let lengths = [
            1,
            FRAGMENT_BYTES - 1,
            FRAGMENT_BYTES,
            FRAGMENT_BYTES + 1,
            2 * FRAGMENT_BYTES,
            300_000,
            2,
        ];
        let messages = lengths.map(|length| Vec::from_iter((0..length).map(|at| (at % 251) as u8)));
        assert_eq!(carry(&messages, &mut Stats::default()), messages);
    }

    #[test]
    fn one_past_the_limit_is_counted_and_the_next_arrives() {
        let mut stats = Stats::default();
        assert_eq!(carry(&[vec![0; MAX_MESSAGE + 1], vec![7]], &mut stats), [[7]]);
        assert_eq!(stats.oversized, 1);
    }
}
