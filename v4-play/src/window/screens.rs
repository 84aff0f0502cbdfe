//! What each screen shows.

use glam::IVec2;
use v4_core::Outcome;
use v4_core::Seat;
use v4_core::text::Translate;
use v4_host::Standing;
use v4_host::view::Viewer;
use v4_input::Control;
use v4_modes::LoadState;
use v4_present::{Align, Area, Blit, CANVAS, Color, Scene, stopwatch};

use super::App;
use super::page::{BOARD_ROWS, Item, LOCAL_PLAYERS, Page, Screen};
use super::widgets::{ALARM, GOLD, LINE, MIDDLE, MUTED, NIGHT, PANEL, Widgets};
use crate::profile::SaveProblem;

pub(super) const SEAT_COLORS: [Color; LOCAL_PLAYERS as usize] =
    [Color::hex(0x8fe3ff), Color::hex(0xffb48a)];
pub(super) const FOOTER: i32 = 284;

impl App {
    pub(super) fn scene(&self) -> Scene<'_> {
        let mut viewer = Viewer::new(&self.resources.words);
        viewer.shake = self.profile.options.shake.share();
        viewer.between_ticks = self.between_ticks;

        let mut scene =
            match (self.screen(), self.session.as_ref().zip(self.view.as_ref()), &self.still) {
                (None | Some(Screen::Ended), Some((session, view)), _) => {
                    let mut scene = crate::view::draw(view, session, viewer);
                    if self.debugger.is_shown {
                        let projection = view.projection(session.game(), viewer);
                        self.debugger.draw(&mut scene, projection, session.ticks(), viewer.words);
                    }
                    scene
                }
                (Some(Screen::Ending), ..) => {
                    let mut scene = Scene::new(NIGHT);
                    self.ending.iter().for_each(|image| scene.image(Blit::new(image, IVec2::ZERO)));
                    scene
                }
                (_, Some((session, view)), _) => view.backdrop(session.game(), viewer),
                (.., Some((game, view))) => view.backdrop(&**game, viewer),
                _ => Scene::new(NIGHT),
            };
        if let Some(page) = self.pages.last() {
            let top = self.page(&mut scene, page);
            let rows: Vec<_> =
                self.items(&page.screen).into_iter().map(|it| self.row(it)).collect();
            scene.menu(&rows, page.row, top);
            self.trouble(&mut scene);
        }
        self.draw_toast(&mut scene);
        self.draw_content_fault(&mut scene);
        scene
    }

    /// All but its rows. Returns their top.
    pub(super) fn page<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        &Page { ref screen, row }: &'a Page,
    ) -> i32 {
        let words = &self.resources.words;
        let (mode, item) = (words.name(&self.selected.title), self.items(screen).get(row).copied());
        match screen {
            Screen::Loading => self.loading(scene, &mode),
            Screen::Failed(reason) => {
                scene.heading(&mode, 56);
                scene.caption(
                    &words.say(if self.breakdown.is_some() { "online-broken" } else { "failed" }),
                    84,
                    ALARM,
                );
                scene.paragraph(reason, 124, 8);
                return 244;
            }
            Screen::Title => return self.title(scene, &mode),
            Screen::Briefing(setup) => return self.briefing(scene, setup, item),
            Screen::Modes | Screen::Options => {
                scene.dim(150);
                scene.heading(
                    &words.say(if let Screen::Modes = screen { "modes" } else { "menu-options" }),
                    56,
                );
                scene.footer(FOOTER);
                scene.paragraph(&item.map(|it| self.hint(it)).unwrap_or_default(), FOOTER + 26, 3);
                return 96;
            }
            Screen::Keys(_) => {
                scene.dim(150);
                scene.heading(&words.say("option-keys"), 44);
                scene.footer(FOOTER);
                let note = match item {
                    _ if !self.input.scheme.is_wide => words.say("keys-gamepad"),
                    Some(Item::Key(_, control)) => words
                        .find(&format!("gamepad-{control:?}").to_lowercase(), &[])
                        .unwrap_or_default(),
                    _ => String::new(),
                };
                scene.paragraph(&note, FOOTER + 20, 3);
                return 80;
            }
            &Screen::AwaitingKey(seat, control) => {
                let (control, seat) = (self.name_of_control(control), u8::from(seat));
                scene.dim(200);
                scene.heading(&words.say("keys-press"), 140);
                scene.caption(
                    &words.with(
                        "keys-for",
                        &[("control", (&*control).into()), ("seat", seat.into())],
                    ),
                    172,
                    Color::WHITE,
                );
                scene.caption(&words.say("escape-cancels"), 320, MUTED);
            }
            Screen::Operators { taken, portraits } => self.operators(scene, taken, portraits, row),
            Screen::Board(rows, own) => self.board(scene, rows, *own, row),
            Screen::Initials(letters) => self.initials(scene, *letters, row),
            Screen::Lobby => {
                self.lobby(scene, &mode);
                return 196;
            }
            #[cfg(feature = "cheats")]
            Screen::Console => self.draw_console(scene),
            Screen::Paused => {
                let setup = self.session.as_ref().map(|session| session.setup());
                let instructions = setup.map(|setup| self.instructions(setup)).unwrap_or_default();
                scene.dim(if instructions.is_empty() { 120 } else { 200 });
                scene.paragraph(&instructions, 28, 6);
                scene.heading(
                    &words.say(if self.online.is_some() { "online-menu" } else { "paused" }),
                    104,
                );
                self.key_table(scene);
                return 140;
            }
            Screen::Ended => {
                let is_lost =
                    self.session.as_ref().is_some_and(|it| it.game().outcome() == Outcome::Failed);
                if is_lost && self.online.is_none() && !self.profile.options.extra_hit {
                    scene.fill(Area::new(IVec2::new(0, 326), CANVAS), NIGHT);
                    scene.caption(&words.say("hint-game-over"), 338, MUTED);
                }
                return 150;
            }
            Screen::Ending => {
                let score = self.session.as_ref().map_or(0, |it| it.tally().score);
                scene.heading(&words.say("ending"), 30);
                scene.paragraph(&words.say("ending-story"), 64, 4);
                scene.caption(&self.scores(score), 124, GOLD);
                return 324;
            }
        }
        0
    }

    fn hint(&self, item: Item) -> String {
        let words = &self.resources.words;
        match item {
            Item::Playlist(row) => {
                let (name, playlist) = self.host.registry().playlists()[row];
                let own = words.find(&format!("about-{}", name.as_str().to_lowercase()), &[]);
                own.unwrap_or_else(|| playlist.description.clone())
            }
            Item::ExtraHit => words.say("hint-extra-hit"),
            Item::Music | Item::Sounds if !self.has_sound => words.say("hint-no-sound"),
            _ => String::new(),
        }
    }

    fn scores(&self, score: u64) -> String {
        self.resources.words.with(
            "ending-score",
            &[("score", score.into()), ("best", self.career().best_score.into())],
        )
    }

    fn title<'a>(&'a self, scene: &mut Scene<'a>, mode: &str) -> i32 {
        scene.dim(80);
        scene.image(Blit::new(
            &self.art.logo,
            Align::Center.corner(IVec2::new(MIDDLE, 18), self.art.logo.area().size.x),
        ));
        scene.heading(mode, 116);
        let note = match (self.career().best_score, self.host.leaderboard()) {
            (_, Some(_)) => Some(
                self.resources.words.with("week", &[("week", (&*self.week().to_string()).into())]),
            ),
            (best @ 1.., _) => {
                Some(self.resources.words.with("best-score", &[("score", best.into())]))
            }
            _ => None,
        };
        scene.text(
            note.unwrap_or_default().to_uppercase(),
            IVec2::new(CANVAS.x - 8, 7),
            Align::Right,
            1,
            GOLD,
        );
        self.key_table(scene);
        146
    }

    /// The keys of each seat, as the mode has named them and the player has bound them.
    pub(super) fn key_table(&self, scene: &mut Scene<'_>) {
        if self.input.scheme.is_wide || self.named_controls().iter().any(|it| it.0 == Control::Up) {
            return self.key_grid(scene);
        }
        let (words, buttons) = (&self.resources.words, self.buttons());
        let cell =
            |column: usize, row: i32| IVec2::new(84 + 160 * column as i32, FOOTER + 8 + LINE * row);
        scene.footer(FOOTER);
        let labels =
            [words.say("control-move")].into_iter().chain(buttons.iter().map(|it| it.1.clone()));
        for (row, label) in (1..).zip(labels) {
            scene.text(label.to_uppercase(), cell(0, row), Align::Left, 1, MUTED);
        }
        for (seat, color) in Seat::all(LOCAL_PLAYERS).zip(SEAT_COLORS) {
            let ways = [Control::Up, Control::Left, Control::Down, Control::Right]
                .map(|it| self.names_of_keys(seat, it));
            let heading = words.with("player", &[("seat", u8::from(seat).into())]);
            let keys = buttons.iter().map(|it| self.names_of_keys(seat, it.0));
            for (row, text) in (0..).zip([heading, ways.join(" ")].into_iter().chain(keys)) {
                let color = if row == 0 { color } else { Color::WHITE };
                scene.text(text.to_uppercase(), cell(1 + seat.index(), row), Align::Left, 1, color);
            }
        }
    }

    /// The same for a mode that has many buttons, or has named its stick.
    fn key_grid(&self, scene: &mut Scene<'_>) {
        let mut viewer = Viewer::new(&self.resources.words);
        viewer.controls = self.controls.first();
        scene.footer(FOOTER);
        let legend = v4_host::view::legend(self.host.world(), viewer);
        // The footer has room for four rows.
        let (columns, left, pitch) = if legend.len() > 12 { (4, 72, 152) } else { (3, 96, 200) };
        for (at, (key, label)) in (0..).zip(legend) {
            let cell =
                IVec2::new(left + pitch * (at % columns), FOOTER + 14 + LINE * (at / columns));
            scene.text(key, cell, Align::Right, 1, Color::WHITE);
            scene.text(label, cell + IVec2::X * 8, Align::Left, 1, MUTED);
        }
    }

    fn loading(&self, scene: &mut Scene<'_>, mode: &str) {
        let (loader, words) = (self.host.loader(), &self.resources.words);
        let id = if *loader.state() == LoadState::LoadingAssets {
            "loading-assets"
        } else {
            "loading-features"
        };
        scene.heading(mode, 136);
        scene.caption(&words.say(id), 168, Color::WHITE);
        scene.gauge(
            Area::new(IVec2::new(MIDDLE - 120, 186), IVec2::new(240, 4)),
            loader.progress(),
            GOLD,
        );
        scene.text(
            loader.waiting_for().next().unwrap_or(""),
            IVec2::new(MIDDLE, 200),
            Align::Center,
            1,
            MUTED,
        );
        scene.caption(&words.say("escape-cancels"), 320, MUTED);
    }

    fn board(&self, scene: &mut Scene<'_>, rows: &[Standing], own: Option<usize>, shown: usize) {
        let words = &self.resources.words;
        scene.dim(170);
        scene.heading(&words.say("menu-board"), 26);
        scene.caption(
            &words.with("week", &[("week", (&*self.week().to_string()).into())]),
            52,
            MUTED,
        );
        scene.fill(
            Area::new(IVec2::new(100, 72), IVec2::new(440, 16 * BOARD_ROWS as i32 + 12)),
            PANEL,
        );
        if rows.is_empty() {
            scene.paragraph(&words.say("board-empty"), 170, 3);
        }
        for (line, row) in (0..).zip(rows.iter().skip(shown - shown % BOARD_ROWS).take(BOARD_ROWS))
        {
            let color = if own == Some(row.rank) { GOLD } else { Color::WHITE };
            let terms = [
                ("players", row.setup.players.into()),
                ("extra", u8::from(row.setup.extra_hit).into()),
            ];
            let cells = [
                (134, Align::Right, row.rank.to_string(), color),
                (150, Align::Left, row.account.clone(), color),
                (340, Align::Right, stopwatch(row.time), color),
                (360, Align::Left, words.with("board-terms", &terms), MUTED),
            ];
            for (x, align, text, color) in cells {
                scene.text(text.to_uppercase(), IVec2::new(x, 82 + 16 * line), align, 1, color);
            }
        }
        scene.caption(&words.say("board-help"), 326, MUTED);
    }

    fn initials(&self, scene: &mut Scene<'_>, letters: [u8; 3], chosen: usize) {
        let time = self
            .session
            .as_ref()
            .map(|it| stopwatch(it.ticks().since(v4_core::Tick(0))))
            .unwrap_or_default();
        scene.dim(190);
        scene.heading(&self.resources.words.with("initials", &[("time", (&*time).into())]), 84);
        for (at, letter) in letters.into_iter().enumerate() {
            let (x, color) =
                (MIDDLE + 48 * (at as i32 - 1), if at == chosen { GOLD } else { Color::WHITE });
            scene.text(char::from(letter), IVec2::new(x + 2, 150), Align::Center, 4, color);
            scene.fill(Area::new(IVec2::new(x - 16, 188), IVec2::new(32, 3)), color);
        }
        scene.caption(&self.resources.words.say("initials-help"), 230, MUTED);
    }

    fn trouble(&self, scene: &mut Scene<'_>) {
        let id = match self.profile.trouble {
            Some(SaveProblem::Recovered(_)) => "save-recovered",
            Some(SaveProblem::Unread(_)) => "save-unread",
            Some(SaveProblem::Unwritten(_)) => "save-unwritten",
            None => return,
        };
        scene.fill(Area::new(IVec2::ZERO, CANVAS.with_y(17)), NIGHT);
        scene.caption(&self.resources.words.say(id), 5, ALARM);
    }
}
