//! A set of takedowns, and its file.

use serde::{Deserialize, Serialize};

use super::{Situation, Sound, Takedown, Unmet};
use crate::content::{Document, Files, Findings, UnknownName, Version};
use crate::{Cell, Key};

/// The path of the takedown library within [`default_files`].
pub const FILE: &str = "takedowns/takedowns.json";

/// The built-in takedowns, under `takedowns/`.
pub fn default_files() -> Files {
    crate::embed!("content", ["takedowns/takedowns.json"])
}

/// In metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Noise {
    /// How far a silent takedown is heard, in metres.
    pub(super) silent: f32,
    /// How far a quiet one is heard.
    pub(super) quiet: f32,
    /// How far a loud one is heard.
    pub(super) loud: f32,
}

/// Takedowns, for every cell that has them.
#[derive(Clone, Debug, PartialEq)]
pub struct Library(pub(super) File);

/// The takedowns.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct File {
    version: Version<1>,
    /// How far each kind of sound carries.
    pub(super) noise: Noise,
    /// Every takedown.
    takedowns: Vec<Takedown>,
}

impl Library {
    /// V4's own library of nine takedowns.
    pub fn shipped() -> Library {
        let file = default_files().document(FILE).map_err(Findings::from);
        file.and_then(|it| Library::read(&it)).expect("the shipped takedowns are valid")
    }

    /// Reads a JSON file of `version`, `noise` and `takedowns`, and reports every fault at once.
    pub fn read(file: &Document) -> Result<Library, Findings> {
        let library = Library(file.read()?);
        library.findings(file).or(library)
    }

    /// Every takedown, in the file's order.
    pub fn takedowns(&self) -> &[Takedown] {
        &self.0.takedowns
    }

    /// Looks up a takedown by name.
    pub fn get(&self, id: impl Into<Key<Takedown>>) -> Option<&Takedown> {
        let id = id.into();
        self.takedowns().iter().find(|it| it.id.key() == id)
    }

    /// Looks up a takedown by name. The error suggests the nearest name.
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

    /// Every takedown, with the reasons why it is not possible in this situation.
    pub fn evaluate(
        &self,
        cell: Cell,
        situation: &Situation,
    ) -> impl Iterator<Item = (&Takedown, Vec<Unmet>)> {
        self.takedowns().iter().map(move |it| (it, it.unmet(cell, situation)))
    }

    /// The takedowns that are possible in this situation.
    pub fn open(&self, cell: Cell, situation: &Situation) -> impl Iterator<Item = &Takedown> {
        self.evaluate(cell, situation).filter(|(_, unmet)| unmet.is_empty()).map(|it| it.0)
    }
}

#[cfg(feature = "schema")]
crate::has_format!(Library, File, "takedowns");
