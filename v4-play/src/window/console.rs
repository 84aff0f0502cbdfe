//! The cheat console. The game stands still while it is open.

use glam::IVec2;
use v4_core::text::Translate;
use v4_input::KeyboardKey;
use v4_present::{Align, Area, CANVAS, Color, GLYPH, Scene};

use super::App;
use super::page::Screen;
use super::widgets::{ALARM, GOLD, LINE, MUTED, NIGHT};

const MARGIN: i32 = 8;
const COLUMNS: usize = ((CANVAS.x - 2 * MARGIN) / GLYPH.x) as usize;
const PROMPT: &str = "> ";
const MAX_LISTED: usize = 10;

impl App {
    /// Returns whether the console took the key. A game with others has none.
    pub(super) fn console_key(&mut self, key: KeyboardKey) -> bool {
        let Some(session) = self.session.as_mut().filter(|_| self.online.is_none()) else {
            return false;
        };
        let (console, screen) = (&mut self.console, self.pages.last().map(|page| &page.screen));
        match (screen, key) {
            (None, KeyboardKey::Backquote) => self.open(Screen::Console),
            (Some(Screen::Console), KeyboardKey::Backquote | KeyboardKey::Escape) => self.resume(),
            (Some(Screen::Console), KeyboardKey::Enter) => {
                console.before = std::mem::take(&mut console.line);
                let used =
                    (!console.before.trim().is_empty()).then(|| session.cheat(&console.before));
                console.refusal =
                    used.and_then(Result::err).map(|it| it.to_string()).unwrap_or_default();
                if console.refusal.is_empty() {
                    self.resume();
                }
            }
            (Some(Screen::Console), KeyboardKey::Tab) => {
                if let [only] = session.cheats().starting_with(&console.line)[..] {
                    console.line = format!("{} ", only.name());
                }
            }
            (Some(Screen::Console), KeyboardKey::ArrowUp) => {
                console.line.clone_from(&console.before)
            }
            (Some(Screen::Console), KeyboardKey::Backspace) => _ = console.line.pop(),
            (Some(Screen::Console), _) => {}
            _ => return false,
        }
        true
    }

    /// What a key prints, in the player's own layout.
    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(Screen::Console) = self.screen() {
            let room = (COLUMNS - PROMPT.len() - 1).saturating_sub(self.console.line.len());
            self.console.line.extend(text.chars().filter(|it| (' '..='~').contains(it)).take(room));
        }
    }

    pub(super) fn draw_console(&self, scene: &mut Scene<'_>) {
        let (Some(session), words) = (&self.session, &self.resources.words) else { return };
        let typed = self.console.line.split_whitespace().next().unwrap_or_default();
        let help = session.cheats().starting_with(typed).into_iter().take(MAX_LISTED);
        let help =
            help.map(|it| (format!("{:<62} {}", it.to_string(), words.name(it.help())), MUTED));
        let prompt = (format!("{PROMPT}{}_", self.console.line), Color::WHITE);
        let refusal = Vec::from_iter(self.console.refusal.chars());
        let refusal = refusal.chunks(COLUMNS).map(|it| (String::from_iter(it), ALARM));
        let lines =
            [(words.say("console-help"), GOLD), prompt].into_iter().chain(refusal).chain(help);
        let lines = Vec::from_iter(lines);
        scene.fill(
            Area::new(IVec2::ZERO, CANVAS.with_y(LINE * lines.len() as i32 + 2 * MARGIN)),
            NIGHT.with_alpha(230),
        );
        for (row, (text, color)) in (0..).zip(lines) {
            scene.text(text, IVec2::new(MARGIN, MARGIN + 2 + LINE * row), Align::Left, 1, color);
        }
    }
}
