//! A network session of any mode's simulation, shown through that mode's game.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::{Replicated, StateHash, Tick};
use v4_netcode::{Lobby, NetError, Notice};
use v4_present::{Launched, Pad, Playable, Seat, Sound};

use crate::session::{Confirmed, Session};

/// This machine's pad for a tick; `None` leaves it to the bot.
pub(crate) type Hands<'a> = &'a mut dyn FnMut(Seat) -> Option<Pad>;
type Started = Result<Box<dyn Match>, NetError>;

/// How a feature crate's simulation is put on the network.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Adapter {
    /// Whether it can have a server, as well as peers.
    pub(super) is_replicated: bool,
    pub(super) simulation: &'static str,
    pub(super) start: fn(Lobby, &mut Session) -> Started,
}

impl Adapter {
    pub(crate) const fn among_peers<P: Playable>() -> Adapter {
        let start = |lobby, session: &mut Session| -> Started {
            let game = session.game.launched::<P>().ok_or(NetError::NotReplicated)?;
            Ok(Box::new(v4_netcode::Session::<P>::among_peers(lobby, &game.definitions)?))
        };
        Adapter { is_replicated: false, simulation: P::NAME, start }
    }

    #[cfg_attr(not(any(feature = "contra", feature = "boss-gauntlet")), expect(dead_code))]
    pub(crate) const fn of<P: Playable + Replicated<Event: Serialize + DeserializeOwned>>()
    -> Adapter {
        let start = |lobby, session: &mut Session| -> Started {
            let game = session.game.launched::<P>().ok_or(NetError::NotReplicated)?;
            Ok(Box::new(v4_netcode::Session::<P>::start(lobby, &game.definitions)?))
        };
        Adapter { is_replicated: true, simulation: P::NAME, start }
    }
}

pub(super) trait Match {
    /// `session` is brought up to date, but its recording and standing go no further than `last`.
    fn advance(
        &mut self,
        now: Duration,
        session: &mut Session,
        hands: Hands<'_>,
        last: Tick,
    ) -> Result<(Vec<Notice>, Vec<Sound>), NetError>;
    fn has_finished(&self) -> bool;
    fn is_deserted(&self) -> bool;
    fn finish(&mut self);
    fn adjourn(self: Box<Self>) -> Option<Lobby>;
}

impl<P: Playable> Match for v4_netcode::Session<P> {
    fn advance(
        &mut self,
        now: Duration,
        session: &mut Session,
        hands: Hands<'_>,
        last: Tick,
    ) -> Result<(Vec<Notice>, Vec<Sound>), NetError> {
        let Launched { definitions, state, view, bot, .. } =
            session.game.launched::<P>().ok_or(NetError::NotReplicated)?;
        let update = self.update(now, definitions, |seat, shown| {
            let of_bot = || Some(shown.bot_pad(definitions, bot.as_mut()?, seat));
            hands(seat).or_else(of_bot).unwrap_or(Pad::IDLE)
        })?;
        if !update.ticks.is_empty() || self.is_over() {
            state.clone_from(self.state());
        }
        let mut sounds = Vec::new();
        for events in &update.ticks {
            state.observe(definitions, events, view);
            sounds.extend(state.hear(definitions, view).sounds);
        }
        let own = update.confirmed.iter().filter(|it| it.tick <= last);
        own.for_each(|it| session.recording.push(&it.inputs, it.hash, it.outcome));
        let ((ticks, confirmed), recorded) = (self.confirmed(), session.recording.summary());
        let (outcome, ticks, hash) = match session.confirmed {
            _ if recorded.ticks > Tick(0) => (recorded.outcome, recorded.ticks, recorded.hash),
            Some(known) if known.ticks == ticks => (known.outcome, ticks, known.hash),
            _ => (confirmed.outcome(), ticks, StateHash::of(confirmed)),
        };
        session.confirmed =
            Some(Confirmed { outcome, ticks, hash, seat: self.seat(), stats: self.stats() });
        Ok((update.notices, sounds))
    }

    fn has_finished(&self) -> bool {
        self.is_over()
    }

    fn is_deserted(&self) -> bool {
        self.seat().is_none() && self.connections() == 0
    }

    fn finish(&mut self) {
        self.end();
    }

    fn adjourn(self: Box<Self>) -> Option<Lobby> {
        self.into_lobby().ok()
    }
}
