//! What `cargo metadata` reports.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use cargo_metadata::DependencyKind;
use cargo_metadata::semver::{Version, VersionReq};
use cargo_platform::Platform;
use serde::Deserialize;

use crate::kind::Kind;
use crate::syntax::Root;
use crate::{Error, process};

/// Only what is needed of cargo's answer, which for a large workspace is megabytes.
#[derive(Deserialize)]
pub(super) struct Metadata {
    pub packages: Vec<Package>,
    pub workspace_root: PathBuf,
}

#[derive(Deserialize)]
pub(super) struct Package {
    pub name: String,
    pub version: Version,
    pub source: Option<String>,
    pub manifest_path: PathBuf,
    pub dependencies: Vec<Dependency>,
    pub targets: Vec<Target>,
    pub features: BTreeMap<String, Vec<String>>,
}

#[derive(Clone, Deserialize)]
pub(super) struct Dependency {
    pub name: String,
    pub source: Option<String>,
    pub req: VersionReq,
    pub kind: Option<DependencyKind>,
    pub rename: Option<String>,
    pub optional: bool,
    pub uses_default_features: bool,
    pub features: Vec<String>,
    pub target: Option<Platform>,
    pub registry: Option<String>,
    pub path: Option<PathBuf>,
}

/// A library, an executable, a build script, a test, a benchmark or an example.
#[derive(Debug, Deserialize)]
pub(crate) struct Target {
    pub name: String,
    kind: Vec<String>,
    pub src_path: PathBuf,
    edition: String,
}

impl Target {
    pub(crate) fn is_library(&self) -> bool {
        self.edge_kind() == Kind::Normal && self.kind != ["bin"]
    }

    pub(crate) fn root(&self) -> Root<'_> {
        let library_name = self.is_library().then_some(&*self.name);
        Root { file: &self.src_path, library_name, is_2015: self.edition == "2015" }
    }

    pub(super) fn is_proc_macro(&self) -> bool {
        self.kind.iter().any(|kind| kind == "proc-macro")
    }

    /// The kind of edge that its source makes.
    pub(crate) fn edge_kind(&self) -> Kind {
        match self.kind.first().map(String::as_str) {
            Some("custom-build") => Kind::Build,
            Some("test" | "bench" | "example") => Kind::Dev,
            _ => Kind::Normal,
        }
    }
}

/// The cargo that started this program, or else the one on the path.
pub(super) fn cargo() -> Command {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // Otherwise rustup may download a toolchain, and cargo may write to the target folder.
    command.env("RUSTUP_AUTO_INSTALL", "0").env("CARGO_CACHE_RUSTC_INFO", "0");
    command.env("CARGO_TERM_COLOR", "never");
    command
}

/// The members of the workspace that has `manifest`. Cargo resolves nothing for this, so it works
/// with no lock file and in spite of a cycle.
pub(super) fn metadata(manifest: &Path) -> Result<Metadata, Error> {
    let mut command = cargo();
    command.args(["metadata", "--format-version=1", "--no-deps", "--offline", "--manifest-path"]);
    let json = process::run(command.arg(manifest))
        .map_err(|error| Error::in_file(manifest, format!("cargo cannot read it: {error}")))?;
    parse(&json).map_err(|error| Error::in_file(manifest, error))
}

/// Every package in the lock file. It fails unless cargo has downloaded them all.
pub(super) fn all_packages(root: &Path) -> Result<Vec<Package>, Error> {
    let words = ["metadata", "--format-version=1", "--all-features", "--frozen", "--quiet"];
    Ok(parse(&process::run(cargo().args(words).current_dir(root))?)?.packages)
}

fn parse(json: &str) -> Result<Metadata, Error> {
    serde_json::from_str(json)
        .map_err(|error| Error::new(format!("cargo's answer is not understood: {error}")))
}
