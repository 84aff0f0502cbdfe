use std::fmt;
use std::net::SocketAddr;
use std::time::Duration;

use v4_core::{Provenance, Seat};

use crate::connections::{Access, Connections, Role};
use crate::{
    JoinCode, Link, Matchmaker, NetError, Notice, Offer, Pass, Stats, Strategy, Ticket, Tuning,
};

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
    ///
    /// Guests need its [`code`](Self::code), unless both ends are on loopback.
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

    /// Asks for the seat that `ticket` was given with, or if another has taken that, for any. Among
    /// peers, the others then pause for a moment to take this machine back.
    pub fn rejoin(link: impl Link, host: SocketAddr, ticket: Ticket) -> Lobby {
        Lobby(Connections::joining(Box::new(link), host, Some(ticket)).into())
    }

    /// Asks a server to let this machine watch. It has no seat, and is never asked for an input.
    pub fn spectate(link: impl Link, host: SocketAddr) -> Lobby {
        let mut lobby = Lobby::join(link, host);
        if let Role::Guest(attempt) = &mut lobby.0.role {
            attempt.is_spectator = true;
        }
        lobby
    }

    /// Gives a guest the host's join code. On a host, it sets the code that every guest needs.
    #[must_use]
    pub fn with_code(mut self, code: JoinCode) -> Lobby {
        match &mut self.0.role {
            Role::Host(door) => (door.access, door.code) = (Access::Code, code),
            Role::Guest(attempt) => attempt.code = Some(code),
        }
        self
    }

    /// Gives a guest its matchmaker's pass. On a host it does nothing.
    #[must_use]
    pub fn with_pass(mut self, pass: Pass) -> Lobby {
        if let Role::Guest(attempt) = &mut self.0.role {
            attempt.pass = Some(pass);
        }
        self
    }

    fn with_access(mut self, access: Access) -> Lobby {
        if let Role::Host(door) = &mut self.0.role {
            door.access = access;
        }
        self
    }

    /// Has a host let in anyone who can reach it. Traffic is still encrypted, but a guest with no code
    /// cannot tell the host from someone between them.
    #[must_use]
    pub fn open(self) -> Lobby {
        self.with_access(Access::Open)
    }

    /// Has a host let in only those with a [`Pass`] from this matchmaker. `unix_time` is the seconds
    /// since 1970 now, by which passes expire.
    #[must_use]
    pub fn with_matchmaker(self, matchmaker: Matchmaker, unix_time: u64) -> Lobby {
        self.with_access(Access::Passes(matchmaker, unix_time))
    }

    /// Has a server take up to so many [spectators](Self::spectate), of at most 128. It takes none by
    /// default, since a player could watch as one.
    #[must_use]
    pub fn with_spectators(mut self, most: u8) -> Lobby {
        if let Role::Host(door) = &mut self.0.role {
            door.spectators = most;
        }
        self
    }

    /// A host's join code, to give to its guests. `None` on a guest, and on a host that is open or takes passes.
    pub fn code(&self) -> Option<JoinCode> {
        match &self.0.role {
            Role::Host(door) if matches!(door.access, Access::Local | Access::Code) => {
                Some(door.code)
            }
            _ => None,
        }
    }

    /// A number that no other machine can guess, for the seed of an offer's
    /// [private setup](Offer::with_private_setup). On a simulated network it follows from that network's seed.
    pub fn secret_seed(&mut self) -> u64 {
        u64::from_le_bytes(crate::secret::random(&mut *self.0.link))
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
