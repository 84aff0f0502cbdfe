//! The crates from registries and git: as their own manifests have them or, if those are not
//! downloaded, as `Cargo.lock` does, with the features of all members merged.

use std::collections::{BTreeMap, BTreeSet};

use cargo_metadata::DependencyKind;
use cargo_metadata::semver::{Version, VersionReq};
use serde::Deserialize;

use super::declared::edge_to;
use super::graph::{Crate, CrateId, Edge, Origin, Workspace};
use super::metadata::{Package, all_packages, cargo};
use crate::kind::Kind;
use crate::text::Text;
use crate::{Error, process};

#[derive(Deserialize)]
struct Lockfile {
    #[serde(default)]
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    version: Version,
    source: Option<String>,
    /// Each is `name`, `name version` or `name version (source)`, as far as needed to tell it apart.
    #[serde(default)]
    dependencies: Vec<String>,
}

impl Workspace {
    /// Has cargo write the lock file and download every crate. Nothing else here does either.
    pub(crate) fn fetch(&self) -> Result<(), Error> {
        let fetched = process::run(cargo().args(["fetch", "--quiet"]).current_dir(&self.root));
        fetched.map(drop).map_err(|error| Error::new(format!("`cargo fetch` failed: {error}")))
    }

    /// Adds the dependencies of outside crates, if the lock file is up to date. If cargo has
    /// downloaded them all, it reads their manifests too.
    pub(crate) fn read_lockfile(&mut self) -> Result<(), Error> {
        let path = self.root.join("Cargo.lock");
        if self.is_resolved {
            return Ok(());
        } else if !path.exists() {
            return Err(Error::new("there is no Cargo.lock"));
        }
        let packages = all_packages(&self.root);
        if packages.is_err() {
            self.confirm_lockfile()?;
        }
        let lockfile = toml::from_str::<Lockfile>(&Text::read(&path)?.content)
            .map_err(|error| Error::in_file(&path, error.message()))?;
        self.add_locked(&lockfile.package);
        self.is_resolved = true;
        match packages {
            Ok(packages) => self.describe(packages),
            Err(error) => self.download_error = Some(gist(&error)),
        }
        Ok(())
    }

    /// The same, where the manifests are needed.
    pub(crate) fn read_outside_manifests(&mut self) -> Result<(), Error> {
        self.read_lockfile()?;
        match &self.download_error {
            Some(cause) => {
                Err(Error::new(format!("cargo cannot read the outside crates offline: {cause}")))
            }
            None => Ok(()),
        }
    }

    /// With `--frozen` this only asks whether the file would change, and needs no sources.
    fn confirm_lockfile(&self) -> Result<(), Error> {
        let words = ["update", "--workspace", "--frozen", "--quiet"];
        process::run(cargo().args(words).current_dir(&self.root)).map(drop).map_err(|error| {
            if error.to_string().contains("--frozen was passed") {
                Error::new("Cargo.lock is out of date")
            } else {
                Error::new(format!("cargo cannot confirm Cargo.lock offline: {}", gist(&error)))
            }
        })
    }

    /// Gives outside crates their features, and their edges' kinds and platforms.
    fn describe(&mut self, packages: Vec<Package>) {
        let ids = self.crates.iter().enumerate();
        let ids: BTreeMap<_, _> =
            ids.filter_map(|(id, it)| Some(((it.name.clone(), it.locked.clone()?), id))).collect();
        for package in packages {
            let locked = package.source.map(|source| (package.version, source));
            let Some(&id) = locked.and_then(|locked| ids.get(&(package.name, locked))) else {
                continue;
            };
            let locked: Vec<_> = self.crates[id].edges.iter().map(|edge| edge.to).collect();
            let mut edges = Vec::new();
            for dependency in package.dependencies {
                if dependency.kind != Some(DependencyKind::Development) {
                    let chosen = self.choose(&locked, &dependency.name, &dependency.req);
                    edges.extend(
                        chosen.into_iter().map(|to| edge_to(to, dependency.clone(), vec![])),
                    );
                }
            }
            let own = &mut self.crates[id];
            (own.edges, own.features, own.targets) = (edges, package.features, package.targets);
            own.is_described = true;
        }
    }

    /// Which of a crate's locked dependencies its manifest means by a name and a requirement.
    fn choose(&self, locked: &[CrateId], name: &str, requirement: &VersionReq) -> Vec<CrateId> {
        let named = locked.iter().copied().filter(|id| self.name(*id) == name);
        let fits = |id: &CrateId| {
            self.crates[*id].locked.as_ref().is_none_or(|(version, _)| requirement.matches(version))
        };
        match named.partition::<Vec<_>, _>(fits) {
            (fitting, others) if fitting.is_empty() => others,
            (fitting, _) => fitting,
        }
    }

    fn add_locked(&mut self, packages: &[Locked]) {
        let on_disk = self.crates.iter().enumerate().rev().filter(|(_, it)| it.folder.is_some());
        let on_disk: BTreeMap<_, _> = on_disk.map(|(id, it)| (it.name.clone(), id)).collect();
        let mut by_name = BTreeMap::<&str, Vec<_>>::new();
        let mut ids = Vec::new();
        for package in packages {
            let known = on_disk.get(&package.name).filter(|_| package.source.is_none());
            let id = known.copied().unwrap_or_else(|| {
                let locked = package.source.clone().map(|source| (package.version.clone(), source));
                self.crates.push(Crate { name: package.name.clone(), locked, ..Crate::default() });
                self.crates.len() - 1
            });
            by_name.entry(&package.name).or_default().push((id, package));
            ids.push(id);
        }
        let mut rewired = BTreeSet::new();
        for (from, package) in ids.into_iter().zip(packages) {
            let locked = package.dependencies.iter().filter_map(|written| find(&by_name, written));
            let locked: Vec<_> = locked.collect();
            if self.crates[from].folder.is_none() {
                let edge = |to| Edge { to, kind: Kind::Normal, origin: Origin::Locked };
                self.crates[from].edges = locked.into_iter().map(edge).collect();
            } else if rewired.insert(from) {
                self.rewire(from, &locked);
            }
        }
    }

    /// Leads each edge that so far only names an outside crate to its locked version.
    fn rewire(&mut self, from: CrateId, locked: &[CrateId]) {
        for edge in std::mem::take(&mut self.crates[from].edges) {
            let ends = match (&self.crates[edge.to], &edge.origin) {
                (Crate { name, folder: None, .. }, Origin::Manifest { requirement, .. }) => {
                    self.choose(locked, name, requirement)
                }
                _ => vec![edge.to],
            };
            self.crates[from].edges.extend(ends.into_iter().map(|to| Edge { to, ..edge.clone() }));
        }
    }
}

fn find(by_name: &BTreeMap<&str, Vec<(CrateId, &Locked)>>, written: &str) -> Option<CrateId> {
    let mut words = written.split(' ');
    let (name, version) = (words.next()?, words.next().map(Version::parse).transpose().ok()?);
    let source = words.next().map(|source| source.trim_matches(['(', ')']));
    let fitting = by_name.get(name)?.iter().filter(|(_, package)| {
        version.as_ref().is_none_or(|version| *version == package.version)
            && source
                .is_none_or(|own| package.source.as_ref().is_some_and(|it| it.starts_with(own)))
    });
    // One on disk is written without a source even where another has its name and version.
    fitting.min_by_key(|(_, package)| package.source.is_some()).map(|(id, _)| *id)
}

/// The first line of cargo's error, which may follow warnings.
fn gist(error: &Error) -> String {
    let text = error.to_string();
    let line = text.lines().find_map(|line| line.strip_prefix("error: "));
    line.or(text.lines().next()).unwrap_or_default().into()
}
