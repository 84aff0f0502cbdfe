//! What a move does in each menu.

use v4_core::Seat;
use v4_host::StageChoice;
use v4_input::KeyboardKey;
use v4_present::{Color, Scene};

use super::input::Nav;
use super::operators::operator_at;
use super::page::{BOARD_ROWS, COLUMNS, Item, LOCAL_PLAYERS, Page, Screen};
use super::widgets::{MIDDLE, row_at};
use super::{App, bindings};
use crate::profile::Binding;

const LETTERS: u8 = 26;

/// `at` moved `by` some places in a ring of `count`.
pub(super) fn round(at: usize, by: isize, count: usize) -> usize {
    (at as isize + by).rem_euclid(count.max(1) as isize) as usize
}

impl App {
    pub(super) fn navigate(&mut self, nav: Nav) {
        let Some(page) = self.pages.last() else {
            if let Nav::Start | Nav::Escape = nav {
                self.pause();
            }
            return;
        };
        if !self.guard.is_zero() && ![Nav::Start, Nav::Escape].contains(&nav) {
            return;
        }
        let (items, row) = (self.items(&page.screen), page.row);
        let (across, down) = match nav {
            Nav::Up => (0, -1),
            Nav::Down => (0, 1),
            Nav::Left => (-1, 0),
            Nav::Right => (1, 0),
            Nav::Escape | Nav::Back => return self.go_back(nav),
            Nav::Accept | Nav::Start => return self.accept(items.get(row).copied()),
        };
        self.play_sound("move");
        if let (Some(item), true) = (items.get(row), across != 0) {
            return self.adjust(*item, across as i8);
        }
        let Some(Page { screen, row }) = self.pages.last_mut() else { return };
        *row = match screen {
            Screen::Operators { portraits, .. } => {
                let cells = portraits.len().next_multiple_of(COLUMNS);
                round(round(*row, across, portraits.len()), down * COLUMNS as isize, cells)
                    .min(portraits.len() - 1)
            }
            Screen::Board(rows, _) => row
                .saturating_add_signed((across + down) * BOARD_ROWS as isize)
                .min(rows.len().saturating_sub(1)),
            Screen::Initials(letters) => {
                letters[*row] =
                    b'A' + round((letters[*row] - b'A').into(), -down, LETTERS.into()) as u8;
                round(*row, across, letters.len())
            }
            _ => round(*row, down, items.len()),
        };
    }

    /// Chooses what the pointer is on.
    pub(super) fn click(&mut self) -> Option<()> {
        let (page, pixel) = (self.pages.last()?, self.input.pointer?);
        let row = match &page.screen {
            Screen::Operators { portraits, .. } => {
                operator_at(pixel, page.row).filter(|it| *it < portraits.len())
            }
            screen => {
                let top = self.page(&mut Scene::new(Color::BLACK), page);
                row_at(pixel.y, top, page.row).filter(|it| {
                    *it < self.items(screen).len() && (pixel.x - MIDDLE).abs() < MIDDLE / 2
                })
            }
        };
        self.pages.last_mut()?.row = row.filter(|_| self.guard.is_zero())?;
        self.navigate(Nav::Accept);
        Some(())
    }

    /// Returns whether a menu took the key as itself, and not as a move.
    pub(super) fn type_key(&mut self, key: KeyboardKey) -> bool {
        let name = format!("{key:?}");
        match (self.pages.last_mut(), name.as_bytes()) {
            _ if [KeyboardKey::Enter, KeyboardKey::Escape].contains(&key) => return false,
            (Some(&mut Page { screen: Screen::AwaitingKey(seat, control), .. }), _) => {
                let (modes, cell) = (self.host.controls(), self.host.cell());
                self.profile.change_options(|it| {
                    bindings::bind(
                        &modes,
                        it.keys.entry(cell).or_default(),
                        Binding { seat, control, key },
                    )
                });
                self.apply_bindings();
                self.pages.pop();
            }
            (Some(Page { screen: Screen::Initials(letters), row }), &[letter])
                if self.guard.is_zero() =>
            {
                letters[*row] = letter;
                *row = (*row + 1).min(letters.len() - 1);
            }
            _ => return false,
        }
        self.play_sound("move");
        true
    }

    fn go_back(&mut self, nav: Nav) {
        self.play_sound("back");
        match self.pages.last_mut() {
            Some(Page { screen: Screen::Operators { taken, .. }, row }) if !taken.is_empty() => {
                *row = taken.pop().unwrap_or(0);
            }
            // A slip of the thumb must not throw away a run's place on the board.
            Some(Page { screen: Screen::Initials(_), row }) if nav == Nav::Back => {
                *row = row.saturating_sub(1)
            }
            _ => match (&self.pages[..], self.screen()) {
                ([_, _, ..], _) => _ = self.pages.pop(),
                (_, Some(Screen::Paused)) => self.resume(),
                #[cfg(feature = "cheats")]
                (_, Some(Screen::Console)) => self.resume(),
                // A slip of the thumb must not leave the others.
                (_, Some(Screen::Ended | Screen::Ending | Screen::Lobby))
                    if self.online.is_some() => {}
                (_, Some(Screen::Ended | Screen::Ending | Screen::Briefing(_))) => {
                    self.attempt(App::show_title)
                }
                (_, Some(Screen::Loading | Screen::Failed(_))) if self.breakdown.is_none() => {
                    self.fall_back()
                }
                _ => self.quits = nav == Nav::Escape,
            },
        }
    }

    fn accept(&mut self, item: Option<Item>) {
        self.play_sound("choose");
        match (self.screen(), item) {
            (_, Some(item)) => self.choose(item),
            (Some(Screen::Operators { .. }), _) => self.choose_operator(),
            (Some(&Screen::Initials(letters)), _) => {
                let account = String::from_iter(letters.map(char::from));
                self.profile.change_options(|it| it.initials.clone_from(&account));
                self.pages.pop();
                self.attempt(|app| app.show_board(Some(&account)));
            }
            (Some(Screen::Board(..) | Screen::AwaitingKey(..)), _) => _ = self.pages.pop(),
            _ => {}
        }
    }

    fn choose_operator(&mut self) {
        let (players, last) = (usize::from(self.players()), self.profile.options.operators.clone());
        let Some(Page { screen: Screen::Operators { taken, .. }, row }) = self.pages.last_mut()
        else {
            return;
        };
        let roster = self.resources.roster.operators();
        if taken.contains(row) && taken.len() < roster.len() {
            return;
        }
        taken.push(*row);
        if taken.len() < players {
            let before =
                roster.iter().position(|it| last.get(taken.len()).is_some_and(|id| id == it.id()));
            return *row =
                before.filter(|it| !taken.contains(it)).unwrap_or(round(*row, 1, roster.len()));
        }
        let mut chosen: Vec<String> = taken.iter().map(|at| roster[*at].id().into()).collect();
        chosen.extend(last.into_iter().skip(players));
        self.choices.operator.clear();
        self.profile.change_options(|it| it.operators.clone_from(&chosen));
        self.attempt(|app| app.brief(app.setup()?));
    }

    fn choose(&mut self, item: Item) {
        let play = |app: &mut App, setup: Option<_>| {
            app.attempt(|app| setup.map_or(Ok(()), |it| app.brief(it)))
        };
        match item {
            Item::Continue => play(self, self.career().resume),
            Item::Again => play(self, self.again()),
            Item::NextStage => play(self, self.next_stage()),
            Item::Go => self.attempt(App::start_mission),
            Item::Start => self.attempt(App::show_operators),
            Item::Board => self.attempt(|app| app.show_board(None)),
            Item::Modes => {
                let row =
                    self.host.playlists().iter().position(|it| it.title == self.selected.title);
                self.pages.push(Page { screen: Screen::Modes, row: row.unwrap_or(0) });
            }
            Item::Playlist(row) => self.load(self.host.playlists()[row].into()),
            Item::Reload => self.load(self.selected.clone()),
            Item::Options => self.open(Screen::Options),
            Item::Keys => self.open(Screen::Keys(Seat::FIRST)),
            Item::Key(seat, control) => self.open(Screen::AwaitingKey(seat, control)),
            Item::ResetKeys => {
                let cell = self.host.cell();
                self.profile.change_options(|it| _ = it.keys.remove(&cell));
                self.apply_bindings();
            }
            Item::Resume => self.resume(),
            Item::Title => self.attempt(App::show_title),
            Item::Back => self.go_back(Nav::Back),
            Item::Quit => self.quits = true,
            _ => self.adjust(item, 1),
        }
    }

    fn adjust(&mut self, item: Item, by: i8) {
        let mut options = self.profile.options.clone();
        match item {
            Item::Players => {
                self.change_players();
                return self.attempt(App::pose_still);
            }
            Item::Stage => {
                let at = self.host.number_of(&self.selected.stage).map_or(0, |it| it as usize - 1);
                self.choices.gadget.clear();
                self.selected.stage =
                    StageChoice::Number(round(at, by.into(), self.stages_open()) as u32 + 1);
                return self.attempt(App::pose_still);
            }
            Item::KeysOf(seat) => {
                let other = Seat::all(LOCAL_PLAYERS).nth(round(
                    seat.index(),
                    by.into(),
                    LOCAL_PLAYERS.into(),
                ));
                self.pages.pop();
                return self.open(Screen::Keys(other.unwrap_or(seat)));
            }
            Item::Gadget(slot) => return self.change_gadget(slot, by),
            Item::ExtraHit => options.extra_hit ^= true,
            Item::Music => options.music.step(by),
            Item::Sounds => options.sounds.step(by),
            Item::Shake => options.shake.step(by),
            Item::Language => {
                let (all, at) = self.resources.languages();
                options.language = all.get(round(at, by.into(), all.len())).cloned();
                options.language.iter().for_each(|it| self.resources.speak(it.clone()));
            }
            _ => return,
        }
        // Only this one, so that what another copy of the game has saved stays.
        self.profile.change_options(|it| match item {
            Item::ExtraHit => it.extra_hit = options.extra_hit,
            Item::Music => it.music = options.music,
            Item::Sounds => it.sounds = options.sounds,
            Item::Shake => it.shake = options.shake,
            _ => it.language.clone_from(&options.language),
        });
    }
}
