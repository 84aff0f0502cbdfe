//! A network session of any mode's simulation, behind one interface.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Outcome, PlayerInput, Recording, Replicated, Seat, Simulation, StateHash, Tick};
use v4_netcode::{Lobby, NetError, Notice, Served, Session, Stats};

use crate::input::read_all;
use crate::{AnyInput, Game, HostError, Playable, Setup};

/// Gives this machine's command for a tick, from its seat and the game as it is shown. `None` leaves it to the bot.
pub type LocalInput<'a> = &'a mut dyn FnMut(Seat, &dyn Game) -> Option<AnyInput>;

/// How a game stands on every machine. The one that is shown may have run ahead of that on guesses.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Confirmed {
    /// Whether the game had ended at the last confirmed tick.
    pub outcome: Outcome,
    /// The last confirmed tick.
    pub ticks: Tick,
    /// The hash of the state at that tick.
    pub hash: StateHash,
    /// This machine's seat. A dedicated server and a spectator have none.
    pub seat: Option<Seat>,
    /// Traffic, rollbacks and stalls so far.
    pub stats: Stats,
}

type Start = fn(Lobby, &dyn Game) -> Result<Box<dyn AnySession>, NetError>;

/// Takes one step of a game as its server did, from the recorded inputs.
pub(crate) type Replayer =
    Box<dyn FnMut(&mut dyn Game, &[PlayerInput<AnyInput>]) -> Result<(), HostError>>;

fn replayer<P: Playable + Replicated>(game: &dyn Game) -> Option<Replayer> {
    let mut served = Served::new(game.running::<P>()?.state.clone());
    Some(Box::new(move |game, inputs| {
        let game = game.running_mut::<P>().ok_or(HostError::NoGame)?;
        game.events = vec![served.step(&game.definitions, &read_all(inputs)?)];
        game.state.clone_from(&served.state);
        Ok(())
    }))
}

/// How a plugin's simulation is put on the network.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Netcode {
    /// Only one that can have a server has this.
    pub replayer: Option<fn(&dyn Game) -> Option<Replayer>>,
    pub simulation: &'static str,
    pub start: Start,
}

impl Netcode {
    pub(crate) const fn among_peers<P: Playable>() -> Netcode {
        let start: Start = |lobby, game| {
            let game = game.running::<P>().ok_or(NetError::NotReplicated)?;
            Ok(Box::new(Session::<P>::among_peers(lobby, &game.definitions)?))
        };
        Netcode { replayer: None, simulation: P::NAME, start }
    }

    pub(crate) const fn replicated<P>() -> Netcode
    where
        P: Playable + Replicated<Event: Serialize + DeserializeOwned>,
    {
        let start: Start = |lobby, game| {
            let game = game.running::<P>().ok_or(NetError::NotReplicated)?;
            Ok(Box::new(Session::<P>::start(lobby, &game.definitions)?))
        };
        Netcode { replayer: Some(replayer::<P>), simulation: P::NAME, start }
    }

    pub(crate) fn replayer(self, game: &dyn Game, mode: &str) -> Result<Replayer, HostError> {
        self.replayer.and_then(|make| make(game)).ok_or_else(|| HostError::NoServer(mode.into()))
    }
}

/// The commands, hash and outcome of a confirmed tick.
pub(crate) struct ConfirmedTick {
    pub tick: Tick,
    pub inputs: Vec<PlayerInput<AnyInput>>,
    pub hash: StateHash,
    pub outcome: Outcome,
}

impl ConfirmedTick {
    fn new(
        tick: Tick,
        inputs: &[PlayerInput<impl Serialize>],
        hash: StateHash,
        outcome: Outcome,
    ) -> ConfirmedTick {
        let wrapped = inputs.iter().map(|input| match input {
            PlayerInput::Present(command) => PlayerInput::Present(AnyInput::new(command)),
            PlayerInput::Dropped => PlayerInput::Dropped,
        });
        ConfirmedTick { tick, inputs: wrapped.collect(), hash, outcome }
    }
}

pub(crate) trait AnySession {
    /// Exchanges packets and steps, and leaves in `game` the state to show and its events.
    fn advance(
        &mut self,
        now: Duration,
        game: &mut dyn Game,
        input: LocalInput<'_>,
    ) -> Result<(Vec<Notice>, Vec<ConfirmedTick>), NetError>;
    /// `known` saves hashing the same state twice.
    fn standing(
        &self,
        recording: &Recording<Setup, AnyInput>,
        known: Option<Confirmed>,
    ) -> Confirmed;
    fn has_ended(&self) -> bool;
    fn other_players(&self) -> usize;
    fn finish(&mut self);
    fn back_to_lobby(self: Box<Self>) -> Option<Lobby>;
}

impl<P: Playable> AnySession for Session<P> {
    fn advance(
        &mut self,
        now: Duration,
        game: &mut dyn Game,
        input: LocalInput<'_>,
    ) -> Result<(Vec<Notice>, Vec<ConfirmedTick>), NetError> {
        let game = game.running_mut::<P>().ok_or(NetError::NotReplicated)?;
        let mut bot = game.bot.take();
        let update = self.update(now, &game.definitions, |seat, latest| {
            let command = match input(seat, game) {
                Some(command) => command.read().ok(),
                None => bot.as_mut().map(|bot| latest.bot_input(&game.definitions, bot, seat)),
            };
            command.unwrap_or_default()
        });
        game.bot = bot;
        let update = update?;
        if !update.ticks.is_empty() || self.is_over() {
            game.state.clone_from(self.state());
        }
        game.events = update.ticks;
        let peers = (update.confirmed.iter())
            .map(|step| ConfirmedTick::new(step.tick, &step.inputs, step.hash, step.outcome));
        let served = (update.served.iter())
            .map(|step| ConfirmedTick::new(step.tick, &step.inputs, step.hash, step.outcome));
        Ok((update.notices, peers.chain(served).collect()))
    }

    fn standing(
        &self,
        recording: &Recording<Setup, AnyInput>,
        known: Option<Confirmed>,
    ) -> Confirmed {
        let ((ticks, state), recorded) = (self.confirmed(), recording.summary());
        let (outcome, ticks, hash) = match known {
            _ if recorded.ticks > Tick(0) => (recorded.outcome, recorded.ticks, recorded.hash),
            Some(known) if known.ticks == ticks && !self.is_over() => {
                (known.outcome, ticks, known.hash)
            }
            _ => (state.outcome(), ticks, self.hash()),
        };
        Confirmed { outcome, ticks, hash, seat: self.seat(), stats: self.stats() }
    }

    fn has_ended(&self) -> bool {
        self.is_over()
    }

    fn other_players(&self) -> usize {
        Session::other_players(self)
    }

    fn finish(&mut self) {
        self.end();
    }

    fn back_to_lobby(self: Box<Self>) -> Option<Lobby> {
        self.into_lobby().ok()
    }
}
