//! Asking cargo, and running it.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use cargo_metadata::{MetadataCommand, Package};
use cargo_strata::Error;

pub(crate) fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // `cargo run` sets these for this program. Build scripts watch them, so passing them on would
    // rebuild what a plain `cargo` has already built.
    for (name, _) in std::env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"]
            .iter()
            .any(|prefix| name.to_string_lossy().starts_with(prefix))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// The workspace's members in order of name, and its root.
pub(crate) fn members(manifest: Option<&Path>) -> Result<(Vec<Package>, PathBuf), Error> {
    let mut command = MetadataCommand::new();
    if let Some(manifest) = manifest {
        command.manifest_path(manifest);
    }
    let mut metadata = command.no_deps().exec().map_err(Error::new)?;
    metadata.packages.sort_by(|a, b| a.name.cmp(&b.name));
    Ok((metadata.packages, metadata.workspace_root.into()))
}

/// Runs `cargo <verb>` on one package alone, so that no other member's features reach its build.
/// Returns whether it succeeded, and its standard output. Its progress goes to standard error.
pub(crate) fn run_on_package(
    verb: &str,
    package: &Package,
    words: &[&str],
) -> Result<(bool, String), Error> {
    let mut cargo = command();
    cargo.args([
        verb,
        "--manifest-path",
        package.manifest_path.as_str(),
        "--package",
        &package.name,
        "--all-features",
    ]);
    let output = cargo
        .args(words)
        .stderr(Stdio::inherit())
        .output()
        .map_err(|error| Error::new(format!("cargo cannot be run: {error}")))?;
    Ok((output.status.success(), String::from_utf8_lossy(&output.stdout).into()))
}
