use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Discipline, Faction};
use crate::content::{ContentError, Files, Version};

/// The counts that [`Roster::check`](super::Roster::check) holds a roster to. The default asks for
/// none, and a file may leave out any.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Rules {
    version: Version<1>,
    /// How many operators there are in all.
    pub operators: Option<usize>,
    /// How many operators there are of each discipline.
    #[serde(default)]
    pub disciplines: BTreeMap<Discipline, usize>,
    /// How many specialists each faction has. If any is given, every specialist needs a faction.
    #[serde(default)]
    pub factions: BTreeMap<Faction, usize>,
    /// How many operators are in both factions.
    pub in_both_factions: Option<usize>,
    /// How many pairs of rivals there are.
    pub rivalries: Option<usize>,
    /// The fewest and the most rivals that each operator has.
    pub rivals: Option<[usize; 2]>,
    /// The fewest [words](super::Story::words) in a backstory.
    #[serde(default)]
    pub backstory_words: usize,
    /// The fewest answers in an interview.
    #[serde(default)]
    pub interview_answers: usize,
    /// The fewest items in a review.
    #[serde(default)]
    pub review_checks: usize,
    /// The fewest and the most lines in a voice library that has been delivered.
    pub voice_lines: Option<[usize; 2]>,
}

impl Rules {
    /// Reads `roster/rules.json`, whose keys are these fields and `version`.
    pub fn load(files: &Files) -> Result<Rules, ContentError> {
        let file = files.document("roster/rules.json")?;
        let rules: Rules = file.read()?;
        let ranges = [("rivals", rules.rivals), ("voice_lines", rules.voice_lines)];
        match ranges.into_iter().find(|it| it.1.is_some_and(|[fewest, most]| fewest > most)) {
            Some((key, _)) => Err(file.error(key, "write the fewest first, and then the most")),
            None => Ok(rules),
        }
    }
}

#[cfg(feature = "schema")]
crate::has_format!(Rules, Rules, "roster-rules");
