//! Rules that describe a workspace as it is.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;

use crate::kind::Kind;
use crate::paths::relative;
use crate::wording::quoted;
use crate::workspace::{CrateId, Link, Workspace};

const HEADER: &str = "\
# The edges that this workspace's crates may have.
version = 1
";
const MAX_LINE_WIDTH: usize = 100;
const LINES_ON_A_SCREEN: usize = 50;

/// Whether to write each crate's `depends-on` list as well as the layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lists {
    Always,
    IfTheyFit,
}

/// The members that each depends on, by kind.
struct Dependencies(BTreeMap<(CrateId, Kind), BTreeSet<CrateId>>);

impl Dependencies {
    fn of(&self, from: CrateId, kind: Kind) -> BTreeSet<CrateId> {
        self.0.get(&(from, kind)).cloned().unwrap_or_default()
    }
}

pub(crate) fn rules(workspace: &Workspace, lists: Lists) -> String {
    let (links, mut all) = (workspace.links(), Dependencies(BTreeMap::new()));
    for link in links.iter().filter(|link| link.first.is_dependency() && link.from != link.to()) {
        all.0.entry((link.from, link.first.kind)).or_default().insert(link.to());
    }
    let heights = heights(workspace, &all);
    let (start, layers) = (format!("{HEADER}{}", ignored(workspace)), layers(workspace, &heights));
    let is_below = |from: CrateId, to: CrateId| heights[to] < heights[from];
    let is_listed = |from, to, kind| {
        (all.of(from, Kind::Normal).contains(&to) && is_below(from, to))
            || all.of(from, kind).contains(&to)
    };
    let exact = format!(
        "{start}\n# The lowest first. A crate may use only its own layer and those before it.\n{layers}{}{}",
        exact_lists(workspace, &all, &heights),
        exceptions(workspace, &links, is_listed)
    );
    if lists == Lists::Always || exact.lines().count() <= LINES_ON_A_SCREEN {
        return exact;
    }
    let upward = |from| all.of(from, Kind::Dev).into_iter().filter(move |to| !is_below(from, *to));
    let for_tests: BTreeSet<_> = workspace.members.clone().flat_map(upward).collect();
    let is_allowed =
        |from, to, kind| is_below(from, to) || (kind == Kind::Dev && for_tests.contains(&to));
    let mut text = format!(
        "{start}\n# The lowest first. A crate may use only the layers before its own.\n\
        independent-layers = true\n{layers}"
    );
    if !for_tests.is_empty() {
        text += "\n# Tests may also use these, whatever the layers say.\n[crates.\"*\"]\n";
        text += &list("dev-depends-on = ", workspace.names(for_tests.iter().copied()), "");
    }
    text + &exceptions(workspace, &links, is_allowed)
}

/// For each member, the length of the longest chain of normal and build edges below it.
fn heights(workspace: &Workspace, all: &Dependencies) -> Vec<usize> {
    let below = |from| all.of(from, Kind::Normal).into_iter().chain(all.of(from, Kind::Build));
    let edges = workspace.members.clone().flat_map(|from| below(from).map(move |to| (from, to)));
    let mut heights = vec![0; workspace.members.len()];
    // Dependencies come before their users.
    for ring in kosaraju_scc(&DiGraph::<(), (), usize>::from_edges(edges)) {
        let lower = ring.iter().flat_map(|node| below(node.index()));
        let height = lower.map(|to| heights[to] + 1).max().unwrap_or(0);
        ring.iter().for_each(|node| heights[node.index()] = height);
    }
    heights
}

/// `start`, an array that wraps at the margin, and `end`.
fn list(start: &str, items: impl IntoIterator<Item = String>, end: &str) -> String {
    let indent = " ".repeat(start.len() - start.trim_start().len() + 4);
    let (mut text, mut line) = (String::new(), format!("{start}["));
    for (at, item) in items.into_iter().map(|item| quoted(&item)).enumerate() {
        if at > 0 && line.len() + item.len() + end.len() + 3 > MAX_LINE_WIDTH {
            text += &(std::mem::replace(&mut line, indent.clone()) + ",\n");
        } else if at > 0 {
            line += ", ";
        }
        line += &item;
    }
    format!("{text}{line}]{end}\n")
}

fn ignored(workspace: &Workspace) -> String {
    if workspace.strays.is_empty() {
        return String::new();
    }
    let folders =
        workspace.strays.iter().map(|it| glob::Pattern::escape(&relative(it, &workspace.root)));
    format!("\n# Crate folders that are not members.\n{}", list("ignore = ", folders, ""))
}

fn layers(workspace: &Workspace, heights: &[usize]) -> String {
    let mut by_height = BTreeMap::<_, Vec<_>>::new();
    heights
        .iter()
        .enumerate()
        .for_each(|(id, height)| by_height.entry(height).or_default().push(id));
    let mut text = String::from("layers = [\n");
    for (layer, number) in by_height.into_values().zip(1..) {
        text +=
            &list(&format!("    {{ name = \"{number}\", crates = "), workspace.names(layer), " },");
    }
    text + "]\n"
}

fn exact_lists(workspace: &Workspace, all: &Dependencies, heights: &[usize]) -> String {
    let mut text =
        String::from("\n# Of those, only these. Delete a list to leave its crate to the layers.");
    for from in workspace.members.clone() {
        let (name, normal) = (workspace.name(from), all.of(from, Kind::Normal));
        let _ = writeln!(
            text,
            "\n[crates.{}]",
            if name.is_ascii() { name.into() } else { quoted(name) }
        );
        text += &list("depends-on = ", workspace.names(normal.iter().copied()), "");
        for kind in [Kind::Build, Kind::Dev] {
            let mut more = all.of(from, kind);
            more.retain(|to| !normal.contains(to) || heights[*to] >= heights[from]);
            let line = || {
                list(&format!("{kind}-depends-on = "), workspace.names(more.iter().copied()), "")
            };
            text.extend((!more.is_empty()).then(line));
        }
    }
    text
}

/// One for each use of another member's files that the rules do not allow. To allow it would allow
/// a dependency too, and it may run against the graph.
fn exceptions(
    workspace: &Workspace,
    links: &[Link<'_>],
    is_allowed: impl Fn(CrateId, CrateId, Kind) -> bool,
) -> String {
    let (mut seen, mut text) = (BTreeSet::new(), String::new());
    for link in links.iter().filter(|link| !link.first.is_dependency()) {
        let (from, to, kind) = (link.from, link.to(), link.first.kind);
        if !is_allowed(from, to, kind) && seen.insert((from, to, kind)) {
            let file = relative(&workspace.place_of(from, link.first).file, &workspace.root);
            let reason = quoted(&format!("{file} used its files before these rules were written"));
            let [from, to] = [from, to].map(|id| quoted(workspace.name(id)));
            let _ = write!(
                text,
                "\n[[exceptions]]\nfrom = {from}\nto = {to}\nkind = \"{kind}\"\nreason = {reason}\n"
            );
        }
    }
    text
}
