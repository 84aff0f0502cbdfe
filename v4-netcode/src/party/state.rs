//! The machines that this one is connected to, and the game that they have agreed on.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use v4_core::Seat;

use super::admission::{Knocking, Tenant};
use super::connection::Connection;
use super::node::SEATLESS;
use super::seal::Secret;
use super::{Node, Ticket};
use crate::{Departure, Link, Notice, Offer, Stats, Strategy, Tuning};

const MOST_NOTICES: usize = 128;

/// What has come in for the game that is being played.
#[derive(Debug)]
pub(crate) enum News {
    /// For a host: a guest has been told to start.
    Arrived(Node),
    Gone(Node),
    /// Sent once; it may be lost, or be passed by a later one.
    Pulse(Node, Vec<u8>),
    /// Sure to arrive, and in order.
    Note(Node, Vec<u8>),
}

#[derive(Debug)]
pub(super) enum Role {
    Host { key: Secret, tenants: BTreeMap<Node, Tenant>, first_ready_at: Option<Duration> },
    Guest(Knocking),
}

pub(crate) struct Party {
    pub(super) link: Box<dyn Link>,
    pub(super) role: Role,
    pub(super) me: Node,
    /// The strategy and the number of seats. A guest learns them when it is admitted.
    pub terms: Option<(Strategy, u8)>,
    pub(super) connections: BTreeMap<Node, Connection>,
    /// The guests whose joining has been told of, so that their leaving is.
    pub(super) introduced: BTreeSet<Node>,
    pub(super) round: u8,
    pub offer: Option<Offer>,
    pub(super) next_offer: Option<(u8, Offer)>,
    /// This guest has yet to answer the offer.
    pub is_offered: bool,
    pub has_begun: bool,
    pub(super) has_played: bool,
    pub host_lost: Option<Departure>,
    pub news: Vec<News>,
    notices: VecDeque<Notice>,
    /// A guest knocks many times, and its refusal is told of once.
    last_refusal: Option<Notice>,
    /// Once a game has ended, nobody's leaving is news.
    pub is_over: bool,
    pub now: Duration,
    pub tuning: Tuning,
    pub stats: Stats,
}

impl Party {
    pub(crate) fn hosting(link: Box<dyn Link>, strategy: Strategy, players: u8) -> Party {
        let role =
            Role::Host { key: Secret::random(), tenants: BTreeMap::new(), first_ready_at: None };
        let mut party = Party::new(link, role);
        party.terms = Some((strategy, players));
        party.me = party.host();
        party
    }

    pub(crate) fn joining(link: Box<dyn Link>, host: SocketAddr, ticket: Option<Ticket>) -> Party {
        Party::new(link, Role::Guest(Knocking::new(host, ticket)))
    }

    fn new(link: Box<dyn Link>, role: Role) -> Party {
        Party {
            link,
            role,
            me: SEATLESS,
            terms: None,
            connections: BTreeMap::new(),
            introduced: BTreeSet::new(),
            round: 0,
            offer: None,
            next_offer: None,
            is_offered: false,
            has_begun: false,
            has_played: false,
            host_lost: None,
            news: Vec::new(),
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

    pub(crate) fn host(&self) -> Node {
        if matches!(self.terms, Some((Strategy::DedicatedServer, _))) { SEATLESS } else { 0 }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.role, Role::Host { .. })
    }

    pub(crate) fn seat(&self) -> Option<Seat> {
        (self.me != SEATLESS).then(|| Seat::at(self.me))
    }

    pub(crate) fn ticket(&self) -> Option<Ticket> {
        if let Role::Guest(knocking) = &self.role { knocking.ticket } else { None }
    }

    /// The machines that it is connected to.
    pub(crate) fn others(&self) -> Vec<Node> {
        self.connections.keys().copied().collect()
    }

    /// The longest of the round trips, as a mean and a mean deviation.
    pub(crate) fn round_trip(&self) -> (Duration, Duration) {
        self.connections.values().map(Connection::round_trip).max().unwrap_or_default()
    }

    /// How many datagrams' worth of notes to `node` are not known to have arrived.
    pub(crate) fn backlog(&self, node: Node) -> usize {
        self.connections.get(&node).map_or(0, |it| it.sender.backlog())
    }

    pub(crate) fn longest_backlog(&self) -> usize {
        self.connections.values().map(|it| it.sender.backlog()).max().unwrap_or(0)
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        if matches!(notice, Notice::Refused(..))
            && self.last_refusal.replace(notice.clone()).as_ref() == Some(&notice)
        {
            return;
        } else if self.notices.len() == MOST_NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back(notice);
    }

    pub(crate) fn take_notices(&mut self) -> Vec<Notice> {
        self.notices.drain(..).collect()
    }
}
