use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::content::Files;
use v4_core::text::Translate;
use v4_core::{Cell, Seconds};
use v4_present::{Pad, Readout, Seat};

use crate::{Hands, InvalidLevel, Mission, Painter, Plan, Turn, World};

/// All that one cell adds to the field. A value of it is the cell's own part of the state.
pub trait Genre: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// Which cell it is, and the name of its feature.
    const CELL: Cell;
    /// The id of its mode.
    const MODE: &'static str;
    /// Where [`files`](Self::files) has `gameplay.json`, `director.json`, `level.json` and `mode.json`.
    const FOLDER: &'static str;
    /// Raise it when the same inputs start to give another state.
    const VERSION: u32 = 1;
    /// The knobs that it reads with [`World::knob`]. Its tuning must have these, and no other.
    const KNOBS: &'static [&'static str] = &[];
    /// The effect that [`Turn::hurt`] sends, with the amount as `caller.Damage`.
    const HARM: &'static str = "Field.Harm";
    /// The most seats that it has.
    const PLAYERS: u8 = 1;
    /// The ways in which its bot can play. The first is the usual one.
    const ROUTES: &'static [&'static str] = &[];
    /// How long the bot plays before the feel gate times its frames.
    const LEAD_IN: Seconds = Seconds(10.0);

    /// A level's `tuning` key.
    type Tuning: Serialize + DeserializeOwned + Send + Sync;
    /// What the bot remembers between ticks.
    type Bot: Default;

    /// Its built-in content. See [`embed!`](crate::embed).
    fn files() -> Files;

    /// Called once the level's cast is on the field. An error says what the level lacks.
    fn begin(turn: &mut Turn<'_>, tuning: &Self::Tuning) -> Result<Self, InvalidLevel>;

    /// Turns one seat's input into verbs, before the world moves.
    fn command(&mut self, turn: &mut Turn<'_>, tuning: &Self::Tuning, hands: Hands);

    /// Called after it has moved, with [`Turn::events`] to act on. It is lost by itself once no friend is left.
    fn react(&mut self, turn: &mut Turn<'_>, tuning: &Self::Tuning);

    /// How much of the objective is done, from 0 to 1, for the director.
    fn progress(&self, world: World<'_>) -> f32;

    /// Draws over the ground.
    fn draw(&self, painter: &mut Painter<'_, '_>, tuning: &Self::Tuning) {
        let _ = tuning;
        painter.actors(|_| true);
    }

    /// A value for the HUD. Without one, `objective` is the message `FOLDER-objective`, and the name of
    /// one of the hero's attributes is a gauge of it.
    fn readout(
        &self,
        world: World<'_>,
        words: &dyn Translate,
        name: &str,
    ) -> Option<Readout<'static>> {
        let _ = (world, words, name);
        None
    }

    /// What the bot presses for the next tick. `route` is the one of [`ROUTES`](Self::ROUTES) that was asked for, if any was.
    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Self::Bot,
        seat: Seat,
        route: Option<&str>,
    ) -> Pad;
}

/// For [`Genre::files`]: embeds the four JSON files of a folder under the calling crate's `content`, and `text/LOCALE.ftl` for each locale.
#[macro_export]
macro_rules! embed {
    ($folder:literal, [$($locale:literal),*]) => {
        $crate::v4_core::embed!("content", [
            concat!($folder, "/director.json"),
            concat!($folder, "/gameplay.json"),
            concat!($folder, "/level.json"),
            concat!($folder, "/mode.json"),
            $(concat!($folder, "/text/", $locale, ".ftl"),)*
        ])
    };
}
