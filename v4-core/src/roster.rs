//! The operators whom a player can be.
//!
//! ```
//! use v4_core::roster::{Discipline, Roster};
//!
//! let roster = Roster::shipped();
//! let cobra = roster.find("cobra")?;
//! assert_eq!((cobra.name(), cobra.discipline()), ("Cobra", Discipline::SpecialForces));
//! # Ok::<(), String>(())
//! ```

use serde::Deserialize;

use crate::content::{Files, Findings, Version, unknown};

const FILE: &str = "roster/operators.json";

/// The built-in roster, under `roster/`.
pub fn default_files() -> Files {
    crate::embed!("content", ["roster/operators.json"])
}

/// The kind of war that an operator comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Discipline {
    /// The tactical shooter's.
    SpecialForces,
    /// Real-time tactics.
    Specialist,
    /// The action RPG's.
    Champion,
    /// Real-time strategy.
    Commander,
}

/// Red, green and blue. In a file: `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = String;
    fn try_from(text: String) -> Result<Rgb, String> {
        let digits = text.trim().trim_start_matches('#');
        match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
            Ok([_, r, g, b]) if digits.len() == 6 => Ok(Rgb([r, g, b])),
            _ => Err(format!("`{text}` is not a colour such as #ff8800")),
        }
    }
}

/// The colours by which an operator is known in every cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is the colour of what it names")]
pub struct Palette {
    pub cloth: Rgb,
    pub hair: Rgb,
    pub skin: Rgb,
}

/// One of the roster.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Operator {
    id: String,
    name: String,
    discipline: Discipline,
    figure: u8,
    palette: Palette,
}

impl Operator {
    /// What saves and recordings know them by.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What a player knows them by.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where they come from.
    pub fn discipline(&self) -> Discipline {
        self.discipline
    }

    /// Which of a game's bodies is painted in their palette, counting from 1.
    pub fn figure(&self) -> u8 {
        self.figure
    }

    /// Their colours.
    pub fn palette(&self) -> Palette {
        self.palette
    }
}

/// At least one operator, each with an id of their own.
#[derive(Clone, Debug)]
pub struct Roster(Vec<Operator>);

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

    /// Reads the file that [`default_files`] has, and reports every fault at once.
    pub fn load(files: &Files) -> Result<Roster, Findings> {
        let (document, mut found) = (files.document(FILE)?, Findings::default());
        let operators = document.read::<File>()?.operators;
        if operators.is_empty() {
            found.push(document.error("operators", "there must be at least one"));
        }
        let mut ids = std::collections::BTreeSet::new();
        for (at, Operator { id, name, figure, .. }) in operators.iter().enumerate() {
            let faults = [
                ("id", id.trim().is_empty(), "it is empty".into()),
                ("id", !ids.insert(id.to_lowercase()), format!("`{id}` is taken")),
                ("name", name.trim().is_empty(), "it is empty".into()),
                ("figure", *figure == 0, "figures count from 1".to_owned()),
            ];
            for (key, _, cause) in faults.into_iter().filter(|it| it.1) {
                found.push(document.error(&format!("operators[{at}].{key}"), cause));
            }
        }
        found.or(Roster(operators))
    }

    /// In the file's order.
    pub fn operators(&self) -> &[Operator] {
        &self.0
    }

    /// The operator of that id in any letter case, or a message that suggests the nearest.
    pub fn find(&self, id: &str) -> Result<&Operator, String> {
        let found = self.0.iter().find(|operator| operator.id.eq_ignore_ascii_case(id));
        found.ok_or_else(|| unknown("operator", id, self.0.iter().map(Operator::id)))
    }
}
