use std::fmt;
use std::time::Duration;

use v4_core::{Outcome, Tick};
use v4_netcode::{Lobby, NetError, Notice};

use crate::netcode::{AnySession, Confirmed, LocalInput, Netcode};
use crate::{BoxError, Host, HostError, Session};

/// Steps a [`Session`] together with other machines, in place of [`Session::step`].
pub struct OnlineGame {
    network: Box<dyn AnySession>,
    confirmed: Option<Confirmed>,
    last_tick: Tick,
}

impl fmt::Debug for OnlineGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OnlineGame").field("confirmed", &self.confirmed).finish_non_exhaustive()
    }
}

fn netcode(host: &Host, session: &Session) -> Result<Netcode, HostError> {
    let simulation = &session.recording().provenance().simulation;
    let mut all = host.plugins().iter().filter_map(|plugin| plugin.netcode);
    all.find(|netcode| netcode.simulation == simulation)
        .ok_or_else(|| HostError::NotOnline(session.setup().mode.clone()))
}

impl OnlineGame {
    /// Whether a session's game can have a server, and not only peers. It is an error if it can have neither.
    pub fn can_have_server(host: &Host, session: &Session) -> Result<bool, HostError> {
        Ok(netcode(host, session)?.is_replicated)
    }

    /// Takes over a lobby whose game has started, for a session that was started from its offer.
    pub fn start(host: &Host, session: &mut Session, lobby: Lobby) -> Result<OnlineGame, BoxError> {
        let network = (netcode(host, session)?.start)(lobby, session.game())?;
        session.confirmed_outcome = Some(Outcome::Running);
        Ok(OnlineGame { network, confirmed: None, last_tick: Tick(u64::MAX) })
    }

    /// This game, which this machine leaves at `tick` while the others play on.
    #[must_use]
    pub fn until(self, tick: Tick) -> OnlineGame {
        OnlineGame { last_tick: tick, ..self }
    }

    /// Exchanges packets, takes the steps that are due at the time `now`, and records those that are confirmed.
    pub fn update(
        &mut self,
        now: Duration,
        session: &mut Session,
        input: LocalInput<'_>,
    ) -> Result<Vec<Notice>, NetError> {
        let (notices, steps) = self.network.advance(now, session.game_mut(), input)?;
        for step in steps.iter().filter(|step| step.tick <= self.last_tick) {
            session.recording.push(&step.inputs, step.hash, step.outcome);
        }
        let confirmed = self.network.standing(session.recording(), self.confirmed);
        (self.confirmed, session.confirmed_outcome) = (Some(confirmed), Some(confirmed.outcome));
        Ok(notices)
    }

    /// How the game stands on every machine; `None` before the first update.
    pub fn confirmed(&self) -> Option<Confirmed> {
        self.confirmed
    }

    /// Whether the game has ended for this machine.
    pub fn has_ended(&self) -> bool {
        self.network.has_ended()
            || self.confirmed.is_some_and(|known| known.ticks >= self.last_tick)
    }

    /// Whether this is a dedicated server that has no players.
    pub fn is_deserted(&self) -> bool {
        self.network.is_deserted()
    }

    /// As the host, ends the game for everyone.
    pub fn finish(&mut self) {
        self.network.finish();
    }

    /// The lobby for another game with the same machines, if this one has ended for all of them.
    pub fn into_lobby(self) -> Option<Lobby> {
        self.network.back_to_lobby()
    }
}
