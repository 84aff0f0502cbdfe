//! The reasons to have a dependency that no source file names.

use std::collections::BTreeMap;
use std::path::Path;

use cargo_metadata::semver::Op;

use crate::kind::Kind;
use crate::syntax::{self, Macros};
use crate::workspace::{Build, BuildPlan, CrateId, Edge, Features, Origin, Workspace};

pub(super) struct IndirectUses<'w> {
    workspace: &'w Workspace,
    /// Of the libraries that have been read so far.
    macros: BTreeMap<CrateId, Macros>,
}

impl<'w> IndirectUses<'w> {
    pub(super) fn new(workspace: &'w Workspace) -> Self {
        IndirectUses { workspace, macros: BTreeMap::new() }
    }

    /// Those of a member's `edges` for which there is no such reason. `files` are its sources.
    pub(super) fn without_any<'e>(
        &mut self,
        id: CrateId,
        files: &[&Path],
        mut edges: Vec<&'e Edge>,
    ) -> Vec<&'e Edge> {
        let called = if edges.is_empty() { Default::default() } else { Macros::of(files).called };
        edges.retain(|edge| {
            let (workspace, name) = (self.workspace, self.workspace.name_in_code(edge));
            let is_relevant = &|_, other: &Edge| !std::ptr::eq(other, *edge);
            let plan = BuildPlan {
                features: Features::All,
                kinds: &Kind::ALL,
                platform: None,
                is_relevant,
            };
            let others = Build::of(workspace, id, plan).dependencies();
            if others.contains(&edge.to) && changes_build(workspace, (id, edge), plan) {
                return false;
            }
            !others.into_iter().any(|other| {
                let owner = &workspace.crates[other];
                let is_direct = workspace.crates[id].edges.iter().any(|edge| edge.to == other);
                (is_direct || owner.is_proc_macro() || owner.folder.is_some())
                    && !self.macros_of(other).exported.is_disjoint(&called)
                    && self.writes(other, &name)
            })
        });
        edges
    }

    fn macros_of(&mut self, id: CrateId) -> &Macros {
        let libraries =
            self.workspace.crates[id].targets.iter().filter(|target| target.is_library());
        let roots = Vec::from_iter(libraries.map(|target| target.root()));
        self.macros.entry(id).or_insert_with(|| Macros::of(syntax::files_of(&roots)))
    }

    /// Whether the macros of a crate may write a path that begins with `name`. A procedural macro
    /// may leave the writing to a crate of its own, which then uses `quote` too.
    fn writes(&mut self, id: CrateId, name: &str) -> bool {
        let crates = &self.workspace.crates;
        if !crates[id].is_proc_macro() {
            return self.macros_of(id).written.contains(name);
        }
        let below = |id: CrateId| {
            crates[id].edges.iter().filter(|it| it.kind == Kind::Normal).map(|it| it.to)
        };
        let helpers = below(id).filter(|id| below(*id).any(|to| crates[to].name == "quote"));
        [id].into_iter().chain(helpers).any(|id| {
            let macros = self.macros_of(id);
            macros.written.contains(name) || macros.in_strings.contains(name)
        })
    }
}

/// Whether an edge to a crate that is built anyway holds its version, or turns on a feature of it.
/// `plan` leaves the edge out.
fn changes_build(workspace: &Workspace, (id, edge): (CrateId, &Edge), plan: BuildPlan<'_>) -> bool {
    let Origin::Manifest { requirement, features, .. } = &edge.origin else { return false };
    let bare = Build::of(workspace, id, BuildPlan { features: Features::Named(&[]), ..plan });
    let is_pinned = requirement
        .comparators
        .iter()
        .any(|it| matches!(it.op, Op::Exact | Op::Tilde | Op::Less | Op::LessEq));
    let is_off = |name: &String| {
        name != "default" && bare.routes_to(edge.to, &[name], |_, _| false).is_empty()
    };
    (is_pinned && workspace.crates[edge.to].folder.is_none()) || features.iter().any(is_off)
}
