//! One machine's dealings with one other: what to send it, what it has sent, and how far off it is.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::channel::{Ack, Fragment, Receiver, Sender};
use super::noise::{Call, Keys};
use crate::Stats;
use crate::secret::Key;
use crate::wire::{self, MAX_PAYLOAD};

const KEEP_ALIVE: Duration = Duration::from_millis(100);
/// Taken for the round trip until one is measured.
const INITIAL_ROUND_TRIP: Duration = Duration::from_millis(100);
/// Of the round trip, in milliseconds.
const MAX_ROUND_TRIP: i16 = 2000;
/// A sample is one part in so many of the estimate.
const SMOOTHING: u32 = 16;
/// Added to the round trip before a fragment is sent again, since an ack waits for the next update.
const ACK_DELAY: Duration = Duration::from_millis(20);
/// A direct path is in doubt when nothing has come by it for this long.
const DIRECT_PATH_TIMEOUT: Duration = Duration::from_millis(500);

/// Why the sender will send no more.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) enum DisconnectReason {
    Quitting,
    Dismissed,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Packet<'a> {
    /// The sender's clock in milliseconds, wrapping.
    clock: [u8; 2],
    /// The receiver's own clock as the sender last heard it, plus the time since.
    echo: Option<[u8; 2]>,
    hears_directly: bool,
    pub farewell: Option<DisconnectReason>,
    receipt: Ack,
    #[serde(borrow)]
    pieces: Vec<Fragment<'a>>,
    /// What is worth sending only once, since a newer one will follow.
    pub pulse: &'a [u8],
}

/// How far two machines have got with their keys.
#[derive(Debug)]
pub(super) enum Security {
    /// Of two guests who are peers, the one in the earlier seat calls, and the other waits with the secret.
    Calling(Call),
    Waiting(Key),
    /// With its answer to the other's call, if it gave one.
    Open(Keys, Vec<u8>),
}

#[derive(Debug)]
pub(super) struct Connection {
    pub address: SocketAddr,
    pub security: Security,
    pub sender: Sender,
    pub pulse: Vec<u8>,
    receiver: Receiver,
    sent: u32,
    pub sent_at: Option<Duration>,
    owes_ack: bool,
    /// The highest sequence so far, and one bit for it and each of those before it.
    seen: (u64, u64),
    /// Its clock in its newest packet.
    its_clock: Option<u16>,
    pub heard_at: Duration,
    heard_directly_at: Option<Duration>,
    /// When it last said that our packets reach it without the host's help.
    reached_directly_at: Option<Duration>,
    /// The mean, and the mean deviation.
    round_trip: Option<(Duration, Duration)>,
}

fn milliseconds(time: Duration) -> u16 {
    time.as_millis() as u16
}

fn is_recent(then: Option<Duration>, now: Duration) -> bool {
    then.is_some_and(|then| now < then + DIRECT_PATH_TIMEOUT)
}

impl Connection {
    pub(super) fn open(address: SocketAddr, keys: Keys, now: Duration) -> Connection {
        Connection::new(address, Security::Open(keys, Vec::new()), now)
    }

    pub(super) fn keys(&self) -> Option<&Keys> {
        if let Security::Open(keys, _) = &self.security { Some(keys) } else { None }
    }

    pub(super) fn new(address: SocketAddr, security: Security, now: Duration) -> Connection {
        let (seen, heard_at) = ((0, 1), now);
        Connection {
            address,
            security,
            sender: Sender::default(),
            pulse: Default::default(),
            receiver: Receiver::default(),
            sent: 0,
            sent_at: None,
            owes_ack: false,
            seen,
            its_clock: None,
            heard_at,
            heard_directly_at: None,
            reached_directly_at: None,
            round_trip: None,
        }
    }

    pub(super) fn has_received(&self) -> bool {
        self.its_clock.is_some()
    }

    pub(super) fn round_trip(&self) -> (Duration, Duration) {
        self.round_trip.unwrap_or((INITIAL_ROUND_TRIP, Duration::ZERO))
    }

    pub(super) fn is_reached_directly(&self, now: Duration) -> bool {
        is_recent(self.reached_directly_at, now)
    }

    /// Returns the messages that it completes, or `None` if it has been seen before. `source` is
    /// where it came from, unless the host passed it on.
    pub(super) fn take(
        &mut self,
        now: Duration,
        (sequence, packet): (u64, &Packet<'_>),
        source: Option<SocketAddr>,
        stats: &mut Stats,
    ) -> Option<Vec<Vec<u8>>> {
        let is_newest = sequence > self.seen.0;
        // A router may give it a new address. A copy from there counts only once the old one is silent.
        if let Some(source) = source
            && (is_newest || source == self.address || !is_recent(self.heard_directly_at, now))
        {
            (self.address, self.heard_directly_at) = (source, Some(now));
        }
        if !self.note_sequence(sequence) {
            return None;
        }
        if is_newest {
            (self.heard_at, self.its_clock) = (now, Some(u16::from_le_bytes(packet.clock)));
            self.reached_directly_at = packet.hears_directly.then_some(now);
        }
        self.sender.acknowledge(packet.receipt);
        self.owes_ack |= !packet.pieces.is_empty();
        let mut messages = Vec::new();
        packet.pieces.iter().for_each(|piece| self.receiver.take(piece, &mut messages, stats));
        Some(messages)
    }

    /// Returns whether it is new.
    fn note_sequence(&mut self, sequence: u64) -> bool {
        let shifted = |bits: u64, by: u64| if by < 64 { bits << by } else { 0 };
        let (highest, bits) = &mut self.seen;
        if sequence > *highest {
            (*bits, *highest) = (shifted(*bits, sequence - *highest), sequence);
        }
        let bit = shifted(1, *highest - sequence) & !*bits;
        *bits |= bit;
        bit != 0
    }

    /// Measures the round trip by a packet that has just come.
    pub(super) fn time(&mut self, now: Duration, packet: &Packet<'_>) {
        let Some(echo) = packet.echo.map(u16::from_le_bytes) else { return };
        // Rounding can put it just below zero.
        let sample = (milliseconds(now).wrapping_sub(echo) as i16).clamp(0, MAX_ROUND_TRIP);
        let sample = Duration::from_millis(sample as u64);
        let (mean, deviation) = self.round_trip.unwrap_or((sample, sample * 2 / SMOOTHING));
        let smoothed = |old: Duration, new| (old * (SMOOTHING - 1) + new) / SMOOTHING;
        self.round_trip =
            Some((smoothed(mean, sample), smoothed(deviation, mean.abs_diff(sample))));
    }

    /// The next packet's sequence number and body, if there is anything to say.
    pub(super) fn next_packet(
        &mut self,
        now: Duration,
        farewell: Option<DisconnectReason>,
    ) -> Option<(u32, Vec<u8>)> {
        let (mean, deviation) = self.round_trip();
        let timeout =
            if farewell.is_some() { Duration::ZERO } else { mean + 2 * deviation + ACK_DELAY };
        let pulse = std::mem::take(&mut self.pulse);
        let pieces = self.sender.due(now, timeout, MAX_PAYLOAD.saturating_sub(pulse.len()));
        let is_quiet = self.sent_at.is_none_or(|at| now >= at + KEEP_ALIVE);
        let is_owed = std::mem::take(&mut self.owes_ack) || is_quiet || farewell.is_some();
        if pulse.is_empty() && pieces.is_empty() && !is_owed {
            return None;
        }
        // A key must never be used twice with one number. They last for months.
        (self.sent, self.sent_at) = (self.sent.checked_add(1)?, Some(now));
        let held = milliseconds(now.saturating_sub(self.heard_at));
        let body = wire::encode(&Packet {
            clock: milliseconds(now).to_le_bytes(),
            echo: self.its_clock.map(|clock| clock.wrapping_add(held).to_le_bytes()),
            hears_directly: is_recent(self.heard_directly_at, now),
            farewell,
            receipt: self.receiver.receipt(),
            pieces,
            pulse: &pulse,
        });
        Some((self.sent, body))
    }
}
