use std::fmt;
use std::net::SocketAddr;
use std::time::Duration;

use v4_core::{Provenance, Seat};

use crate::connections::Connections;
use crate::{Link, NetError, Notice, Offer, Stats, Strategy, Ticket, Tuning};

/// Where machines meet and agree on a game. Dropping it tells the others goodbye.
pub struct Lobby(pub(crate) Box<Connections>);

/// What a [`Lobby`] needs from its caller.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Phase {
    /// Nothing to do yet: keep calling [`Lobby::update`].
    Waiting,
    /// Load this game, and then [`accept`](Lobby::accept) it.
    Offered(Offer),
    /// The game has begun: start a [`Session`](crate::Session) at once. From here on, the others do
    /// not expect silence.
    Started,
}

impl Lobby {
    /// Hosts a session with `players` seats. The lobby has no game until one is
    /// [proposed](Self::propose).
    pub fn host(link: impl Link, strategy: Strategy, players: u8) -> Result<Lobby, NetError> {
        match strategy.players().contains(&players) {
            true => Ok(Lobby(Connections::hosting(Box::new(link), strategy, players).into())),
            false => Err(NetError::Players { strategy, players }),
        }
    }

    /// Asks the host at this address for the first free seat.
    pub fn join(link: impl Link, host: SocketAddr) -> Lobby {
        Lobby(Connections::joining(Box::new(link), host, None).into())
    }

    /// Asks for the seat that `ticket` was given with, or if another has taken that, for any.
    pub fn rejoin(link: impl Link, host: SocketAddr, ticket: Ticket) -> Lobby {
        Lobby(Connections::joining(Box::new(link), host, Some(ticket)).into())
    }

    /// Sets this machine's timeouts, delays and other network settings.
    #[must_use]
    pub fn with_tuning(mut self, tuning: Tuning) -> Lobby {
        self.0.tuning = tuning;
        self
    }

    /// Sends every guest the game to load. On a guest it does nothing.
    pub fn propose(&mut self, offer: Offer) {
        self.0.propose(offer);
    }

    /// Answers an offer with the simulation and the content that this guest has loaded for it.
    pub fn accept(&mut self, own: &Provenance) -> Result<(), NetError> {
        let verdict = self.0.accept(own);
        self.0.flush();
        Ok(verdict?)
    }

    /// Sends and receives, and says what the lobby needs next. Call it each frame, with the time
    /// since any fixed moment.
    pub fn update(&mut self, now: Duration) -> Result<Phase, NetError> {
        let connections = &mut self.0;
        if !connections.has_begun {
            connections.receive(now)?;
            connections.flush();
        }
        match (connections.host_lost, &connections.offer) {
            (Some(how), _) => Err(NetError::HostLost(how)),
            _ if connections.has_begun => Ok(Phase::Started),
            (_, Some(offer)) if connections.is_offered => Ok(Phase::Offered(offer.clone())),
            _ => Ok(Phase::Waiting),
        }
    }

    /// Takes the notices, such as joins and refusals, since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        self.0.take_notices()
    }

    /// This machine's seat, once it has one.
    pub fn seat(&self) -> Option<Seat> {
        self.0.seat()
    }

    /// The host's strategy and number of seats, once a guest has been admitted.
    pub fn terms(&self) -> Option<(Strategy, u8)> {
        self.0.terms
    }

    /// A guest's ticket for [`rejoin`](Self::rejoin), once it has been admitted. It can be saved
    /// with serde.
    pub fn ticket(&self) -> Option<Ticket> {
        self.0.ticket()
    }

    /// This machine's traffic counters so far.
    pub fn stats(&self) -> Stats {
        self.0.stats
    }
}

impl fmt::Debug for Lobby {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lobby")
            .field("seat", &self.seat())
            .field("terms", &self.terms())
            .finish_non_exhaustive()
    }
}
