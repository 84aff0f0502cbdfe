//! The result of checking a workspace.

use std::collections::BTreeSet;

use crate::baseline::Break;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::workspace::CrateId;

/// An edge between two crates, whichever way it is made.
pub(crate) type EdgeKey = (CrateId, CrateId, Kind);

#[derive(Default)]
pub(crate) struct Verdict {
    pub findings: Vec<Finding>,
    /// Findings that do not fail the lint.
    pub warnings: Vec<Finding>,
    /// Findings that the baseline lets stand.
    pub baselined: Vec<Finding>,
    /// All that a baseline written now would hold.
    pub breaks: BTreeSet<Break>,
    /// The edges that an exception lets stand.
    pub excepted: BTreeSet<EdgeKey>,
    /// What could not be checked.
    pub unchecked: Option<String>,
}

impl Verdict {
    /// A finding that may make the others wrong or incomplete, so that no file should be written from them.
    pub(crate) fn reason_to_distrust(&self) -> Option<&Finding> {
        self.findings.iter().find(|it| it.rule == Rule::Unchecked || it.rule.is_of_rules())
    }
}
