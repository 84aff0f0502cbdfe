use std::fmt;
use std::path::Path;
use std::time::Duration;

use v4_core::{Outcome, Tick};
use v4_netcode::{Lobby, NetError, Notice, Offer, Strategy};

use crate::netcode::{AnySession, Confirmed, LocalInput, Netcode};
use crate::{BoxError, Host, HostError, Session, StageChoice};

/// A dedicated server ends its game once it has had no player for this long.
const DESERTED: Duration = Duration::from_secs(10);

/// Steps a [`Session`] together with other machines, in place of [`Session::step`].
pub struct OnlineGame {
    network: Box<dyn AnySession>,
    confirmed: Option<Confirmed>,
    last_tick: Tick,
    /// Whether this is a dedicated server.
    is_dedicated: bool,
    empty_since: Option<Duration>,
    is_abandoned: bool,
}

impl fmt::Debug for OnlineGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OnlineGame").field("confirmed", &self.confirmed).finish_non_exhaustive()
    }
}

pub(crate) fn netcode(host: &Host, session: &Session) -> Result<Netcode, HostError> {
    let simulation = &session.recording().provenance().simulation;
    let mut all = host.plugins().iter().filter_map(|plugin| plugin.netcode);
    all.find(|netcode| netcode.simulation == simulation)
        .ok_or_else(|| HostError::NotOnline(session.setup().mode.clone()))
}

impl OnlineGame {
    /// Whether a session's game can have a server, and not only peers. It is an error if it can have neither.
    pub fn can_have_server(host: &Host, session: &Session) -> Result<bool, HostError> {
        Ok(netcode(host, session)?.replayer.is_some())
    }

    /// The offer of a session that has just been started. It names a map's file without its folder.
    ///
    /// If its setup [`is_served`](crate::Setup::is_served), the guests are not told the seed. Choose
    /// one that they cannot guess.
    pub fn offer(session: &Session) -> Result<Offer, NetError> {
        let mut public = session.setup().clone();
        if let StageChoice::File(path) = &mut public.stage {
            *path = Path::new(path).file_name().unwrap_or_default().display().to_string();
        }
        if public.is_served {
            public.seed = 0;
        }
        Offer::new(&public.mode, session.game().provenance(), &public)?
            .with_private_setup(session.setup())
    }

    /// Takes over a lobby whose game has started, for a session that was started from its offer.
    pub fn start(host: &Host, session: &mut Session, lobby: Lobby) -> Result<OnlineGame, BoxError> {
        let is_dedicated = matches!(lobby.terms(), Some((Strategy::DedicatedServer, _)))
            && lobby.ticket().is_none();
        let network = (netcode(host, session)?.start)(lobby, session.game())?;
        session.confirmed_outcome = Some(Outcome::Running);
        Ok(OnlineGame {
            network,
            confirmed: None,
            last_tick: Tick(u64::MAX),
            is_dedicated,
            empty_since: None,
            is_abandoned: false,
        })
    }

    /// This game, which this machine leaves at `tick` while the others play on.
    #[must_use]
    pub fn until(self, tick: Tick) -> OnlineGame {
        OnlineGame { last_tick: tick, ..self }
    }

    /// Exchanges packets, takes the steps that are due at the time `now`, and records those that are confirmed.
    /// A server's clients record nothing, and nor does a peer who has rejoined.
    pub fn update(
        &mut self,
        now: Duration,
        session: &mut Session,
        input: LocalInput<'_>,
    ) -> Result<Vec<Notice>, NetError> {
        let (notices, steps) = self.network.advance(now, session.game_mut(), input)?;
        for step in steps.iter().filter(|step| step.tick <= self.last_tick) {
            if step.tick.0 == session.ticks().0 + 1 {
                session.recording.push(&step.inputs, step.hash, step.outcome);
            }
        }
        let is_empty = self.is_dedicated && self.other_players() == 0;
        self.empty_since = is_empty.then(|| self.empty_since.unwrap_or(now));
        if self.empty_since.is_some_and(|since| now >= since + DESERTED) && !self.has_ended() {
            self.is_abandoned = true;
            self.finish();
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

    /// How many other machines with a seat this one is connected to.
    pub fn other_players(&self) -> usize {
        self.network.other_players()
    }

    /// Whether this is a dedicated server that has ended its game, after 10 s with no players.
    pub fn is_abandoned(&self) -> bool {
        self.is_abandoned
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
