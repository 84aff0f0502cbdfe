//! The twelve bosses, their arenas, and which of them a week calls up.

use std::fmt;
use std::sync::Arc;

use serde::Deserialize;
use v4_arcade::{Kit, MAX_PLAYERS, Mission, Rules, Stage};
use v4_core::content::{ContentError, Document, Files, Findings, Version};
use v4_host::{BoxError, Setup, StageChoice};

use crate::Chain;

/// The mode's id.
pub const ID: &str = "Arcade.BossGauntlet";

const FILE: &str = "gauntlet/lineup.json";
const BOSSES: usize = 12;
const CHAIN: usize = 5;
const STRIDE: usize = 2;
/// The title of stage 1. Each later one is a boss alone, for practice.
pub(crate) const WEEKLY: &str = "Weekly Chain";

/// The bosses that a week's chain is drawn from.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Every boss.
    bosses: Vec<Boss>,
}

/// One boss of a [`Lineup`].
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Boss {
    /// The boss's name.
    title: String,
    /// How hard it is. The final boss is of the highest.
    tier: u8,
    /// Whether it ends a chain.
    #[serde(default, rename = "final")]
    is_final: bool,
    /// Its Tiled map, relative to this file.
    arena: String,
}

impl Boss {
    /// The boss's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How hard it is, from 1.
    pub fn tier(&self) -> u8 {
        self.tier
    }

    /// Whether it is the last of the game.
    pub fn is_final(&self) -> bool {
        self.is_final
    }
}

/// The gauntlet's rules and its bosses.
pub struct Lineup {
    pub(crate) rules: Arc<Rules>,
    bosses: Vec<Boss>,
    file: Document,
    files: Files,
}

impl fmt::Debug for Lineup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Lineup").field("bosses", &self.bosses).finish_non_exhaustive()
    }
}

impl Lineup {
    /// Reads the arcade's rules and `gauntlet/lineup.json`. An arena is read when it is needed.
    pub fn load(files: &Files) -> Result<Lineup, Findings> {
        let (file, mut found) = (files.document(FILE)?, Findings::default());
        let bosses = file.read::<File>()?.bosses;
        let top = bosses.iter().map(Boss::tier).max();
        let is_in_place = |(at, boss): (usize, &Boss)| {
            boss.is_final == (at + 1 == bosses.len()) && (!boss.is_final || Some(boss.tier) == top)
        };
        if bosses.len() != BOSSES {
            found.push(file.error(
                "bosses",
                format!("there must be {BOSSES}, and there are {}", bosses.len()),
            ));
        } else if !bosses.iter().enumerate().all(is_in_place) {
            found.push(
                file.error(
                    "bosses",
                    "the last, and no other, must be final, and of the highest tier",
                ),
            );
        }
        let rules = Rules::load(files)?.into();
        found.or(Lineup { rules, bosses, file, files: files.clone() })
    }

    /// All twelve bosses, in order.
    pub fn bosses(&self) -> &[Boss] {
        &self.bosses
    }

    /// A week's five bosses: every other one from the week's own, wrapping round.
    pub fn chain(&self, week: u32) -> impl Iterator<Item = &Boss> {
        (0..CHAIN).map(move |link| &self.bosses[(week as usize % BOSSES + STRIDE * link) % BOSSES])
    }

    /// What `setup` is played by, with the heroes that the leaderboard expects. With no week, it is week 0.
    pub fn standard(&self, setup: &Setup) -> Result<Chain, BoxError> {
        let verbs = ["Shoot", "Jump", "DropPlatform"];
        let kit = verbs.into_iter().fold(Kit::standard(&self.rules, "Arcade"), Kit::ability);
        self.with_kits(setup, &vec![kit; MAX_PLAYERS.into()])
    }

    pub(crate) fn with_kits(&self, setup: &Setup, kits: &[Kit]) -> Result<Chain, BoxError> {
        let stages = match &setup.stage {
            StageChoice::File(path) => vec![Stage::load(&Files::folder(""), path, &self.rules)?],
            choice => match choice.among(self.stages())?.checked_sub(1) {
                Some(boss) => vec![self.arena(&self.bosses[boss])?],
                None => self
                    .chain(setup.week.unwrap_or(0))
                    .map(|it| self.arena(it))
                    .collect::<Result<_, _>>()?,
            },
        };
        let mission = |stage| Mission::with_kits(self.rules.clone(), stage, kits.to_vec());
        Ok(Chain(stages.into_iter().map(mission).collect()))
    }

    pub(crate) fn stages(&self) -> impl Iterator<Item = &str> + Clone {
        [WEEKLY].into_iter().chain(self.bosses.iter().map(Boss::title))
    }

    fn arena(&self, boss: &Boss) -> Result<Stage, ContentError> {
        Stage::load(&self.files, &Files::beside(FILE, &boss.arena), &self.rules)
    }

    pub(crate) fn check_arenas(&self) -> Result<(), Findings> {
        let mut found = Findings::default();
        #[cfg(feature = "view")]
        let art = found.take(v4_arcade::Art::load(&self.files));
        for (at, boss) in self.bosses.iter().enumerate() {
            let Some(arena) = found.take(self.arena(boss)) else { continue };
            arena.warnings().iter().for_each(|warning| found.push(warning.clone()));
            #[cfg(feature = "view")]
            if let Some(art) = &art {
                found.take(art.check_stage(&arena, &self.rules));
            }
            if arena.boss(&self.rules) != Some(&boss.title) {
                let cause =
                    format!("{} has no arena with the boss `{}` in it", boss.arena, boss.title);
                found.push(self.file.error(&format!("bosses[{at}]"), cause));
            }
        }
        found.or(())
    }
}

#[cfg(feature = "schema")]
pub(crate) fn formats() -> Vec<v4_core::schema::Format> {
    let own = [
        v4_core::schema::Format::of::<File>("gauntlet-lineup").covering(["gauntlet/lineup.json"]),
        v4_host::modes_format().covering(["gauntlet/mode.json"]),
    ];
    own.into_iter().chain(v4_arcade::formats()).collect()
}
