//! `architecture.toml` as it is written. Nothing here knows the workspace.

mod fields;
mod modules;
mod read;
mod select;

use std::ops::Range;

pub(crate) use self::fields::Reader;
pub(crate) use self::modules::{ModuleBan, ModuleRules};
pub(crate) use self::select::{MATCHING, Scope, Selector, normalize_name};
use crate::kind::Kind;
use crate::text::{Location, Text};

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
    /// Whether the crates of one layer may not use each other.
    pub has_independent_layers: bool,
    pub unused_allowances: Level,
    pub unused_dependencies: Level,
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

    /// Whether every member needs a list or a layer. Rules with neither, and something else to check, do not ask for one.
    pub(crate) fn must_cover_members(&self) -> bool {
        let has_others = !self.forbid.is_empty()
            || !self.independent.is_empty()
            || self.unused_dependencies != Level::Allow
            || self.crates.iter().any(CrateRule::reads_sources);
        !has_others
            || !self.layers.is_empty()
            || self.crates.iter().any(|it| it.depends_on.is_some())
    }
}

/// What becomes of a kind of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Allow,
    Warn,
    Deny,
}

#[derive(Debug)]
pub(crate) struct CrateRule {
    pub subject: Word,
    /// For edges of every kind. A rule without it does not cover its crates.
    pub depends_on: Option<Patterns>,
    pub build_depends_on: Patterns,
    pub dev_depends_on: Patterns,
    pub requires: Patterns,
    /// Those that its public items may not name.
    pub private_dependencies: Patterns,
    /// Those that it needs although its sources do not name them.
    pub used_indirectly: Patterns,
    pub modules: Option<ModuleRules>,
}

impl CrateRule {
    pub(crate) fn reads_sources(&self) -> bool {
        self.modules.is_some() || !self.private_dependencies.is_empty()
    }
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
    /// The features of each crate in `from` to turn on. `*` is all of them.
    pub features: Option<Vec<Word>>,
    pub has_default_features: Option<bool>,
    /// If there are any, a crate in `to` is banned only with one of these features on.
    pub to_features: Vec<Word>,
    /// Target triples. With none, all platforms count.
    pub platforms: Vec<Word>,
    pub reason: Option<Word>,
}

#[derive(Debug)]
pub(crate) struct Exception {
    /// What to delete to be rid of it.
    pub parts: Vec<Range<usize>>,
    pub from: Word,
    pub to: Word,
    pub kind: Kind,
    pub reason: Word,
}
