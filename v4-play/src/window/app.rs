//! What is in the window: a stack of menus, over a game or a still of one.

use std::time::Duration;

use v4_core::content::Files;
use v4_core::{Key, PlayerInput, Ticks};
use v4_host::{Game, Setup, StageChoice};
use v4_input::{Controls, KeyboardKey};
use v4_modes::{LoadState, Playlist};
use v4_present::{Audio, Image, Sound, SoundBank};

use super::debugger::Debugger;
use super::input::{Input, Nav};
use super::page::{Page, Screen};
use crate::cli::{Choices, Play};
use crate::devices::GamepadEvent;
use crate::exit::CommandError;
use crate::online::Online;
use crate::profile::Profile;
use crate::records::Records;
use crate::report::Report;
use crate::resources::{Loaded, Resources};
use crate::view;
use v4_core::Seat;
use v4_host::Host;
use v4_host::Session;
use v4_host::view::GameView;
use v4_mixer::Volumes;

/// Under a pause menu, the game's song plays on at this share of its volume.
const HUSHED: f32 = 0.35;

/// A row of the mode menu, or what the command line asked for.
#[derive(Clone)]
pub(super) struct Selected {
    pub title: String,
    pub experience: String,
    pub stage: StageChoice,
    pub max_players: u8,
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

/// The menus' own picture and sounds.
pub(super) struct MenuArt {
    pub logo: Image,
    bank: SoundBank,
    themes: SoundBank,
}

impl MenuArt {
    pub(super) fn load(files: &Files) -> Result<MenuArt, CommandError> {
        Ok(MenuArt {
            logo: Image::load(files, "play/logo.png")?,
            bank: SoundBank::load(files, "play/sounds.json")?,
            themes: SoundBank::load(files, v4_demos::gallery::THEMES)?,
        })
    }
}

pub(crate) struct App {
    pub(super) host: Host,
    pub(super) resources: Resources,
    pub(super) profile: Profile,
    pub(super) choices: Choices,
    pub(super) selected: Selected,
    /// The last selection that could be played, which is the way back from a failure.
    pub(super) fallback: Option<Selected>,
    /// The last one is shown. With none, the game is being played.
    pub(super) pages: Vec<Page>,
    pub(super) session: Option<Session>,
    /// The view of `session`.
    pub(super) view: Option<GameView>,
    /// What the game last asked to have heard, without its sounds.
    music: Audio,
    /// The picture at the end of a campaign, once it has been reached.
    pub(super) ending: Option<Image>,
    /// The selected stage's first frame, behind the menus.
    pub(super) still: Option<(Box<dyn Game>, GameView)>,
    /// While it lasts, what jumps and fires does not choose, or a last shot would dismiss the result.
    pub(super) guard: Ticks,
    pub(super) input: Input,
    /// By seat.
    pub(super) controls: Vec<Controls>,
    pub(super) records: Records,
    pub(super) art: MenuArt,
    pub(super) debugger: Debugger,
    /// Why the content's folder, as it was last saved, is not the one in use.
    pub(super) content_fault: Option<String>,
    /// Not yet sent to the speaker.
    pub(super) sounds: Vec<Sound>,
    /// With other machines, it is this that steps `session`, whatever menu is open.
    pub(super) online: Option<Online>,
    /// News of them, and how much longer it is shown.
    pub(super) toast: (String, Ticks),
    /// Why a game with them broke off.
    pub(super) breakdown: Option<CommandError>,
    #[cfg(feature = "cheats")]
    pub(super) console: super::page::Console,
    /// The moment that is drawn, from the step before the last (0) to the last (1).
    pub(super) between_ticks: f32,
    pub(super) has_sound: bool,
    pub(super) quits: bool,
}

impl App {
    /// With a mode named, what is wrong with it or its stage is an error now, before a window opens.
    pub(crate) fn new(loaded: Loaded, profile: Profile, play: &Play) -> Result<App, CommandError> {
        let mut app = App::blank(loaded, profile, play.choices.clone())?;
        if let Some(id) = &play.mode {
            app.select(&app.resources.setup(&app.host, id, &play.choices)?);
            app.host.load(&app.selected.experience)?;
            app.play(app.setup()?)?;
            app.fallback = Some(app.selected.clone());
        } else {
            app.selected.stage = play.choices.stage.clone().unwrap_or(app.selected.stage);
            app.load(app.selected.clone());
        }
        Ok(app)
    }

    /// With nothing loaded or shown.
    pub(super) fn blank(
        loaded: Loaded,
        profile: Profile,
        choices: Choices,
    ) -> Result<App, CommandError> {
        let selected = Selected::from(loaded.first_playlist()?);
        let Loaded { host, mut resources } = loaded;
        resources
            .prefer(profile.options.language.clone().unwrap_or_else(crate::language::of_system));
        let (fallback, pages, session, still, guard, input, controls, sounds, has_sound, quits) =
            Default::default();
        Ok(App {
            selected,
            art: MenuArt::load(host.files())?,
            debugger: Debugger::default(),
            content_fault: None,
            records: Records::new(choices.record.clone()),
            host,
            resources,
            view: None,
            music: Audio::default(),
            ending: None,
            profile,
            choices,
            fallback,
            pages,
            session,
            still,
            guard,
            input,
            controls,
            sounds,
            has_sound,
            quits,
            between_ticks: 1.0,
            online: None,
            toast: Default::default(),
            breakdown: None,
            #[cfg(feature = "cheats")]
            console: super::page::Console::default(),
        })
    }

    pub(super) fn select(&mut self, setup: &Setup) {
        let row = self.host.playlist_of(&setup.mode).map(Selected::from);
        self.selected = Selected {
            max_players: row
                .as_ref()
                .map_or(u8::MAX, |it| it.max_players.max(setup.players))
                .max(self.choices.players.unwrap_or(1)),
            title: row.map_or(setup.mode.clone(), |it| it.title),
            experience: setup.mode.clone(),
            stage: setup.stage.clone(),
        };
    }

    pub(super) fn screen(&self) -> Option<&Screen> {
        self.pages.last().map(|page| &page.screen)
    }

    /// Whether it needs ticks.
    pub(super) fn is_moving(&self) -> bool {
        matches!(self.screen(), None | Some(Screen::Loading))
            || !self.guard.is_zero()
            || !self.toast.1.is_zero()
            || self.online.is_some()
    }

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.guard.count_down();
        self.toast.1.count_down();
        if self.online.is_some() {
            return self.tick_online();
        }
        match (self.pages.last().map(|page| &page.screen), &mut self.session) {
            (Some(Screen::Loading), _) => match self.host.poll(elapsed).clone() {
                LoadState::Failed(error) => self.attempt(|_| Err(error.into())),
                LoadState::Loaded => self.attempt(App::show_title),
                _ => {}
            },
            (None, Some(_)) if !self.debugger.is_paused => self.attempt(App::step),
            _ => {}
        }
    }

    /// One tick of a game on this machine: devices to commands, the step, and then the view.
    pub(super) fn step(&mut self) -> Result<(), CommandError> {
        let (Some(session), Some(view)) = (&mut self.session, &mut self.view) else {
            return Ok(());
        };
        let devices = self.input.take_devices(&self.controls, session.players());
        let commands = Seat::all(session.players())
            .zip(devices)
            .map(|(seat, devices)| view.command(session.game(), seat, devices));
        let inputs = Vec::from_iter(commands.map(PlayerInput::Present));
        session.step(&inputs)?;
        self.records.follow(session);
        let is_over = session.is_over();
        self.update_view();
        if is_over {
            self.finish();
        }
        Ok(())
    }

    /// Opens the view of a session that has just started.
    pub(super) fn open_view(&mut self) -> Result<(), CommandError> {
        self.view = self
            .session
            .as_ref()
            .map(|session| view::open_session(&self.host, &mut self.resources, session))
            .transpose()?;
        self.debugger.forget();
        self.apply_bindings();
        self.update_view();
        Ok(())
    }

    /// Opens the views again, once it is known whether they are in 3D.
    pub(super) fn reopen_views(&mut self) -> Result<(), CommandError> {
        if self.still.is_some() {
            self.pose_still()?;
        }
        if let Some(session) = &self.session {
            self.view =
                Some(view::open(&self.host, &mut self.resources, session.game(), session.setup())?);
            self.apply_bindings();
        }
        Ok(())
    }

    pub(super) fn captures_mouse(&self) -> bool {
        self.pages.is_empty() && self.view.as_ref().is_some_and(GameView::captures_mouse)
    }

    /// Shows the view what has happened in the game, and takes the sounds that come of it.
    pub(super) fn update_view(&mut self) {
        if let (Some(session), Some(view)) = (&self.session, &mut self.view) {
            self.music = view.update(session.game());
            self.sounds.append(&mut self.music.sounds);
            self.debugger.observe(view, session.game(), session.ticks());
        }
    }

    pub(super) fn press(&mut self, key: KeyboardKey) {
        #[cfg(feature = "cheats")]
        if self.console_key(key) {
            return;
        }
        self.input.press(key);
        match Nav::of(key) {
            _ if self.type_key(key) || self.quick_key(key) || self.debug_key(key, false) => {}
            Some(nav) => self.navigate(nav),
            None if key == KeyboardKey::MouseLeft => _ = self.click(),
            None => {}
        }
    }

    /// A key that is held goes on moving through a menu.
    pub(super) fn repeat(&mut self, key: KeyboardKey) {
        #[cfg(feature = "cheats")]
        if let Some(Screen::Console) = self.screen() {
            (key == KeyboardKey::Backspace).then(|| self.console_key(key));
            return;
        }
        if self.debug_key(key, true) {
            return;
        }
        let is_typing =
            matches!(self.screen(), Some(Screen::AwaitingKey(..) | Screen::Initials(_)));
        match Nav::of(key) {
            Some(nav @ (Nav::Up | Nav::Down | Nav::Left | Nav::Right)) if !is_typing => {
                self.navigate(nav)
            }
            _ => {}
        }
    }

    pub(super) fn release(&mut self, key: KeyboardKey) {
        self.input.release(key);
    }

    pub(super) fn note_gamepad(&mut self, event: GamepadEvent) {
        match self.input.note(event) {
            Some(nav) => self.navigate(nav),
            None if event.1.is_none() => self.pause(),
            None => {}
        }
    }

    /// Releases will not arrive, so no key may be left held.
    pub(super) fn lose_focus(&mut self) {
        self.input.release_all();
        if self.online.is_none() {
            self.pause();
        }
    }

    pub(super) fn pause(&mut self) {
        if self.pages.is_empty() {
            self.open(Screen::Paused);
        }
    }

    pub(super) fn play_sound(&mut self, name: &str) {
        self.sounds.extend(self.art.bank.sounds().get(name).cloned());
    }

    /// What should be heard, of all that has happened since this was last asked.
    pub(super) fn take_audio(&mut self) -> (Audio, Volumes) {
        let options = &self.profile.options;
        // Loudness is heard as about the root of the level.
        let [mut music, sounds] = [options.music, options.sounds].map(|it| it.share() * it.share());
        let mut audio = match (self.pages.first().map(|page| &page.screen), &self.session) {
            (Some(Screen::Ending), _) => self.art.bank.audio(Some(Key::new("ending")), []),
            (screen, Some(_)) => {
                music *= if screen.is_some() { HUSHED } else { 1.0 };
                self.music.clone()
            }
            _ => self.art.bank.audio(Some(Key::new("title")), []),
        };
        if let Some(Page { screen: Screen::Operators { .. }, row }) = self.pages.last() {
            let theme = &self.resources.roster.operators()[*row].theme().song;
            audio.song = self.art.themes.songs().get(&**theme).cloned().or(audio.song);
        }
        audio.sounds = std::mem::take(&mut self.sounds);
        (audio, Volumes { music, sounds })
    }

    /// Saves the game under way, and returns how the last game stood.
    pub(super) fn close(&mut self) -> Result<Option<Report>, CommandError> {
        self.end_session();
        self.records.close()
    }
}
