//! Playing with other machines, with a window or without: from the lobby to a game, and back.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Deserialize;
use serde_json::json;
use v4_core::content::{Files, Findings, Version};
use v4_core::{Tick, TickRate, Ticks};
use v4_inspect::Page;
use v4_netcode::{JoinCode, Lobby, NetError, Notice, Offer, Phase, Strategy, Ticket, Tuning, Udp};

use v4_core::Seat;
use v4_host::{Setup, StageChoice};

use crate::cli::{HostArgs, Input, JoinArgs, SeatArgs};
use crate::exit::CommandError;
use crate::inspection::{self, Recorded};
use crate::report::NetworkState;
use v4_host::Host;
use v4_host::Pilot;
use v4_host::Session;
use v4_host::online::{LocalInput, OnlineGame};

enum Stage {
    Lobby(Lobby),
    Game(OnlineGame),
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
pub(crate) struct Update {
    pub change: Option<Change>,
    pub notices: Vec<Notice>,
    /// Whether the session's game holds new events for a view.
    pub has_played: bool,
}

pub(crate) struct Online {
    stage: Stage,
    role: Role,
    /// The host's.
    pub address: SocketAddr,
    /// On a host, the code that it must pass on to its guests.
    pub code: Option<JoinCode>,
    pub seat: Option<Seat>,
    /// `None` until the game that is loaded has begun.
    pub network: Option<NetworkState>,
    flags: SeatArgs,
    /// Whether a guest has been asked to record.
    is_recorded: bool,
    pilot: Option<Pilot>,
    /// Where this machine leaves a game that the others play on.
    leaves_at: Tick,
    is_between_games: bool,
    clock: Instant,
    /// Where a guest's ticket is still to be written.
    ticket_file: Option<PathBuf>,
    /// Whether this is a server that was given no seed, and so draws ones that its clients cannot guess.
    draws_seeds: bool,
}

impl Online {
    pub(crate) fn host(options: &HostArgs, players: u8) -> Result<Online, CommandError> {
        if options.spectators > 0 && !options.strategy().has_server() {
            return Err("--spectators needs --strategy server".into());
        }
        let link = Udp::bind(options.bind)?;
        let (address, rate) =
            (link.address(), TickRate::new(TickRate::DEFAULT.hertz() * options.speed));
        let lobby =
            Lobby::host(link, options.strategy(), players)?.with_spectators(options.spectators);
        let lobby = match options.code {
            Some(code) => lobby.with_code(code),
            None if options.open => lobby.open(),
            None => lobby,
        };
        let code = lobby.code().filter(|_| options.code.is_none() && !address.ip().is_loopback());
        let draws_seeds = options.strategy().has_server() && options.choices.seed.is_none();
        let role = Role::Host(rate.unwrap_or_default());
        Ok(Online { code, draws_seeds, ..Online::new(lobby, role, address, &options.seated) })
    }

    pub(crate) fn join(options: &JoinArgs) -> Result<Online, CommandError> {
        let mut address = options.address;
        // What a host listens on, and may have been copied from its message.
        if address.ip().is_unspecified() {
            address.set_ip(std::net::Ipv4Addr::LOCALHOST.into());
        }
        options.ticket.as_deref().map(crate::output::check_writable).transpose()?;
        let link = Udp::toward(address)?;
        let lobby = match &options.rejoin {
            Some(file) => Lobby::rejoin(link, address, read_ticket(file)?),
            None if options.spectate => Lobby::spectate(link, address),
            None => Lobby::join(link, address),
        };
        let lobby = options.code.into_iter().fold(lobby, Lobby::with_code);
        let lobby = options.pass.into_iter().fold(lobby, Lobby::with_pass);
        Ok(Online {
            is_recorded: options.record.is_some(),
            ticket_file: options.ticket.clone().or(options.rejoin.clone()),
            ..Online::new(lobby, Role::Guest(options.stage.clone()), address, &options.seated)
        })
    }

    fn new(lobby: Lobby, role: Role, address: SocketAddr, flags: &SeatArgs) -> Online {
        let flags = SeatArgs {
            input: flags.input.or(flags.headless.then_some(Input::Bot)),
            ..flags.clone()
        };
        let (seat, leaves_at, clock) = (lobby.seat(), Tick(u64::MAX), crate::clock::now());
        Online {
            stage: Stage::Lobby(lobby),
            role,
            address,
            seat,
            network: None,
            flags,
            code: None,
            is_recorded: false,
            pilot: None,
            leaves_at,
            is_between_games: false,
            clock,
            ticket_file: None,
            draws_seeds: false,
        }
    }

    pub(crate) fn is_host(&self) -> bool {
        matches!(self.role, Role::Host(_))
    }

    /// On a server, whose clients cannot go on without it, ends the game for them all. Returns whether one is running.
    pub(crate) fn end_served_game(&mut self, session: Option<&Session>) -> bool {
        let is_serving = self.is_host() && session.is_some_and(|it| it.setup().is_served);
        let (Stage::Game(game), true) = (&mut self.stage, is_serving) else { return false };
        game.finish();
        true
    }

    /// Whether there will be no other game.
    pub(crate) fn is_closed(&self) -> bool {
        matches!(self.stage, Stage::Closed) || (self.is_between_games && self.flags.ticks.is_some())
    }

    /// As the host, of the mode that is loaded.
    pub(crate) fn propose(
        &mut self,
        host: &mut Host,
        mut setup: Setup,
    ) -> Result<Session, CommandError> {
        if let (Stage::Lobby(lobby), true) = (&mut self.stage, self.draws_seeds) {
            setup.seed = lobby.secret_seed();
        }
        let session = self.prepare(host, setup)?;
        if let (Stage::Lobby(lobby), Role::Host(rate)) = (&mut self.stage, &self.role) {
            let offer = OnlineGame::offer(&session)?.at(*rate);
            lobby.propose(self.flags.ticks.into_iter().map(Tick).fold(offer, Offer::until));
        }
        Ok(session)
    }

    /// All that takes long is done here, while the others expect silence.
    fn prepare(&mut self, host: &mut Host, mut setup: Setup) -> Result<Session, CommandError> {
        let Stage::Lobby(lobby) = &self.stage else { return Err("the others have gone".into()) };
        let has_server = lobby.terms().is_some_and(|(strategy, _)| strategy.has_server());
        if self.is_recorded && has_server {
            return Err(
                "only the server can --record its game, since a client is not told all of it"
                    .into(),
            );
        }
        if let Some((ticket, file)) = lobby.ticket().zip(self.ticket_file.take()) {
            crate::output::write_secret(
                &file,
                json!({ "version": 1, "ticket": ticket }).to_string().as_bytes(),
            )?;
        }
        setup.is_served = has_server;
        (self.seat, self.is_between_games, self.network) = (lobby.seat(), false, None);
        self.pilot = self
            .flags
            .input
            .zip(self.seat)
            .map(|(input, seat)| Pilot::new(input.into(), setup.seed, seat));
        let mut session = Session::start(host, setup)?;
        if !OnlineGame::can_have_server(host, &session)? && has_server {
            return Err(format!(
                "`{}` is played among peers: use --strategy lockstep",
                session.setup().mode
            )
            .into());
        }
        crate::report::warn(&session);
        if self.pilot.is_some() && self.flags.input == Some(Input::Bot) {
            session.game_mut().start_bot(None)?;
        }
        Ok(session)
    }

    /// A host does not choose which of a guest's files is read.
    fn load(&mut self, host: &mut Host, offer: &Offer) -> Result<Session, CommandError> {
        let mut setup: Setup = offer.setup()?;
        setup.reloads.clear();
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
        keys: LocalInput<'_>,
    ) -> Result<Update, CommandError> {
        let now = crate::clock::now() - self.clock;
        let update = match session.as_mut().filter(|_| matches!(self.stage, Stage::Game(_))) {
            Some(session) => self.play(now, host, session, keys),
            None => self.wait_in_lobby(now, host, session),
        }?;
        update.notices.iter().for_each(|notice| note!("{notice}"));
        Ok(update)
    }

    fn wait_in_lobby(
        &mut self,
        now: Duration,
        host: &mut Host,
        session: &mut Option<Session>,
    ) -> Result<Update, CommandError> {
        let Stage::Lobby(lobby) = &mut self.stage else { return Ok(Update::default()) };
        let (phase, mut update) =
            (lobby.update(now), Update { notices: lobby.take_notices(), ..Update::default() });
        match (phase, session) {
            (Err(NetError::HostLost(_)), _) if self.is_between_games => self.stage = Stage::Closed,
            (Ok(Phase::Offered(offer)), session) => {
                let provenance = session.insert(self.load(host, &offer)?).game().provenance();
                if let Stage::Lobby(lobby) = &mut self.stage {
                    lobby.accept(&provenance)?;
                }
                update.change = Some(Change::Loaded);
            }
            (Ok(Phase::Started), Some(session)) => {
                self.start(host, session)?;
                update.change = Some(Change::Started);
            }
            (other, _) => _ = other?,
        }
        Ok(update)
    }

    fn start(&mut self, host: &Host, session: &mut Session) -> Result<(), CommandError> {
        let Stage::Lobby(lobby) = std::mem::replace(&mut self.stage, Stage::Closed) else {
            return Ok(());
        };
        // The bot plans for the very tick that it sees.
        let is_hasty = self.flags.input == Some(Input::Bot)
            && lobby.terms().is_some_and(|it| it.0 == Strategy::Rollback);
        let mut tuning = Tuning::default();
        tuning.input_delay = self.flags.delay.map(Ticks).or(is_hasty.then_some(Ticks::ZERO));
        let game = OnlineGame::start(host, session, lobby.with_tuning(tuning))?;
        self.stage = Stage::Game(game.until(self.leaves_at));
        Ok(())
    }

    fn play(
        &mut self,
        now: Duration,
        host: &Host,
        session: &mut Session,
        keys: LocalInput<'_>,
    ) -> Result<Update, CommandError> {
        let Stage::Game(game) = &mut self.stage else { return Ok(Update::default()) };
        let notices = game.update(now, session, &mut |seat, shown| match &mut self.pilot {
            Some(pilot) => pilot.own_input(shown),
            None => keys(seat, shown),
        });
        if let Err(NetError::Desync(desync)) = &notices
            && let Some(states) = &desync.states
        {
            let titles = ["this machine", &format!("player {}'s machine", desync.seat)];
            let page =
                Page::of_divergence(&mut Recorded::of(host, session), desync.tick, states, titles);
            inspection::write_failure(page, &self.flags.page);
        }
        let notices = notices?;
        let mut dropped = self.network.take().map(|state| state.dropped).unwrap_or_default();
        for notice in &notices {
            match notice {
                Notice::Left(seat, _) => dropped.push(*seat),
                Notice::Joined(seat) => dropped.retain(|it| it != seat),
                _ => {}
            }
        }
        self.network = game.confirmed().map(|confirmed| NetworkState { confirmed, dropped });
        let has_ended = game.has_ended();
        if has_ended && game.is_abandoned() {
            note!("every player has gone");
        }
        if has_ended && let Stage::Game(game) = std::mem::replace(&mut self.stage, Stage::Closed) {
            (self.stage, self.is_between_games) =
                (game.into_lobby().map_or(Stage::Closed, Stage::Lobby), true);
        }
        Ok(Update { change: has_ended.then_some(Change::Ended), notices, has_played: true })
    }
}

fn read_ticket(file: &Path) -> Result<Ticket, Findings> {
    #[derive(Deserialize)]
    struct File {
        #[expect(dead_code, reason = "reading it is the check")]
        version: Version<1>,
        ticket: Ticket,
    }
    Ok(Files::folder("").document(&file.display().to_string())?.read::<File>()?.ticket)
}
