//! Agreeing on a game: the host offers one, each guest loads it, and the host says go.
//!
//! The same machines can play one game after another, and each is a round. What is sent in play
//! carries its round, so that nothing of one game reaches the next.

use v4_core::Provenance;

use super::connection::{Connection, Security};
use super::message::{Introductions, Message};
use super::noise::Call;
use super::state::Role;
use super::{Connections, Incoming, NodeId, Resumption, seat_of};
use crate::secret::Secret;
use crate::{Departure, Notice, Offer, Refusal, wire};

impl Connections {
    pub(crate) fn propose(&mut self, offer: Offer) {
        let Role::Host(door) = &mut self.role else { return };
        door.guests.values_mut().for_each(|guest| guest.is_ready = false);
        (door.first_ready_at, self.round, self.has_begun) =
            (None, self.round.wrapping_add(1), false);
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
        self.rejoining.clear();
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
            Some(Message::Go(_, introductions))
                if is_from_host && !self.has_begun && self.offer.is_some() =>
            {
                self.meet(introductions);
            }
            Some(Message::Resume(round, introductions, tick, state))
                if is_from_host && self.is_among_peers() && self.offer.is_some() =>
            {
                let known =
                    if self.has_begun { self.others() } else { Vec::from_iter(0..=NodeId::MAX) };
                self.meet(introductions);
                for seat in
                    self.others().into_iter().filter(|it| !known.contains(it)).filter_map(seat_of)
                {
                    self.notify(Notice::Joined(seat));
                }
                (self.round, self.resumption) =
                    (round, Some(Resumption { tick, state: state.into() }));
                self.incoming.clear();
            }
            _ => self.stats.malformed += 1,
        }
    }

    /// Begins a game as a guest, with new connections to any other guests who are its peers.
    fn meet(&mut self, Introductions { guests, keys }: Introductions) {
        let (host, me) = (self.host(), self.me);
        self.by_node.retain(|node, _| *node == host);
        let players = self.terms.filter(|it| !it.0.has_server()).map_or(0, |it| it.1);
        for (node, address, secret) in guests {
            if !(1..players).contains(&node) || node == me || self.by_node.contains_key(&node) {
                continue;
            }
            let security = match me < node {
                true => Security::Calling(Call::new(&secret.key(), &[], &[], &mut *self.link)),
                false => Security::Waiting(secret.key()),
            };
            self.by_node.insert(node, Connection::new(address, security, self.now));
        }
        (self.peer_keys, self.has_begun, self.was_dismissed) =
            (keys.into_iter().collect(), true, false);
    }

    /// As the host, what to tell each of these guests of the others.
    fn introduce(&mut self, guests: &[NodeId]) -> Vec<Introductions> {
        let mut all = vec![Introductions::default(); guests.len()];
        let (Role::Host(door), true) = (&self.role, self.is_among_peers()) else { return all };
        let keys = guests.iter().map(|node| (*node, door.guests[node].key));
        self.peer_keys = keys.chain([(self.me, self.public_key())]).collect();
        for (at, one) in guests.iter().enumerate() {
            all[at].keys = self.peer_keys.clone().into_iter().collect();
            for (before, other) in guests[..at].iter().enumerate() {
                let secret = Secret::random(&mut *self.link);
                all[at].guests.push((*other, self.by_node[other].address, secret));
                all[before].guests.push((*one, self.by_node[one].address, secret));
            }
        }
        self.was_dismissed = false;
        all
    }

    /// Whether a peer has come back, and has loaded the game.
    pub(crate) fn has_one_to_take_back(&self) -> bool {
        self.rejoining.iter().any(|node| self.is_ready(*node))
    }

    /// As the host of peers who have all stopped at `tick`, goes on from there with those who have come back.
    pub(crate) fn resume(&mut self, tick: u64, state: &[u8]) {
        let (back, loading): (Vec<_>, Vec<_>) =
            self.rejoining.iter().partition(|it| self.is_ready(**it));
        self.rejoining.retain(|node| loading.contains(node));
        self.round = self.round.wrapping_add(1);
        self.incoming.clear();
        let guests = self.others();
        for (node, introductions) in guests.iter().zip(self.introduce(&guests)) {
            let state = if back.contains(node) { state } else { &[] };
            self.queue(*node, &Message::Resume(self.round, introductions, tick, state));
        }
        loading.into_iter().for_each(|node| self.send_offer(node));
        self.resumption = Some(Resumption { tick, state: Vec::new() });
    }

    pub(super) fn receive_game_data(&mut self, round: u8, incoming: Incoming) {
        match self.has_begun && round == self.round {
            true => self.incoming.push(incoming),
            false => self.stats.stale += 1,
        }
    }

    fn receive_ready(&mut self, from: NodeId, provenance: &Provenance) {
        let (Some(offer), Role::Host(door)) = (&self.offer, &mut self.role) else { return };
        let Some((guest, connection)) = door.guests.get_mut(&from).zip(self.by_node.get(&from))
        else {
            return;
        };
        if let Err(refusal) = Refusal::compare(offer.provenance(), provenance) {
            self.notify(Notice::Refused(connection.address, refusal));
            return self.disconnect(from, Departure::Reported);
        } else if std::mem::replace(&mut guest.is_ready, true) {
            return;
        }
        if let Some(seat) = seat_of(from) {
            door.first_ready_at.get_or_insert(self.now);
            if self.introduced.insert(from) {
                self.notify(Notice::Joined(seat));
            }
        }
        if self.has_begun && !self.is_among_peers() {
            self.queue(from, &Message::Go(self.round, Introductions::default()));
            self.incoming.push(Incoming::Arrived(from));
        }
    }

    /// Whether a guest has loaded what is on offer. Only a host knows.
    fn is_ready(&self, node: NodeId) -> bool {
        matches!(&self.role, Role::Host(door) if door.guests.get(&node).is_some_and(|it| it.is_ready))
    }

    /// A first game waits for every seat, and a later one for those who have stayed.
    pub(super) fn start_if_ready(&mut self) {
        let (Role::Host(door), Some((strategy, players))) = (&self.role, self.terms) else {
            return;
        };
        if self.has_begun || self.offer.is_none() {
            return;
        }
        let ready = Vec::from_iter(self.others().into_iter().filter(|node| self.is_ready(*node)));
        let seats =
            |nodes: &[NodeId]| nodes.iter().chain([&self.me]).filter_map(|it| seat_of(*it)).count();
        let wanted = if self.has_played { seats(&self.others()).max(1) } else { players.into() };
        let has_waited =
            door.first_ready_at.is_some_and(|at| self.now >= at + self.tuning.gathering);
        if seats(&ready) < wanted && !(strategy.has_server() && has_waited) {
            return;
        }
        self.has_begun = true;
        for (node, introductions) in ready.iter().zip(self.introduce(&ready)) {
            self.queue(*node, &Message::Go(self.round, introductions));
            self.incoming.push(Incoming::Arrived(*node));
        }
    }

    /// Whether it may be busy loading, and silent for that.
    pub(super) fn is_loading(&self, node: NodeId) -> bool {
        match &self.role {
            Role::Host(door) => {
                door.guests.get(&node).is_some_and(|it| !it.is_ready || self.offer.is_none())
            }
            Role::Guest(_) if node == self.host() => !self.has_begun && self.offer.is_none(),
            // It may not have been told to go yet. If it has died, the host will say so.
            Role::Guest(_) => {
                !self.has_begun || !(self.by_node[&node].has_received() || self.host_lost.is_some())
            }
        }
    }
}
