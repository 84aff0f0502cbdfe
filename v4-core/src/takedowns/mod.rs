//! Ways to put one person down quietly, and when each can be done.
//!
//! ```
//! use v4_core::Cell;
//! use v4_core::takedowns::{Library, Situation, Stance};
//!
//! let library = Library::shipped();
//! let (guard, east) = ([1.0, 0.0], [1.0, 0.0]);
//! let from_behind = Situation::new(Stance::new([0.0, 0.0], east), Stance::new(guard, east));
//! assert!(library.open(Cell::STEALTH, &from_behind).any(|it| it.id.as_str() == "Garrote"));
//!
//! let why = library.find("Drown")?.unmet(Cell::STEALTH, &from_behind);
//! assert_eq!(why[0].to_string(), "there is no liquid within 1.5 m");
//! # Ok::<(), String>(())
//! ```

mod conditions;
mod validate;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::conditions::{Condition, Situation, Stance, Unmet};
use crate::content::{Document, Files, Findings, Named, UnknownName, Version};
use crate::{Cell, Key, Name, Seconds};

/// Where [`default_files`] has the library.
pub const FILE: &str = "takedowns/takedowns.json";

/// The built-in takedowns, under `takedowns/`.
pub fn default_files() -> Files {
    crate::embed!("content", ["takedowns/takedowns.json"])
}

/// How much noise a takedown makes. [`Library::noise`] says how far that carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "each is what it says")]
pub enum Sound {
    Silent,
    Quiet,
    Loud,
}

/// What becomes of the victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Fate {
    /// Alive, on the ground.
    Senseless,
    /// Dead, on the ground.
    Dead,
    /// Dead, with no body to find.
    Gone,
}

/// Two clips that are played together. They are assets for a host to resolve.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ClipPair {
    /// The attacker's.
    pub attacker: String,
    /// The victim's.
    pub victim: String,
    /// The marker, in both, at which they must meet.
    pub sync: String,
    /// Whether the attacker is moved onto the victim by that marker.
    pub warps: bool,
}

/// One row of a [`Library`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Takedown {
    /// Its name.
    pub id: Name<Takedown>,
    /// How long it takes.
    pub seconds: Seconds,
    /// How it sounds.
    pub sound: Sound,
    /// How it ends.
    pub leaves: Fate,
    /// The greatest distance between the two, in metres.
    pub reach: f32,
    /// What else must hold.
    #[serde(default)]
    pub needs: Vec<Condition>,
    /// How it looks.
    pub clips: ClipPair,
    abilities: BTreeMap<Cell, String>,
}

impl Named for Takedown {
    const KIND: &'static str = "takedown";
}

impl Takedown {
    /// Those in which it can be used.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.abilities.keys().copied()
    }

    /// The name of the ability that does it in a cell.
    pub fn ability(&self, cell: Cell) -> Option<&str> {
        self.abilities.get(&cell).map(String::as_str)
    }
}

/// In metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Noise {
    silent: f32,
    quiet: f32,
    loud: f32,
}

/// Takedowns, for every cell that has them.
#[derive(Clone, Debug, PartialEq)]
pub struct Library(File);

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct File {
    version: Version<1>,
    noise: Noise,
    takedowns: Vec<Takedown>,
}

impl Library {
    /// V4's own nine.
    pub fn shipped() -> Library {
        let file = default_files().document(FILE).map_err(Findings::from);
        file.and_then(|it| Library::read(&it)).expect("the shipped takedowns are valid")
    }

    /// Reads a JSON file of `version`, `noise` and `takedowns`, and reports every fault at once.
    pub fn read(file: &Document) -> Result<Library, Findings> {
        let library = Library(file.read()?);
        library.findings(file).or(library)
    }

    /// In the file's order.
    pub fn takedowns(&self) -> &[Takedown] {
        &self.0.takedowns
    }

    /// The takedown of that name.
    pub fn get(&self, id: impl Into<Key<Takedown>>) -> Option<&Takedown> {
        let id = id.into();
        self.takedowns().iter().find(|it| it.id.key() == id)
    }

    /// The same, or a message that suggests the nearest.
    pub fn find(&self, id: &str) -> Result<&Takedown, UnknownName> {
        self.get(id.trim()).ok_or_else(|| {
            UnknownName::new("takedown", id, self.takedowns().iter().map(|it| it.id.as_str()))
        })
    }

    /// How far a sound carries, in metres.
    pub fn noise(&self, sound: Sound) -> f32 {
        let Noise { silent, quiet, loud } = self.0.noise;
        [silent, quiet, loud][sound as usize]
    }

    /// Every takedown, with the reasons why it is not open.
    pub fn evaluate(
        &self,
        cell: Cell,
        situation: &Situation,
    ) -> impl Iterator<Item = (&Takedown, Vec<Unmet>)> {
        self.takedowns().iter().map(move |it| (it, it.unmet(cell, situation)))
    }

    /// Those that are.
    pub fn open(&self, cell: Cell, situation: &Situation) -> impl Iterator<Item = &Takedown> {
        self.evaluate(cell, situation).filter(|(_, unmet)| unmet.is_empty()).map(|it| it.0)
    }
}
