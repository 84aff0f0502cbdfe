//! Receiving, relaying and sending datagrams.

use std::net::SocketAddr;
use std::time::Duration;

use serde::Serialize;
use v4_core::Seat;

use super::connection::{DisconnectReason, Packet};
use super::message::Message;
use super::{Connections, Incoming, NodeId, handshake, signing};
use crate::wire::{self, MAX_DATAGRAM, MAX_PAYLOAD};
use crate::{Departure, NetError, Notice};

/// What an unreliable message may hold. Its first byte is its round.
pub(crate) const MAX_UNRELIABLE: usize = MAX_PAYLOAD - 1;
/// In one update, so that a flood cannot hold up the game for good.
const MAX_DATAGRAMS: usize = 2048;
/// Nothing answers a disconnect, so it is sent several times.
const DISCONNECT_REPEATS: usize = 4;

impl Connections {
    /// Takes in what has arrived, and drops those from whom nothing has.
    pub(crate) fn receive(&mut self, now: Duration) -> Result<(), NetError> {
        self.now = self.now.max(now);
        for _ in 0..MAX_DATAGRAMS {
            let Some((source, datagram)) = self.link.receive(self.now) else { break };
            self.stats.packets_received += 1;
            self.stats.bytes_received += datagram.len() as u64;
            match signing::addressing(&datagram) {
                _ if datagram.len() > MAX_DATAGRAM => self.stats.oversized += 1,
                Some((from, to)) if to == self.me => self.receive_packet(source, from, &datagram),
                Some((from, to)) => self.relay(source, (from, to), &datagram),
                None if handshake::is_handshake(&datagram) => {
                    self.receive_handshake(source, &datagram)?
                }
                None => self.stats.malformed += 1,
            }
        }
        for node in self.others() {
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

    fn receive_packet(&mut self, source: SocketAddr, from: NodeId, datagram: &[u8]) {
        let host = self.by_node.get(&self.host()).filter(|_| from != self.host());
        let source = Some(source).filter(|it| host.is_none_or(|host| host.address != *it));
        let opened =
            self.by_node.get_mut(&from).and_then(|it| Some((it.secret.open(datagram)?, it)));
        let Some((body, connection)) = opened else { return self.stats.foreign += 1 };
        let Some(packet) = wire::decode::<Packet<'_>>(body) else {
            return self.stats.malformed += 1;
        };
        let Some(messages) = connection.take(self.now, &packet, source, &mut self.stats) else {
            return self.stats.stale += 1;
        };
        messages.iter().for_each(|message| self.receive_message(from, message));
        if let Some((round, pulse)) = packet.pulse.split_first() {
            self.receive_game_data(*round, Incoming::Unreliable(from, pulse.into()));
        }
        match packet.farewell {
            Some(DisconnectReason::Quitting) => self.disconnect(from, Departure::Quit),
            Some(DisconnectReason::Dismissed) => self.disconnect(from, Departure::CutUsOff),
            None => {}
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
        let is_a_peer = self.has_begun && self.is_among_peers();
        if (self.introduced.remove(&node) || is_a_peer) && !self.is_over {
            self.notify(Notice::Left(Seat::at(node), how));
        }
        self.host_lost = self.host_lost.or((node == self.host()).then_some(how));
        self.incoming.extend(self.has_begun.then_some(Incoming::Gone(node)));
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
        for node in self.others() {
            while self.send_packet(node, None).is_some() {}
        }
    }

    fn send_packet(&mut self, to: NodeId, farewell: Option<DisconnectReason>) -> Option<()> {
        let host =
            self.by_node.get(&self.host()).filter(|_| to != self.host()).map(|it| it.address);
        let connection = self.by_node.get_mut(&to)?;
        let body = connection.next_packet(self.now, farewell)?;
        let datagram = connection.secret.sign_datagram(self.me, to, &body);
        // The direct way is always tried, which opens it through most routers.
        let detour = host.filter(|_| !connection.is_reached_directly(self.now));
        [connection.address]
            .into_iter()
            .chain(detour)
            .for_each(|address| self.send_datagram(address, &datagram));
        Some(())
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
        self.others()
            .into_iter()
            .rev()
            .for_each(|node| self.send_disconnect(node, DisconnectReason::Quitting));
    }
}
