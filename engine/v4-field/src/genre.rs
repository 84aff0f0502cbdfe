use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use v4_core::content::{Files, Findings};
use v4_core::inspect::Description;
use v4_core::{Cell, InvalidState, Seat};

use v4_gameplay::DefinitionsBuilder;

use crate::{Command, GenreTree, InvalidLevel, Review, Versus, World, WorldMut};

/// The rules that one cell adds to the field. A value of it is the cell's own part of the state.
pub trait Genre: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The genre's cell, which is also the name of its feature.
    const CELL: Cell;
    /// The id of the genre's mode.
    const MODE: &'static str;
    /// Where [`files`](Self::files) has `gameplay.json`, `director.json`, `level.json` and `mode.json`.
    const FOLDER: &'static str;
    /// Raise it when the same inputs start to give another state.
    const VERSION: u32 = 1;
    /// The knobs that it reads with [`World::knob`]. Its tuning must have these, and no other.
    const KNOBS: &'static [&'static str] = &[];
    /// The effect that [`WorldMut::hurt`] sends, with the amount as `caller.Damage`. If it has no
    /// `damage`, what it takes from health counts as that.
    const HARM: &'static str = "Field.Harm";
    /// The effects, abilities and formulas that it uses and its mode does not grant. A `gameplay.json` that lacks one is refused.
    const NEEDS: &'static [&'static str] = &[];
    /// The most players that the genre has seats for.
    const PLAYERS: u8 = 1;
    /// Whether a player commands all of a side, and not one character. They all get the operator's perk.
    const COMMANDS_A_SIDE: bool = false;
    /// The files of the mode's stages, under [`FOLDER`](Self::FOLDER).
    const LEVELS: &'static [&'static str] = &["level.json"];
    /// The behavior tree of the genre's sentries.
    const SENTRY: &'static str = "field/sentry.json";
    /// A second mode, in which the players are against each other.
    const VERSUS: Option<Versus> = None;

    /// A level's `tuning` key.
    type Tuning: Serialize + DeserializeOwned + Send + Sync;
    /// What a player can do besides walk and look: the actions of the genre's [`Command`]s.
    type Action: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// The genre's built-in content. See [`embed!`](crate::embed).
    fn files() -> Files;

    /// Brings the verbs of a player's `gameplay.json` of version 1 up to date. What that file lacks
    /// altogether has been added from the built-in one.
    fn upgrade(definitions: DefinitionsBuilder) -> DefinitionsBuilder {
        definitions
    }

    /// Reads the behavior tree of the genre's own characters, if it has any. It is then [`WorldMut::tree`].
    fn tree(_files: &Files) -> Result<Option<GenreTree>, Findings> {
        Ok(None)
    }

    /// Says what the players must be able to reach, and which of a level's keys the genre ignores,
    /// so that the level's author is warned.
    fn review(_review: &mut Review<'_>, _tuning: &Self::Tuning) {}

    /// Called once the level's cast is on the field. An error says what the level lacks.
    fn begin(sim: &mut WorldMut<'_>, tuning: &Self::Tuning) -> Result<Self, InvalidLevel>;

    /// Takes back the genre's part of a mission that was read from a save, or says why it cannot be
    /// played on. `world` has been checked, and has the ground and the cast that the mission began
    /// with. The tuning may have changed, and the save may have been edited.
    fn restore(self, world: World<'_>, tuning: &Self::Tuning) -> Result<Self, InvalidState> {
        let _ = (world, tuning);
        Ok(self)
    }

    /// Carries out one seat's command, before the world moves. It may come from another machine, so
    /// check that the actors which it names are that seat's to command.
    fn command(
        &mut self,
        sim: &mut WorldMut<'_>,
        tuning: &Self::Tuning,
        seat: Seat,
        command: &Command<Self::Action>,
    );

    /// Called after the world has moved, with [`WorldMut::events`] to act on. A mission is lost by itself once no friend is left.
    fn react(&mut self, sim: &mut WorldMut<'_>, tuning: &Self::Tuning);

    /// How much of the objective is done, from 0 to 1, for the director.
    fn progress(&self, world: World<'_>) -> f32;

    /// The JSON Schema of its [`Tuning`](Self::Tuning), for editors. By default, it is anything.
    #[cfg(feature = "schema")]
    fn tuning_schema(_generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        true.into()
    }

    /// Adds what is the genre's own to a debugger's description, which has the map and the actors.
    fn describe(&self, _world: World<'_>, _tuning: &Self::Tuning, _description: &mut Description) {}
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
