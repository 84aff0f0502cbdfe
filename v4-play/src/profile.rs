//! What the game remembers of its player: options and progress, each in a save of its own.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use v4_core::Cell;
use v4_core::Seat;
use v4_core::save::{Payload, SaveError, Slot};
use v4_core::text::Locale;
use v4_host::Setup;
use v4_input::{Control, KeyboardKey};

use crate::exit::CommandError;

pub(crate) const FIRST_INITIALS: [u8; 3] = *b"AAA";

/// The folder that `--saves` names, or else the platform's usual one.
pub(crate) fn folder(chosen: Option<PathBuf>) -> Result<PathBuf, CommandError> {
    let usual = || Some(directories::ProjectDirs::from("", "", "V4")?.data_dir().into());
    Ok(chosen
        .or_else(usual)
        .ok_or("there is no home folder to keep saves in; give one with --saves")?)
}

/// A setting from nothing to all, in ten steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tenths(u8);

impl Tenths {
    const ALL: Tenths = Tenths(10);

    pub(crate) fn share(self) -> f32 {
        f32::from(self.0.min(Tenths::ALL.0)) / f32::from(Tenths::ALL.0)
    }

    pub(crate) fn step(&mut self, by: i8) {
        self.0 = self.0.saturating_add_signed(by).min(Tenths::ALL.0);
    }
}

/// A key of the player's choice, in place of the mode's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub seat: Seat,
    pub control: Control,
    pub key: KeyboardKey,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Options {
    pub extra_hit: bool,
    pub music: Tenths,
    pub sounds: Tenths,
    pub shake: Tenths,
    /// With none, the system's.
    pub language: Option<Locale>,
    /// Each cell has its own.
    pub keys: BTreeMap<Cell, Vec<Binding>>,
    /// The last that each seat chose.
    pub operators: Vec<String>,
    /// The last that were put on a leaderboard.
    pub initials: String,
}

impl Default for Options {
    fn default() -> Self {
        let (music, sounds, shake) = (Tenths(6), Tenths(7), Tenths::ALL);
        Options {
            extra_hit: false,
            music,
            sounds,
            shake,
            language: None,
            keys: BTreeMap::new(),
            operators: Vec::new(),
            initials: FIRST_INITIALS.map(char::from).iter().collect(),
        }
    }
}

impl Payload for Options {
    const SCHEMA: u32 = 1;
}

/// How far one experience has been played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ModeProgress {
    /// The last stage that has ever been cleared, or 0.
    pub cleared: u32,
    pub best_score: u64,
    /// The stage that a game left off before.
    pub resume: Option<Setup>,
}

/// By experience.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Progress(BTreeMap<String, ModeProgress>);

impl Payload for Progress {
    const SCHEMA: u32 = 1;
}

/// Something about the saves that the player should know. None of it stops the game.
#[derive(Debug)]
pub(crate) enum SaveProblem {
    Recovered(SaveError),
    Unread(SaveError),
    Unwritten(SaveError),
}

#[derive(Debug)]
pub(crate) struct Profile {
    pub folder: PathBuf,
    pub options: Options,
    progress: Progress,
    /// The name of a folder of changed content, whose progress is its own.
    edition: Option<String>,
    pub trouble: Option<SaveProblem>,
}

impl Profile {
    pub(crate) fn open(folder: PathBuf, edition: Option<String>) -> Profile {
        let (options, progress, trouble) = Default::default();
        let mut profile = Profile { folder, options, progress, edition, trouble };
        (profile.options, profile.progress) = (profile.read("options"), profile.read("progress"));
        profile
    }

    pub(crate) fn career(&self, experience: &str) -> ModeProgress {
        self.progress.0.get(&self.key(experience)).cloned().unwrap_or_default()
    }

    fn key(&self, experience: &str) -> String {
        self.edition.as_ref().map_or(experience.into(), |edition| format!("{edition}/{experience}"))
    }

    pub(crate) fn change_options(&mut self, change: impl Fn(&mut Options)) {
        change(&mut self.options);
        self.write("options", Cell::NONE, &self.options.clone(), change);
    }

    pub(crate) fn change_career(
        &mut self,
        experience: &str,
        cell: Cell,
        change: impl Fn(&mut ModeProgress),
    ) {
        let key = self.key(experience);
        let change = |progress: &mut Progress| change(progress.0.entry(key.clone()).or_default());
        change(&mut self.progress);
        self.write("progress", cell, &self.progress.clone(), change);
    }

    fn read<P: Payload + Default>(&mut self, name: &str) -> P {
        match Slot::new(&self.folder, name).and_then(|slot| slot.load()) {
            Ok(Some(saved)) => {
                saved
                    .damage
                    .into_iter()
                    .for_each(|damage| self.report(SaveProblem::Recovered(damage)));
                saved.payload
            }
            Ok(None) => P::default(),
            Err(error) => {
                self.report(SaveProblem::Unread(error));
                P::default()
            }
        }
    }

    /// The change is made to what is on disk now, so that another copy of the game loses nothing.
    fn write<P: Payload + Default>(
        &mut self,
        name: &str,
        cell: Cell,
        own: &P,
        change: impl Fn(&mut P),
    ) {
        let written =
            Slot::new(&self.folder, name).and_then(|slot| match slot.update(cell, change) {
                Err(SaveError::Damaged { .. }) => slot.write(cell, own),
                other => other,
            });
        written.unwrap_or_else(|error| self.report(SaveProblem::Unwritten(error)));
    }

    pub(crate) fn report(&mut self, trouble: SaveProblem) {
        let (SaveProblem::Recovered(error)
        | SaveProblem::Unread(error)
        | SaveProblem::Unwritten(error)) = &trouble;
        note!("warning: {error}");
        self.trouble = Some(trouble);
    }
}
