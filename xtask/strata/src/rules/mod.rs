//! `architecture.toml` as it is written. Nothing here knows the workspace.

mod fields;
mod read;
mod select;

use std::ops::Range;

pub(crate) use self::select::{Scope, Selector};
use crate::text::{Location, Text};
use crate::workspace::{Kind, Workspace};

/// A string of the file, and where it stands.
#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    pub text: String,
    pub span: Range<usize>,
}

/// Names, globs, folders and `@groups`, of which those that begin with `!` take crates away.
pub(crate) type Patterns = Vec<Word>;

#[derive(Debug)]
pub(crate) struct Rules {
    pub file: Text,
    /// Crate folders that are not members, on purpose.
    pub ignore: Patterns,
    pub diagrams: Vec<Word>,
    pub groups: Vec<(Word, Patterns)>,
    /// The lowest first. Each is also a group.
    pub layers: Vec<(Word, Patterns)>,
    pub crates: Vec<CrateRule>,
    pub independent: Vec<Independent>,
    pub forbid: Vec<Forbid>,
    pub exceptions: Vec<Exception>,
}

impl Rules {
    pub(crate) fn place(&self, span: &Range<usize>) -> Location {
        self.file.place(span.clone())
    }

    /// The file's name, for messages.
    pub(crate) fn name(&self) -> String {
        self.file.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// `architecture.toml:12`.
    pub(crate) fn file_and_line(&self, span: &Range<usize>) -> String {
        format!("{}:{}", self.name(), self.place(span).line)
    }

    /// The note that points to a ban, with its reason.
    pub(crate) fn forbids(&self, span: &Range<usize>, reason: Option<&Word>) -> String {
        let reason = reason.map(|reason| format!(": {}", reason.text)).unwrap_or_default();
        format!("{} forbids it{reason}", self.file_and_line(span))
    }

    /// Whether some rule looks past the direct dependencies of members.
    pub(crate) fn needs_lockfile(&self) -> bool {
        self.forbid.iter().any(|rule| rule.reach == Reach::Any)
    }

    /// Whether some rule looks further than `workspace` has been read.
    pub(crate) fn lacks_lockfile(&self, workspace: &Workspace) -> bool {
        self.needs_lockfile() && !workspace.is_resolved
    }
}

#[derive(Debug)]
pub(crate) struct CrateRule {
    pub subject: Word,
    /// For edges of every kind. A rule without it does not cover its crates.
    pub depends_on: Option<Patterns>,
    pub build_depends_on: Patterns,
    pub dev_depends_on: Patterns,
    pub requires: Patterns,
}

#[derive(Debug)]
pub(crate) struct Independent {
    pub span: Range<usize>,
    pub crates: Patterns,
    pub kinds: Vec<Kind>,
    pub reason: Option<Word>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    Direct,
    Any,
}

#[derive(Debug)]
pub(crate) struct Forbid {
    pub span: Range<usize>,
    pub from: Patterns,
    pub to: Patterns,
    pub reach: Reach,
    pub kinds: Vec<Kind>,
    /// It bans a crate that nothing uses yet, so `to` need not match one.
    pub may_be_absent: bool,
    /// The feature of each crate in `from` through which it may reach `to`.
    pub unless_feature: Option<Word>,
    pub reason: Option<Word>,
}

#[derive(Debug)]
pub(crate) struct Exception {
    pub from: Word,
    pub to: Word,
    pub kind: Kind,
    pub reason: Word,
}
