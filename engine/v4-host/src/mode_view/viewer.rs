//! What changes how a game looks to one person, and nothing in how it plays.

use std::fmt;

use v4_core::text::{Translate, Untranslated};

use v4_input::{Control, Controls};

/// The language and the comfort settings of whoever is watching.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Viewer<'a> {
    /// Where every word on the screen comes from.
    pub words: &'a dyn Translate,
    /// How much the screen may shake, from 0 to 1.
    pub shake: f32,
    /// The moment to show, from the step before the last (0) to the last (1), on a screen that is faster than the ticks.
    pub between_ticks: f32,
    /// The viewer's keys, for a game that prompts for one. With none, the game is only the backdrop of a menu.
    pub controls: Option<&'a Controls>,
}

impl<'a> Viewer<'a> {
    /// A viewer who reads `words`, with all of the shake and no keys.
    pub fn new(words: &'a dyn Translate) -> Self {
        Viewer { words, shake: 1.0, between_ticks: 1.0, controls: None }
    }

    /// The name of the first key that works a control, or `?`.
    pub fn key(&self, control: Control) -> String {
        let key = self.controls.and_then(|all| all.iter().find(|it| it.1 == control));
        key.map_or("?".into(), |it| it.0.name(self.words))
    }
}

/// Shows each message as its id.
impl Default for Viewer<'_> {
    fn default() -> Self {
        Viewer::new(&Untranslated)
    }
}

impl fmt::Debug for Viewer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Viewer").field("shake", &self.shake).finish_non_exhaustive()
    }
}
