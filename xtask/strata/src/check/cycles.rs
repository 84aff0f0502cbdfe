use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{EdgeFiltered, EdgeRef};

use super::context::Check;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::workspace::{CrateId, Link, Workspace};

/// One shortest cycle for each strongly connected component, starting and ending on the same crate.
pub(super) fn shortest_cycles(
    edges: impl Iterator<Item = (CrateId, CrateId)>,
) -> Vec<Vec<CrateId>> {
    let graph = DiGraph::<(), (), usize>::from_edges(edges);
    let cycle = |component: Vec<NodeIndex<usize>>| {
        let component: BTreeSet<_> = component.into_iter().collect();
        let (first, inside) = (
            *component.first()?,
            EdgeFiltered::from_fn(&graph, |edge| component.contains(&edge.target())),
        );
        let nexts = graph.neighbors(first).filter(|next| component.contains(next));
        let (_, back) = nexts
            .filter_map(|next| astar(&inside, next, |node| node == first, |_| 1, |_| 0))
            .min()?;
        Some([first].into_iter().chain(back).map(NodeIndex::index).collect())
    };
    kosaraju_scc(&graph).into_iter().filter_map(cycle).collect()
}

/// The cycles that cargo refuses, link by link. A dev-dependency is never part of one.
fn of_links<'l, 'w>(links: &'l [Link<'w>]) -> Vec<Vec<&'l Link<'w>>> {
    let binding =
        links.iter().filter(|link| link.first.kind != Kind::Dev && link.first.is_dependency());
    let by_ends: BTreeMap<_, _> = binding.map(|link| ((link.from, link.to()), link)).collect();
    let steps =
        |cycle: Vec<CrateId>| cycle.windows(2).map(|ends| by_ends[&(ends[0], ends[1])]).collect();
    shortest_cycles(by_ends.keys().copied()).into_iter().map(steps).collect()
}

/// Whether cargo would refuse the workspace for a cycle.
pub(crate) fn has_cycle(workspace: &Workspace) -> bool {
    !of_links(&workspace.links()).is_empty()
}

impl Check<'_> {
    pub(super) fn real_cycles(&mut self) {
        for mut cycle in of_links(self.links) {
            // It is shown from an edge that another rule refuses, which is the likeliest mistake.
            let is_refused = |link: &&Link<'_>| {
                let ends = [link.from, link.to()].map(|id| Some(self.workspace.name(id)));
                self.findings
                    .iter()
                    .any(|it| it.kind.is_some() && [it.from.as_deref(), it.to.as_deref()] == ends)
            };
            let start = cycle.iter().position(is_refused).unwrap_or(0);
            cycle.rotate_left(start);
            let (first, chain): (_, Vec<_>) =
                (cycle[0], cycle.iter().flat_map(|link| link.chain.clone()).collect());
            let names = self.workspace.names([first.from].into_iter().chain(chain.iter().copied()));
            let message = format!(
                "these crates depend on each other, so cargo can build none: {}",
                names.join(" → ")
            );
            let help =
                "remove one of these edges; if only tests need it, make it a dev-dependency".into();
            let mut finding =
                self.edge_finding(Rule::Cycle, (first.from, first.first), &chain, message, help);
            for link in &cycle[1..] {
                let place = self.workspace.place_of(link.from, link.first);
                let [from, to] = [link.from, link.first.to].map(|id| self.workspace.name(id));
                let place = place.brief(&self.workspace.root);
                finding.notes.push(format!("`{from}` depends on `{to}` at {place}"));
            }
            self.findings
                .push(Finding { to: Some(self.workspace.name(first.to()).into()), ..finding });
        }
    }
}
