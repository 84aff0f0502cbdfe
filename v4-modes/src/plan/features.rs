//! Features in order of dependency.

use std::collections::BTreeMap;
use std::sync::Arc;

use petgraph::algo::{astar, kosaraju_scc};
use petgraph::graph::{DiGraph, NodeIndex};
use petgraph::visit::{DfsPostOrder, Walker};

use super::Planned;
use super::faults::Faults;
use crate::define::{Part, Reference};
use crate::{Culprit, Failure, LoadError, Owner, Registry};

type Graph<'a, W> = DiGraph<&'a Arc<Part<W>>, ()>;

/// The `wanted` features, each with whoever lists it, and all that they require. Each comes after
/// what it requires, and otherwise they are as listed.
pub(super) fn in_order<'a, W: 'static>(
    registry: &'a Registry<W>,
    wanted: Vec<(Option<&'a Owner>, &'a Reference)>,
    faults: &mut Faults,
) -> Vec<Planned<W>> {
    let (mut graph, mut nodes, mut roots) = (Graph::new(), BTreeMap::new(), Vec::new());
    let mut pending: Vec<_> = wanted.into_iter().rev().map(|(by, it)| (None, by, it)).collect();
    while let Some((from, by, Reference { name, place })) = pending.pop() {
        let Ok(feature) = registry.feature(name).inspect_err(|cause| {
            let culprit = Culprit::Part(Owner::Feature(name.clone()));
            let message = by.map_or(cause.to_string(), |by| format!("{by} needs an {cause}"));
            faults.report(place.as_ref(), || {
                LoadError::new(Failure::MissingFeature, culprit, message)
            });
        }) else {
            continue;
        };
        let node = *nodes.entry(&feature.owner).or_insert_with(|| {
            let node = graph.add_node(feature);
            pending.extend(
                feature.features.iter().rev().map(|it| (Some(node), Some(&feature.owner), it)),
            );
            node
        });
        match from {
            Some(from) => _ = graph.update_edge(from, node, ()),
            None => roots.push(node),
        }
    }
    report_cycles(&graph, faults);
    let (mut walk, mut order) = (DfsPostOrder::empty(&graph), Vec::new());
    for root in roots {
        walk.move_to(root);
        order.extend((&mut walk).iter(&graph));
    }
    let place_of: BTreeMap<NodeIndex, usize> = order.iter().copied().zip(0..).collect();
    let requires = |node| graph.neighbors(node).map(|other| place_of[&other]).collect();
    order.iter().map(|node| Planned::new(graph[*node], requires(*node))).collect()
}

fn report_cycles<W>(graph: &Graph<'_, W>, faults: &mut Faults) {
    for component in kosaraju_scc(graph) {
        // By name, so that a cycle reads the same whichever experience led to it.
        let Some(&first) = component.iter().min_by_key(|node| &graph[**node].owner) else {
            continue;
        };
        let inside = graph.neighbors(first).filter(|next| component.contains(next));
        let way_back = |next| astar(graph, next, |node| node == first, |_| 1, |_| 0);
        let Some((_, ring)) = inside.filter_map(way_back).min() else { continue };
        let names: Vec<_> =
            [first].iter().chain(&ring).map(|node| graph[*node].owner.name()).collect();
        let message = format!("features require each other: {}", names.join(" -> "));
        let Part { owner, place, .. } = &**graph[first];
        let fault =
            || LoadError::new(Failure::MissingFeature, Culprit::Part(owner.clone()), message);
        faults.report(place.as_ref(), fault);
    }
}
