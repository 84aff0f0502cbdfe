//! The dependencies that manifests declare.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use cargo_metadata::DependencyKind;
use cargo_metadata::semver::{Version, VersionReq};

use super::graph::{Crate, CrateId, Edge, Origin, Workspace};
use super::metadata::{Dependency, Metadata, Package, Target, metadata};
use super::patches::Patches;
use crate::Error;
use crate::kind::Kind;
use crate::paths::canonical;
use crate::text::{Text, string, table};

/// The workspace, and the targets of each crate.
pub(super) fn read(manifest: &Path) -> Result<(Workspace, Vec<Vec<Target>>), Error> {
    let Metadata { mut packages, workspace_root } = metadata(manifest)?;
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    let (root, members) = (canonical(&workspace_root), 0..packages.len());
    let mut reader = Reader { patches: Patches::read(&root)?, ..Reader::default() };
    for package in packages {
        reader.add(package);
    }
    // An outside crate may depend on one of these, which only the lock file can tell.
    let patched: Vec<_> = reader.patches.folders().map(Path::to_owned).collect();
    for folder in &patched {
        reader.on_disk(folder)?;
    }
    while let Some((from, dependencies)) = reader.pending.pop() {
        for dependency in dependencies {
            // The tests of a crate that is not a member are never built.
            if members.contains(&from) || dependency.kind != Some(DependencyKind::Development) {
                let edge = reader.edge(dependency)?;
                reader.crates[from].edges.push(edge);
            }
        }
    }
    let (crates, targets, is_patched) = (reader.crates, reader.targets, !patched.is_empty());
    let workspace = Workspace {
        has_first_resolver: has_first_resolver(&root)?,
        root,
        crates,
        members,
        strays: Vec::new(),
        is_patched,
        is_resolved: false,
        download_error: None,
        rust_files: Vec::new(),
        manifests: Default::default(),
    };
    Ok((workspace, targets))
}

/// `cargo metadata` does not say. With no `resolver` key, the root package's edition decides.
fn has_first_resolver(root: &Path) -> Result<bool, Error> {
    let text = Text::read(&root.join("Cargo.toml"))?;
    // Most say so plainly, and a large manifest takes milliseconds to parse.
    if text.content.lines().any(|line| matches!(line, "resolver = \"2\"" | "resolver = \"3\"")) {
        return Ok(false);
    }
    let top = text.toml()?;
    let (workspace, package) = (table(&top, "workspace"), table(&top, "package"));
    if let Some(resolver) = workspace.iter().chain(&package).find_map(|it| string(it, "resolver")) {
        return Ok(resolver == "1");
    }
    let edition = package.and_then(|package| match table(package, "edition") {
        Some(_) => string(table(workspace?, "package")?, "edition"),
        None => string(package, "edition"),
    });
    Ok(edition.is_none_or(|edition| edition < "2021"))
}

#[derive(Default)]
struct Reader {
    crates: Vec<Crate>,
    targets: Vec<Vec<Target>>,
    by_folder: BTreeMap<PathBuf, (CrateId, Version)>,
    outside: BTreeMap<String, CrateId>,
    /// Packages of other workspaces that cargo has described, and nothing has led to yet.
    described: BTreeMap<PathBuf, Package>,
    pending: Vec<(CrateId, Vec<Dependency>)>,
    patches: Patches,
}

fn folder_of(package: &Package) -> PathBuf {
    canonical(package.manifest_path.parent().unwrap_or(&package.manifest_path))
}

impl Reader {
    fn add(&mut self, package: Package) -> (CrateId, Version) {
        let (folder, found) = (folder_of(&package), (self.crates.len(), package.version));
        self.by_folder.insert(folder.clone(), found.clone());
        self.crates.push(Crate {
            name: package.name,
            folder: Some(folder),
            is_described: true,
            features: package.features,
            ..Crate::default()
        });
        self.targets.push(package.targets);
        self.pending.push((found.0, package.dependencies));
        found
    }

    fn on_disk(&mut self, folder: &Path) -> Result<(CrateId, Version), Error> {
        if let Some(found) =
            self.by_folder.get(folder).or_else(|| self.by_folder.get(&canonical(folder)))
        {
            return Ok(found.clone());
        }
        let (folder, manifest) = (canonical(folder), folder.join("Cargo.toml"));
        if !self.described.contains_key(&folder) {
            self.described.extend(
                metadata(&manifest)?
                    .packages
                    .into_iter()
                    .map(|package| (folder_of(&package), package)),
            );
        }
        let package = self
            .described
            .remove(&folder)
            .ok_or_else(|| Error::in_file(&manifest, "it has no [package]"))?;
        Ok(self.add(package))
    }

    fn edge(&mut self, dependency: Dependency) -> Result<Edge, Error> {
        let mut traits = Vec::new();
        let mut to = dependency
            .path
            .as_ref()
            .map(|folder| self.on_disk(folder))
            .transpose()?
            .map(|(id, _)| id);
        for folder in self.patches.candidates(&dependency) {
            let (id, version) = self.on_disk(&folder)?;
            if to.is_none()
                && (dependency.req == VersionReq::STAR || dependency.req.matches(&version))
            {
                to = Some(id);
                traits.push("redirected by `[patch]`".into());
            }
        }
        let to = to.unwrap_or_else(|| {
            *self.outside.entry(dependency.name.clone()).or_insert_with(|| {
                self.crates.push(Crate { name: dependency.name.clone(), ..Crate::default() });
                self.targets.push(Vec::new());
                self.crates.len() - 1
            })
        });
        Ok(edge_to(to, dependency, traits))
    }
}

/// The edge that `dependency` makes. `traits` are what else is special about it.
pub(super) fn edge_to(to: CrateId, dependency: Dependency, mut traits: Vec<String>) -> Edge {
    let Dependency { name, req, kind, rename, optional, target, mut features, .. } = dependency;
    features.extend(dependency.uses_default_features.then(|| "default".into()));
    traits.extend(rename.iter().map(|key| format!("renamed to `{key}`")));
    traits.extend(optional.then(|| "optional".into()));
    traits.extend(target.iter().map(|target| format!("only for `{target}`")));
    let kind = match kind {
        Some(DependencyKind::Build) => Kind::Build,
        Some(DependencyKind::Development) => Kind::Dev,
        _ => Kind::Normal,
    };
    let (key, requirement, is_optional) = (rename.unwrap_or(name), req, optional);
    Edge {
        to,
        kind,
        origin: Origin::Manifest { key, requirement, target, is_optional, features, traits },
    }
}
