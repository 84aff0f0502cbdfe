use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Provenance, Replicated, Seat, StateHash, Tick};
use v4_netcode::{Conditions, Lobby, NetError, Network, Offer, Phase, Session, Strategy, Tuning};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);

/// A host and all its guests on a seeded network, playing one game after another.
#[derive(Debug)]
pub struct Table<S: Replicated> {
    lobbies: Vec<Lobby>,
    /// The host's, and then by seat.
    pub sessions: Vec<Session<S>>,
    /// By seat: how many inputs it has made in this game.
    made: Vec<u64>,
    /// Simulated.
    pub now: Duration,
}

impl<S: Replicated<Input: Send + Sync, Event: Serialize + DeserializeOwned> + 'static> Table<S> {
    /// With no game yet.
    pub fn new(
        strategy: Strategy,
        players: u8,
        conditions: Conditions,
        tuning: &Tuning,
    ) -> Result<Self, NetError> {
        let network = Network::new(1, conditions);
        let link = network.link();
        let (address, guests) =
            (link.address(), players - u8::from(strategy != Strategy::DedicatedServer));
        let guests = (0..guests).map(|_| Lobby::join(network.link(), address));
        let lobbies = [Lobby::host(link, strategy, players)?]
            .into_iter()
            .chain(guests)
            .map(|it| it.with_tuning(tuning.clone()));
        Ok(Table {
            lobbies: lobbies.collect(),
            sessions: Vec::new(),
            made: vec![0; players.into()],
            now: Duration::ZERO,
        })
    }

    /// Offers a game of up to so many ticks. The last must be over.
    pub fn propose(
        &mut self,
        definitions: &S::Definitions,
        setup: &S::Setup,
        ticks: u64,
    ) -> Result<(), NetError> {
        self.lobbies.extend(self.sessions.drain(..).map(|it| it.into_lobby().expect("it is over")));
        self.made.fill(0);
        // These games are played on one setup, which nobody here tries to read secrets from.
        let offer = Offer::new(S::NAME, Provenance::of::<S>(definitions), setup)?;
        self.lobbies[0].propose(offer.with_private_setup(setup)?.until(Tick(ticks)));
        Ok(())
    }

    /// A sixtieth of a second on every machine. `input` is given a seat, the number of its input, and what it sees.
    pub fn frame(
        &mut self,
        definitions: &S::Definitions,
        mut input: impl FnMut(Seat, u64, &S) -> S::Input,
    ) -> Result<(), NetError> {
        self.now += FRAME;
        for mut lobby in std::mem::take(&mut self.lobbies) {
            let phase = lobby.update(self.now)?;
            if let Phase::Offered(_) = phase {
                lobby.accept(&Provenance::of::<S>(definitions))?;
            }
            match phase {
                Phase::Started => self.sessions.push(Session::start(lobby, definitions)?),
                _ => self.lobbies.push(lobby),
            }
        }
        self.sessions.sort_by_key(Session::seat);
        for session in &mut self.sessions {
            session.update(self.now, definitions, |seat, seen| {
                self.made[seat.index()] += 1;
                input(seat, self.made[seat.index()] - 1, seen)
            })?;
        }
        Ok(())
    }

    /// Plays to the end, and returns the last tick and its hash, which must be the same on every machine.
    pub fn finish(
        &mut self,
        definitions: &S::Definitions,
        mut input: impl FnMut(Seat, u64, &S) -> S::Input,
    ) -> Result<(Tick, StateHash), NetError> {
        while !(self.lobbies.is_empty() && self.sessions.iter().all(Session::is_over)) {
            self.frame(definitions, &mut input)?;
            assert!(self.now < Duration::from_secs(3600), "it does not end: {:?}", self.sessions);
        }
        let ends = Vec::from_iter(
            self.sessions.iter().map(|session| (session.confirmed().0, session.hash())),
        );
        assert!(ends.iter().all(|end| *end == ends[0]), "{ends:?}");
        Ok(ends[0])
    }
}
