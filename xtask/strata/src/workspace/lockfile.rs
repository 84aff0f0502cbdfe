//! The dependencies of outside crates. `Cargo.lock` has them for every platform and every feature
//! of the members, so nothing has to be downloaded.

use std::collections::BTreeMap;
use std::process::Command;

use serde::Deserialize;

use super::graph::{Crate, CrateId, Edge, Kind, Origin, Workspace};
use crate::text::Text;
use crate::{Error, process};

/// Whether cargo may go online to update the lock file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Network {
    Never,
    IfNeeded,
}

#[derive(Deserialize)]
struct Lockfile {
    #[serde(default)]
    package: Vec<Locked>,
}

#[derive(Deserialize)]
struct Locked {
    name: String,
    version: String,
    source: Option<String>,
    /// Each is `name`, `name version` or `name version (source)`, as far as needed to tell it apart.
    #[serde(default)]
    dependencies: Vec<String>,
}

/// Cargo brings the file up to date first, since a new feature of an old dependency can add crates.
/// If it cannot, the file is still used as far as it goes.
pub(super) fn add_edges(workspace: &mut Workspace, network: Network) -> Result<(), Error> {
    let update = |flags: &[&str]| {
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
        process::run(cargo.current_dir(&workspace.root).args(["update", "--workspace"]).args(flags))
    };
    let updated = update(&["--offline"])
        .or_else(|error| if network == Network::IfNeeded { update(&[]) } else { Err(error) });
    workspace.is_resolved = apply(workspace).is_some();
    let cause = match updated {
        Ok(_) if workspace.is_resolved => return Ok(()),
        Ok(_) => "it lacks some dependencies".into(),
        Err(cause) => format!("cargo cannot update it: {cause}"),
    };
    Err(Error::in_file(&workspace.root.join("Cargo.lock"), cause))
}

/// `None`, with nothing changed, if the file is missing or lacks an outside crate that a manifest names.
fn apply(workspace: &mut Workspace) -> Option<()> {
    let text = Text::read(&workspace.root.join("Cargo.lock")).ok()?;
    let packages = toml::from_str::<Lockfile>(&text.content).ok()?.package;
    let mut by_name = BTreeMap::<&str, Vec<usize>>::new();
    packages
        .iter()
        .enumerate()
        .for_each(|(at, package)| by_name.entry(&package.name).or_default().push(at));
    let find = |written: &String| {
        let mut words = written.split(' ');
        let (name, version, source) =
            (words.next()?, words.next(), words.next().map(|it| it.trim_matches(['(', ')'])));
        let fits = |it: &Locked| {
            version.is_none_or(|own| own == it.version)
                && source.is_none_or(|own| it.source.as_ref().is_some_and(|it| it.starts_with(own)))
        };
        // One on disk is written without a source even where another has its name and version.
        by_name
            .get(name)?
            .iter()
            .copied()
            .filter(|at| fits(&packages[*at]))
            .min_by_key(|at| packages[*at].source.is_some())
    };
    let on_disk: BTreeMap<&str, CrateId> = workspace
        .crates
        .iter()
        .enumerate()
        .rev()
        .filter(|(_, it)| it.folder.is_some())
        .map(|(id, it)| (&*it.name, id))
        .collect();
    let first = workspace.crates.len();
    let id_of = |at: usize| {
        on_disk
            .get(&*packages[at].name)
            .copied()
            .filter(|_| packages[at].source.is_none())
            .unwrap_or(first + at)
    };
    let mut rewired = Vec::new();
    for (from, local) in workspace.crates.iter().enumerate().filter(|(_, it)| it.folder.is_some()) {
        let own = by_name
            .get(&*local.name)
            .and_then(|all| all.iter().find(|at| packages[**at].source.is_none()));
        let locked: Vec<usize> =
            own.into_iter().flat_map(|at| &packages[*at].dependencies).filter_map(find).collect();
        let mut edges = Vec::new();
        for edge in &local.edges {
            let Crate { name, folder: None, .. } = &workspace.crates[edge.to] else {
                edges.push(edge.clone());
                continue;
            };
            let versions: Vec<_> =
                locked.iter().filter(|at| packages[**at].name == *name).collect();
            // A crate that is not a member has only the features that something turned on.
            if versions.is_empty() && workspace.members.contains(&from) {
                return None;
            }
            edges.extend(versions.into_iter().map(|at| Edge { to: id_of(*at), ..edge.clone() }));
        }
        rewired.push((from, edges));
    }
    let outside = |package: &Locked| {
        let known =
            package.dependencies.iter().filter(|_| package.source.is_some()).filter_map(find);
        let edges = known
            .map(|at| Edge { to: id_of(at), kind: Kind::Normal, origin: Origin::Locked })
            .collect();
        Crate { name: package.name.clone(), edges, ..Crate::default() }
    };
    let outside: Vec<_> = packages.iter().map(outside).collect();
    workspace.crates.extend(outside);
    rewired.into_iter().for_each(|(from, edges)| workspace.crates[from].edges = edges);
    Some(())
}
