//! Edges that no dependency declares: one member compiling another's files, or files of no member.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

use super::graph::{CrateId, Edge, LooseFile, Origin, Workspace};
use super::metadata::Target;
use super::references::{self, Reference};
use super::tree::Tree;
use crate::kind::Kind;
use crate::paths::canonical;
use crate::text::Location;

pub(super) fn add_edges(workspace: &mut Workspace, targets: &[Vec<Target>], tree: &Tree) {
    // Until the lock file is read, the crates on disk are the only ones with an edge.
    let folders: Vec<PathBuf> =
        workspace.crates.iter().map(|it| it.folder.clone().unwrap_or_default()).collect();
    // Crates can lie outside the root, where the walk has not been.
    let outside: Vec<Tree> = folders
        .iter()
        .filter(|it| it.is_absolute() && !it.starts_with(&workspace.root))
        .map(|it| Tree::walk(it))
        .collect();
    let trees = || [tree].into_iter().chain(&outside);
    let mut owners: BTreeMap<&Path, Option<CrateId>> =
        trees().flat_map(|tree| &tree.crate_folders).map(|it| (&**it, None)).collect();
    owners.extend(
        folders
            .iter()
            .enumerate()
            .filter(|(_, folder)| folder.is_absolute())
            .map(|(id, folder)| (&**folder, Some(id))),
    );
    let mut found = SourceEdges {
        folders: &folders,
        first_other: workspace.members.end,
        targets,
        owners,
        followed: BTreeSet::new(),
        edges: Vec::new(),
        loose_files: Vec::new(),
    };
    for (from, targets) in targets.iter().enumerate() {
        // Nearly all lie plainly in their own crate, and need no look at the disk.
        let is_plain = |path: &Path| {
            found.owner(path) == Some(from)
                && !path.components().any(|part| part == Component::ParentDir)
        };
        for target in
            targets.iter().filter(|target| !is_plain(&target.src_path)).collect::<Vec<_>>()
        {
            let file = canonical(&target.src_path);
            found.reach(from, target.edge_kind(), &file, Origin::TargetPath(file.clone()));
        }
    }
    for (file, references) in trees().flat_map(|tree| &tree.references) {
        if let Some(from) = found.owner(file) {
            found.follow(from, found.kind_of(from, file), references);
        }
    }
    for link in
        trees().flat_map(|tree| &tree.links).filter(|link| !folders.contains(&canonical(link)))
    {
        if let Some(from) = found.owner(link) {
            let place = Location::start_of(link);
            found.reach(
                from,
                found.kind_of(from, link),
                &canonical(link),
                Origin::Source { place, how: "a symbolic link" },
            );
        }
    }
    for (from, edge) in found.edges {
        workspace.crates[from].edges.push(edge);
    }
    for (from, file) in found.loose_files {
        workspace.crates[from].loose_files.push(file);
    }
    workspace.rust_files = outside.into_iter().flat_map(|tree| tree.rust_files).collect();
}

struct SourceEdges<'a> {
    /// By crate; empty for one that is not on disk.
    folders: &'a [PathBuf],
    /// Crates from this one on are not members, and only lead on to those that are.
    first_other: CrateId,
    targets: &'a [Vec<Target>],
    /// Every crate folder, with its member if it has one.
    owners: BTreeMap<&'a Path, Option<CrateId>>,
    followed: BTreeSet<(CrateId, Kind, PathBuf)>,
    edges: Vec<(CrateId, Edge)>,
    loose_files: Vec<(CrateId, LooseFile)>,
}

impl SourceEdges<'_> {
    fn owner(&self, file: &Path) -> Option<CrateId> {
        *file.ancestors().find_map(|folder| self.owners.get(folder))?
    }

    /// That of the target whose root the file is, or else by cargo's usual folders.
    fn kind_of(&self, member: CrateId, file: &Path) -> Kind {
        let rooted = self.targets[member]
            .iter()
            .filter(|target| target.src_path == file)
            .map(Target::edge_kind)
            .min();
        let top = file
            .strip_prefix(&self.folders[member])
            .ok()
            .and_then(|inner| inner.iter().next()?.to_str());
        rooted.unwrap_or(if matches!(top, Some("tests" | "benches" | "examples")) {
            Kind::Dev
        } else {
            Kind::Normal
        })
    }

    fn follow(&mut self, from: CrateId, kind: Kind, references: &[Reference]) {
        for Reference { place, how, candidates, is_under_cfg_test } in references {
            if let Some(file) =
                candidates.iter().find_map(|path| self.folders[from].join(path).canonicalize().ok())
            {
                let kind =
                    if *is_under_cfg_test && kind == Kind::Normal { Kind::Dev } else { kind };
                self.reach(from, kind, &file, Origin::Source { place: place.clone(), how });
            }
        }
    }

    fn reach(&mut self, from: CrateId, kind: Kind, file: &Path, origin: Origin) {
        // A crate around others, as at a workspace's root, owns its `src` and not their README.
        let is_shared = |to: &CrateId| {
            self.folders[from].starts_with(&self.folders[*to])
                && !file.starts_with(self.folders[*to].join("src"))
        };
        let is_code =
            !matches!(origin, Origin::Source { how: "`include_str!`" | "`include_bytes!`", .. });
        let owner =
            self.owner(file).filter(|to| *to == from || (*to < self.first_other && !is_shared(to)));
        let kind = match &origin {
            Origin::Source { place, .. }
                if owner != Some(from)
                    && kind == Kind::Normal
                    && references::is_test_module(&place.file, &self.folders[from]) =>
            {
                Kind::Dev
            }
            _ => kind,
        };
        if owner.is_none() && is_code {
            let origin = origin.clone();
            self.loose_files.push((from, LooseFile { path: file.into(), kind, origin }));
        }
        match owner {
            Some(to) if to != from => self.edges.push((from, Edge { to, kind, origin })),
            // The walk has read its own Rust files, each for the kind of edge that its folder makes.
            Some(_)
                if file.extension().is_some_and(|it| it == "rs")
                    && kind >= self.kind_of(from, file) => {}
            // A file of no member can itself lead on into one.
            _ if is_code && file.is_file() && self.followed.insert((from, kind, file.into())) => {
                self.follow(from, kind, &references::references(file, &mut Vec::new()));
            }
            _ => {}
        }
    }
}
