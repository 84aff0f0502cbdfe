//! Receiving, relaying and sending datagrams.

use std::net::SocketAddr;
use std::time::Duration;

use serde::Serialize;
use v4_core::Seat;

use super::connection::{Farewell, Packet};
use super::message::Message;
use super::{News, Node, Party, door, seal};
use crate::wire::{self, MOST_DATAGRAM, MOST_PAYLOAD};
use crate::{Departure, NetError, Notice};

/// What a pulse may hold. Its first byte is its round.
pub(crate) const MOST_PULSE: usize = MOST_PAYLOAD - 1;
/// In one update, so that a flood cannot hold up the game for good.
const MOST_DATAGRAMS: usize = 2048;
/// Nothing answers a farewell, so it is sent several times.
const FAREWELLS: usize = 4;

impl Party {
    /// Takes in what has arrived, and drops those from whom nothing has.
    pub(crate) fn receive(&mut self, now: Duration) -> Result<(), NetError> {
        self.now = self.now.max(now);
        for _ in 0..MOST_DATAGRAMS {
            let Some((source, datagram)) = self.link.receive(self.now) else { break };
            self.stats.packets_received += 1;
            self.stats.bytes_received += datagram.len() as u64;
            match seal::addressing(&datagram) {
                _ if datagram.len() > MOST_DATAGRAM => self.stats.oversized += 1,
                Some((from, to)) if to == self.me => self.hear(source, from, &datagram),
                Some((from, to)) => self.pass_on(source, (from, to), &datagram),
                None if door::is_at_the_door(&datagram) => self.hear_door(source, &datagram)?,
                None => self.stats.malformed += 1,
            }
        }
        for node in self.others() {
            let patience = if self.is_loading(node) {
                self.tuning.loading_timeout
            } else {
                self.tuning.timeout
            };
            if self.now.saturating_sub(self.connections[&node].heard_at) >= patience {
                self.part(node, Departure::TimedOut);
            }
        }
        self.begin_if_gathered();
        self.knock()
    }

    fn hear(&mut self, source: SocketAddr, from: Node, datagram: &[u8]) {
        let host = self.connections.get(&self.host()).filter(|_| from != self.host());
        let source = Some(source).filter(|it| host.is_none_or(|host| host.address != *it));
        let opened =
            self.connections.get_mut(&from).and_then(|it| Some((it.secret.open(datagram)?, it)));
        let Some((body, connection)) = opened else { return self.stats.foreign += 1 };
        let Some(packet) = wire::decode::<Packet<'_>>(body) else {
            return self.stats.malformed += 1;
        };
        let Some(messages) = connection.take(self.now, &packet, source, &mut self.stats) else {
            return self.stats.stale += 1;
        };
        messages.iter().for_each(|message| self.hear_message(from, message));
        if let Some((round, pulse)) = packet.pulse.split_first() {
            self.hear_play(*round, News::Pulse(from, pulse.into()));
        }
        match packet.farewell {
            Some(Farewell::Quitting) => self.part(from, Departure::Quit),
            Some(Farewell::Dismissed) => self.part(from, Departure::CutUsOff),
            None => {}
        }
    }

    /// For two peers that cannot reach each other.
    fn pass_on(&mut self, source: SocketAddr, (from, to): (Node, Node), datagram: &[u8]) {
        let is_relay = self.is_host() && self.is_among_peers();
        match [from, to].map(|node| self.connections.get(&node).map(|it| it.address)) {
            [Some(sender), Some(receiver)] if is_relay && sender == source => {
                self.post(receiver, datagram)
            }
            _ => self.stats.foreign += 1,
        }
    }

    /// Ends the connection to `node`, if there is one.
    pub(crate) fn part(&mut self, node: Node, how: Departure) {
        if !self.connections.contains_key(&node) {
            return;
        }
        // One that has quit hears this only as the receipt that it may be waiting for.
        self.take_leave(
            node,
            if how == Departure::Quit { Farewell::Quitting } else { Farewell::Dismissed },
        );
        self.connections.remove(&node);
        let is_a_peer = self.has_begun && self.is_among_peers();
        if (self.introduced.remove(&node) || is_a_peer) && !self.is_over {
            self.tell(Notice::Left(Seat::at(node), how));
        }
        self.host_lost = self.host_lost.or((node == self.host()).then_some(how));
        self.news.extend(self.has_begun.then_some(News::Gone(node)));
    }

    fn take_leave(&mut self, node: Node, farewell: Farewell) {
        (0..FAREWELLS).for_each(|_| _ = self.send_packet(node, Some(farewell)));
    }

    pub(crate) fn note(&mut self, to: Node, note: &impl Serialize) {
        self.queue(to, &Message::Play(self.round, &wire::encode(note)));
    }

    pub(crate) fn note_all(&mut self, note: &impl Serialize) {
        self.others().into_iter().for_each(|node| self.note(node, note));
    }

    /// It replaces one that has not been sent yet.
    pub(crate) fn pulse(&mut self, to: Node, pulse: &impl Serialize) {
        if let Some(connection) = self.connections.get_mut(&to) {
            connection.pulse = wire::encode(&(self.round, pulse));
            debug_assert!(connection.pulse.len() <= MOST_PAYLOAD);
        }
    }

    pub(super) fn queue(&mut self, to: Node, message: &Message<'_>) {
        self.connections
            .get_mut(&to)
            .into_iter()
            .for_each(|it| it.sender.push(&wire::encode(message)));
    }

    pub(crate) fn flush(&mut self) {
        for node in self.others() {
            while self.send_packet(node, None).is_some() {}
        }
    }

    fn send_packet(&mut self, to: Node, farewell: Option<Farewell>) -> Option<()> {
        let host =
            self.connections.get(&self.host()).filter(|_| to != self.host()).map(|it| it.address);
        let connection = self.connections.get_mut(&to)?;
        let body = connection.next_packet(self.now, farewell)?;
        let datagram = connection.secret.seal(self.me, to, &body);
        // The direct way is always tried, which opens it through most routers.
        let detour = host.filter(|_| !connection.is_reached_directly(self.now));
        [connection.address]
            .into_iter()
            .chain(detour)
            .for_each(|address| self.post(address, &datagram));
        Some(())
    }

    pub(super) fn post(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.stats.packets_sent += 1;
        self.stats.bytes_sent += datagram.len() as u64;
        self.link.send(self.now, to, datagram);
    }
}

impl Drop for Party {
    fn drop(&mut self) {
        // The host last, since it may have to pass on the others' farewells.
        self.others().into_iter().rev().for_each(|node| self.take_leave(node, Farewell::Quitting));
    }
}
