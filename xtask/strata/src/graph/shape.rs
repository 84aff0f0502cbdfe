//! What follows from the arrows: which are implied, what each node affects, and what lies near one.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::algo::condensation;
use petgraph::algo::tred::{dag_to_toposorted_adjacency_list, dag_transitive_reduction_closure};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::IntoNeighbors;

use super::diagram::{Arrow, Diagram, Status};
use crate::Error;
use crate::kind::Kind;
use crate::rules::normalize_name;

/// A graph in which each cycle has become one group of nodes.
struct Closure {
    groups: Vec<Vec<usize>>,
    group_of: Vec<usize>,
    /// By group: those that it leads to, and those of them that it leads to only directly.
    reached: Vec<Vec<usize>>,
    nearest: Vec<BTreeSet<usize>>,
}

impl Closure {
    fn of(nodes: usize, edges: impl Iterator<Item = (usize, usize)>) -> Closure {
        let mut graph = DiGraph::<usize, (), usize>::default();
        for node in 0..nodes {
            graph.add_node(node);
        }
        graph.extend_with_edges(edges);
        let graph = condensation(graph, true);
        let order = petgraph::algo::toposort(&graph, None).unwrap_or_default();
        let (sorted, _) = dag_to_toposorted_adjacency_list::<_, NodeIndex<usize>>(&graph, &order);
        let (reduction, closure) = dag_transitive_reduction_closure(&sorted);
        let groups: Vec<_> = order.iter().map(|group| graph[*group].clone()).collect();
        let mut group_of = vec![0; nodes];
        for (number, group) in groups.iter().enumerate() {
            group.iter().for_each(|node| group_of[*node] = number);
        }
        let each = || (0..groups.len()).map(NodeIndex::new);
        let reached =
            each().map(|it| closure.neighbors(it).map(NodeIndex::index).collect()).collect();
        let nearest =
            each().map(|it| reduction.neighbors(it).map(NodeIndex::index).collect()).collect();
        Closure { groups, group_of, reached, nearest }
    }
}

impl Diagram {
    /// For each arrow, the indices of its ends.
    fn ends(&self) -> Vec<(usize, usize)> {
        let ids: BTreeMap<_, _> =
            self.crates.iter().zip(0..).map(|(it, id)| (&it.name, id)).collect();
        self.edges.iter().map(|arrow| (ids[&arrow.from], ids[&arrow.to])).collect()
    }

    /// An arrow that breaks a rule implies nothing, so that it hides no good one.
    pub(super) fn find_implied(&mut self) {
        let ends = self.ends();
        let counts = |arrow: &Arrow| arrow.binds() && arrow.status == Status::Allowed;
        let counted = self.edges.iter().zip(&ends).filter(|(arrow, _)| counts(arrow));
        let closure = Closure::of(self.crates.len(), counted.map(|(_, ends)| *ends));
        let mut drawn = BTreeSet::new();
        for (arrow, (from, to)) in
            self.edges.iter_mut().zip(ends).filter(|(arrow, _)| counts(arrow))
        {
            let (own, other) = (closure.group_of[from], closure.group_of[to]);
            // A build edge comes after the normal one with the same ends.
            arrow.implied = !drawn.insert((from, to))
                || (own != other && !closure.nearest[own].contains(&other));
        }
    }

    /// Works out each node's fan-in, fan-out and what it rebuilds. Call it before any arrow is left out.
    pub(super) fn measured(mut self) -> Diagram {
        let all = self.edges.iter().zip(self.ends());
        let edges: BTreeSet<_> = all
            .filter(|(arrow, (from, to))| arrow.binds() && from != to)
            .map(|(_, ends)| ends)
            .collect();
        for &(from, to) in &edges {
            self.crates[from].fan_out += 1;
            self.crates[to].fan_in += 1;
        }
        let users = Closure::of(self.crates.len(), edges.into_iter().map(|(from, to)| (to, from)));
        for (number, group) in users.groups.iter().enumerate() {
            let above = users.reached[number].iter().flat_map(|other| &users.groups[*other]);
            let lines = Vec::from_iter(above.chain(group).map(|node| self.crates[*node].lines));
            for &node in group {
                self.crates[node].rebuilds = lines.len() - 1;
                self.crates[node].rebuilt_lines = lines.iter().sum();
            }
        }
        self
    }

    /// Keeps `names`, what they lead to and what leads to them, within `depth` steps.
    pub(crate) fn focused(mut self, names: &[String], depth: usize) -> Result<Diagram, Error> {
        if names.is_empty() {
            return Ok(self);
        }
        let centres =
            names.iter().map(|name| self.find(name)).collect::<Result<BTreeSet<_>, _>>()?;
        let (ends, mut kept) = (self.ends(), centres.clone());
        for is_downward in [true, false] {
            let (mut seen, mut front) = (centres.clone(), centres.clone());
            for step in 0..depth.min(self.crates.len()) {
                // Tests reach their own dependencies, and pass nothing on.
                let arrows = self.edges.iter().zip(&ends);
                let (dev, binding): (Vec<_>, Vec<_>) = arrows
                    .map(|(arrow, &(from, to))| {
                        (arrow.kind, if is_downward { (from, to) } else { (to, from) })
                    })
                    .filter(|(_, (near, _))| front.contains(near))
                    .partition(|(kind, _)| *kind == Kind::Dev);
                kept.extend(dev.into_iter().filter(|_| step == 0).map(|(_, (_, far))| far));
                front = binding
                    .into_iter()
                    .map(|(_, (_, far))| far)
                    .filter(|far| seen.insert(*far))
                    .collect();
            }
            kept.extend(seen);
        }
        let mut is_kept = ends.iter().map(|(from, to)| kept.contains(from) && kept.contains(to));
        self.edges.retain(|_| is_kept.next() == Some(true));
        let mut ids = 0..;
        self.crates.retain(|_| ids.next().is_some_and(|id| kept.contains(&id)));
        Ok(self)
    }

    fn find(&self, name: &str) -> Result<usize, Error> {
        let found =
            self.crates.iter().position(|it| normalize_name(&it.name) == normalize_name(name));
        found.ok_or_else(|| {
            let known = self.crates.iter().map(|node| &*node.name);
            Error::unknown(format!("`{name}` is not in the graph"), name, known)
        })
    }
}
