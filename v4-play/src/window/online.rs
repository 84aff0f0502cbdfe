//! The window's part in a game with other machines.

use glam::IVec2;
use v4_core::Seat;
use v4_core::Ticks;
use v4_core::text::Translate;
use v4_netcode::Notice;
use v4_present::{Area, CANVAS, Color, Scene};

use super::App;
use super::page::{Item, Screen};
use super::widgets::{GOLD, MUTED, NIGHT, Widgets};
use crate::cli::Choices;
use crate::exit::CommandError;
use crate::online::{Change, Online};
use crate::profile::Profile;
use crate::resources::Loaded;
use v4_host::Game;
use v4_host::Session;
use v4_host::view::Devices;

const TOAST_TIME: Ticks = Ticks(240);
const TOAST: Area = Area::new(IVec2::new(0, 296), IVec2::new(CANVAS.x, 17));

impl App {
    /// In the lobby, with `session` loaded.
    pub(crate) fn online(
        loaded: Loaded,
        profile: Profile,
        online: Online,
        session: Session,
        choices: Choices,
    ) -> Result<App, CommandError> {
        let mut app = App::blank(loaded, profile, choices)?;
        (app.online, app.session) = (Some(online), Some(session));
        app.show_lobby()?;
        Ok(app)
    }

    fn show_lobby(&mut self) -> Result<(), CommandError> {
        self.session
            .as_ref()
            .map(|it| it.recording().setup().clone())
            .iter()
            .for_each(|setup| self.select(setup));
        self.fallback = Some(self.selected.clone());
        self.open_view()?;
        self.show(Screen::Lobby);
        Ok(())
    }

    pub(super) fn tick_online(&mut self) {
        let Some(online) = &mut self.online else { return };
        // One plays alone at this machine, so any keys will do.
        let mut keys = |seat, game: &dyn Game| {
            let devices = self.input.take_devices(&self.controls, 1)[0];
            let devices = if self.pages.is_empty() { devices } else { Devices::default() };
            Some(
                self.view
                    .as_mut()
                    .map_or_else(|| game.idle_input(), |view| view.command(game, seat, devices)),
            )
        };
        let update = match online.update(&mut self.host, &mut self.session, &mut keys) {
            Ok(update) => update,
            Err(CommandError(reason)) => {
                note!("the game has broken off: {reason}");
                self.breakdown = Some(CommandError(reason.clone()));
                self.end_session();
                self.online = None;
                return self.show(Screen::Failed(reason));
            }
        };
        let (seat, is_closed) = (online.seat, online.is_closed());
        if let Some(session) = self.session.as_ref().filter(|_| update.has_played) {
            self.records.follow(session);
            self.update_view();
        }
        match update.change {
            Some(Change::Loaded) => self.attempt(App::show_lobby),
            Some(Change::Started) => {
                self.resume();
                seat.into_iter().for_each(|seat| self.announce("online-you", seat));
            }
            Some(Change::Ended) => {
                self.finish();
                // It was stopped short, by `--ticks`.
                self.quits = self.session.as_ref().is_some_and(|it| !it.is_over());
            }
            None if is_closed && self.toast.1.is_zero() => {
                self.announce("online-left", Seat::FIRST)
            }
            None => {}
        }
        for notice in update.notices {
            match notice {
                Notice::Joined(seat) => self.announce("online-joined", seat),
                Notice::Left(seat, _) => self.announce("online-left", seat),
                Notice::Stalled(seat) => self.announce("online-stalled", seat),
                Notice::Refused(..) => {
                    self.toast = (self.resources.words.say("online-refused"), TOAST_TIME)
                }
                _ => self.toast.1 = Ticks::ZERO,
            }
        }
    }

    fn announce(&mut self, id: &str, seat: Seat) {
        self.toast =
            (self.resources.words.with(id, &[("seat", u8::from(seat).into())]), TOAST_TIME);
    }

    /// Whether a menu has this row. Only a host chooses what is played, and only between games.
    pub(super) fn is_offered_online(&self, item: Item, screen: &Screen) -> bool {
        match (&self.online, item) {
            (Some(_), Item::Title | Item::Board) => matches!(screen, Screen::Ending),
            (Some(online), Item::Again | Item::NextStage) => {
                online.is_host() && matches!(screen, Screen::Ended)
            }
            _ => true,
        }
    }

    pub(super) fn lobby(&self, scene: &mut Scene<'_>, mode: &str) {
        let (Some(online), words) = (&self.online, &self.resources.words) else { return };
        scene.dim(150);
        scene.heading(mode, 96);
        scene.caption(&words.say("online-waiting"), 124, Color::WHITE);
        scene.caption(
            &words.with("online-address", &[("address", (&*online.address.to_string()).into())]),
            141,
            MUTED,
        );
        if let Some(code) = online.code {
            scene.caption(
                &words.with("online-code", &[("code", (&*code.to_string()).into())]),
                175,
                Color::WHITE,
            );
        }
        online.seat.into_iter().for_each(|seat| {
            scene.caption(&words.with("online-you", &[("seat", u8::from(seat).into())]), 158, GOLD)
        });
    }

    pub(super) fn draw_toast(&self, scene: &mut Scene<'_>) {
        let is_a_guest = self.online.as_ref().is_some_and(|online| !online.is_host());
        let is_waiting = matches!(self.screen(), Some(Screen::Ended)) && is_a_guest;
        let text = match &self.toast {
            (text, left) if !left.is_zero() => text.clone(),
            _ if is_waiting => self.resources.words.say("online-host-chooses"),
            _ => return,
        };
        let area = if matches!(self.screen(), Some(Screen::Paused)) {
            Area::new(IVec2::ZERO, TOAST.size)
        } else {
            TOAST
        };
        scene.fill(area, NIGHT.with_alpha(200));
        scene.caption(&text, area.at.y + 5, GOLD);
    }
}
