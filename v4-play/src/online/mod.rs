//! Playing with other machines, with a window or without: from the lobby to a game, and back.

mod adapter;

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use v4_core::{Tick, TickRate, Ticks};
use v4_netcode::{Lobby, NetError, Notice, Offer, Phase, Strategy, Tuning, Udp};
use v4_present::{Pad, Seat, Setup, Sound, StageChoice};

pub(crate) use self::adapter::Adapter;
use self::adapter::Match;
use crate::cli::{Hosting, Input, Joining, Seated};
use crate::exit::Stop;
use crate::host::Host;
use crate::pilot::Pilot;
use crate::session::Session;

/// A dedicated server ends its game once it has been empty for this long.
const DESERTED: Duration = Duration::from_secs(10);

enum Stage {
    Lobby(Lobby),
    Game(Box<dyn Match>),
    /// It has left, or the host has after the last game.
    Closed,
}

enum Role {
    Host(TickRate),
    /// With the player's copy of a map.
    Guest(Option<PathBuf>),
}

#[derive(Debug)]
pub(crate) enum Change {
    /// The host has offered a game, which is now the session.
    Loaded,
    Started,
    Ended,
}

#[derive(Default)]
pub(crate) struct News {
    pub change: Option<Change>,
    pub notices: Vec<Notice>,
    pub sounds: Vec<Sound>,
}

pub(crate) struct Online {
    stage: Stage,
    role: Role,
    /// The host's.
    pub address: SocketAddr,
    pub seat: Option<Seat>,
    flags: Seated,
    is_recorded: bool,
    pilot: Option<Pilot>,
    /// Where this machine leaves a game that the others play on.
    leaves_at: Tick,
    is_between_games: bool,
    clock: Instant,
    peopled_at: Duration,
}

impl Online {
    pub(crate) fn host(options: &Hosting, players: u8) -> Result<Online, Stop> {
        let link = Udp::bind(options.bind)?;
        let (address, rate) =
            (link.address(), TickRate::new(TickRate::DEFAULT.hertz() * options.speed));
        let lobby = Lobby::host(link, options.strategy(), players)?;
        let role = Role::Host(rate.unwrap_or_default());
        Ok(Online::new(lobby, role, address, &options.seated, options.choices.record.is_some()))
    }

    pub(crate) fn join(options: &Joining) -> Result<Online, Stop> {
        let mut address = options.address;
        // What a host listens on, and may have been copied from its message.
        if address.ip().is_unspecified() {
            address.set_ip(std::net::Ipv4Addr::LOCALHOST.into());
        }
        let (lobby, role) =
            (Lobby::join(Udp::toward(address)?, address), Role::Guest(options.stage.clone()));
        Ok(Online::new(lobby, role, address, &options.seated, options.record.is_some()))
    }

    fn new(
        lobby: Lobby,
        role: Role,
        address: SocketAddr,
        flags: &Seated,
        is_recorded: bool,
    ) -> Online {
        let flags =
            Seated { input: flags.input.or(flags.headless.then_some(Input::Bot)), ..flags.clone() };
        let (seat, leaves_at, clock) = (lobby.seat(), Tick(u64::MAX), crate::clock::now());
        Online {
            stage: Stage::Lobby(lobby),
            role,
            address,
            seat,
            flags,
            is_recorded,
            pilot: None,
            leaves_at,
            is_between_games: false,
            clock,
            peopled_at: Duration::ZERO,
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// Whether there will be no other game.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed) || (self.is_between_games && self.flags.ticks.is_some())
    }

    /// As the host, of the mode that is loaded.
    pub(crate) fn propose(&mut self, host: &mut Host, setup: Setup) -> Result<Session, Stop> {
        let session = self.prepare(host, setup.clone())?;
        let mut public = setup;
        if let StageChoice::File(path) = &mut public.stage {
            *path = Path::new(path).file_name().unwrap_or_default().display().to_string();
        }
        if let (Stage::Lobby(lobby), Role::Host(rate)) = (&mut self.stage, &self.role) {
            let offer = Offer::new(&public.mode, session.game.provenance(), &public)?.at(*rate);
            lobby.propose(self.flags.ticks.into_iter().map(Tick).fold(offer, Offer::until));
        }
        Ok(session)
    }

    /// All that takes long is done here, while the others expect silence.
    fn prepare(&mut self, host: &mut Host, setup: Setup) -> Result<Session, Stop> {
        let Stage::Lobby(lobby) = &self.stage else { return Err("the others have gone".into()) };
        let has_server = lobby.terms().is_some_and(|(strategy, _)| strategy.has_server());
        if self.is_recorded && has_server {
            return Err("--record is for rollback and lockstep; a server's game depends on more than its inputs".into());
        }
        (self.seat, self.is_between_games) = (lobby.seat(), false);
        self.pilot = self
            .flags
            .input
            .zip(self.seat)
            .map(|(input, seat)| Pilot::new(input, setup.seed, seat));
        let mut session = Session::start(host, setup)?;
        if !adapter(host, &session)?.is_replicated && has_server {
            return Err(format!(
                "`{}` is played among peers: use --strategy lockstep",
                session.setup.mode
            )
            .into());
        }
        session.warn();
        if self.pilot.is_some() && self.flags.input == Some(Input::Bot) {
            session.game.start_bot(None)?;
        }
        Ok(session)
    }

    /// A host does not choose which of a guest's files is read.
    fn load(&mut self, host: &mut Host, offer: &Offer) -> Result<Session, Stop> {
        let mut setup: Setup = offer.setup()?;
        if let (StageChoice::File(name), Role::Guest(copy)) = (&mut setup.stage, &self.role) {
            let copy = copy
                .as_ref()
                .ok_or(format!("the host plays the map `{name}`; give your copy with --stage"))?;
            *name = copy.display().to_string();
        }
        if host.loader().experience() != Some(offer.experience()) {
            host.load(offer.experience())?;
        }
        let own = self
            .flags
            .ticks
            .map(Tick)
            .filter(|own| offer.last_tick().is_none_or(|last| *own < last));
        self.leaves_at = own.unwrap_or(Tick(u64::MAX));
        self.prepare(host, setup)
    }

    /// `keys` is asked for each of this machine's ticks, unless `--input` has another plan.
    pub(crate) fn update(
        &mut self,
        host: &mut Host,
        session: &mut Option<Session>,
        keys: impl FnMut() -> Pad,
    ) -> Result<News, Stop> {
        let now = crate::clock::now() - self.clock;
        let news = match session.as_mut().filter(|_| matches!(self.stage, Stage::Game(_))) {
            Some(session) => self.play(now, session, keys),
            None => self.gather(now, host, session),
        };
        // Names that came from another machine go to a terminal.
        let news = news
            .map_err(|Stop(cause)| cause.replace(|it: char| it.is_control() && it != '\n', "?"))?;
        news.notices.iter().for_each(|notice| eprintln!("{notice}"));
        Ok(news)
    }

    fn gather(
        &mut self,
        now: Duration,
        host: &mut Host,
        session: &mut Option<Session>,
    ) -> Result<News, Stop> {
        let Stage::Lobby(lobby) = &mut self.stage else { return Ok(News::default()) };
        let (phase, mut news) =
            (lobby.update(now), News { notices: lobby.take_notices(), ..News::default() });
        match (phase, session) {
            (Err(NetError::HostLost(_)), _) if self.is_between_games => self.stage = Stage::Closed,
            (Ok(Phase::Offered(offer)), session) => {
                let provenance = session.insert(self.load(host, &offer)?).game.provenance();
                if let Stage::Lobby(lobby) = &mut self.stage {
                    lobby.accept(&provenance)?;
                }
                news.change = Some(Change::Loaded);
            }
            (Ok(Phase::Started), Some(session)) => {
                self.start(host, session)?;
                (self.peopled_at, news.change) = (now, Some(Change::Started));
            }
            (other, _) => _ = other?,
        }
        Ok(news)
    }

    fn start(&mut self, host: &Host, session: &mut Session) -> Result<(), Stop> {
        let Stage::Lobby(lobby) = std::mem::replace(&mut self.stage, Stage::Closed) else {
            return Ok(());
        };
        // The bot plans for the very tick that it sees.
        let is_hasty = self.flags.input == Some(Input::Bot)
            && lobby.terms().is_some_and(|it| it.0 == Strategy::Rollback);
        let mut tuning = Tuning::default();
        tuning.input_delay = self.flags.delay.map(Ticks).or(is_hasty.then_some(Ticks::ZERO));
        self.stage =
            Stage::Game((adapter(host, session)?.start)(lobby.with_tuning(tuning), session)?);
        Ok(())
    }

    fn play(
        &mut self,
        now: Duration,
        session: &mut Session,
        mut keys: impl FnMut() -> Pad,
    ) -> Result<News, Stop> {
        let Stage::Game(game) = &mut self.stage else { return Ok(News::default()) };
        let mut hands = |_| self.pilot.as_mut().map_or_else(|| Some(keys()), Pilot::pad);
        let (notices, sounds) = game.advance(now, session, &mut hands, self.leaves_at)?;
        for notice in &notices {
            match notice {
                Notice::Left(seat, _) => session.dropped.push(*seat),
                Notice::Joined(seat) => session.dropped.retain(|it| it != seat),
                _ => {}
            }
        }
        if !game.is_deserted() {
            self.peopled_at = now;
        } else if now >= self.peopled_at + DESERTED && !game.has_finished() {
            eprintln!("every player has gone");
            game.finish();
        }
        let has_ended =
            game.has_finished() || session.confirmed.is_some_and(|it| it.ticks >= self.leaves_at);
        if has_ended && let Stage::Game(game) = std::mem::replace(&mut self.stage, Stage::Closed) {
            (self.stage, self.is_between_games) =
                (game.adjourn().map_or(Stage::Closed, Stage::Lobby), true);
        }
        Ok(News { change: has_ended.then_some(Change::Ended), notices, sounds })
    }
}

fn adapter(host: &Host, session: &Session) -> Result<Adapter, String> {
    let is_its = |it: &Adapter| it.simulation == session.recording.provenance().simulation;
    let found = host.plugins.iter().filter_map(|it| it.online).find(is_its);
    found.ok_or_else(|| format!("`{}` cannot be played online", session.setup.mode))
}
