//! Keeping a moment of the game, and going back to it.

use v4_core::Ticks;
use v4_core::text::Translate as _;
use v4_input::{Control, KeyboardKey};

use super::App;
use super::page::Screen;

/// How long the word that it has been done is shown.
const SHOWN: Ticks = Ticks(90);

impl App {
    /// Returns whether the mode has bound the key to a quick save or load. A lost game can be loaded too.
    pub(super) fn quick_key(&mut self, key: KeyboardKey) -> bool {
        let is_in_a_game = matches!(self.screen(), None | Some(Screen::Ended));
        let bound = self.controls.first().and_then(|it| it.iter().find(|(own, _)| *own == key));
        let control = bound.map(|(_, control)| control);
        let Some(session) = self.session.as_mut().filter(|_| is_in_a_game) else { return false };
        let message = match control {
            Some(Control::QuickSave) if session.quick_save() => "quick-saved",
            Some(Control::QuickLoad) if session.quick_load() => {
                self.records.start_again();
                self.resume();
                "quick-loaded"
            }
            Some(Control::QuickLoad) => "quick-none",
            _ => return false,
        };
        self.toast = (self.resources.words.say(message), SHOWN);
        true
    }
}
