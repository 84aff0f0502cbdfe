//! The roster as a graph.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{NodeIndex, UnGraph};

use super::{Operator, Roster};

impl Operator {
    pub(super) fn lists(&self, other: &Operator) -> bool {
        self.rivals().any(|id| id.trim().eq_ignore_ascii_case(&other.id))
    }
}

impl Roster {
    /// Each pair who list one another, once, in the roster's order.
    pub fn rivalries(&self) -> Vec<[&Operator; 2]> {
        self.pairs().into_iter().map(|pair| pair.map(|at| &self.operators[at])).collect()
    }

    /// The groups that chains of rivalry join, the largest first. Everyone is in one.
    pub fn feuds(&self) -> Vec<Vec<&Operator>> {
        let mut graph = UnGraph::<(), (), usize>::default();
        self.operators.iter().for_each(|_| _ = graph.add_node(()));
        graph.extend_with_edges(self.pairs().into_iter().map(|[one, other]| (one, other)));
        let mut feuds = kosaraju_scc(&graph);
        feuds.iter_mut().for_each(|feud| feud.sort());
        feuds.sort_by_key(|feud| (Reverse(feud.len()), feud[0]));
        let operator = |at: NodeIndex<usize>| &self.operators[at.index()];
        feuds.into_iter().map(|feud| feud.into_iter().map(operator).collect()).collect()
    }

    fn pairs(&self) -> BTreeSet<[usize; 2]> {
        let all = || self.operators.iter().enumerate();
        let pairs = all().flat_map(|(first, one)| {
            let rivals =
                all().skip(first + 1).filter(|(_, other)| one.lists(other) && other.lists(one));
            rivals.map(move |(second, _)| [first, second])
        });
        pairs.collect()
    }
}
