//! The screens, and the ways between them.

use std::time::Duration;

use v4_core::PlayerInput;
use v4_modes::{LoadState, Playlist};
use v4_present::{Game, Image, KeyboardKey, Scene, Seat, Setup, StageChoice};

use super::keyboard::Keyboard;
use super::menu;
use super::records::Records;
use crate::cli::{Choices, Play};
use crate::exit::Stop;
use crate::host::Host;
use crate::output;
use crate::session::{Report, Session};

#[derive(Default)]
enum Screen {
    #[default]
    Loading,
    Failed(String),
    /// Over a still of the stage.
    Title(Box<dyn Game>),
    /// Over the same still, unless no mode has loaded yet.
    Modes(Option<Box<dyn Game>>),
    Playing(Session),
    Paused(Session),
    Ended(Session),
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Start(u8),
    Modes,
    /// By its place in the menu.
    Playlist(usize),
    ExtraHit,
    Resume,
    Again,
    Title,
    Retry,
    Back,
    Quit,
}

/// A row of the mode menu, or what the command line asked for.
#[derive(Clone)]
struct Selected {
    title: String,
    experience: String,
    stage: StageChoice,
    max_players: u8,
}

impl From<&Playlist> for Selected {
    fn from(playlist: &Playlist) -> Selected {
        Selected {
            title: playlist.title.clone(),
            experience: playlist.experience.clone(),
            stage: StageChoice::listed(&playlist.map),
            max_players: playlist.max_players.map_or(u8::MAX, u8::from),
        }
    }
}

pub(crate) struct App {
    host: Host,
    choices: Choices,
    selected: Selected,
    /// The last selection that could be played, which is the way back from a failure.
    fallback: Option<Selected>,
    logo: Image,
    screen: Screen,
    /// The chosen row of the screen's menu.
    row: usize,
    keyboard: Keyboard,
    records: Records,
    quits: bool,
}

impl App {
    /// With a mode named, what is wrong with it or its stage is an error now, before a window opens.
    pub(crate) fn new(host: Host, play: &Play) -> Result<App, Stop> {
        let mut selected = Selected::from(host.first_playlist()?);
        if let Some(id) = &play.mode {
            let Setup { mode, stage, .. } = host.setup(id, &play.choices)?;
            let listed =
                host.playlists().into_iter().find(|it| it.experience.eq_ignore_ascii_case(&mode));
            let title = listed.map_or(&mode, |playlist| &playlist.title).clone();
            selected = Selected { title, experience: mode, stage, max_players: u8::MAX };
        }
        selected.stage = play.choices.stage.clone().unwrap_or(selected.stage);
        play.choices.record.iter().try_for_each(|path| output::check_writable(path))?;
        let (logo, records) =
            (Image::load(&host.files, "play/logo.png")?, Records::new(play.choices.record.clone()));
        let (choices, (fallback, screen, row, keyboard, quits)) =
            (play.choices.clone(), Default::default());
        let mut app =
            App { host, choices, selected, fallback, logo, screen, row, keyboard, records, quits };
        if play.mode.is_some() {
            app.host.load(&app.selected.experience)?;
            app.screen = app.start()?;
            app.fallback = Some(app.selected.clone());
        } else {
            app.screen = app.load(app.selected.clone());
        }
        Ok(app)
    }

    pub(super) fn host(&self) -> &Host {
        &self.host
    }

    pub(super) fn wants_to_quit(&self) -> bool {
        self.quits
    }

    /// Whether it needs ticks.
    pub(super) fn is_moving(&self) -> bool {
        matches!(self.screen, Screen::Loading | Screen::Playing(_))
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        match &mut self.screen {
            Screen::Loading => match self.host.poll(elapsed).clone() {
                LoadState::Failed(error) => self.go(|_, _| Err(error.into())),
                LoadState::Loaded => self.go(|app, _| app.title()),
                _ => {}
            },
            Screen::Playing(session) => {
                let pads = self.keyboard.take_pads(&self.host.controls(), session.players());
                session.step(&pads.into_iter().map(PlayerInput::Present).collect::<Vec<_>>());
                if session.is_over() {
                    self.go(|app, screen| {
                        Ok(app.retire(screen).map_or(Screen::Loading, Screen::Ended))
                    });
                }
            }
            _ => {}
        }
    }

    pub(super) fn press(&mut self, key: KeyboardKey) {
        use KeyboardKey::{ArrowDown, ArrowUp, Enter, Escape, S, Space, W};
        let items = self.items();
        match (&self.screen, key) {
            (Screen::Playing(_), Escape | Enter) => self.pause(),
            (Screen::Playing(_), _) => self.keyboard.press(key),
            (Screen::Paused(_), Escape) => self.choose(Item::Resume),
            (Screen::Ended(_), Escape) => self.choose(Item::Title),
            (Screen::Title(_) | Screen::Modes(None), Escape) => self.quits = true,
            (_, Escape) => self.choose(Item::Back),
            (Screen::Loading, _) => {}
            (_, ArrowUp | W) => self.row = (self.row + items.len() - 1) % items.len(),
            (_, ArrowDown | S) => self.row = (self.row + 1) % items.len(),
            // Space is also jump, and a last jump must not dismiss the result.
            (Screen::Title(_) | Screen::Modes(_), Space) | (_, Enter) => {
                self.choose(items[self.row % items.len()])
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, key: KeyboardKey) {
        self.keyboard.release(key);
    }

    /// Releases will not arrive, so no key may be left held.
    pub(super) fn lose_focus(&mut self) {
        self.keyboard = Keyboard::default();
        self.pause();
    }

    /// Saves the game under way, and returns how the last game stood.
    pub(super) fn close(&mut self) -> Result<Option<Report>, Stop> {
        let screen = std::mem::take(&mut self.screen);
        self.retire(screen);
        self.records.close()
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let mut scene = match &self.screen {
            Screen::Loading | Screen::Failed(_) | Screen::Modes(None) => Scene::new(menu::NIGHT),
            Screen::Title(still) | Screen::Modes(Some(still)) => still.draw(),
            Screen::Playing(session) | Screen::Ended(session) => session.scene(),
            Screen::Paused(session) => session.game.draw(),
        };
        let (title, mut top) = (&self.selected.title, menu::ROWS_TOP);
        match &self.screen {
            Screen::Loading => menu::loading(&mut scene, title, self.host.loader()),
            Screen::Failed(reason) => top = menu::failure(&mut scene, title, reason),
            Screen::Title(_) => menu::title(&mut scene, &self.logo, title),
            Screen::Modes(_) => {
                top = menu::modes(
                    &mut scene,
                    self.host.playlists().get(self.row).map_or("", |it| &it.description),
                );
            }
            Screen::Paused(_) => menu::paused(&mut scene),
            Screen::Playing(_) | Screen::Ended(_) => {}
        }
        let rows: Vec<_> = self.items().into_iter().map(|item| self.label(item)).collect();
        if !rows.is_empty() {
            menu::choices(&mut scene, &rows, self.row, top);
        }
        if matches!(self.screen, Screen::Title(_) | Screen::Paused(_)) {
            menu::controls(&mut scene, &self.host);
        }
        scene
    }

    fn items(&self) -> Vec<Item> {
        match &self.screen {
            Screen::Title(_) => {
                let starts = (1..=self.selected.max_players.min(2)).map(Item::Start);
                starts.chain([Item::Modes, Item::ExtraHit, Item::Quit]).collect()
            }
            Screen::Modes(still) => {
                let way_out = if still.is_some() { Item::Back } else { Item::Quit };
                (0..self.host.playlists().len()).map(Item::Playlist).chain([way_out]).collect()
            }
            Screen::Failed(_) => vec![Item::Back, Item::Retry, Item::Quit],
            Screen::Paused(_) => vec![Item::Resume, Item::Again, Item::Title, Item::Quit],
            Screen::Ended(_) => vec![Item::Again, Item::Title, Item::Quit],
            Screen::Loading | Screen::Playing(_) => Vec::new(),
        }
    }

    fn label(&self, item: Item) -> String {
        match item {
            Item::Start(1) => "1 PLAYER".into(),
            Item::Start(players) => format!("{players} PLAYERS"),
            Item::Modes => "CHANGE MODE".into(),
            Item::Playlist(row) => self.host.playlists()[row].title.to_uppercase(),
            Item::ExtraHit => {
                format!("EXTRA HIT: {}", if self.choices.extra_hit { "ON" } else { "OFF" })
            }
            Item::Resume => "RESUME".into(),
            Item::Again => "PLAY AGAIN".into(),
            Item::Title => "MENU".into(),
            Item::Retry => "TRY AGAIN".into(),
            Item::Back => "BACK".into(),
            Item::Quit => "QUIT".into(),
        }
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Start(players) => {
                self.choices.players = Some(players);
                self.go(|app, _| app.start());
            }
            Item::Modes => self.go(|app, screen| {
                app.row = app
                    .host
                    .playlists()
                    .iter()
                    .position(|it| it.title == app.selected.title)
                    .unwrap_or(0);
                Ok(Screen::Modes(if let Screen::Title(still) = screen {
                    Some(still)
                } else {
                    None
                }))
            }),
            Item::Playlist(row) => self.go(|app, _| Ok(app.load(app.host.playlists()[row].into()))),
            Item::ExtraHit => self.choices.extra_hit ^= true,
            Item::Resume => self.go(|_, screen| match screen {
                Screen::Paused(session) => Ok(Screen::Playing(session)),
                other => Ok(other),
            }),
            Item::Again | Item::Title => self.go(|app, screen| {
                app.retire(screen);
                if item == Item::Again { app.start() } else { app.title() }
            }),
            Item::Retry => self.go(|app, _| Ok(app.load(app.selected.clone()))),
            Item::Back => self.go(|app, _| {
                app.host.cancel();
                // Taken, so that if it has stopped working too, the next way back is the list.
                Ok(app.fallback.take().map_or(Screen::Modes(None), |last| app.load(last)))
            }),
            Item::Quit => self.quits = true,
        }
    }

    /// Changes screen. A failure becomes a screen of its own.
    fn go(&mut self, next: impl FnOnce(&mut App, Screen) -> Result<Screen, Stop>) {
        let screen = std::mem::take(&mut self.screen);
        self.row = 0;
        self.screen = next(self, screen).unwrap_or_else(|Stop(reason)| {
            eprintln!("error: {reason}");
            Screen::Failed(reason)
        });
    }

    fn pause(&mut self) {
        self.screen = match std::mem::take(&mut self.screen) {
            Screen::Playing(session) => {
                self.row = 0;
                Screen::Paused(session)
            }
            other => other,
        };
    }

    fn load(&mut self, selected: Selected) -> Screen {
        self.host.begin_loading(&selected.experience);
        self.selected = selected;
        Screen::Loading
    }

    fn setup(&self) -> Result<Setup, Stop> {
        let choices = Choices {
            stage: Some(self.selected.stage.clone()),
            players: None,
            ..self.choices.clone()
        };
        let mut setup = self.host.setup(&self.selected.experience, &choices)?;
        setup.players = self
            .choices
            .players
            .map_or(setup.players, |players| players.min(self.selected.max_players));
        Ok(setup)
    }

    fn title(&mut self) -> Result<Screen, Stop> {
        let setup = self.setup()?;
        let still = self.host.launch(&setup)?;
        (self.row, self.fallback) = (usize::from(setup.players == 2), Some(self.selected.clone()));
        Ok(Screen::Title(still))
    }

    fn start(&mut self) -> Result<Screen, Stop> {
        let session = Session::start(&self.host, self.setup()?)?;
        let mut seats = Seat::all(session.players()).zip(self.host.controls());
        if let Some((seat, _)) = seats.find(|(_, controls)| controls.iter().next().is_none()) {
            let advice = "bind some in play/shared.json (see `v4 content`)";
            return Err(format!("player {seat} has no keys; {advice}").into());
        }
        session.warn();
        Ok(Screen::Playing(session))
    }

    /// Keeps the game on `screen`, if one was under way.
    fn retire(&mut self, screen: Screen) -> Option<Session> {
        let (Screen::Playing(session) | Screen::Paused(session)) = screen else { return None };
        self.records.keep(&session);
        Some(session)
    }
}
