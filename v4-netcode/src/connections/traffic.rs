//! Receiving, relaying and sending datagrams.

use std::net::SocketAddr;
use std::time::Duration;

use serde::Serialize;

use super::connection::{DisconnectReason, Packet, Security};
use super::envelope::{self, Contents};
use super::message::Message;
use super::noise::Caller;
use super::{Connections, Incoming, NodeId, handshake, seat_of};
use crate::wire::{self, MAX_DATAGRAM, MAX_PAYLOAD};
use crate::{Departure, NetError, Notice};

/// What an unreliable message may hold. Its first byte is its round.
pub(crate) const MAX_UNRELIABLE: usize = MAX_PAYLOAD - 1;
/// In one update, so that a flood cannot hold up the game for good.
const MAX_DATAGRAMS: usize = 2048;
/// Nothing answers a disconnect, so it is sent several times.
const DISCONNECT_REPEATS: usize = 4;
/// After a longer pause between updates, what has come has been waiting here, and says nothing of the link.
const STALL: Duration = Duration::from_millis(250);
const CALL_INTERVAL: Duration = Duration::from_millis(30);

impl Connections {
    /// Takes in what has arrived, and drops those from whom nothing has.
    pub(crate) fn receive(&mut self, now: Duration) -> Result<(), NetError> {
        self.pause = now.saturating_sub(self.first_update.map_or(now, |_| self.now));
        self.now = self.now.max(now);
        self.first_update.get_or_insert(now);
        for _ in 0..MAX_DATAGRAMS {
            let Some((source, datagram)) = self.link.receive(self.now) else { break };
            self.stats.packets_received += 1;
            self.stats.bytes_received += datagram.len() as u64;
            match envelope::read(&datagram) {
                _ if datagram.len() > MAX_DATAGRAM => self.stats.oversized += 1,
                Some(([from, to], _)) if to != self.me => self.relay(source, (from, to), &datagram),
                Some(([from, _], Contents::Packet(sequence, sealed))) => {
                    self.receive_packet(source, from, sequence, sealed)
                }
                Some(([from, _], Contents::Greeting(message))) => {
                    self.receive_greeting(from, message)
                }
                None if handshake::is_handshake(&datagram) => {
                    self.receive_handshake(source, &datagram)?
                }
                None => self.stats.malformed += 1,
            }
        }
        for node in self.all() {
            let timeout = if self.is_loading(node) {
                self.tuning.loading_timeout
            } else {
                self.tuning.timeout
            };
            if self.now.saturating_sub(self.by_node[&node].heard_at) >= timeout {
                self.disconnect(node, Departure::TimedOut);
            }
        }
        self.start_if_ready();
        self.request_join()
    }

    fn receive_packet(&mut self, source: SocketAddr, from: NodeId, sequence: u32, sealed: &[u8]) {
        let host = self.by_node.get(&self.host()).filter(|_| from != self.host());
        let source = Some(source).filter(|it| host.is_none_or(|host| host.address != *it));
        let opened = self
            .by_node
            .get_mut(&from)
            .and_then(|it| Some((it.keys()?.open(sequence, sealed)?, it)));
        let Some((body, connection)) = opened else { return self.stats.foreign += 1 };
        let Some(packet) = wire::decode::<Packet<'_>>(&body) else {
            return self.stats.malformed += 1;
        };
        let Some(messages) =
            connection.take(self.now, (sequence.into(), &packet), source, &mut self.stats)
        else {
            return self.stats.stale += 1;
        };
        if self.pause < STALL {
            connection.time(self.now, &packet);
        }
        messages.iter().for_each(|message| self.receive_message(from, message));
        if let Some((round, pulse)) = packet.pulse.split_first() {
            self.receive_game_data(*round, Incoming::Unreliable(from, pulse.into()));
        }
        match packet.farewell {
            Some(DisconnectReason::Quitting) => self.disconnect(from, Departure::Quit),
            Some(DisconnectReason::Dismissed) => {
                self.was_dismissed = true;
                self.disconnect(from, Departure::CutUsOff);
            }
            None => {}
        }
    }

    /// Another guest's call, or its answer to this one's.
    fn receive_greeting(&mut self, from: NodeId, message: &[u8]) {
        let Some(connection) = self.by_node.get_mut(&from) else { return self.stats.foreign += 1 };
        let opened = match &mut connection.security {
            Security::Calling(call) => call.finish(message).map(|(keys, _)| (keys, Vec::new())),
            Security::Waiting(secret) => {
                Caller::check(secret, &[], message, &mut *self.link).and_then(|it| it.answer(&[]))
            }
            Security::Open(..) => None,
        };
        if let Some((keys, answer)) = opened {
            (connection.security, connection.sent_at) = (Security::Open(keys, answer), None);
        }
        match &connection.security {
            Security::Open(_, answer) if !answer.is_empty() && !connection.has_received() => {
                let datagram = envelope::greeting([self.me, from], answer);
                self.send_to(from, &datagram);
            }
            Security::Open(..) if !connection.has_received() => {}
            _ => self.stats.foreign += 1,
        }
    }

    /// For two peers that cannot reach each other.
    fn relay(&mut self, source: SocketAddr, (from, to): (NodeId, NodeId), datagram: &[u8]) {
        let is_relay = self.is_host() && self.is_among_peers();
        match [from, to].map(|node| self.by_node.get(&node).map(|it| it.address)) {
            [Some(sender), Some(receiver)] if is_relay && sender == source => {
                self.send_datagram(receiver, datagram)
            }
            _ => self.stats.foreign += 1,
        }
    }

    /// Ends the connection to `node`, if there is one.
    pub(crate) fn disconnect(&mut self, node: NodeId, how: Departure) {
        if !self.by_node.contains_key(&node) {
            return;
        }
        // One that has quit hears this only as the ack that it may be waiting for.
        self.send_disconnect(
            node,
            if how == Departure::Quit {
                DisconnectReason::Quitting
            } else {
                DisconnectReason::Dismissed
            },
        );
        self.by_node.remove(&node);
        let is_a_peer = self.has_begun && self.is_among_peers() && !self.rejoining.remove(&node);
        let is_news = (self.introduced.remove(&node) || is_a_peer) && !self.is_over;
        if let Some(seat) = seat_of(node).filter(|_| is_news) {
            self.notify(Notice::Left(seat, how));
        }
        self.host_lost = self.host_lost.or((node == self.host()).then_some(how));
        self.incoming.extend(self.has_begun.then_some(Incoming::Gone(node)));
    }

    /// Ends the connection to a peer whom another has lost, unless that is a new one by which it comes back.
    pub(crate) fn drop_peer(&mut self, node: NodeId) {
        if !self.rejoining.contains(&node) {
            self.disconnect(node, Departure::Reported);
        }
    }

    fn send_disconnect(&mut self, node: NodeId, farewell: DisconnectReason) {
        (0..DISCONNECT_REPEATS).for_each(|_| _ = self.send_packet(node, Some(farewell)));
    }

    pub(crate) fn send_reliable(&mut self, to: NodeId, note: &impl Serialize) {
        self.queue(to, &Message::Play(self.round, &wire::encode(note)));
    }

    pub(crate) fn broadcast_reliable(&mut self, note: &impl Serialize) {
        self.others().into_iter().for_each(|node| self.send_reliable(node, note));
    }

    /// It replaces one that has not been sent yet.
    pub(crate) fn send_unreliable(&mut self, to: NodeId, pulse: &impl Serialize) {
        if let Some(connection) = self.by_node.get_mut(&to) {
            connection.pulse = wire::encode(&(self.round, pulse));
            debug_assert!(connection.pulse.len() <= MAX_PAYLOAD);
        }
    }

    pub(super) fn queue(&mut self, to: NodeId, message: &Message<'_>) {
        self.by_node.get_mut(&to).into_iter().for_each(|it| it.sender.push(&wire::encode(message)));
    }

    pub(crate) fn flush(&mut self) {
        for node in self.all() {
            while self.send_packet(node, None).is_some() {}
        }
    }

    fn send_packet(&mut self, to: NodeId, farewell: Option<DisconnectReason>) -> Option<()> {
        let (connection, now) = (self.by_node.get_mut(&to)?, self.now);
        let datagram = match &connection.security {
            Security::Open(..) => {
                let (sequence, body) = connection.next_packet(now, farewell)?;
                envelope::packet([self.me, to], connection.keys()?, sequence, &body)?
            }
            Security::Calling(call)
                if connection.sent_at.is_none_or(|at| now >= at + CALL_INTERVAL) =>
            {
                connection.sent_at = Some(now);
                envelope::greeting([self.me, to], &call.message)
            }
            _ => return None,
        };
        self.send_to(to, &datagram);
        Some(())
    }

    fn send_to(&mut self, to: NodeId, datagram: &[u8]) {
        let Some(connection) = self.by_node.get(&to) else { return };
        // The direct way is always tried, which opens it through most routers.
        let needs_detour = to != self.host() && !connection.is_reached_directly(self.now);
        let detour =
            self.by_node.get(&self.host()).filter(|_| needs_detour).map(|host| host.address);
        for address in [connection.address].into_iter().chain(detour) {
            self.send_datagram(address, datagram);
        }
    }

    pub(super) fn send_datagram(&mut self, to: SocketAddr, datagram: &[u8]) {
        self.stats.packets_sent += 1;
        self.stats.bytes_sent += datagram.len() as u64;
        self.link.send(self.now, to, datagram);
    }
}

impl Drop for Connections {
    fn drop(&mut self) {
        // The host last, since it may have to pass on the others' disconnects.
        self.all()
            .into_iter()
            .rev()
            .for_each(|node| self.send_disconnect(node, DisconnectReason::Quitting));
    }
}
