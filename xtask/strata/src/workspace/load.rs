//! Reading a workspace from disk.

use std::path::Path;

use super::graph::Workspace;
use super::tree::Tree;
use super::{declared, sources};
use crate::Error;

impl Workspace {
    /// Reads the manifests and sources, with no network and no build.
    pub(crate) fn load(manifest: Option<&Path>) -> Result<Workspace, Error> {
        let start = match manifest {
            Some(path) if path.is_dir() => path.join("Cargo.toml"),
            Some(path) => path.into(),
            None => {
                let here = std::env::current_dir().map_err(Error::new)?;
                let found = here
                    .ancestors()
                    .map(|folder| folder.join("Cargo.toml"))
                    .find(|path| path.is_file());
                found
                    .ok_or_else(|| Error::in_file(&here, "there is no Cargo.toml here or above"))?
            }
        };
        let start = start.canonicalize().map_err(|error| Error::in_file(&start, error))?;
        let guess = start.parent().unwrap_or(&start);
        // Cargo takes about as long as the walk, and the folder given is nearly always the root.
        let (declared, tree) = std::thread::scope(|scope| {
            let walking = scope.spawn(|| Tree::walk(guess));
            (declared::read(&start), walking.join())
        });
        let (mut workspace, targets) = declared?;
        let tree = tree
            .ok()
            .filter(|_| guess == workspace.root)
            .unwrap_or_else(|| Tree::walk(&workspace.root));
        sources::add_edges(&mut workspace, &targets, &tree);
        workspace.strays = tree.strays(&workspace);
        workspace.rust_files.extend(tree.rust_files);
        for (owner, targets) in workspace.crates.iter_mut().zip(targets) {
            owner.targets = targets;
        }
        Ok(workspace)
    }
}
