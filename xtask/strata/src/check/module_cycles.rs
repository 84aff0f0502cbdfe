//! Cycles among the top-level modules of one crate.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use petgraph::algo::{astar, greedy_feedback_arc_set, has_path_connecting, kosaraju_scc};
use petgraph::graph::DiGraph;
use petgraph::graphmap::DiGraphMap;

use super::module_check::ModuleCheck;
use crate::baseline::Break;
use crate::finding::{Finding, Rule};
use crate::kind::Kind;
use crate::syntax::{ModuleId, ModuleUse};
use crate::wording::listed;

/// To take the needless edges out of a cut costs a search for each.
const MAX_CUT_TO_TRIM: usize = 200;

/// The uses that make each edge from one top-level module to another.
type Edges<'c, 'a> = BTreeMap<(ModuleId, ModuleId), Vec<&'c ModuleUse<'a>>>;

/// The edges of each set of modules that all lead to each other.
fn tangles<'c, 'a>(edges: Edges<'c, 'a>) -> Vec<Edges<'c, 'a>> {
    let graph = DiGraph::<(), (), usize>::from_edges(edges.keys().copied());
    let (components, mut component_of) = (kosaraju_scc(&graph), vec![0; graph.node_count()]);
    for (number, component) in components.iter().enumerate() {
        component.iter().for_each(|node| component_of[node.index()] = number);
    }
    let mut tangles = BTreeMap::<_, Edges<'_, '_>>::new();
    for ((from, to), uses) in edges {
        if component_of[from] == component_of[to] {
            tangles.entry(component_of[from]).or_default().insert((from, to), uses);
        }
    }
    tangles.into_values().collect()
}

impl<'c, 'a> ModuleCheck<'c, 'a> {
    pub(super) fn cycles(&mut self, span: &Range<usize>) {
        let mut edges = Edges::new();
        for used in self.uses.iter().filter(|used| used.kind == Kind::Normal && !used.is_passing) {
            if let [Some(from), Some(to)] = [used.from, used.to].map(|id| self.tree.modules[id].top)
                && from != to
            {
                edges.entry((from, to)).or_default().push(used);
            }
        }
        let mut edges: Edges<'_, '_> = tangles(edges).into_iter().flatten().collect();
        edges.retain(|_, uses| {
            uses.retain(|used| !self.excuse(used));
            !uses.is_empty()
        });
        for tangle in tangles(edges) {
            self.report_tangle(&tangle, span);
        }
    }

    fn entry(&self, (from, to): (ModuleId, ModuleId)) -> Break {
        Break::of_module_cycle(self.name, self.path(from), self.path(to))
    }

    /// One finding: at the edges that the baseline lacks, or else at those that are least work to remove.
    fn report_tangle(&mut self, tangle: &Edges<'c, 'a>, span: &Range<usize>) {
        self.outcome.breaks.extend(Vec::from_iter(tangle.keys().map(|ends| self.entry(*ends))));
        let mut cut = Vec::from_iter(
            tangle.keys().copied().filter(|ends| !self.baseline.has(&self.entry(*ends))),
        );
        let is_all_new = cut.len() == tangle.len();
        if is_all_new {
            cut = edges_to_cut(tangle);
        }
        cut.sort_by_key(|ends| tangle[ends].len());
        let Some(&(from, to)) = cut.first() else { return };
        let graph = DiGraphMap::<_, ()>::from_edges(tangle.keys());
        let (_, back) = astar(&graph, to, |at| at == from, |_| 1, |_| 0).unwrap_or_default();
        let at_edge = |ends: &(ModuleId, ModuleId)| Finding {
            via: None,
            ..self.finding(Rule::ModuleCycle, &tangle[ends], &[ends.0, ends.1])
        };
        let mut finding = at_edge(&(from, to));
        finding.chain = [&from].into_iter().chain(&back).map(|id| self.path(*id).into()).collect();
        finding.message =
            format!("modules of `{}` use each other: {}", self.name, finding.chain.join(" → "));
        for uses in back.windows(2).map(|step| &tangle[&(step[0], step[1])]) {
            let place = uses[0].site.place().brief(self.root);
            finding.notes.push(format!("{}, from {place}", self.tree.describe(uses)));
        }
        if graph.node_count() > back.len() {
            let names = Vec::from_iter(
                graph.nodes().map(|module| self.path(module)).collect::<BTreeSet<_>>(),
            );
            finding.notes.push(format!("these all lead to each other: {}", listed(&names, 24)));
        }
        finding.notes.push(self.rules.forbids(span, None));
        finding.help = match (is_all_new, cut.len()) {
            (false, _) => "the baseline lets the other edges of the cycle stand; remove these",
            (true, 1) => "remove one edge of the cycle: move what both modules need into one below them, or split a module that holds two layers",
            (true, _) => "one way to end every cycle among these modules is to remove this edge and each under `also`: move what they use into a module below, or split a module that holds two layers",
        }
        .into();
        finding.also = cut[1..].iter().map(at_edge).collect();
        self.outcome.findings.push(finding);
    }
}

/// Edges of few uses without which no cycle is left.
fn edges_to_cut(tangle: &Edges<'_, '_>) -> Vec<(ModuleId, ModuleId)> {
    // With one arrow for each use, an edge of few uses is the cheaper to cut.
    let arrows =
        tangle.iter().flat_map(|(ends, uses)| uses.iter().map(|_| (ends.0, ends.1, *ends)));
    let graph = DiGraph::<(), _, usize>::from_edges(arrows);
    let chosen: BTreeSet<_> =
        greedy_feedback_arc_set(&graph).map(|arrow| *arrow.weight()).collect();
    let mut cut = Vec::from_iter(chosen.iter().copied());
    if cut.len() <= MAX_CUT_TO_TRIM {
        let mut rest =
            DiGraphMap::<_, ()>::from_edges(tangle.keys().filter(|it| !chosen.contains(it)));
        cut.sort_by_key(|ends| Reverse(tangle[ends].len()));
        cut.retain(|&(from, to)| {
            let is_needed = has_path_connecting(&rest, to, from, None);
            rest.extend((!is_needed).then_some((from, to)));
            is_needed
        });
    }
    cut
}
