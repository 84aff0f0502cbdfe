//! The crates of a workspace and the edges between them.

use std::cell::RefCell;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

use crate::paths::relative;
use crate::text::{Location, Text};

/// An index into [`Workspace::crates`].
pub(crate) type CrateId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    Normal,
    Build,
    Dev,
}

impl Kind {
    pub(crate) const ALL: [Kind; 3] = [Kind::Normal, Kind::Build, Kind::Dev];
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["normal", "build", "dev"][*self as usize])
    }
}

#[derive(Debug, Default)]
pub(crate) struct Crate {
    pub name: String,
    /// For a crate that is on disk as source, and not from a registry or git.
    pub folder: Option<PathBuf>,
    pub edges: Vec<Edge>,
    /// What each feature turns on, implicit features included. Empty if the crate is not on disk.
    pub features: BTreeMap<String, Vec<String>>,
    pub is_proc_macro: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Edge {
    pub to: CrateId,
    pub kind: Kind,
    pub origin: Origin,
}

/// How one crate gets at another.
#[derive(Clone, Debug)]
pub(crate) enum Origin {
    /// A dependency under `key`.
    Manifest {
        key: String,
        target: Option<String>,
        is_optional: bool,
        /// The features that it asks for, with `default` unless that is turned off.
        features: Vec<String>,
        /// The words that say what is special about it.
        traits: Vec<String>,
    },
    /// A `path` of one of its targets, to this file.
    TargetPath(PathBuf),
    /// `#[path]`, `include!` or a link.
    Source { place: Location, how: &'static str },
    /// As `Cargo.lock` has it.
    Locked,
}

impl Edge {
    /// The name under which a manifest lists it.
    pub(crate) fn key(&self) -> Option<&str> {
        match &self.origin {
            Origin::Manifest { key, .. } => Some(key),
            _ => None,
        }
    }

    pub(crate) fn is_optional(&self) -> bool {
        matches!(self.origin, Origin::Manifest { is_optional: true, .. })
    }

    /// Whether cargo knows of it.
    pub(crate) fn is_dependency(&self) -> bool {
        matches!(self.origin, Origin::Manifest { .. } | Origin::Locked)
    }
}

/// One member's way to another: an edge, and any crates in between that are not members.
#[derive(Clone, Debug)]
pub(crate) struct Link<'w> {
    pub from: CrateId,
    pub first: &'w Edge,
    /// After `from`, and ending in the member that it leads to.
    pub chain: Vec<CrateId>,
}

impl Link<'_> {
    pub(crate) fn to(&self) -> CrateId {
        self.chain[self.chain.len() - 1]
    }
}

#[derive(Debug)]
pub(crate) struct Workspace {
    pub root: PathBuf,
    /// The members come first, in order of name.
    pub crates: Vec<Crate>,
    pub members: std::ops::Range<CrateId>,
    /// Folders under the root that hold a `Cargo.toml` and are not members.
    pub strays: Vec<PathBuf>,
    /// Whether a `[patch]` lets an outside crate lead back to one on disk.
    pub is_patched: bool,
    /// Whether the dependencies of outside crates are known.
    pub is_resolved: bool,
    /// The manifests that have been read again to locate a finding.
    pub(super) manifests: RefCell<BTreeMap<CrateId, Text>>,
}

impl Workspace {
    pub(crate) fn name(&self, id: CrateId) -> &str {
        &self.crates[id].name
    }

    pub(crate) fn names(&self, ids: impl IntoIterator<Item = CrateId>) -> Vec<String> {
        ids.into_iter().map(|id| self.name(id).into()).collect()
    }

    /// A crate's folder from the root; `.` for the root itself.
    pub(crate) fn folder(&self, id: CrateId) -> Option<String> {
        let folder = relative(self.crates[id].folder.as_ref()?, &self.root);
        Some(if folder.is_empty() { ".".into() } else { folder })
    }

    /// Every way from one member to another.
    pub(crate) fn links(&self) -> Vec<Link<'_>> {
        let mut chains_by_crate = BTreeMap::new();
        let mut links = Vec::new();
        for from in self.members.clone() {
            for first in &self.crates[from].edges {
                if self.members.contains(&first.to) {
                    links.push(Link { from, first, chain: vec![first.to] });
                } else {
                    let chains = chains_by_crate
                        .entry(first.to)
                        .or_insert_with(|| self.chains_to_members(first.to));
                    links.extend(chains.iter().map(|chain| Link {
                        from,
                        first,
                        chain: chain.clone(),
                    }));
                }
            }
        }
        links.retain(|link| link.from != link.to() || link.first.kind != Kind::Dev);
        links
    }

    /// The shortest chain from a crate that is not a member to each member that it leads to.
    fn chains_to_members(&self, start: CrateId) -> Vec<Vec<CrateId>> {
        let (mut came_from, mut queue, mut chains) =
            (BTreeMap::from([(start, None)]), VecDeque::from([start]), Vec::new());
        while let Some(id) = queue.pop_front() {
            if self.members.contains(&id) {
                let mut chain: Vec<_> =
                    std::iter::successors(Some(id), |id| came_from[id]).collect();
                chain.reverse();
                chains.push(chain);
                continue;
            }
            for edge in self.crates[id].edges.iter().filter(|edge| edge.kind != Kind::Dev) {
                if let Entry::Vacant(entry) = came_from.entry(edge.to) {
                    entry.insert(Some(id));
                    queue.push_back(edge.to);
                }
            }
        }
        chains
    }
}
