//! One walk over a workspace's folders.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::graph::Workspace;
use super::references::{self, Reference};
use crate::parallel;

/// A folder that holds one of these was made by a tool: a build directory or a vendored crate.
const GENERATED_FOLDER_MARKERS: [&str; 2] = ["CACHEDIR.TAG", ".cargo-checksum.json"];

#[derive(Default)]
pub(super) struct Tree {
    /// Every folder with a `Cargo.toml`.
    pub crate_folders: BTreeSet<PathBuf>,
    pub rust_files: Vec<PathBuf>,
    /// The Rust files that name other files.
    pub references: Vec<(PathBuf, Vec<Reference>)>,
    /// Links to folders and to Rust files.
    pub links: Vec<PathBuf>,
}

impl Tree {
    pub(super) fn walk(root: &Path) -> Tree {
        let (mut tree, mut pending, mut sources) =
            (Tree::default(), vec![root.to_owned()], Vec::new());
        while let Some(folder) = pending.pop() {
            let entries: Vec<_> = fs::read_dir(&folder)
                .into_iter()
                .flatten()
                .flatten()
                .map(|it| (it.file_name(), it.file_type()))
                .collect();
            let has = |wanted: &str| entries.iter().any(|(name, _)| name == wanted);
            if GENERATED_FOLDER_MARKERS.into_iter().any(has) {
                continue;
            }
            let is_crate = has("Cargo.toml");
            for (name, kind) in entries
                .iter()
                .filter_map(|(name, kind)| Some((name.to_string_lossy(), kind.as_ref().ok()?)))
            {
                let (path, is_rust) = (|| folder.join(&*name), name.ends_with(".rs"));
                if kind.is_dir()
                    && !name.starts_with('.')
                    && name != "node_modules"
                    && !(is_crate && name == "target")
                {
                    pending.push(path());
                } else if kind.is_symlink() && (is_rust || path().is_dir()) {
                    tree.links.push(path());
                } else if kind.is_file() && is_rust {
                    sources.push(path());
                }
            }
            tree.crate_folders.extend(is_crate.then_some(folder));
        }
        let found = parallel::map(&sources, |path, buffer| references::references(path, buffer));
        let found = sources.iter().zip(found).filter(|(_, references)| !references.is_empty());
        tree.references = found.map(|(path, references)| (path.clone(), references)).collect();
        tree.references.sort_by(|a, b| a.0.cmp(&b.0));
        tree.rust_files = sources;
        tree.links.sort();
        tree
    }

    /// The crate folders that are not members, without those inside another such.
    pub(super) fn strays(&self, workspace: &Workspace) -> Vec<PathBuf> {
        let members =
            workspace.members.clone().filter_map(|id| workspace.crates[id].folder.as_ref());
        let members: BTreeSet<_> = members.chain([&workspace.root]).collect();
        let mut strays: Vec<_> =
            self.crate_folders.iter().filter(|folder| !members.contains(folder)).cloned().collect();
        strays.dedup_by(|inner, outer| inner.starts_with(outer));
        strays
    }
}
