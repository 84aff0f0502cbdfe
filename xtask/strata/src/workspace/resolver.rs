//! Cargo's feature resolution, with a record of what turned each thing on.
//!
//! A crate whose manifest has not been read counts with all the dependencies that the lock file gives it.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, VecDeque};

use super::build::{Activation, BuildPlan, Request, Side, Unit};
use super::feature_value::FeatureValue;
use super::graph::{Edge, Origin, Workspace};
use crate::kind::Kind;

/// For each activation, those that turn it on, the earliest first.
pub(super) type Causes<'w> = BTreeMap<Activation<'w>, Vec<Activation<'w>>>;

pub(super) fn resolve<'w>(
    workspace: &'w Workspace,
    root: Unit,
    features: Vec<&'w str>,
    plan: BuildPlan<'w>,
) -> Causes<'w> {
    let features = features.into_iter().map(|name| Activation::Feature(root, name));
    let queue: VecDeque<_> = [Activation::Crate(root)].into_iter().chain(features).collect();
    let causes = queue.iter().map(|start| (*start, Vec::new())).collect();
    let mut resolver = Resolver { workspace, plan, causes, queue, deferred: BTreeMap::new() };
    while let Some(next) = resolver.queue.pop_front() {
        match next {
            Activation::Crate(unit) => resolver.expand_crate(unit),
            Activation::Feature(unit, name) => resolver.expand_feature(unit, name),
            Activation::Dependency(unit, request) => resolver.expand_request(unit, request),
        }
    }
    resolver.causes
}

/// Whether the crate at the end of `edge` runs while `from` is being built.
pub(super) fn leads_to_host(workspace: &Workspace, from: Unit, edge: &Edge) -> bool {
    edge.kind == Kind::Build
        || [from.id, edge.to].iter().any(|id| workspace.crates[*id].is_proc_macro())
}

pub(super) fn unit_at_end(workspace: &Workspace, from: Unit, edge: &Edge) -> Unit {
    if !edge.is_dependency() {
        return Unit { id: edge.to, side: Side::Borrowed };
    }
    let is_apart = !workspace.has_first_resolver
        && (from.side == Side::Host || leads_to_host(workspace, from, edge));
    Unit { id: edge.to, side: if is_apart { Side::Host } else { Side::Target } }
}

struct Resolver<'w> {
    workspace: &'w Workspace,
    plan: BuildPlan<'w>,
    causes: Causes<'w>,
    queue: VecDeque<Activation<'w>>,
    /// Each `key?/feature` whose dependency is still off, as a cause and its effect.
    deferred: BTreeMap<Activation<'w>, Vec<(Activation<'w>, Activation<'w>)>>,
}

impl<'w> Resolver<'w> {
    fn activate(&mut self, cause: Activation<'w>, effect: Activation<'w>) {
        match self.causes.entry(effect) {
            Entry::Vacant(entry) => {
                entry.insert(vec![cause]);
                self.queue.push_back(effect);
            }
            // What the build starts with needs no cause.
            Entry::Occupied(entry) if entry.get().is_empty() => {}
            Entry::Occupied(entry) => entry.into_mut().push(cause),
        }
    }

    /// The edges of `unit` that take part in choosing features, with their indices.
    fn edges(&self, unit: Unit) -> impl Iterator<Item = (usize, &'w Edge)> + use<'w> {
        let (plan, merges_all) = (self.plan, self.workspace.has_first_resolver);
        let has_tests = unit.side == Side::Root && (merges_all || plan.kinds.contains(&Kind::Dev));
        self.workspace.crates[unit.id].edges.iter().enumerate().filter(move |(_, edge)| {
            (has_tests || edge.kind != Kind::Dev)
                && (unit.side != Side::Borrowed || !edge.is_dependency())
                && (merges_all || plan.is_on_platform(edge, unit.side == Side::Host))
        })
    }

    fn expand_crate(&mut self, unit: Unit) {
        let (cause, is_relevant) = (Activation::Crate(unit), self.plan.is_relevant);
        for (index, edge) in self.edges(unit) {
            if !edge.is_optional() && is_relevant(unit.id, edge) {
                let request = Request { edge: index, feature: None };
                self.activate(cause, Activation::Dependency(unit, request));
            }
        }
    }

    fn expand_feature(&mut self, unit: Unit, name: &'w str) {
        let (cause, owner) = (Activation::Feature(unit, name), &self.workspace.crates[unit.id]);
        for value in owner.features.get(name).into_iter().flatten() {
            let value = FeatureValue::parse(value);
            let is_built = |key| self.edges(unit).any(|(_, edge)| edge.key() == Some(key));
            if let Some(own) = value.own_feature(owner)
                && (matches!(value, FeatureValue::Feature(_)) || is_built(own))
            {
                self.activate(cause, Activation::Feature(unit, own));
            }
            let (key, feature, is_weak) = match value {
                FeatureValue::Feature(_) => continue,
                FeatureValue::Dependency(key) => (key, None, false),
                FeatureValue::DependencyFeature { key, feature, is_weak } => {
                    (key, Some(feature), is_weak)
                }
            };
            let is_relevant = self.plan.is_relevant;
            let is_meant = |edge: &Edge| edge.key() == Some(key) && is_relevant(unit.id, edge);
            for (edge, _) in self.edges(unit).filter(|(_, edge)| is_meant(edge)) {
                let [dependency, effect] = [None, feature]
                    .map(|feature| Activation::Dependency(unit, Request { edge, feature }));
                if is_weak && !self.causes.contains_key(&dependency) {
                    self.deferred.entry(dependency).or_default().push((cause, effect));
                    continue;
                }
                if !is_weak && feature.is_some() {
                    self.activate(cause, dependency);
                }
                self.activate(cause, effect);
            }
        }
    }

    fn expand_request(&mut self, unit: Unit, request: Request<'w>) {
        let (cause, crates) = (Activation::Dependency(unit, request), &self.workspace.crates);
        let edge = &crates[unit.id].edges[request.edge];
        let to = unit_at_end(self.workspace, unit, edge);
        if let Some(feature) = request.feature {
            return self.activate(cause, Activation::Feature(to, feature));
        }
        self.activate(cause, Activation::Crate(to));
        let features: Vec<_> = match &edge.origin {
            Origin::Manifest { features, .. } => features.iter().collect(),
            // The lock file does not say which features an outside crate asks of a member.
            Origin::Locked => crates[edge.to].features.keys().collect(),
            Origin::TargetPath(_) | Origin::Source { .. } => Vec::new(),
        };
        for name in features.into_iter().filter(|name| crates[edge.to].features.contains_key(*name))
        {
            let request = Request { feature: Some(name), ..request };
            self.activate(cause, Activation::Dependency(unit, request));
        }
        for (cause, effect) in self.deferred.remove(&cause).into_iter().flatten() {
            self.activate(cause, effect);
        }
    }
}
