//! The Battle Hub's catalogue: what a host needs to know of each table game to place and run it.

use std::collections::BTreeSet;
use std::num::{NonZeroU8, NonZeroU32};

use serde::Deserialize;
use v4_core::Tag;
use v4_core::content::{Document, Files, Findings, Version};

const CABINETS: usize = 7;
const LEAST_PINBALL: usize = 2;
const LEAST_SYSTEMS: usize = 3;
const SYSTEM: Tag = Tag::new("System");

/// The game that a [`Cabinet`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the game of its name")]
pub enum CabinetKind {
    Pinball,
    AirHockey,
    MiniGolf,
    Darts,
    Pool,
    Cooking,
}

/// One row of [`Cabinets`].
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Cabinet {
    /// The id of its game.
    pub game: String,
    /// The id of the machine in the hub.
    pub cabinet: String,
    /// What players call it.
    pub title: String,
    /// What it plays.
    pub kind: CabinetKind,
    /// The score that counts as beating it.
    pub score_target: NonZeroU32,
    /// The most who can play at once.
    pub max_players: NonZeroU8,
    /// A reference to its map, for a host to resolve.
    pub map: String,
    /// The same, to its HUD.
    pub widget: String,
    /// What a host must have to run it, such as `System.Pinball.Flippers`.
    pub systems: Vec<Tag>,
}

/// Seven cabinets: at least two pinball tables, and one of each other kind.
#[derive(Clone, Debug)]
pub struct Cabinets(Vec<Cabinet>);

/// The Battle Hub's cabinets.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Every cabinet.
    cabinets: Vec<Cabinet>,
}

impl Cabinets {
    /// Reads and checks `arcade/cabinets.json`, and reports every fault at once.
    pub fn load(files: &Files) -> Result<Cabinets, Findings> {
        let (file, mut found) = (files.document("arcade/cabinets.json")?, Findings::default());
        let cabinets = Cabinets(file.read::<File>()?.cabinets);
        cabinets.check_rows(&file, &mut found);
        cabinets.check_line_up(&file, &mut found);
        found.or(cabinets)
    }

    /// In the file's order.
    pub fn all(&self) -> &[Cabinet] {
        &self.0
    }

    /// By the id of its game or of its cabinet, in any letter case.
    pub fn find(&self, id: &str) -> Option<&Cabinet> {
        self.0
            .iter()
            .find(|it| it.game.eq_ignore_ascii_case(id) || it.cabinet.eq_ignore_ascii_case(id))
    }

    /// Those that a host can run with the `systems` that it has.
    pub fn runnable_with<'a>(&'a self, systems: &'a [Tag]) -> impl Iterator<Item = &'a Cabinet> {
        self.0.iter().filter(|it| it.systems.iter().all(|system| systems.contains(system)))
    }

    fn check_rows(&self, file: &Document, found: &mut Findings) {
        let mut ids = BTreeSet::new();
        for (at, it) in self.0.iter().enumerate() {
            let mut fault = |key: &str, cause: String| {
                found.push(file.error(&format!("cabinets[{at}].{key}"), cause))
            };
            let ids_of_row = [("game", &it.game), ("cabinet", &it.cabinet)];
            let texts = [("title", &it.title), ("map", &it.map), ("widget", &it.widget)];
            for (key, _) in
                ids_of_row.into_iter().chain(texts).filter(|(_, text)| text.trim().is_empty())
            {
                fault(key, "it is empty".into());
            }
            for (key, id) in ids_of_row.into_iter().filter(|(_, id)| !ids.insert(id.to_lowercase()))
            {
                fault(key, format!("the id `{id}` is taken"));
            }
            let systems: BTreeSet<_> =
                it.systems.iter().filter(|tag| tag.is_within(&SYSTEM)).collect();
            if systems.len() < LEAST_SYSTEMS || systems.len() < it.systems.len() {
                fault(
                    "systems",
                    format!(
                        "it needs {LEAST_SYSTEMS} or more, each under `System` and listed once"
                    ),
                );
            }
        }
    }

    fn check_line_up(&self, file: &Document, found: &mut Findings) {
        use CabinetKind::{AirHockey, Cooking, Darts, MiniGolf, Pinball, Pool};
        let count = |kind| self.0.iter().filter(|it| it.kind == kind).count();
        let mut fault = |cause: String| found.push(file.error("cabinets", cause));
        if self.0.len() != CABINETS {
            fault(format!("there must be {CABINETS}, and there are {}", self.0.len()));
        }
        if count(Pinball) < LEAST_PINBALL {
            fault(format!(
                "there must be {LEAST_PINBALL} or more pinball tables, and there are {}",
                count(Pinball)
            ));
        }
        for kind in
            [AirHockey, MiniGolf, Darts, Pool, Cooking].into_iter().filter(|it| count(*it) != 1)
        {
            fault(format!("there must be one of {kind:?}, and there are {}", count(kind)));
        }
    }
}

#[cfg(feature = "schema")]
v4_core::has_format!(Cabinets, File, "cabinets");
