//! Files and commands, with errors that name them.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::Command;

use cargo_strata::Error;

/// A command's standard output, or its standard error as the error.
pub(crate) fn output(command: &mut Command) -> Result<String, Error> {
    let output = command.output().map_err(|cause| Error::new(format!("{command:?}: {cause}")))?;
    match output.status.success() {
        true => Ok(String::from_utf8_lossy(&output.stdout).into()),
        false => {
            Err(Error::new(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr))))
        }
    }
}

pub(super) fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let written =
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|cause| Error::new(format!("{}: {cause}", path.display())))
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Error> {
    fs::read(path).map_err(|cause| Error::new(format!("{}: {cause}", path.display())))
}

/// As a TOML string.
pub(super) fn quoted(text: impl Display) -> String {
    serde_json::Value::from(text.to_string()).to_string()
}
