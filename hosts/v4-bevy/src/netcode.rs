//! A simulation of yours, played across machines on Bevy's clock.

use std::fmt;
use std::marker::PhantomData;
use std::time::Duration;

use bevy_app::{App, Plugin, Update};
use bevy_ecs::prelude::*;
use bevy_time::{Real, Time};
use v4_netcode::{Lobby, NetError, Notice, Phase, Provenance, Session, Simulation};

/// Updates a [`NetGame`] in each frame, for as long as that resource is there.
pub struct NetcodePlugin<S>(PhantomData<fn() -> S>);

/// Where a [`NetGame`] is updated, in `Update`. Set its input before this, and draw its state after.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NetcodeSystems;

type Start<S> = fn(Lobby, &<S as Simulation>::Definitions) -> Result<Session<S>, NetError>;

/// This machine's part in a game of a [`Simulation`], which keeps its state outside Bevy's world. It waits in
/// the lobby, accepts the host's offer, and plays. Remove it to leave.
#[derive(Resource)]
pub struct NetGame<S: Simulation<Definitions: Send + Sync, Input: Send + Sync> + 'static> {
    /// What this machine's player is doing. It is given for each tick until you change it.
    pub input: S::Input,
    definitions: S::Definitions,
    start: Start<S>,
    stage: Stage<S>,
}

enum Stage<S: Simulation> {
    Lobby(Lobby),
    Playing(Session<S>),
    Failed,
}

/// Something that happened in a [`NetGame`].
#[derive(Message, Debug)]
pub enum NetMessage<S: Simulation<Event: Send + Sync> + 'static> {
    /// Everyone has loaded, and the game begins.
    Started,
    /// A tick was played, with these events and this machine's input.
    Tick(Vec<S::Event>),
    /// Someone came or went, or the like.
    Notice(Notice),
    /// The game cannot go on. This is also logged as an error.
    Failed(NetError),
}

impl<S> NetGame<S>
where
    S: Simulation<Definitions: Send + Sync, Input: Send + Sync, Event: Send + Sync> + 'static,
{
    /// A game in a lobby that you have hosted or joined. `start` is `Session::among_peers`, or
    /// `Session::start` for a simulation that can also have a server.
    pub fn new(
        lobby: Lobby,
        start: Start<S>,
        definitions: S::Definitions,
        input: S::Input,
    ) -> Self {
        NetGame { input, definitions, start, stage: Stage::Lobby(lobby) }
    }

    /// The lobby, until the game has started.
    pub fn lobby(&self) -> Option<&Lobby> {
        if let Stage::Lobby(lobby) = &self.stage { Some(lobby) } else { None }
    }

    /// The session, whose `state` is the one to draw, once the game has started.
    pub fn session(&self) -> Option<&Session<S>> {
        if let Stage::Playing(session) = &self.stage { Some(session) } else { None }
    }

    fn update(&mut self, now: Duration, news: &mut Vec<NetMessage<S>>) -> Result<(), NetError> {
        self.stage = match std::mem::replace(&mut self.stage, Stage::Failed) {
            Stage::Lobby(mut lobby) => {
                let phase = lobby.update(now)?;
                news.extend(lobby.take_notices().into_iter().map(NetMessage::Notice));
                if let Phase::Offered(_) = phase {
                    lobby.accept(&Provenance::of::<S>(&self.definitions))?;
                }
                if let Phase::Started = phase {
                    let session = (self.start)(lobby, &self.definitions)?;
                    news.push(NetMessage::Started);
                    Stage::Playing(session)
                } else {
                    Stage::Lobby(lobby)
                }
            }
            Stage::Playing(mut session) => {
                let update = session.update(now, &self.definitions, |_, _| self.input.clone())?;
                news.extend(update.notices.into_iter().map(NetMessage::Notice));
                news.extend(update.ticks.into_iter().map(NetMessage::Tick));
                Stage::Playing(session)
            }
            Stage::Failed => Stage::Failed,
        };
        Ok(())
    }
}

impl<S> Plugin for NetcodePlugin<S>
where
    S: Simulation<Definitions: Send + Sync, Input: Send + Sync, Event: Send + Sync> + 'static,
{
    fn build(&self, app: &mut App) {
        let update = |mut game: If<ResMut<NetGame<S>>>,
                      time: Res<Time<Real>>,
                      mut messages: MessageWriter<NetMessage<S>>| {
            let mut news = Vec::new();
            if let Err(error) = game.update(time.elapsed(), &mut news) {
                tracing::error!("{error}");
                news.push(NetMessage::Failed(error));
            }
            messages.write_batch(news);
        };
        app.add_message::<NetMessage<S>>().add_systems(Update, update.in_set(NetcodeSystems));
    }
}

impl<S> Default for NetcodePlugin<S> {
    fn default() -> Self {
        NetcodePlugin(PhantomData)
    }
}

impl<S> fmt::Debug for NetcodePlugin<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("NetcodePlugin")
    }
}

impl<S: Simulation<Definitions: Send + Sync, Input: Send + Sync>> fmt::Debug for NetGame<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("NetGame").finish_non_exhaustive()
    }
}
