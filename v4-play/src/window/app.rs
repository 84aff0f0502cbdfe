//! The screens, and the ways between them.

use std::path::PathBuf;
use std::time::Duration;

use v4_core::PlayerInput;
use v4_modes::LoadState;
use v4_present::{Binding, Game, Image, KeyboardKey, Scene, Seat, Setup};

use super::keyboard::Keyboard;
use super::menu;
use crate::cli::{Choices, Play};
use crate::exit::Stop;
use crate::host::Host;
use crate::output;
use crate::session::{Report, Session};

enum Screen {
    Loading(f32),
    Failed(String),
    /// Over a still of the stage.
    Title(Box<dyn Game>),
    Playing(Session),
    Paused(Session),
    Ended(Session),
}

#[derive(Clone, Copy)]
enum Item {
    Start(u8),
    NextMode,
    ExtraHit,
    Resume,
    Again,
    Title,
    Quit,
}

pub(crate) struct App {
    host: Host,
    choices: Choices,
    setup: Setup,
    logo: Image,
    screen: Screen,
    /// The chosen row of the screen's menu.
    row: usize,
    keyboard: Keyboard,
    /// How many recordings have been written.
    saved: u32,
    last_report: Option<Report>,
    unsaved: Option<Stop>,
    quits: bool,
}

impl App {
    /// With a mode named, what is wrong with it or its stage is an error now, before a window opens.
    pub(crate) fn new(host: Host, play: &Play) -> Result<App, Stop> {
        let mode = play.mode.clone().map_or_else(|| host.first_mode(), Ok)?;
        let (setup, logo) =
            (host.setup(&mode, &play.choices)?, Image::load(&host.files, "play/logo.png")?);
        play.choices.record.iter().try_for_each(|path| output::check_writable(path))?;
        let (row, keyboard, saved, last_report, unsaved, quits) = Default::default();
        let (choices, screen) = (play.choices.clone(), Screen::Loading(0.0));
        let mut app = App {
            host,
            choices,
            setup,
            logo,
            screen,
            row,
            keyboard,
            saved,
            last_report,
            unsaved,
            quits,
        };
        if play.mode.is_some() {
            app.host.load(&mode)?;
            app.screen = app.start()?;
        } else {
            app.host.begin_loading(&mode);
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
        matches!(self.screen, Screen::Loading(_) | Screen::Playing(_))
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        match &mut self.screen {
            Screen::Loading(progress) => match self.host.poll(elapsed).clone() {
                LoadState::Failed(error) => self.go(|_, _| Err(error.into())),
                LoadState::Loaded => self.go(|app, _| app.title()),
                state => *progress = state.progress(),
            },
            Screen::Playing(session) => {
                let bindings: Vec<&Binding> = self.host.world.all().collect();
                let pads = self.keyboard.take_pads(&bindings, session.players());
                session.step(&pads.into_iter().map(PlayerInput::Present).collect::<Vec<_>>());
                if session.is_over() {
                    self.go(|app, screen| {
                        Ok(app.retire(screen).map_or(Screen::Loading(0.0), Screen::Ended))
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
            (Screen::Failed(_), Enter) => self.load(),
            (Screen::Paused(_), Escape) => self.choose(Item::Resume),
            (Screen::Ended(_), Escape) => self.choose(Item::Title),
            (_, Escape) => self.quits = true,
            (Screen::Loading(_) | Screen::Failed(_), _) => {}
            (_, ArrowUp | W) => self.row = (self.row + items.len() - 1) % items.len(),
            (_, ArrowDown | S) => self.row = (self.row + 1) % items.len(),
            // Space is also jump, and a last jump must not dismiss the result.
            (Screen::Title(_), Space) | (_, Enter) => self.choose(items[self.row % items.len()]),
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
        let screen = std::mem::replace(&mut self.screen, Screen::Loading(0.0));
        self.retire(screen);
        self.unsaved.take().map_or(Ok(self.last_report.take()), Err)
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let mut scene = match &self.screen {
            Screen::Loading(_) | Screen::Failed(_) => Scene::new(menu::NIGHT),
            Screen::Title(still) => still.draw(),
            Screen::Playing(session) | Screen::Ended(session) => session.scene(),
            Screen::Paused(session) => session.game.draw(),
        };
        match &self.screen {
            Screen::Loading(progress) => menu::loading(&mut scene, *progress),
            Screen::Failed(reason) => menu::failure(&mut scene, reason),
            Screen::Title(_) => menu::title(&mut scene, &self.logo, &self.mode_title()),
            Screen::Paused(_) => menu::paused(&mut scene),
            Screen::Playing(_) | Screen::Ended(_) => {}
        }
        let rows: Vec<_> = self.items().into_iter().map(|item| self.label(item)).collect();
        if !rows.is_empty() {
            menu::choices(&mut scene, &rows, self.row);
        }
        if matches!(self.screen, Screen::Title(_) | Screen::Paused(_)) {
            menu::controls(&mut scene, &self.host.world);
        }
        scene
    }

    fn items(&self) -> Vec<Item> {
        match self.screen {
            Screen::Title(_) => {
                let others = (self.host.modes().len() > 1).then_some(Item::NextMode);
                [Item::Start(1), Item::Start(2)]
                    .into_iter()
                    .chain(others)
                    .chain([Item::ExtraHit, Item::Quit])
                    .collect()
            }
            Screen::Paused(_) => vec![Item::Resume, Item::Again, Item::Title, Item::Quit],
            Screen::Ended(_) => vec![Item::Again, Item::Title, Item::Quit],
            _ => Vec::new(),
        }
    }

    fn label(&self, item: Item) -> String {
        match item {
            Item::Start(1) => "1 PLAYER".into(),
            Item::Start(players) => format!("{players} PLAYERS"),
            Item::NextMode => "ANOTHER MODE".into(),
            Item::ExtraHit => {
                format!("EXTRA HIT: {}", if self.setup.extra_hit { "ON" } else { "OFF" })
            }
            Item::Resume => "RESUME".into(),
            Item::Again => "PLAY AGAIN".into(),
            Item::Title => "MENU".into(),
            Item::Quit => "QUIT".into(),
        }
    }

    fn mode_title(&self) -> String {
        let modes = self.host.modes();
        modes
            .iter()
            .find(|(id, _)| id.as_str() == self.setup.mode)
            .map(|(_, mode)| mode.title.clone())
            .unwrap_or_default()
    }

    fn choose(&mut self, item: Item) {
        match item {
            Item::Start(players) => {
                self.setup.players = players;
                self.go(|app, _| app.start());
            }
            Item::NextMode => self.go(|app, _| app.next_mode()),
            Item::ExtraHit => self.setup.extra_hit ^= true,
            Item::Resume => self.go(|_, screen| match screen {
                Screen::Paused(session) => Ok(Screen::Playing(session)),
                other => Ok(other),
            }),
            Item::Again | Item::Title => self.go(|app, screen| {
                app.retire(screen);
                if matches!(item, Item::Again) { app.start() } else { app.title() }
            }),
            Item::Quit => self.quits = true,
        }
    }

    /// Changes screen. A failure becomes a screen of its own.
    fn go(&mut self, next: impl FnOnce(&mut App, Screen) -> Result<Screen, Stop>) {
        let screen = std::mem::replace(&mut self.screen, Screen::Loading(0.0));
        self.row = 0;
        self.screen = next(self, screen).unwrap_or_else(|Stop(reason)| {
            eprintln!("error: {reason}");
            Screen::Failed(reason)
        });
    }

    fn pause(&mut self) {
        if matches!(self.screen, Screen::Playing(_)) {
            self.go(|_, screen| {
                Ok(if let Screen::Playing(session) = screen {
                    Screen::Paused(session)
                } else {
                    screen
                })
            });
        }
    }

    fn load(&mut self) {
        self.host.begin_loading(&self.setup.mode);
        self.screen = Screen::Loading(0.0);
    }

    fn next_mode(&mut self) -> Result<Screen, Stop> {
        let ids: Vec<_> = self.host.modes().iter().map(|(id, _)| id.to_string()).collect();
        let next = ids
            .iter()
            .cycle()
            .skip_while(|id| **id != self.setup.mode)
            .nth(1)
            .ok_or("there are no modes")?;
        self.choices =
            Choices { stage: None, extra_hit: self.setup.extra_hit, ..self.choices.clone() };
        self.setup = self.host.setup(next, &self.choices)?;
        self.host.begin_loading(next);
        Ok(Screen::Loading(0.0))
    }

    fn title(&mut self) -> Result<Screen, Stop> {
        self.row = usize::from(self.setup.players == 2);
        self.host.launch(&self.setup).map(Screen::Title)
    }

    fn start(&mut self) -> Result<Screen, Stop> {
        let session = Session::start(&self.host, self.setup.clone())?;
        let has_keys = |seat: &Seat| self.host.world.all::<Binding>().any(|it| it.seat == *seat);
        if let Some(seat) = Seat::all(self.setup.players).find(|seat| !has_keys(seat)) {
            return Err(format!(
                "player {seat} has no keys; bind some in play/shared.json (see `v4 content`)"
            )
            .into());
        }
        session.warn();
        Ok(Screen::Playing(session))
    }

    /// Takes the result of the game on `screen`, if one was under way, and saves its recording.
    fn retire(&mut self, screen: Screen) -> Option<Session> {
        let (Screen::Playing(session) | Screen::Paused(session)) = screen else { return None };
        self.last_report = Some(session.report());
        if let Some(path) = self.next_recording() {
            self.unsaved = session.save(&path).err().or(self.unsaved.take());
        }
        Some(session)
    }

    /// `best.v4r` for the first game, and then `best-2.v4r`, so that playing again loses nothing.
    fn next_recording(&mut self) -> Option<PathBuf> {
        let path = self.choices.record.as_ref()?;
        self.saved += 1;
        let mut name = path.file_stem()?.to_owned();
        name.push(format!("-{}", self.saved));
        let numbered =
            path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default());
        Some(if self.saved == 1 { path.clone() } else { numbered })
    }
}
