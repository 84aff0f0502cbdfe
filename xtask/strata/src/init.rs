//! Rules that describe a workspace as it is.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use crate::paths::relative;
use crate::workspace::{CrateId, Kind, Workspace};

const HEADER: &str = "\
# The edges that this workspace's crates may have. `depends-on` allows edges of every kind, and
# `build-depends-on` and `dev-depends-on` allow more for build scripts and for tests.
version = 1
";
const MAX_LINE_WIDTH: usize = 100;

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn list(key: &str, items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| quoted(&item)).collect();
    match format!("{key} = [{}]\n", items.join(", ")) {
        line if line.len() <= MAX_LINE_WIDTH => line,
        _ => format!("{key} = [\n    {},\n]\n", items.join(",\n    ")),
    }
}

pub(crate) fn rules(workspace: &Workspace) -> String {
    let links = workspace.links();
    let mut lists = BTreeMap::<(CrateId, Kind), BTreeSet<CrateId>>::new();
    for link in links.iter().filter(|link| link.first.is_dependency() && link.from != link.to()) {
        lists.entry((link.from, link.first.kind)).or_default().insert(link.to());
    }
    let of = |from, kind| lists.get(&(from, kind)).cloned().unwrap_or_default();
    let mut text = String::from(HEADER);
    if !workspace.strays.is_empty() {
        let folders = workspace
            .strays
            .iter()
            .map(|folder| glob::Pattern::escape(&relative(folder, &workspace.root)));
        text += &format!("\n# Crate folders that are not members.\n{}", list("ignore", folders));
    }
    for from in workspace.members.clone() {
        let (name, normal) = (workspace.name(from), of(from, Kind::Normal));
        let _ = writeln!(
            text,
            "\n[crates.{}]",
            if name.is_ascii() { name.into() } else { quoted(name) }
        );
        text += &list("depends-on", workspace.names(normal.iter().copied()));
        for kind in [Kind::Build, Kind::Dev] {
            let more = workspace.names(of(from, kind).difference(&normal).copied());
            text.extend((!more.is_empty()).then(|| list(&format!("{kind}-depends-on"), more)));
        }
    }
    // Allowing these would allow a dependency too, and they may run against the graph.
    let is_allowed =
        |from, to, kind| [Kind::Normal, kind].iter().any(|kind| of(from, *kind).contains(&to));
    let mut borrowed = BTreeMap::new();
    for link in links.iter().filter(|link| {
        !link.first.is_dependency() && !is_allowed(link.from, link.to(), link.first.kind)
    }) {
        borrowed
            .entry((link.from, link.to(), link.first.kind))
            .or_insert_with(|| workspace.place_of(link.from, link.first));
    }
    for ((from, to, kind), place) in borrowed {
        let [from, to] = [from, to].map(|id| quoted(workspace.name(id)));
        let reason = quoted(&format!(
            "{} used its files before these rules were written",
            relative(&place.file, &workspace.root)
        ));
        let _ = write!(
            text,
            "\n[[exceptions]]\nfrom = {from}\nto = {to}\nkind = \"{kind}\"\nreason = {reason}\n"
        );
    }
    text
}
