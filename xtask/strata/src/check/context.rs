//! The state that all checks share.

use super::exception_table::ExceptionTable;
use crate::finding::{Finding, Rule};
use crate::paths::relative;
use crate::rules::{Rules, Selector};
use crate::workspace::{CrateId, Edge, Link, Origin, Workspace};

pub(super) struct Check<'a> {
    pub workspace: &'a Workspace,
    pub rules: &'a Rules,
    pub links: &'a [Link<'a>],
    pub selector: Selector<'a>,
    pub exceptions: ExceptionTable,
    pub findings: Vec<Finding>,
    /// What would be findings, unless the manifests of outside crates say otherwise.
    pub doubts: Vec<Finding>,
    /// Whether some ban looks further than the workspace has been read.
    pub lacks_lockfile: bool,
}

impl Check<'_> {
    /// A finding at the line that makes `edge`, the first step from `from` along `chain`.
    pub(super) fn edge_finding(
        &self,
        rule: Rule,
        (from, edge): (CrateId, &Edge),
        chain: &[CrateId],
        message: String,
        help: String,
    ) -> Finding {
        let workspace = self.workspace;
        let finding = Finding::new(rule, workspace.place_of(from, edge), message, help);
        let how = match &edge.origin {
            Origin::Manifest { traits, .. } => traits
                .iter()
                .fold(format!("a {} dependency", edge.kind), |all, more| all + ", " + more),
            Origin::TargetPath(file) => format!(
                "a {} edge: a target's path is {}",
                edge.kind,
                relative(file, &workspace.root)
            ),
            Origin::Source { how, .. } => {
                format!("a {} edge: {how} reaches into `{}`", edge.kind, workspace.name(edge.to))
            }
            Origin::Locked => format!("a {} dependency", edge.kind),
        };
        Finding { kind: Some(edge.kind), ..finding }
            .with_chain(workspace.names([from].into_iter().chain(chain.iter().copied())))
            .with_note(how)
    }
}
