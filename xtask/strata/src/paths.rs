//! Paths in the forms that are compared and shown.

use std::path::{Path, PathBuf};

/// The path with its links followed, so that one file has one name.
pub(crate) fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// `path` from `root`, with `/` between its parts.
pub(crate) fn relative(path: &Path, root: &Path) -> String {
    let Some((up, base)) = root.ancestors().enumerate().find(|(_, base)| path.starts_with(base))
    else {
        return path.display().to_string();
    };
    let down = path.strip_prefix(base).unwrap_or(path).iter().map(|part| part.to_string_lossy());
    std::iter::repeat_n("..".into(), up).chain(down).collect::<Vec<_>>().join("/")
}

/// The top of the git repository that `folder` is in, if it is in one.
pub(crate) fn repository(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join(".git").exists())
}
