use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Error;
use crate::paths::canonical;
use crate::process::run;

/// The commit at which the current branch parted from another, and the repository that has it.
pub(crate) struct MergeBase {
    pub top: PathBuf,
    commit: String,
}

impl MergeBase {
    pub(crate) fn find(folder: &Path, reference: &str) -> Result<MergeBase, Error> {
        let top = run(git(folder).args(["rev-parse", "--show-toplevel"]))?;
        let named = run(git(folder).args([
            "rev-parse",
            "--verify",
            "--end-of-options",
            &format!("{reference}^{{commit}}"),
        ]));
        let named = named
            .map_err(|_| Error::new(format!("`{reference}` is no commit of this repository")))?;
        let commit = run(git(folder).args(["merge-base", "HEAD", named.trim()]));
        let commit = commit.map_err(|_| {
            Error::new(format!(
                "HEAD and `{reference}` share no history here; is the clone shallow?"
            ))
        })?;
        Ok(MergeBase { top: canonical(Path::new(top.trim())), commit: commit.trim().into() })
    }

    /// The files that differ from the commit now, committed or not.
    pub(crate) fn changed_files(&self) -> Result<Vec<PathBuf>, Error> {
        let tracked = run(git(&self.top).args([
            "diff",
            "--name-only",
            "--no-renames",
            "-z",
            &self.commit,
            "--",
        ]))?;
        let new = run(git(&self.top).args(["ls-files", "--others", "--exclude-standard", "-z"]))?;
        Ok((tracked + &new).split_terminator('\0').map(|path| self.top.join(path)).collect())
    }

    /// Writes the commit's files under `scratch`, and returns where. The repository is not touched.
    pub(crate) fn export(&self, scratch: &Path) -> Result<PathBuf, Error> {
        let (index, tree) = (scratch.join("index"), scratch.join("tree"));
        run(git(&self.top).env("GIT_INDEX_FILE", &index).args(["read-tree", &self.commit]))?;
        let prefix = format!("--prefix={}/", tree.display());
        run(git(&self.top).env("GIT_INDEX_FILE", &index).env("GIT_LFS_SKIP_SMUDGE", "1").args([
            "checkout-index",
            "--all",
            &prefix,
        ]))?;
        Ok(tree)
    }
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder);
    command
}
