use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Provenance, Replicated, Seat, Simulation, StateHash, Tick};

use crate::authority::{Client, Server};
use crate::connections::{Connections, seat_of};
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::peers::Peer;
use crate::things::{History, Index, ThingSink, ThingSource};
use crate::{HasThings, Lobby, NetError, Offer, Refusal, Stats, Strategy, Ticket, Update};

/// After a game's end, how long to wait for word that the last reliable messages have arrived.
const LINGER: Duration = Duration::from_secs(3);

/// One game in play across machines, by whichever strategy its host chose. Dropping the session
/// leaves the game.
pub struct Session<S: Simulation> {
    connections: Box<Connections>,
    engine: Box<dyn StrategyImpl<S>>,
    offer: Box<Offer>,
    ended_at: Option<Duration>,
}

impl<S: Simulation<Input: Send + Sync> + 'static> Session<S> {
    /// Starts the game that `lobby` has agreed on, by any strategy.
    pub fn start(lobby: Lobby, definitions: &S::Definitions) -> Result<Self, NetError>
    where
        S: Replicated<Event: Serialize + DeserializeOwned>,
    {
        Self::replicating(lobby, definitions, None, None)
    }

    /// As [`start`](Self::start), for a game whose server also sends each client the things that are relevant to it.
    pub fn start_with_things(lobby: Lobby, definitions: &S::Definitions) -> Result<Self, NetError>
    where
        S: HasThings<Event: Serialize + DeserializeOwned>,
    {
        let (index, history) = (Box::new(Index::default()), Box::new(History::default()));
        Self::replicating(lobby, definitions, Some(index), Some(history))
    }

    fn replicating(
        lobby: Lobby,
        definitions: &S::Definitions,
        index: Option<Box<dyn ThingSource<S>>>,
        history: Option<Box<dyn ThingSink<S>>>,
    ) -> Result<Self, NetError>
    where
        S: Replicated<Event: Serialize + DeserializeOwned>,
    {
        Self::with(lobby, definitions, |start| match start.strategy.has_server() {
            true if start.connections.is_host() => {
                Ok(Box::new(Server::new(start, definitions, index)?))
            }
            true => Ok(Box::new(Client::new(start, definitions, history))),
            false => Ok(Box::new(Peer::new(start, definitions)?)),
        })
    }

    /// Starts a rollback or lockstep game, for a simulation that is not [`Replicated`].
    pub fn among_peers(lobby: Lobby, definitions: &S::Definitions) -> Result<Self, NetError> {
        Self::with(lobby, definitions, |start| match start.strategy.has_server() {
            true => Err(NetError::NotReplicated),
            false => Ok(Box::new(Peer::new(start, definitions)?)),
        })
    }

    fn with(
        Lobby(mut connections): Lobby,
        definitions: &S::Definitions,
        engine: impl FnOnce(StartContext<'_, S>) -> Result<Box<dyn StrategyImpl<S>>, NetError>,
    ) -> Result<Self, NetError> {
        let agreed =
            connections.offer.clone().zip(connections.terms).filter(|_| connections.has_begun);
        let (offer, (strategy, players)) = agreed.ok_or(NetError::NotStarted)?;
        Refusal::compare(offer.provenance(), &Provenance::of::<S>(definitions))?;
        let private = offer.private().filter(|_| strategy.has_server());
        let state = S::start(definitions, &private.as_ref().unwrap_or(&offer).setup()?)
            .map_err(|it| NetError::Setup(it.to_string()))?;
        let engine = engine(StartContext {
            connections: &mut connections,
            state,
            offer: offer.clone(),
            strategy,
            players,
        })?;
        Ok(Session { connections, engine, offer: offer.into(), ended_at: None })
    }
}

impl<S: Simulation> Session<S> {
    /// Receives, plays the ticks that are due, and sends. Call it each frame, on the lobby's clock.
    ///
    /// `input` is asked once for each tick, with this machine's seat and the state on show. That
    /// may be no times in one update, or several, and every answer is played.
    pub fn update(
        &mut self,
        now: Duration,
        definitions: &S::Definitions,
        mut input: impl FnMut(Seat, &S) -> S::Input,
    ) -> Result<Update<S>, NetError> {
        let (ticks, confirmed, served, notices) = Default::default();
        let mut update = Update { ticks, confirmed, served, notices };
        let connections = &mut *self.connections;
        connections.receive(now)?;
        let played = self.engine.update(&mut UpdateContext {
            connections,
            definitions,
            input: &mut input,
            update: &mut update,
        });
        connections.flush();
        played?;
        self.ended_at = self.ended_at.or(self.engine.has_ended().then_some(connections.now));
        update.notices = connections.take_notices();
        Ok(update)
    }

    /// The state to draw. It may rest on predicted inputs.
    ///
    /// With a server, it is this player's [view](Replicated::view), on a listen server too. A client shows
    /// the game's start until a snapshot comes, and its [confirmed](Self::confirmed) tick is 0 till then.
    pub fn state(&self) -> &S {
        self.engine.state()
    }

    /// The latest state that is final, and its tick. Take results and scores from this one. A
    /// server's client has only its [view](Replicated::view).
    pub fn confirmed(&self) -> (Tick, &S) {
        self.engine.confirmed()
    }

    /// The hash of the [confirmed](Self::confirmed) state. Once a server's game has ended, its clients
    /// have that of the server's whole state.
    pub fn hash(&self) -> StateHash {
        self.engine.hash()
    }

    /// Ends the game for everyone, at a tick that all will confirm and none will pass. That is how
    /// a host switches mode. On a guest it does nothing.
    pub fn end(&mut self) {
        if self.connections.is_host() {
            self.engine.end(&mut self.connections);
        }
    }

    /// Whether the game has ended, and the others have all that they need to know it.
    pub fn is_over(&self) -> bool {
        self.ended_at.is_some_and(|at| {
            self.connections.longest_backlog() == 0 || self.connections.now >= at + LINGER
        })
    }

    /// Returns to a lobby with the same machines in the same seats, for the host to propose another
    /// game, of any simulation. A session that is not [over](Self::is_over) is handed back.
    pub fn into_lobby(mut self) -> Result<Lobby, Session<S>> {
        if !self.is_over() {
            return Err(self);
        }
        self.connections.leave_round();
        Ok(Lobby(self.connections))
    }

    /// This machine's seat; `None` on a dedicated server or a spectator.
    pub fn seat(&self) -> Option<Seat> {
        self.connections.seat()
    }

    /// On a server that takes passes, the matchmaker's number for the player who has a seat, or last had it.
    pub fn player_in(&self, seat: Seat) -> Option<u64> {
        self.connections.player_in(seat)
    }

    /// The game that the host proposed.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// How many other machines this one is connected to.
    pub fn connections(&self) -> usize {
        self.connections.others().len()
    }

    /// How many of those machines have a seat. The rest are spectators, or a dedicated server.
    pub fn other_players(&self) -> usize {
        let is_dedicated = matches!(self.connections.terms, Some((Strategy::DedicatedServer, _)));
        match is_dedicated && !self.connections.is_host() {
            true => 0,
            false => self.connections.others().into_iter().filter_map(seat_of).count(),
        }
    }

    /// The mean round-trip time to the furthest connected machine.
    pub fn round_trip(&self) -> Duration {
        self.connections.round_trip().0
    }

    /// A guest's ticket for [`Lobby::rejoin`]; `None` on a host.
    pub fn ticket(&self) -> Option<Ticket> {
        self.connections.ticket()
    }

    /// This machine's traffic and rollback counters so far.
    pub fn stats(&self) -> Stats {
        self.connections.stats
    }
}

impl<S: Simulation> fmt::Debug for Session<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Session")
            .field("seat", &self.seat())
            .field("confirmed", &self.confirmed().0)
            .finish_non_exhaustive()
    }
}
