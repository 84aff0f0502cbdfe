//! The result of checking a workspace.

use std::collections::BTreeSet;

use crate::baseline::Break;
use crate::finding::Finding;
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
