//! One match: from the lobby through each of its games.

#![expect(clippy::disallowed_methods, reason = "the server's time starts here")]

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::{Duration, Instant, SystemTime};

use signal_hook::consts::{SIGINT, SIGTERM};
use tracing::{debug, error, info, warn};
use v4_core::Tick;
use v4_host::online::OnlineGame;
use v4_host::v4_modes::WorldKind;
use v4_host::{BoxError, Content, Host, HostError, Plugin, Session, Setup};
use v4_netcode::{Lobby, Matchmaker, Notice, Offer, Phase, Strategy, Udp};

use crate::agones::Agones;
use crate::metrics::Metrics;
use crate::recorder::{self, Recorder};
use crate::settings::Settings;

/// Between two updates.
const NAP: Duration = Duration::from_millis(2);

/// A server whose first game is on offer.
pub(crate) struct Server {
    process: Process,
    lobby: Lobby,
    session: Session,
}

/// What lasts from game to game.
struct Process {
    settings: Settings,
    host: Host,
    /// How the names of its recordings begin.
    stem: String,
    clock: Instant,
    is_stopping: Arc<AtomicBool>,
    metrics: Metrics,
    agones: Option<Agones>,
}

fn load(settings: &Settings, plugins: &[Plugin]) -> Result<(Host, Setup), HostError> {
    let mut content = Content::new(plugins);
    settings.content.iter().try_for_each(|folder| content.lay_over(folder))?;
    content.strays.iter().for_each(|stray| warn!(%stray, "a file is not used"));
    let mut host = Host::new(&content, WorldKind::DedicatedServer)?;
    let mut setup = host.setup(&settings.mode)?;
    setup.stage = settings.stage.clone().unwrap_or(setup.stage);
    (setup.players, setup.week) = (settings.players, Some(v4_host::this_week()));
    setup.is_served = true;
    host.load(&setup.mode)?;
    Ok((host, setup))
}

fn guard(lobby: Lobby, settings: &Settings, unix_time: u64) -> Result<Lobby, BoxError> {
    match (settings.code, settings.open, &settings.matchmaker_key) {
        (None, false, None) => Ok(lobby),
        (Some(code), false, None) => Ok(lobby.with_code(code)),
        (None, true, None) => Ok(lobby.open()),
        (None, false, Some(file)) => {
            let named = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
            let key = std::fs::read_to_string(file).map_err(|cause| named(&cause))?;
            let key = key.trim_start_matches('\u{feff}').trim().as_bytes();
            let matchmaker = Matchmaker::new(key, settings.name.as_deref().unwrap_or_default());
            Ok(lobby.with_matchmaker(matchmaker.map_err(|cause| named(&cause))?, unix_time))
        }
        _ => Err("give only one of --code, --open and --matchmaker-key".into()),
    }
}

impl Server {
    /// Does all that can fail for a bad setting.
    pub(crate) fn open(settings: Settings, plugins: &[Plugin]) -> Result<Server, BoxError> {
        let is_stopping = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, is_stopping.clone())?;
        }
        let (host, setup) = load(&settings, plugins)?;
        let link = Udp::bind(settings.bind)?;
        let address = link.address();
        let unix_time = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH)?.as_secs();
        let lobby = Lobby::host(link, Strategy::DedicatedServer, settings.players)?;
        let mut lobby = guard(lobby.with_spectators(settings.spectators), &settings, unix_time)?;
        let mut process = Process {
            settings,
            host,
            stem: format!("{unix_time}-{:08x}", lobby.secret_seed() as u32),
            clock: Instant::now(),
            is_stopping,
            metrics: Metrics::new(),
            agones: None,
        };
        let session = process.propose(&mut lobby, setup)?;
        let settings = &process.settings;
        recorder::prepare(&settings.recordings, &process.stem)?;
        let metrics = settings.metrics.map(|at| process.metrics.serve(at)).transpose()?;
        // One that the operator chose stays out of the logs.
        let code = lobby.code().filter(|_| settings.code.is_none() && !address.ip().is_loopback());
        let (mode, code) = (&session.setup().mode, code.map(|code| code.to_string()));
        info!(%address, mode, players = settings.players, metrics, code, "listening");
        process.agones = settings.agones.map(Agones::start);
        Ok(Server { process, lobby, session })
    }

    /// Plays the match to its end, or until a signal.
    pub(crate) fn run(self) -> Result<(), BoxError> {
        let Server { mut process, lobby, session } = self;
        let result = process.play_match(lobby, session);
        process.agones.into_iter().for_each(Agones::shut_down);
        info!("stopped");
        result
    }
}

impl Process {
    fn propose(&mut self, lobby: &mut Lobby, mut setup: Setup) -> Result<Session, BoxError> {
        setup.seed = lobby.secret_seed();
        let session = Session::start(&mut self.host, setup)?;
        if !OnlineGame::can_have_server(&self.host, &session)? {
            return Err(HostError::NoServer(session.setup().mode.clone()).into());
        }
        let last_tick = self.settings.ticks.map(Tick);
        lobby.propose(last_tick.into_iter().fold(OnlineGame::offer(&session)?, Offer::until));
        Ok(session)
    }

    fn play_match(&mut self, mut lobby: Lobby, mut session: Session) -> Result<(), BoxError> {
        let mut number = 1;
        while self.gather(&mut lobby, number == 1)? {
            let mut game = OnlineGame::start(&self.host, &mut session, lobby)?;
            self.play(&mut game, &mut session, number)?;
            let goes_on = self.settings.max_stages != Some(number) && !self.is_stopping();
            let next = session.next_stage(&self.host).filter(|_| goes_on);
            let Some((setup, next_lobby)) = next.zip(game.into_lobby()) else { break };
            (lobby, number) = (next_lobby, number + 1);
            session = self.propose(&mut lobby, setup)?;
        }
        Ok(())
    }

    /// Waits in the lobby, and returns whether a game has started.
    fn gather(&mut self, lobby: &mut Lobby, is_first: bool) -> Result<bool, BoxError> {
        let (patience, mut expected_since) = (self.settings.patience.into(), None);
        while !self.is_stopping() {
            let now = self.clock.elapsed();
            let phase = lobby.update(now)?;
            self.log(lobby.take_notices());
            self.metrics.set_traffic(lobby.stats());
            if !is_first || self.agones.as_ref().is_some_and(Agones::is_allocated) {
                expected_since.get_or_insert(now);
            }
            if phase == Phase::Started {
                return Ok(true);
            } else if expected_since.is_some_and(|at| now >= at + Duration::from_secs(patience)) {
                warn!("no player has come");
                break;
            }
            self.nap();
        }
        Ok(false)
    }

    /// A game that breaks is recorded too, and one whose recording cannot be written goes on.
    fn play(
        &mut self,
        game: &mut OnlineGame,
        session: &mut Session,
        number: u32,
    ) -> Result<(), BoxError> {
        let path = self.settings.recordings.join(format!("{}-{number}.v4r", self.stem));
        let complain = |error: BoxError| error!(%error, "the recording waits for the game's end");
        let mut recorder = Recorder::create(path.clone(), session).map_err(complain).ok();
        info!(game = number, recording = %path.display(), "game started");
        self.metrics.games.inc();
        let mut result = Ok(());
        while result.is_ok() && !game.has_ended() {
            result = self.update(game, session);
            recorder.take_if(|recorder| recorder.follow(session).map_err(complain).is_err());
            self.nap();
        }
        self.metrics.players.set(0);
        let (summary, abandoned) = (session.recording().summary(), game.is_abandoned());
        let (outcome, hash) = (summary.outcome, summary.hash);
        info!(game = number, %outcome, ticks = summary.ticks.0, %hash, abandoned, "game ended");
        drop(recorder);
        result.and(recorder::save(&path, session))
    }

    fn update(&mut self, game: &mut OnlineGame, session: &mut Session) -> Result<(), BoxError> {
        if self.is_stopping() {
            game.finish();
        }
        let (began, before) = (self.clock.elapsed(), session.ticks());
        let notices = game.update(began, session, &mut |_, _| None)?;
        let (spent, ticks) = (self.clock.elapsed() - began, session.ticks().0 - before.0);
        (0..ticks)
            .for_each(|_| self.metrics.tick_seconds.observe(spent.as_secs_f64() / ticks as f64));
        self.metrics.ticks.inc_by(ticks);
        self.metrics.players.set(game.other_players() as i64);
        game.confirmed().into_iter().for_each(|known| self.metrics.set_traffic(known.stats));
        self.log(notices);
        Ok(())
    }

    fn log(&self, notices: Vec<Notice>) {
        for notice in notices {
            match notice {
                Notice::Joined(seat) => {
                    self.agones.iter().for_each(Agones::claim);
                    info!(seat = u8::from(seat), "player joined");
                }
                Notice::Left(seat, how) => info!(seat = u8::from(seat), %how, "player left"),
                // Anyone can cause these, so they do not fill the log by default.
                Notice::Refused(address, why) => {
                    self.metrics.refusals.get_or_create(&[("reason", why.tag())]).inc();
                    debug!(%address, reason = why.tag(), "refused");
                }
                other => debug!("{other}"),
            }
        }
    }

    fn is_stopping(&self) -> bool {
        self.is_stopping.load(Ordering::Relaxed)
    }

    fn nap(&self) {
        self.agones.iter().for_each(Agones::beat);
        sleep(NAP);
    }
}
