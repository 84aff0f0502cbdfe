//! The operators whom a player can be, their stories and their rivalries.
//!
//! ```
//! use v4_core::roster::{self, Discipline, Roster, Rules};
//!
//! let files = roster::default_files(); // or `Files::folder("mine")`, with a `roster` folder in it
//! let roster = Roster::check(&files, &Rules::load(&files)?)?;
//! let cobra = roster.find("cobra")?;
//! assert_eq!((cobra.name(), cobra.discipline()), ("Cobra", Discipline::SpecialForces));
//! assert!(cobra.rivals().any(|it| it == "rook") && cobra.story(&files)?.words() >= 1500);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod credits;
mod operator;
mod palette;
mod rivalry;
mod rules;
mod story;
mod validate;

use serde::Deserialize;

pub use self::credits::{Credit, Deliverable, Review, Status, Verdict};
pub use self::operator::{Discipline, Faction, Operator, Representation, Theme};
pub use self::palette::{Palette, Rgb};
pub use self::rules::Rules;
pub use self::story::Story;
use crate::content::{ContentError, Document, Files, Findings, UnknownName, Version};

const FILE: &str = "roster/operators.json";
/// Each is compared with all the others.
const MOST_OPERATORS: usize = 256;

/// The built-in roster, under `roster/`.
pub fn default_files() -> Files {
    macro_rules! with_operators {
        ($($id:literal)*) => {
            crate::embed!("content", [
                "roster/operators.json", "roster/reviews.json", "roster/rules.json", "roster/themes.json",
                "roster/text/pt.ftl",
                $(concat!("roster/stories/", $id, ".md"), concat!("roster/portraits/", $id, ".png"),)*
            ])
        };
    }
    with_operators! {
        "cobra" "rook" "vega" "anvil" "harrow" "kestrel" "mako" "nomad" "onyx"
        "quill" "sable" "talon" "glass" "fuse" "masque" "tinker" "brine" "mule"
        "lariat" "vesper" "sunward" "lian" "oxheart" "cinder" "thorn" "wisp" "sovereign"
        "broodmother" "arch-templar" "marshal" "oracle" "foundry" "locust" "zenith"
    }
}

fn path(asset: &str) -> String {
    Files::beside(FILE, asset.trim())
}

/// From 1 to 256 operators, each with an id of their own.
#[derive(Clone, Debug)]
pub struct Roster {
    operators: Vec<Operator>,
    file: Document,
}

#[derive(Deserialize)]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    operators: Vec<Operator>,
}

impl Roster {
    /// V4's own 34.
    pub fn shipped() -> Roster {
        Roster::load(&default_files()).expect("the shipped roster is valid")
    }

    /// Reads `roster/operators.json`, and checks only what a game needs: ids, names and colours.
    pub fn load(files: &Files) -> Result<Roster, Findings> {
        let (roster, found) = Roster::read(files)?;
        found.or(roster)
    }

    /// Reads it with its stories and reviews, and reports every broken rule at once, each with its operator's name.
    /// Whether a portrait can be drawn or a theme played is for the host to tell, as `v4 check` does.
    pub fn check(files: &Files, rules: &Rules) -> Result<Roster, Findings> {
        let (roster, mut found) = Roster::read(files)?;
        roster.check_rules(files, rules, &mut found);
        found.or(roster)
    }

    fn read(files: &Files) -> Result<(Roster, Findings), ContentError> {
        let (file, mut found) = (files.document(FILE)?, Findings::default());
        let roster = Roster { operators: file.read::<File>()?.operators, file };
        if roster.operators.len() > MOST_OPERATORS {
            return Err(roster
                .file
                .error("operators", format!("there can be at most {MOST_OPERATORS}")));
        }
        roster.check_names(&mut found);
        Ok((roster, found))
    }

    /// What stands between a valid roster and a shipped game: each role that is uncast, each file
    /// that is pending, and each representation or skin that `resolves` does not know.
    pub fn check_shipping(&self, resolves: impl Fn(&str) -> bool) -> Result<(), Findings> {
        let mut found = Findings::default();
        self.each(&mut found, |entry| entry.check_readiness(&resolves));
        found.or(())
    }

    /// In the file's order.
    pub fn operators(&self) -> &[Operator] {
        &self.operators
    }

    /// The operator of that id in any letter case, or a message that suggests the nearest.
    pub fn find(&self, id: &str) -> Result<&Operator, UnknownName> {
        let found = self.operators.iter().find(|it| it.id.eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| {
            UnknownName::new("operator", id, self.operators.iter().map(Operator::id))
        })
    }
}

impl Operator {
    /// Reads it from the files that the roster came from.
    pub fn story(&self, files: &Files) -> Result<Story, ContentError> {
        files.document(&path(&self.story)).map(Story::of)
    }

    /// Reads it from `roster/reviews.json`.
    pub fn review(&self, files: &Files) -> Result<Option<Review>, ContentError> {
        Ok(credits::reviews(files)?.1.remove(&self.id.to_lowercase()))
    }
}
