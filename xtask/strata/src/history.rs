//! A workspace now, beside what it was where its branch began.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use crate::Error;
use crate::git::MergeBase;
use crate::kind::Kind;
use crate::workspace::{CrateId, Workspace};

/// A change to one of these, at the root, can change how every member builds.
const WORKSPACE_FILES: [&str; 5] =
    ["Cargo.toml", "Cargo.lock", ".cargo", "rust-toolchain", "rust-toolchain.toml"];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct NamedEdge {
    pub from: String,
    pub to: String,
    pub kind: Kind,
    /// Whether `to` is not a member.
    pub outside: bool,
}

#[derive(Debug, Serialize)]
pub(crate) struct Changes {
    pub added: Vec<NamedEdge>,
    pub removed: Vec<NamedEdge>,
}

/// The edges of members: to members by any way, and to outside crates directly.
fn edges(workspace: &Workspace) -> BTreeSet<NamedEdge> {
    let links = workspace.links().into_iter().map(|link| (link.from, link.to(), link.first.kind));
    let direct = workspace
        .members
        .clone()
        .flat_map(|from| workspace.crates[from].edges.iter().map(move |it| (from, it.to, it.kind)));
    let named = |(from, to, kind)| NamedEdge {
        from: workspace.name(from).into(),
        to: workspace.name(to).into(),
        kind,
        outside: !workspace.members.contains(&to),
    };
    links.chain(direct).map(named).collect()
}

pub(crate) fn changes(workspace: &Workspace, reference: &str) -> Result<Changes, Error> {
    let (base, scratch) =
        (MergeBase::find(&workspace.root, reference)?, tempfile::tempdir().map_err(Error::new)?);
    let inner = workspace.root.strip_prefix(&base.top).map_err(Error::new)?;
    let manifest = base.export(scratch.path())?.join(inner).join("Cargo.toml");
    let then = manifest.exists().then(|| Workspace::load(Some(&manifest))).transpose();
    let then = then.map_err(|error| {
        Error::new(format!("the workspace at `{reference}` cannot be read: {error}"))
    })?;
    let (then, now) = (then.as_ref().map(edges).unwrap_or_default(), edges(workspace));
    Ok(Changes {
        added: now.difference(&then).cloned().collect(),
        removed: then.difference(&now).cloned().collect(),
    })
}

/// Returns the names of the workspace members to test again after the changes, committed or not,
/// since the current branch parted from the git commit `reference`.
///
/// These are the members with a changed file, and all that depend on them. `manifest` is the
/// workspace's `Cargo.toml`; `None` means the one in or above the current folder.
///
/// # Errors
///
/// Fails if the workspace cannot be read, or `reference` shares no history with `HEAD`.
pub fn affected_since(manifest: Option<&Path>, reference: &str) -> Result<BTreeSet<String>, Error> {
    let workspace = Workspace::load(manifest)?;
    let files = MergeBase::find(&workspace.root, reference)?.changed_files()?;
    if files.iter().any(|file| {
        WORKSPACE_FILES.iter().any(|shared| file.starts_with(workspace.root.join(shared)))
    }) {
        return Ok(workspace.names(workspace.members.clone()).into_iter().collect());
    }
    let owner = |file: &Path| {
        file.ancestors().find_map(|folder| {
            workspace.crates.iter().position(|it| it.folder.as_deref() == Some(folder))
        })
    };
    let mut rebuilt: BTreeSet<CrateId> = files.iter().filter_map(|file| owner(file)).collect();
    let users = |of: &BTreeSet<CrateId>, counts: fn(Kind) -> bool| -> Vec<CrateId> {
        let uses = |id: &CrateId| {
            workspace.crates[*id]
                .edges
                .iter()
                .any(|edge| counts(edge.kind) && of.contains(&edge.to))
        };
        (0..workspace.crates.len()).filter(|id| !of.contains(id)).filter(uses).collect()
    };
    while let more @ [_, ..] = &users(&rebuilt, |kind| kind != Kind::Dev)[..] {
        rebuilt.extend(more);
    }
    // A dev-dependency reaches a crate's own tests, and goes no further.
    let retested = users(&rebuilt, |kind| kind == Kind::Dev);
    Ok(workspace
        .names(rebuilt.into_iter().chain(retested).filter(|id| workspace.members.contains(id)))
        .into_iter()
        .collect())
}
