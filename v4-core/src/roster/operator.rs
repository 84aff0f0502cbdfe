use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::path;
use super::{Credit, Deliverable, Palette, Review, Story, credits};
use crate::content::{ContentError, Files};

/// The kind of war that an operator comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Discipline {
    /// An operator of the tactical shooter.
    SpecialForces,
    /// An operator of real-time tactics.
    Specialist,
    /// An operator of the action RPG.
    Champion,
    /// An operator of real-time strategy.
    Commander,
}

/// A band that specialists work for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Faction {
    /// The band of saboteurs.
    Commandos,
    /// The band of smugglers.
    Desperados,
}

/// One of the forms in which an operator is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is a cell and a camera")]
pub enum Representation {
    TacticalFirstPerson,
    TacticalThirdPerson,
    StealthThirdPerson,
    TacticsTopDown,
    #[serde(rename = "ARPGThirdPerson")]
    ArpgThirdPerson,
    #[serde(rename = "RTSUnit")]
    RtsUnit,
    ArcadeSprite,
}

impl Representation {
    /// Every representation; each operator must have them all.
    pub const ALL: &[Representation] = &[
        Representation::TacticalFirstPerson,
        Representation::TacticalThirdPerson,
        Representation::StealthThirdPerson,
        Representation::TacticsTopDown,
        Representation::ArpgThirdPerson,
        Representation::RtsUnit,
        Representation::ArcadeSprite,
    ];
}

/// An operator's music.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default)]
#[non_exhaustive]
pub struct Theme {
    /// The song's name among the host's songs.
    pub song: String,
    /// Who made the song.
    pub by: String,
}

/// One playable character of a roster. What a file leaves out is empty, for
/// [`Roster::check`](super::Roster::check) to report.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Operator {
    /// What files and commands call the operator.
    #[serde(deserialize_with = "trimmed")]
    pub(super) id: String,
    /// What players see.
    pub(super) name: String,
    /// The operator's line of work.
    discipline: Discipline,
    /// Which of the arcade's figures is drawn.
    pub(super) figure: u8,
    /// The operator's colours.
    palette: Palette,
    /// The line that the operator is known for.
    #[serde(default)]
    signature: String,
    /// The ids of the operator's rivals.
    #[serde(default)]
    pub(super) rivals: Vec<String>,
    /// The operator's skin in each faction.
    #[serde(default)]
    pub(super) skins: BTreeMap<Faction, String>,
    /// The file with the operator's story.
    #[serde(default)]
    pub(super) story: String,
    /// The file with the operator's portrait.
    #[serde(default)]
    pub(super) sketch: String,
    /// The operator's song.
    #[serde(default)]
    theme: Theme,
    /// The model or figure for each view.
    #[serde(default)]
    pub(super) representations: BTreeMap<Representation, String>,
    /// The credit for motion capture.
    #[serde(default)]
    mocap: Credit,
    /// The credit for the voice.
    #[serde(default)]
    voice: Credit,
    /// The agreement on a performer's name, image and likeness.
    #[serde(default)]
    likeness: Deliverable,
}

fn trimmed<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    String::deserialize(from).map(|id| id.trim().into())
}

impl Operator {
    /// The id by which saves and recordings refer to the operator.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The operator's display name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The kind of war that the operator comes from.
    pub fn discipline(&self) -> Discipline {
        self.discipline
    }

    /// Which of a game's bodies is painted in the operator's palette, counting from 1.
    pub fn figure(&self) -> u8 {
        self.figure
    }

    /// The operator's colours.
    pub fn palette(&self) -> Palette {
        self.palette
    }

    /// The line that the operator is known for.
    pub fn signature(&self) -> &str {
        &self.signature
    }

    /// The ids of the operator's rivals.
    pub fn rivals(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rivals.iter().map(String::as_str)
    }

    /// The asset that the operator wears for a faction; `None` if they have no slot in it.
    pub fn skin(&self, faction: Faction) -> Option<&str> {
        self.skins.get(&faction).map(String::as_str)
    }

    /// The asset that shows the operator in one form, for the host to resolve.
    pub fn representation(&self, form: Representation) -> Option<&str> {
        self.representations.get(&form).map(String::as_str)
    }

    /// The path of the operator's portrait, among the files that the roster came from.
    pub fn sketch(&self) -> String {
        path(&self.sketch)
    }

    /// The operator's theme music.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The credit for the operator's motion capture and intro.
    pub fn mocap(&self) -> &Credit {
        &self.mocap
    }

    /// The credit for the operator's voice, with the script of their lines.
    pub fn voice(&self) -> &Credit {
        &self.voice
    }

    /// The agreement on a performer's name, image and likeness.
    #[doc(alias = "NIL")]
    pub fn likeness(&self) -> &Deliverable {
        &self.likeness
    }
}

impl Operator {
    /// Reads the operator's story from the files that the roster came from.
    pub fn story(&self, files: &Files) -> Result<Story, ContentError> {
        files.document(&path(&self.story)).map(Story::of)
    }

    /// Reads the operator's review from `roster/reviews.json`.
    pub fn review(&self, files: &Files) -> Result<Option<Review>, ContentError> {
        Ok(credits::reviews(files)?.1.remove(&self.id.to_lowercase()))
    }
}
