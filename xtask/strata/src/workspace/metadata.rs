//! What `cargo metadata --no-deps` reports. That does not run the resolver, so it works with no
//! network and in spite of a cycle.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cargo_metadata::semver::{Version, VersionReq};
use cargo_metadata::{DependencyKind, MetadataCommand};
use serde::Deserialize;

use super::graph::Kind;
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
    pub target: Option<String>,
    pub registry: Option<String>,
    pub path: Option<PathBuf>,
}

#[derive(Deserialize)]
pub(super) struct Target {
    kind: Vec<String>,
    pub src_path: PathBuf,
}

impl Target {
    pub(super) fn is_proc_macro(&self) -> bool {
        self.kind.iter().any(|kind| kind == "proc-macro")
    }

    /// The kind of edge that its source makes.
    pub(super) fn edge_kind(&self) -> Kind {
        match self.kind.first().map(String::as_str) {
            Some("custom-build") => Kind::Build,
            Some("test" | "bench" | "example") => Kind::Dev,
            _ => Kind::Normal,
        }
    }
}

pub(super) fn metadata(manifest: &Path) -> Result<Metadata, Error> {
    let mut command = MetadataCommand::new()
        .no_deps()
        .manifest_path(manifest)
        .other_options(["--offline".into()])
        .cargo_command();
    let json = process::run(&mut command)
        .map_err(|error| Error::in_file(manifest, format!("cargo cannot read it: {error}")))?;
    serde_json::from_str(&json).map_err(|error| {
        Error::in_file(manifest, format!("cargo's answer is not understood: {error}"))
    })
}
