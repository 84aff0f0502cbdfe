//! The machines that this one is connected to, and the game that they have agreed on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use v4_core::Seat;

use super::admission::{GuestRecord, JoinAttempt};
use super::connection::Connection;
use super::node::DEDICATED_SERVER;
use super::signing::Secret;
use super::{NodeId, Ticket};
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
pub(super) enum Role {
    Host { key: Secret, guests: BTreeMap<NodeId, GuestRecord>, first_ready_at: Option<Duration> },
    Guest(JoinAttempt),
}

pub(crate) struct Connections {
    pub(super) link: Box<dyn Link>,
    pub(super) role: Role,
    pub(super) me: NodeId,
    /// The strategy and the number of seats. A guest learns them when it is admitted.
    pub terms: Option<(Strategy, u8)>,
    pub(super) by_node: BTreeMap<NodeId, Connection>,
    /// The guests whose joining has been told of, so that their leaving is.
    pub(super) introduced: BTreeSet<NodeId>,
    pub(super) round: u8,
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
    pub tuning: Tuning,
    pub stats: Stats,
}

impl Connections {
    pub(crate) fn hosting(link: Box<dyn Link>, strategy: Strategy, players: u8) -> Connections {
        let role =
            Role::Host { key: Secret::random(), guests: BTreeMap::new(), first_ready_at: None };
        let mut connections = Connections::new(link, role);
        connections.terms = Some((strategy, players));
        connections.me = connections.host();
        connections
    }

    pub(crate) fn joining(
        link: Box<dyn Link>,
        host: SocketAddr,
        ticket: Option<Ticket>,
    ) -> Connections {
        Connections::new(link, Role::Guest(JoinAttempt::new(host, ticket)))
    }

    fn new(link: Box<dyn Link>, role: Role) -> Connections {
        Connections {
            link,
            role,
            me: DEDICATED_SERVER,
            terms: None,
            by_node: BTreeMap::new(),
            introduced: BTreeSet::new(),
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
        matches!(self.role, Role::Host { .. })
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        (self.me != DEDICATED_SERVER).then(|| Seat::at(self.me))
    }

    pub(crate) fn ticket(&self) -> Option<Ticket> {
        if let Role::Guest(attempt) = &self.role { attempt.ticket } else { None }
    }

    /// The machines that it is connected to.
    pub(crate) fn others(&self) -> Vec<NodeId> {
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
