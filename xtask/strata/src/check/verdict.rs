//! The result of checking a workspace.

use std::collections::BTreeSet;

use crate::finding::Finding;
use crate::workspace::{CrateId, Kind};

/// An edge between two crates, whichever way it is made.
pub(crate) type EdgeKey = (CrateId, CrateId, Kind);

#[derive(Default)]
pub(crate) struct Verdict {
    pub findings: Vec<Finding>,
    /// The edges that an exception lets stand.
    pub excepted: BTreeSet<EdgeKey>,
    /// What could not be checked.
    pub unchecked: Option<&'static str>,
}
