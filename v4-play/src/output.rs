//! The files that commands write.

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use crate::exit::CommandError;

/// Refuses a path that cannot be written, before any work is done for it.
pub(crate) fn check_writable(path: &Path) -> Result<(), CommandError> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    match folder {
        _ if path.is_dir() => Err(format!("{}: this is a folder", path.display()).into()),
        Some(folder) if !folder.is_dir() => {
            Err(format!("{}: no such folder", folder.display()).into())
        }
        _ => Ok(()),
    }
}

/// Refuses a command that names one file twice, since writing it would lose what else it is.
pub(crate) fn check_distinct<'a>(
    paths: impl IntoIterator<Item = &'a Path>,
) -> Result<(), CommandError> {
    let mut seen = Vec::new();
    for path in paths {
        let real = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        if seen.contains(&real) {
            return Err(format!(
                "{}: it is named twice; a file is read or written only once",
                path.display()
            )
            .into());
        }
        seen.push(real);
    }
    Ok(())
}

/// `best.v4r` as `best-2.v4r`.
pub(crate) fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    path.with_file_name(name).with_added_extension(path.extension().unwrap_or_default())
}

/// Replaces a file whole or not at all.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
    // A rename would replace a link or a device, not write to it.
    let written = if path.symlink_metadata().is_ok_and(|about| !about.is_file()) {
        fs::write(path, bytes)
    } else {
        let draft = path.with_added_extension(format!("{}.part", process::id()));
        fs::write(&draft, bytes)
            .and_then(|()| fs::rename(&draft, path))
            .inspect_err(|_| drop(fs::remove_file(&draft)))
    };
    written.map_err(|cause| unwritable(path, &cause))
}

/// Writes a file that, if it is new, only this user can read.
pub(crate) fn write_secret(path: &Path, bytes: &[u8]) -> Result<(), CommandError> {
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.write(true).create(true).truncate(true).open(path);
    file.and_then(|mut file| io::Write::write_all(&mut file, bytes))
        .map_err(|cause| unwritable(path, &cause))
}

pub(crate) fn unwritable(path: &Path, cause: &io::Error) -> CommandError {
    format!("{}: cannot be written: {cause}", path.display()).into()
}
