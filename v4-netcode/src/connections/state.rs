//! The machines that this one is connected to, and the game that they have agreed on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use ed25519_dalek::SigningKey;
use v4_core::Seat;

use super::admission::{Door, JoinAttempt};
use super::connection::Connection;
use super::node::DEDICATED_SERVER;
use super::{NodeId, Ticket, seat_of};
use crate::secret::{Key, random};
use crate::{Departure, Link, Notice, Offer, Stats, Strategy, Tuning};

const MAX_NOTICES: usize = 128;

/// What has come in for the game that is being played.
#[derive(Debug)]
pub(crate) enum Incoming {
    /// For a host: a guest has been told to start.
    Arrived(NodeId),
    Gone(NodeId),
    /// Sent once; it may be lost, or be passed by a later one.
    Unreliable(NodeId, Vec<u8>),
    /// Sure to arrive, and in order.
    Reliable(NodeId, Vec<u8>),
}

#[derive(Debug)]
pub(crate) enum Role {
    Host(Door),
    Guest(JoinAttempt),
}

/// Where peers go on from, once one has come back.
pub(crate) struct Resumption {
    pub tick: u64,
    /// Only that one has it.
    pub state: Vec<u8>,
}

pub(crate) struct Connections {
    pub(crate) link: Box<dyn Link>,
    pub role: Role,
    /// Among peers, it signs this machine's inputs; and each other's public key checks theirs.
    pub signing_key: SigningKey,
    pub peer_keys: BTreeMap<NodeId, Key>,
    pub(super) me: NodeId,
    /// The strategy and the number of seats. A guest learns them when it is admitted.
    pub terms: Option<(Strategy, u8)>,
    pub(super) by_node: BTreeMap<NodeId, Connection>,
    /// The guests whose joining has been told of, so that their leaving is.
    pub(super) introduced: BTreeSet<NodeId>,
    /// For a host of peers: the guests that have come back, and are not yet in the game.
    pub(super) rejoining: BTreeSet<NodeId>,
    pub resumption: Option<Resumption>,
    /// Whether a peer has said that it has dropped this machine.
    pub was_dismissed: bool,
    pub round: u8,
    pub offer: Option<Offer>,
    pub(super) next_offer: Option<(u8, Offer)>,
    /// This guest has yet to answer the offer.
    pub is_offered: bool,
    pub has_begun: bool,
    pub(super) has_played: bool,
    pub host_lost: Option<Departure>,
    pub incoming: Vec<Incoming>,
    notices: VecDeque<Notice>,
    /// A guest asks many times, and its refusal is told of once.
    last_refusal: Option<Notice>,
    /// Once a game has ended, nobody's leaving is news.
    pub is_over: bool,
    pub now: Duration,
    pub(super) first_update: Option<Duration>,
    /// From the update before this one.
    pub pause: Duration,
    pub tuning: Tuning,
    pub stats: Stats,
}

impl Connections {
    pub(crate) fn hosting(mut link: Box<dyn Link>, strategy: Strategy, players: u8) -> Connections {
        let role = Role::Host(Door::new(&mut *link));
        let mut connections = Connections::new(link, role);
        connections.terms = Some((strategy, players));
        connections.me = connections.host();
        connections
    }

    pub(crate) fn joining(
        mut link: Box<dyn Link>,
        host: SocketAddr,
        ticket: Option<Ticket>,
    ) -> Connections {
        let role = Role::Guest(JoinAttempt::new(host, ticket, &mut *link));
        Connections::new(link, role)
    }

    fn new(mut link: Box<dyn Link>, role: Role) -> Connections {
        Connections {
            signing_key: SigningKey::from_bytes(&random(&mut *link)),
            peer_keys: BTreeMap::new(),
            link,
            role,
            me: DEDICATED_SERVER,
            terms: None,
            by_node: BTreeMap::new(),
            introduced: BTreeSet::new(),
            rejoining: BTreeSet::new(),
            resumption: None,
            was_dismissed: false,
            round: 0,
            offer: None,
            next_offer: None,
            is_offered: false,
            has_begun: false,
            has_played: false,
            host_lost: None,
            incoming: Vec::new(),
            notices: VecDeque::new(),
            last_refusal: None,
            is_over: false,
            now: Duration::ZERO,
            first_update: None,
            pause: Duration::ZERO,
            tuning: Tuning::default(),
            stats: Stats::default(),
        }
    }

    pub(super) fn is_among_peers(&self) -> bool {
        self.terms.is_some_and(|(strategy, _)| !strategy.has_server())
    }

    pub(crate) fn host(&self) -> NodeId {
        if matches!(self.terms, Some((Strategy::DedicatedServer, _))) {
            DEDICATED_SERVER
        } else {
            0
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        seat_of(self.me)
    }

    pub(super) fn public_key(&self) -> Key {
        self.signing_key.verifying_key().to_bytes()
    }

    /// The number on the pass of whoever has a seat, or last had it.
    pub(crate) fn player_in(&self, seat: Seat) -> Option<u64> {
        let Role::Host(door) = &self.role else { return None };
        door.guests.get(&(seat.index() as NodeId))?.player
    }

    pub(crate) fn ticket(&self) -> Option<Ticket> {
        if let Role::Guest(attempt) = &self.role { attempt.ticket } else { None }
    }

    /// The machines that it is connected to, but for any that waits to be taken back among peers.
    pub(crate) fn others(&self) -> Vec<NodeId> {
        self.by_node.keys().copied().filter(|node| !self.rejoining.contains(node)).collect()
    }

    pub(super) fn all(&self) -> Vec<NodeId> {
        self.by_node.keys().copied().collect()
    }

    /// The longest of the round trips, as a mean and a mean deviation.
    pub(crate) fn round_trip(&self) -> (Duration, Duration) {
        self.by_node.values().map(Connection::round_trip).max().unwrap_or_default()
    }

    /// How many datagrams' worth of reliable messages to `node` are not known to have arrived.
    pub(crate) fn backlog(&self, node: NodeId) -> usize {
        self.by_node.get(&node).map_or(0, |it| it.sender.backlog())
    }

    pub(crate) fn longest_backlog(&self) -> usize {
        self.by_node.values().map(|it| it.sender.backlog()).max().unwrap_or(0)
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        if matches!(notice, Notice::Refused(..))
            && self.last_refusal.replace(notice.clone()).as_ref() == Some(&notice)
        {
            return;
        } else if self.notices.len() == MAX_NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back(notice);
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).collect()
    }
}
