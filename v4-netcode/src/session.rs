use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Provenance, Replicated, Seat, Simulation, Tick};

use crate::authority::{Client, Server};
use crate::connections::Connections;
use crate::engine::{StartContext, StrategyImpl, UpdateContext};
use crate::peers::Peer;
use crate::{Lobby, NetError, Offer, Refusal, Stats, Ticket, Update};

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
        Self::with(lobby, definitions, |start| match start.strategy.has_server() {
            true if start.connections.is_host() => Ok(Box::new(Server::new(start)?)),
            true => Ok(Box::new(Client::new(start))),
            false => Ok(Box::new(Peer::new(start))),
        })
    }

    /// Starts a rollback or lockstep game, for a simulation that is not [`Replicated`].
    pub fn among_peers(lobby: Lobby, definitions: &S::Definitions) -> Result<Self, NetError> {
        Self::with(lobby, definitions, |start| match start.strategy.has_server() {
            true => Err(NetError::NotReplicated),
            false => Ok(Box::new(Peer::new(start))),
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
        let state =
            S::start(definitions, &offer.setup()?).map_err(|it| NetError::Setup(it.to_string()))?;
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
        let mut update = Update { ticks: Vec::new(), confirmed: Vec::new(), notices: Vec::new() };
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
    pub fn state(&self) -> &S {
        self.engine.state()
    }

    /// The latest state that is final, and its tick. Take results and scores from this one.
    pub fn confirmed(&self) -> (Tick, &S) {
        self.engine.confirmed()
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

    /// This machine's seat; `None` on a dedicated server.
    pub fn seat(&self) -> Option<Seat> {
        self.connections.seat()
    }

    /// The game that the host proposed.
    pub fn offer(&self) -> &Offer {
        &self.offer
    }

    /// How many other machines this one is connected to.
    pub fn connections(&self) -> usize {
        self.connections.others().len()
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
