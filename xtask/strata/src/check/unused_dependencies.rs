//! Dependencies that a crate's sources never name.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::slice::from_ref;

use super::context::Check;
use super::indirect_uses::IndirectUses;
use crate::finding::Rule;
use crate::kind::Kind;
use crate::parallel;
use crate::rules::{Level, Scope};
use crate::syntax::{self, CrateNames};
use crate::workspace::{Crate, CrateId, Edge, Workspace};

impl Check<'_> {
    pub(super) fn unused_dependencies(&mut self) {
        let workspace = self.workspace;
        let mut kept = BTreeMap::<CrateId, BTreeSet<CrateId>>::new();
        for rule in self.rules.crates.iter().filter(|rule| !rule.used_indirectly.is_empty()) {
            let used = self.selector.select(&rule.used_indirectly, Scope::All);
            for id in self.selector.select(from_ref(&rule.subject), Scope::Members) {
                kept.entry(id).or_default().extend(&used);
            }
        }
        if self.rules.unused_dependencies == Level::Allow {
            return;
        }
        let jobs = Vec::from_iter(workspace.files_by_member().into_iter().enumerate());
        let unnamed = parallel::map(&jobs, |(id, files), ()| unnamed(workspace, *id, files));
        let mut indirect = IndirectUses::new(workspace);
        for ((id, files), mut edges) in jobs.into_iter().zip(unnamed) {
            edges.retain(|edge| !kept.get(&id).is_some_and(|kept| kept.contains(&edge.to)));
            for edge in indirect.without_any(id, &files, edges) {
                self.report_unused(id, edge);
            }
        }
    }

    fn report_unused(&mut self, id: CrateId, edge: &Edge) {
        let (from, to) = (self.workspace.name(id), self.workspace.name(edge.to));
        let user = if edge.kind == Kind::Build { "the build script of" } else { "nothing in" };
        let verb = if edge.kind == Kind::Build { "does not use" } else { "uses" };
        let help = format!(
            "remove it; if it is needed in a way that no source shows, such as to be linked, \
            add \"{to}\" to `used-indirectly` under `[crates.{from}]`"
        );
        let message = format!("{user} `{from}` {verb} `{to}`");
        let finding =
            self.edge_finding(Rule::UnusedDependency, (id, edge), &[edge.to], message, help);
        let is_sure = self.workspace.knows_outside_crates();
        if is_sure { &mut self.findings } else { &mut self.doubts }.push(finding);
    }
}

/// The dependencies of a member that none of its files names.
fn unnamed<'w>(workspace: &'w Workspace, id: CrateId, files: &[&Path]) -> Vec<&'w Edge> {
    let owner = &workspace.crates[id];
    let declared = owner.edges.iter().filter(|edge| edge.to != id && needs_a_mention(owner, edge));
    let (for_script, others): (Vec<_>, Vec<_>) =
        declared.partition(|edge| edge.kind == Kind::Build);
    let (script, targets): (Vec<_>, Vec<_>) =
        owner.targets.iter().partition(|target| target.edge_kind() == Kind::Build);
    let is_script = |file: &&Path| script.iter().any(|target| target.src_path == **file);
    let mut unnamed = Vec::new();
    for (edges, targets, files) in [(for_script, &script, &[][..]), (others, &targets, files)] {
        let mut wanted = CrateNames::new(edges.iter().map(|edge| workspace.name_in_code(edge)));
        files.iter().copied().filter(|file| !is_script(file)).for_each(|file| wanted.strike(file));
        // Targets and modules may lie outside the crate's folder.
        for target in targets {
            if !wanted.is_empty() {
                syntax::files_of(&[target.root()]).iter().for_each(|file| wanted.strike(file));
            }
        }
        if wanted.has_seen_generated_code() {
            script.iter().for_each(|target| wanted.strike_in_strings(&target.src_path));
        }
        unnamed.extend(edges.into_iter().filter(|edge| wanted.has(&workspace.name_in_code(edge))));
    }
    unnamed
}

/// A dependency whose features the crate passes on has an effect without being named in code. So
/// has one for no platform at all, which only holds a version.
fn needs_a_mention(owner: &Crate, edge: &Edge) -> bool {
    edge.key().is_some()
        && !owner.forwards_features(edge)
        && edge.platform().is_none_or(|platform| platform.to_string() != "cfg(any())")
}
