//! The crates of a workspace and the edges between them.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use cargo_metadata::semver::{Version, VersionReq};
use cargo_platform::Platform;
use rustc_hash::FxHashMap;

use super::metadata::Target;
use crate::kind::Kind;
use crate::paths::relative;
use crate::syntax::Root;
use crate::text::{Location, Text};

/// An index into [`Workspace::crates`].
pub(crate) type CrateId = usize;

#[derive(Debug, Default)]
pub(crate) struct Crate {
    pub name: String,
    /// For a crate that is on disk as source, and not from a registry or git.
    pub folder: Option<PathBuf>,
    pub edges: Vec<Edge>,
    /// Whether its manifest has been read. If not, it has no features or targets here, and its edges
    /// are those of the lock file.
    pub is_described: bool,
    /// What each feature turns on, implicit features included.
    pub features: BTreeMap<String, Vec<String>>,
    pub targets: Vec<Target>,
    pub loose_files: Vec<LooseFile>,
    /// The version and the source that the lock file gives an outside crate.
    pub(super) locked: Option<(Version, String)>,
}

impl Crate {
    /// Whether a feature of its own turns on one of the dependency at the end of `edge`.
    pub(crate) fn forwards_features(&self, edge: &Edge) -> bool {
        let mut forwarded = self.features.values().flatten().filter_map(|it| it.split_once('/'));
        forwarded.any(|(key, _)| edge.key() == Some(key.trim_end_matches('?')))
    }

    /// The first files of its library and its executables.
    pub(crate) fn roots(&self) -> Vec<Root<'_>> {
        self.targets.iter().filter(|it| it.edge_kind() == Kind::Normal).map(Target::root).collect()
    }

    pub(crate) fn is_proc_macro(&self) -> bool {
        self.targets.first().is_some_and(Target::is_proc_macro)
    }
}

/// A source file or folder that a crate compiles, and that lies in no member.
#[derive(Debug)]
pub(crate) struct LooseFile {
    pub path: PathBuf,
    pub kind: Kind,
    pub origin: Origin,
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
        requirement: VersionReq,
        target: Option<Platform>,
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

    pub(crate) fn platform(&self) -> Option<&Platform> {
        match &self.origin {
            Origin::Manifest { target, .. } => target.as_ref(),
            _ => None,
        }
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
    /// Whether the lock file has been read, and so the dependencies of outside crates are known.
    pub is_resolved: bool,
    /// Why the manifests of outside crates could not be read with it.
    pub(super) download_error: Option<String>,
    /// Whether cargo's first resolver builds it, which merges features across kinds and platforms.
    pub has_first_resolver: bool,
    /// Every Rust file in a member's folder or under the root.
    pub rust_files: Vec<PathBuf>,
    /// The manifests that have been read again to locate a finding.
    pub(super) manifests: Mutex<BTreeMap<CrateId, Text>>,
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

    /// What the code that has `edge` calls the crate at its end. For a crate whose manifest has not
    /// been read, this assumes that its library is named as the package is.
    pub(crate) fn name_in_code(&self, edge: &Edge) -> String {
        let to = &self.crates[edge.to];
        let library = to.targets.iter().find(|target| target.is_library());
        let renamed = edge.key().filter(|key| *key != to.name);
        renamed.or(library.map(|library| &*library.name)).unwrap_or(&to.name).replace('-', "_")
    }

    /// Whether [`Workspace::name_in_code`] is more than an assumption.
    pub(crate) fn knows_name_in_code(&self, edge: &Edge) -> bool {
        self.crates[edge.to].is_described || edge.key() != Some(self.name(edge.to))
    }

    /// Whether any crate on disk depends on one from a registry or from git.
    pub(crate) fn has_outside_crates(&self) -> bool {
        self.crates.iter().any(|it| it.folder.is_none())
    }

    /// Whether there is no outside crate whose manifest is still to be read.
    pub(crate) fn knows_outside_crates(&self) -> bool {
        !self.has_outside_crates()
            || self.crates.iter().any(|it| it.is_described && it.folder.is_none())
    }

    /// The Rust files of each member, without those of the members inside it.
    pub(crate) fn files_by_member(&self) -> Vec<Vec<&Path>> {
        let folders = self.members.clone().map(|id| (self.crates[id].folder.as_deref(), id));
        let owners: FxHashMap<_, _> = folders.collect();
        let mut files = vec![Vec::new(); self.members.len()];
        for file in &self.rust_files {
            if let Some(owner) = file.ancestors().find_map(|folder| owners.get(&Some(folder))) {
                files[*owner].push(file.as_path());
            }
        }
        files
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
