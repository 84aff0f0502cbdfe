use std::convert::Infallible;
use std::path::Path;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use v4_core::content::{UnknownName, loosely};
use v4_core::{Cell, InvalidState, Printable, Tick};
use v4_gameplay::{Definitions, EntityId, Pawn};

use crate::Reload;

/// The longest id, title or cheat, in bytes.
const MAX_TEXT: usize = 256;
const MAX_PATH: usize = 4096;
const MAX_PAWN: usize = 65_536;
/// The most operators, gadgets, seats or items of a seat.
const MAX_CHOICES: usize = 255;
/// The most cheats or switches.
const MAX_EVENTS: usize = 10_000;
/// The most that a game's reloads take, in bytes. A recording that is written as it goes repeats them every second.
const MAX_RELOAD_BYTES: usize = 32 << 10;
/// What an edit takes beside its path and its patch.
const EDIT_BYTES: usize = 100;

/// Everything that is chosen before a game's first tick. A recording holds all of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The mode's id.
    pub mode: String,
    /// Where to play. A host reads it to choose the definitions, and a simulation's `start` does not.
    pub stage: StageChoice,
    /// The seed of all chance in the game.
    pub seed: u64,
    /// How many seats there are.
    pub players: u8,
    /// The week, for a mode that changes weekly.
    #[serde(default)]
    pub week: Option<u32>,
    /// The accessibility switch that lets each life take one more hit.
    #[serde(default)]
    pub extra_hit: bool,
    /// The id of each seat's operator. It sets how the player looks and, in some modes, gives a perk.
    #[serde(default)]
    pub operators: Vec<String>,
    /// The ids of the gadgets that are taken along. With none, the mode's own are.
    #[serde(default)]
    pub gadgets: Vec<String>,
    /// What each seat brings from the stage before. Empty for a fresh start.
    #[serde(default)]
    pub carried: Vec<Carried>,
    /// In a campaign of modes, the JSON of the first seat's pawn as the chapter before left it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pawn: Option<String>,
    /// The level at which the stage before left the director, in a mode that has one.
    #[serde(default)]
    pub difficulty: i16,
    /// Every cheat that has been used. With any, the game is marked, and no leaderboard takes it.
    #[serde(default)]
    pub cheats: Vec<Cheated>,
    /// Every change of experience in the middle of the game, in order. A replay makes them again.
    #[serde(default)]
    pub switches: Vec<Switch>,
    /// Every change of content in the middle of the game, in order. A replay makes them again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub reloads: Vec<Reload>,
    /// Whether a server plays it. Each command in its recording then comes with the moment that its player saw.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_served: bool,
}

/// A change of experience while a game runs. See [`Session::switch`](crate::Session::switch).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Switch {
    /// How many steps came before the change.
    pub after: Tick,
    /// The id of the experience that was loaded.
    pub experience: String,
}

/// One use of a cheat. A build without cheats reads these too, so that a marked game stays marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cheated {
    /// How many steps came before it; `None` if it was in an earlier stage.
    pub after: Option<Tick>,
    /// What was typed.
    pub line: String,
}

impl Cheated {
    /// A cheat that is carried out `after` so many steps.
    pub fn new(after: Tick, line: impl Into<String>) -> Cheated {
        Cheated { after: Some(after), line: line.into() }
    }
}

/// What one player takes from a stage into the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Carried {
    /// Points so far.
    pub score: u64,
    /// Lives left.
    pub lives: u32,
    /// Continues left.
    pub continues: u8,
    /// Weapons and the like, by the mode's own names.
    pub items: Vec<String>,
}

impl Setup {
    /// One player on the first stage of `mode`, with seed 0.
    pub fn new(mode: &str) -> Setup {
        let (mode, stage) = (mode.into(), StageChoice::Number(1));
        Setup {
            mode,
            stage,
            seed: 0,
            players: 1,
            week: None,
            extra_hit: false,
            operators: Vec::new(),
            gadgets: Vec::new(),
            carried: Vec::new(),
            pawn: None,
            difficulty: 0,
            cheats: Vec::new(),
            switches: Vec::new(),
            reloads: Vec::new(),
            is_served: false,
        }
    }

    /// The [`pawn`](Self::pawn) that the chapter before left, [switched](Pawn::transfer) to a cell and known as `id`.
    pub fn arriving_pawn<E: EntityId + Serialize + DeserializeOwned>(
        &self,
        definitions: &Definitions,
        id: E,
        cell: Cell,
    ) -> Result<Option<Pawn<E>>, InvalidState> {
        let Some(json) = &self.pawn else { return Ok(None) };
        let pawn = crate::former_id::read_as(json, id);
        let pawn: Pawn<E> = pawn.map_err(|cause| InvalidState::new("pawn", cause))?;
        pawn.transfer(definitions, id, cell).map(Some).map_err(|fault| fault.within("pawn"))
    }

    /// Refuses a setup that is larger than any real one, or has a control character in a name.
    /// One from a recording, a save or another machine may hold anything.
    pub fn validate(&self) -> Result<(), InvalidSetup> {
        check_texts("mode", [&self.mode], 1)?;
        match &self.stage {
            StageChoice::Name(title) => check_texts("stage", [title], 1)?,
            StageChoice::File(path) if path.len() > MAX_PATH => {
                return Err(InvalidSetup::TooLong { key: "stage", most: MAX_PATH });
            }
            _ => {}
        }
        check_texts("operators", &self.operators, MAX_CHOICES)?;
        check_texts("gadgets", &self.gadgets, MAX_CHOICES)?;
        if self.pawn.as_ref().is_some_and(|json| json.len() > MAX_PAWN) {
            return Err(InvalidSetup::TooLong { key: "pawn", most: MAX_PAWN });
        } else if self.carried.len() > MAX_CHOICES {
            return Err(InvalidSetup::TooMany { key: "carried", most: MAX_CHOICES });
        }
        for carried in &self.carried {
            check_texts("carried", &carried.items, MAX_CHOICES)?;
        }
        let edits = self.reloads.iter().flat_map(|reload| &reload.edits);
        check_texts("reloads", edits.clone().map(|edit| &edit.path), MAX_EVENTS)?;
        let bytes = edits.map(|edit| edit.path.len() + edit.patch.as_ref().map_or(0, String::len));
        let overhead = self.reloads.iter().map(|reload| reload.edits.len().max(1) * EDIT_BYTES);
        if bytes.chain(overhead).sum::<usize>() > MAX_RELOAD_BYTES {
            return Err(InvalidSetup::TooLong { key: "reloads", most: MAX_RELOAD_BYTES });
        }
        check_texts("cheats", self.cheats.iter().map(|cheat| &cheat.line), MAX_EVENTS)?;
        check_texts("switches", self.switches.iter().map(|switch| &switch.experience), MAX_EVENTS)
    }
}

/// Why a [`Setup`] is not one that a player could have chosen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its fields are")]
pub enum InvalidSetup {
    #[error("the setup's `{key}` has more than {most} entries")]
    TooMany { key: &'static str, most: usize },
    #[error("the setup's `{key}` has a text of more than {most} bytes")]
    TooLong { key: &'static str, most: usize },
    #[error("the setup's `{key}` has a control character in it")]
    ControlCharacter { key: &'static str },
}

fn check_texts<'a>(
    key: &'static str,
    texts: impl IntoIterator<Item = &'a String>,
    most: usize,
) -> Result<(), InvalidSetup> {
    for (index, text) in texts.into_iter().enumerate() {
        if index >= most {
            return Err(InvalidSetup::TooMany { key, most });
        } else if text.len() > MAX_TEXT {
            return Err(InvalidSetup::TooLong { key, most: MAX_TEXT });
        } else if text.contains(char::is_control) {
            return Err(InvalidSetup::ControlCharacter { key });
        }
    }
    Ok(())
}

/// Which stage to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StageChoice {
    /// One of the mode's own stages, counting from 1.
    Number(u32),
    /// One of the mode's own stages, by its title.
    Name(String),
    /// The map at this path on disk.
    File(String),
}

/// A [`StageChoice`] is none of a mode's stages. Its message says what there is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownStage(String);

impl StageChoice {
    /// Digits are a number, text with a folder or an extension is a path, and the rest is a name.
    pub fn listed(text: &str) -> StageChoice {
        let is_path = text.contains(['/', '\\']) || Path::new(text).extension().is_some();
        match text.trim().parse() {
            Ok(number) => StageChoice::Number(number),
            Err(_) if is_path => StageChoice::File(text.into()),
            Err(_) => StageChoice::Name(text.into()),
        }
    }

    /// The chosen stage's place among a mode's `titles`, from 0.
    pub fn among<'a>(
        &self,
        titles: impl IntoIterator<Item = &'a str>,
    ) -> Result<usize, UnknownStage> {
        let titles = Vec::from_iter(titles);
        match self {
            StageChoice::Number(number) if (1..=titles.len()).contains(&(*number as usize)) => {
                Ok(*number as usize - 1)
            }
            StageChoice::Number(number) => {
                let list: Vec<_> =
                    (1..).zip(titles).map(|(at, title)| format!("{at} ({title})")).collect();
                Err(UnknownStage(format!(
                    "there is no stage {number}; the mode has {}",
                    list.join(", ")
                )))
            }
            StageChoice::Name(name) => {
                let place = titles.iter().position(|title| loosely(title) == loosely(name));
                place.ok_or_else(|| UnknownStage(UnknownName::new("stage", name, titles).into()))
            }
            StageChoice::File(path) => Err(UnknownStage(format!(
                "{} is not one of the mode's own stages",
                Printable(path)
            ))),
        }
    }
}

/// See [`StageChoice::listed`].
impl FromStr for StageChoice {
    type Err = Infallible;
    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(StageChoice::listed(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_is_a_number_a_name_or_a_path() {
        assert_eq!("2".parse(), Ok(StageChoice::Number(2)));
        assert_eq!("Jungle Approach".parse(), Ok(StageChoice::Name("Jungle Approach".into())));
        assert_eq!("1.tmx".parse(), Ok(StageChoice::File("1.tmx".into())));
    }
}
