//! A stat block's attributes in an order in which each comes after all that it depends on.

use petgraph::algo::{tarjan_scc, toposort};
use petgraph::graph::{DiGraph, NodeIndex};
use v4_core::content::Table;
use v4_core::{Key, Name};

use super::{Attribute, Bound, Effect, HEALTH, StatBlock};
use crate::formula::Origin;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Limit {
    Value(f32),
    Slot(usize),
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub name: Name<Attribute>,
    pub base: f32,
    pub min: Limit,
    pub max: Limit,
    /// Whether a later slot is bounded by this one, or follows it live.
    pub feeds_others: bool,
    /// Its bounds, if they are numbers and a change to it has no consequences.
    pub alone_within: Option<(f32, f32)>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    pub slots: Vec<Slot>,
    pub vital: Option<usize>,
}

impl Layout {
    /// Fails with the names of attributes that depend on each other.
    pub(super) fn of(block: &StatBlock, effects: &Table<Effect>) -> Result<Layout, Vec<String>> {
        let attributes: Vec<_> = block.attributes.iter().collect();
        let graph = dependencies(block, effects);
        let order = toposort(&graph, None).map_err(|cycle| {
            let ring = tarjan_scc(&graph).into_iter().find(|ring| ring.contains(&cycle.node_id()));
            let names =
                ring.into_iter().flatten().map(|node| attributes[node.index()].0.to_string());
            names.collect::<Vec<_>>()
        })?;
        let slot_of = |key: Key<Attribute>| {
            order.iter().position(|node| attributes[node.index()].0.key() == block.resolve(key))
        };
        let limit = |bound: &Option<Bound>, unbounded| match bound {
            Some(Bound::Value(value)) => Limit::Value(*value),
            Some(Bound::Attribute(other)) => {
                slot_of(other.key()).map_or(Limit::Value(unbounded), Limit::Slot)
            }
            None => Limit::Value(unbounded),
        };
        let slot = |node: &NodeIndex| {
            let (name, attribute) = attributes[node.index()];
            let (min, max) = (limit(&attribute.min, f32::MIN), limit(&attribute.max, f32::MAX));
            let feeds_others = graph.neighbors(*node).next().is_some();
            let alone_within = match (min, max) {
                _ if feeds_others || name.key() == block.resolve(HEALTH) => None,
                (Limit::Value(min), Limit::Value(max)) => Some((min, max)),
                _ => None,
            };
            Slot { name: name.clone(), base: attribute.base, min, max, feeds_others, alone_within }
        };
        Ok(Layout { slots: order.iter().map(slot).collect(), vital: slot_of(HEALTH) })
    }
}

/// An edge leads from an attribute to one that must be recomputed when it changes.
fn dependencies(block: &StatBlock, effects: &Table<Effect>) -> DiGraph<(), ()> {
    let keys: Vec<_> = block.attributes.keys().map(Name::key).collect();
    let mut graph = DiGraph::new();
    let nodes: Vec<_> = keys.iter().map(|_| graph.add_node(())).collect();
    let node =
        |name: &Name<Attribute>| Some(nodes[keys.binary_search(&block.resolve(name.key())).ok()?]);
    let mut link = |from, to| {
        if let (Some(from), Some(to)) = (node(&from), node(to)) {
            graph.update_edge(from, to, ());
        }
    };
    for (name, attribute) in &block.attributes {
        for bound in [&attribute.min, &attribute.max] {
            if let Some(Bound::Attribute(other)) = bound {
                link(other.clone(), name);
            }
        }
    }
    let fits = |effect: &&Effect| effect.cell.is_none_or(|cell| cell == block.cell);
    let lasting =
        effects.iter().map(|(_, effect)| effect).filter(|effect| effect.modifies_current());
    for modifier in lasting.filter(fits).flat_map(|effect| &effect.modifiers) {
        for (origin, input) in modifier.amount.inputs() {
            if origin == Origin::LiveTarget {
                link(input, &modifier.attribute);
            }
        }
    }
    graph
}
