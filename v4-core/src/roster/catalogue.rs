//! All the operators, and reading them.

use serde::Deserialize;

use super::files::FILE;
use super::{Operator, Rules, default_files};
use crate::content::{ContentError, Document, Files, Findings, UnknownName, Version};

/// Each is compared with all the others.
const MAX_OPERATORS: usize = 256;

/// The playable characters: from 1 to 256 operators, each with a unique id.
#[derive(Clone, Debug)]
pub struct Roster {
    pub(super) operators: Vec<Operator>,
    pub(super) file: Document,
}

/// The roster.
#[derive(Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct File {
    #[expect(dead_code, reason = "reading it is the check")]
    version: Version<1>,
    /// Every operator.
    operators: Vec<Operator>,
}

impl Roster {
    /// V4's own roster of 34 operators.
    pub fn shipped() -> Roster {
        Roster::load(&default_files()).expect("the shipped roster is valid")
    }

    /// Reads `roster/operators.json`, and checks only what a game needs: ids, names and colours.
    pub fn load(files: &Files) -> Result<Roster, Findings> {
        let (roster, found) = Roster::read(files)?;
        found.or(roster)
    }

    /// Reads the roster with its stories and reviews, and reports every broken rule at once, each
    /// with its operator's name. Whether a portrait can be drawn or a theme played is for the host
    /// to tell, as `v4 check` does.
    pub fn check(files: &Files, rules: &Rules) -> Result<Roster, Findings> {
        let (roster, mut found) = Roster::read(files)?;
        roster.check_rules(files, rules, &mut found);
        found.or(roster)
    }

    fn read(files: &Files) -> Result<(Roster, Findings), ContentError> {
        let (file, mut found) = (files.document(FILE)?, Findings::default());
        let roster = Roster { operators: file.read::<File>()?.operators, file };
        if roster.operators.len() > MAX_OPERATORS {
            return Err(roster
                .file
                .error("operators", format!("there can be at most {MAX_OPERATORS}")));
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

    /// Every operator, in the file's order.
    pub fn operators(&self) -> &[Operator] {
        &self.operators
    }

    /// Looks up an operator by id, in any letter case. The error suggests the nearest id.
    pub fn find(&self, id: &str) -> Result<&Operator, UnknownName> {
        let found = self.operators.iter().find(|it| it.id.eq_ignore_ascii_case(id.trim()));
        found.ok_or_else(|| {
            UnknownName::new("operator", id, self.operators.iter().map(Operator::id))
        })
    }
}

#[cfg(feature = "schema")]
crate::has_format!(Roster, File, "operators");
