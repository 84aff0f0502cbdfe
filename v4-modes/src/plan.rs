//! What an experience is made of, in the order in which it must be activated.

use std::fmt;

use petgraph::algo::{astar, tarjan_scc};
use petgraph::graph::DiGraph;
use v4_core::Name;

use crate::action::NamedAction;
use crate::{Feature, LoadError, Registry};

/// What a resource in the world belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Owner {
    /// The feature of this name.
    Feature(String),
    /// The action set of this name.
    ActionSet(String),
    /// The experience of this name, through its own actions.
    Experience(String),
}

impl fmt::Display for Owner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Owner::Feature(name) => write!(f, "feature `{name}`"),
            Owner::ActionSet(name) => write!(f, "action set `{name}`"),
            Owner::Experience(name) => write!(f, "experience `{name}`"),
        }
    }
}

/// The unit that a switch keeps, adds or removes whole.
pub(crate) struct Part<W> {
    pub owner: Owner,
    pub assets: Vec<String>,
    pub actions: Vec<NamedAction<W>>,
}

/// Features, then action sets, and last the experience itself; or every fault.
pub(crate) fn of<W: 'static>(
    registry: &Registry<W>,
    id: &str,
) -> Result<Vec<Part<W>>, Vec<LoadError>> {
    registry.experiences.find(id).map_err(|cause| vec![LoadError::UnknownExperience(cause)])?;
    let (name, experience) = registry.experiences.entry(id).ok_or_else(Vec::new)?;
    let (own, mut faults) = (Owner::Experience(name.to_string()), Vec::new());
    let mut parts = features(registry, &own, &experience.features, &mut faults);
    for wanted in &experience.action_sets {
        let invalid = |cause| LoadError::InvalidExperience { id: name.to_string(), cause };
        let Some((name, set)) = registry.action_sets.entry(&**wanted) else {
            faults.extend(registry.action_sets.find(wanted).err().map(invalid));
            continue;
        };
        let owner = Owner::ActionSet(name.to_string());
        if parts.iter().any(|part| part.owner == owner) {
            faults.push(invalid(format!("it lists the {owner} twice")));
        } else {
            parts.push(Part { owner, assets: Vec::new(), actions: set.actions.clone() });
        }
    }
    parts.push(Part { owner: own, assets: Vec::new(), actions: experience.actions.clone() });
    for Part { owner, actions, .. } in &parts {
        for NamedAction { name, action } in actions {
            if let Err(cause) = action.validate() {
                let (owner, action, cause) = (owner.clone(), name.clone(), cause.to_string());
                faults.push(LoadError::InvalidAction { owner, action, cause });
            }
        }
    }
    if faults.is_empty() { Ok(parts) } else { Err(faults) }
}

/// The `wanted` features and all that they require, each after what it requires.
fn features<W>(
    registry: &Registry<W>,
    experience: &Owner,
    wanted: &[String],
    faults: &mut Vec<LoadError>,
) -> Vec<Part<W>> {
    let mut graph = DiGraph::<(&Name<Feature<W>>, &Feature<W>), ()>::new();
    // A stack, so that a feature's requirements are met before the next listed feature.
    let mut pending: Vec<_> = wanted.iter().rev().map(|name| (None, name)).collect();
    while let Some((by, wanted)) = pending.pop() {
        let Some(found) = registry.features.entry(&**wanted) else {
            let needed_by = by.map_or(experience.clone(), |by| Owner::Feature(name_of(&graph[by])));
            let cause = registry.features.find(wanted).err().unwrap_or_default();
            faults.push(LoadError::MissingFeature { needed_by, cause });
            continue;
        };
        let node =
            graph.node_indices().find(|node| graph[*node].0 == found.0).unwrap_or_else(|| {
                let node = graph.add_node(found);
                pending.extend(found.1.requires.iter().rev().map(|name| (Some(node), name)));
                node
            });
        if let Some(by) = by {
            graph.update_edge(by, node, ());
        }
    }
    let mut parts = Vec::new();
    // Components come out with whatever they lead to before them.
    for component in tarjan_scc(&graph) {
        let Some(&first) = component.iter().min() else { continue };
        let way_back = |next| astar(&graph, next, |node| node == first, |_| 1, |_| 0);
        if let Some((_, ring)) = graph.neighbors(first).filter_map(way_back).min() {
            let names = [first].into_iter().chain(ring).map(|node| name_of(&graph[node]));
            faults.push(LoadError::FeatureCycle(names.collect()));
        }
        let (owner, feature) = (Owner::Feature(name_of(&graph[first])), graph[first].1);
        parts.push(Part {
            owner,
            assets: feature.assets.clone(),
            actions: feature.actions.clone(),
        });
    }
    parts
}

fn name_of<W>((name, _): &(&Name<Feature<W>>, &Feature<W>)) -> String {
    name.to_string()
}
