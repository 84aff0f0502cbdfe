//! Agreeing on a game: the host offers one, each guest loads it, and the host says go.
//!
//! The same machines can play one game after another, and each is a round. What is sent in play
//! carries its round, so that nothing of one game reaches the next.

use v4_core::{Provenance, Seat};

use super::connection::Connection;
use super::message::Message;
use super::signing::Secret;
use super::state::Role;
use super::{Connections, Incoming, NodeId};
use crate::{Departure, Notice, Offer, Refusal, wire};

impl Connections {
    pub(crate) fn propose(&mut self, offer: Offer) {
        let Role::Host { guests, first_ready_at, .. } = &mut self.role else { return };
        guests.values_mut().for_each(|guest| guest.is_ready = false);
        (*first_ready_at, self.round, self.has_begun) = (None, self.round.wrapping_add(1), false);
        self.offer = Some(offer);
        self.others().into_iter().for_each(|node| self.send_offer(node));
    }

    pub(super) fn send_offer(&mut self, node: NodeId) {
        self.offer
            .clone()
            .into_iter()
            .for_each(|offer| self.queue(node, &Message::Offer(self.round, offer)));
    }

    /// The host is told of a mismatch too, and has the last word.
    pub(crate) fn accept(&mut self, own: &Provenance) -> Result<(), Refusal> {
        let Some(offer) = self.offer.as_ref().filter(|_| self.is_offered) else { return Ok(()) };
        let verdict = Refusal::compare(offer.provenance(), own);
        self.is_offered = false;
        self.queue(self.host(), &Message::Ready(self.round, own.clone()));
        verdict
    }

    /// Leaves the game that was being played. A guest may have been offered the next already.
    pub(crate) fn leave_round(&mut self) {
        (self.has_begun, self.has_played, self.is_over) = (false, true, false);
        self.incoming.clear();
        self.offer = self.next_offer.take().map(|(round, offer)| {
            (self.round, self.is_offered) = (round, true);
            offer
        });
    }

    pub(super) fn receive_message(&mut self, from: NodeId, bytes: &[u8]) {
        let is_from_host = from == self.host();
        match wire::decode(bytes) {
            Some(Message::Play(round, bytes)) => {
                self.receive_game_data(round, Incoming::Reliable(from, bytes.into()))
            }
            Some(Message::Offer(round, offer)) if is_from_host && self.has_begun => {
                self.next_offer = Some((round, offer));
            }
            Some(Message::Offer(round, offer)) if is_from_host => {
                (self.round, self.offer, self.is_offered) = (round, Some(offer), true);
            }
            Some(Message::Ready(round, _) | Message::Go(round, _)) if round != self.round => {
                self.stats.stale += 1
            }
            Some(Message::Ready(_, provenance)) if self.is_host() => {
                self.receive_ready(from, &provenance)
            }
            Some(Message::Go(_, peers))
                if is_from_host && !self.has_begun && self.offer.is_some() =>
            {
                self.by_node.retain(|node, _| *node == from);
                let players = self.terms.filter(|it| !it.0.has_server()).map_or(0, |it| it.1);
                for (node, address, secret) in
                    peers.into_iter().filter(|it| (1..players).contains(&it.0) && it.0 != self.me)
                {
                    self.by_node.insert(node, Connection::new(address, secret, self.now));
                }
                self.has_begun = true;
            }
            _ => self.stats.malformed += 1,
        }
    }

    pub(super) fn receive_game_data(&mut self, round: u8, incoming: Incoming) {
        match self.has_begun && round == self.round {
            true => self.incoming.push(incoming),
            false => self.stats.stale += 1,
        }
    }

    fn receive_ready(&mut self, from: NodeId, provenance: &Provenance) {
        let (Some(offer), Role::Host { guests, first_ready_at, .. }) =
            (&self.offer, &mut self.role)
        else {
            return;
        };
        let Some((guest, connection)) = guests.get_mut(&from).zip(self.by_node.get(&from)) else {
            return;
        };
        if let Err(refusal) = Refusal::compare(offer.provenance(), provenance) {
            self.notify(Notice::Refused(connection.address, refusal));
            return self.disconnect(from, Departure::Reported);
        } else if std::mem::replace(&mut guest.is_ready, true) {
            return;
        }
        first_ready_at.get_or_insert(self.now);
        if self.introduced.insert(from) {
            self.notify(Notice::Joined(Seat::at(from)));
        }
        if self.has_begun {
            self.queue(from, &Message::Go(self.round, Vec::new()));
            self.incoming.push(Incoming::Arrived(from));
        }
    }

    /// The guests that have loaded what is on offer. Only a host knows.
    pub(crate) fn ready(&self) -> Vec<NodeId> {
        let Role::Host { guests, .. } = &self.role else { return Vec::new() };
        let is_ready = |node: &NodeId| guests.get(node).is_some_and(|guest| guest.is_ready);
        self.others().into_iter().filter(is_ready).collect()
    }

    /// A first game waits for every seat, and a later one for those who have stayed.
    pub(super) fn start_if_ready(&mut self) {
        let (Role::Host { first_ready_at, .. }, Some((strategy, players))) =
            (&self.role, self.terms)
        else {
            return;
        };
        if self.has_begun || self.offer.is_none() {
            return;
        }
        let (ready, own_seats) = (self.ready(), usize::from(self.seat().is_some()));
        let wanted =
            if self.has_played { (self.by_node.len() + own_seats).max(1) } else { players.into() };
        let has_waited = first_ready_at.is_some_and(|at| self.now >= at + self.tuning.gathering);
        if ready.len() + own_seats < wanted && !(strategy.has_server() && has_waited) {
            return;
        }
        let mut peers = vec![Vec::new(); ready.len()];
        for (at, one) in ready.iter().enumerate().filter(|_| !strategy.has_server()) {
            for (before, other) in ready[..at].iter().enumerate() {
                let secret = Secret::random();
                peers[at].push((*other, self.by_node[other].address, secret));
                peers[before].push((*one, self.by_node[one].address, secret));
            }
        }
        self.has_begun = true;
        for (node, peers) in ready.into_iter().zip(peers) {
            self.queue(node, &Message::Go(self.round, peers));
            self.incoming.push(Incoming::Arrived(node));
        }
    }

    /// Whether it may be busy loading, and silent for that.
    pub(super) fn is_loading(&self, node: NodeId) -> bool {
        match &self.role {
            Role::Host { guests, .. } => {
                guests.get(&node).is_some_and(|it| !it.is_ready || self.offer.is_none())
            }
            Role::Guest(_) if node == self.host() => !self.has_begun && self.offer.is_none(),
            // It may not have been told to go yet. If it has died, the host will say so.
            Role::Guest(_) => {
                !self.has_begun || !(self.by_node[&node].has_received() || self.host_lost.is_some())
            }
        }
    }
}
