//! Cargo's feature resolution for one member built alone, with a record of what turned each thing on.
//!
//! It follows resolvers 2 and 3, for all platforms at once. Only members' features are worked out:
//! any other crate counts with all the dependencies that the lock file gives it.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::graph::{Crate, CrateId, Edge, Kind, Origin, Workspace};

/// Cargo does not unify features between build scripts and macros on one side, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    /// The member that was asked for. Only its dev-dependencies can be built.
    Root,
    Target,
    Host,
}

/// A crate, compiled with one set of features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit {
    pub id: CrateId,
    side: Side,
}

/// Something that a build turns on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Activation<'w> {
    Crate(Unit),
    Feature(Unit, &'w str),
    Dependency(Unit, Request<'w>),
}

/// What a crate asks of one of its dependencies: to be built, or to have a feature on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Request<'w> {
    /// An index into the crate's edges.
    pub edge: usize,
    pub feature: Option<&'w str>,
}

/// How a build comes to include a crate.
pub(crate) struct Route<'w> {
    /// What the root asks of its own dependency.
    pub first: Request<'w>,
    /// From the root, or one of its features, to the crate. Each turns on the next.
    pub activations: Vec<Activation<'w>>,
}

/// An entry in a feature's list.
enum FeatureValue<'w> {
    /// `name`
    Feature(&'w str),
    /// `dep:key`
    Dependency(&'w str),
    /// `key/feature`, or the weak `key?/feature`
    DependencyFeature { key: &'w str, feature: &'w str, is_weak: bool },
}

impl<'w> FeatureValue<'w> {
    fn parse(text: &'w str) -> Self {
        match (text.split_once('/'), text.strip_prefix("dep:")) {
            (Some((key, feature)), _) => Self::DependencyFeature {
                key: key.trim_end_matches('?'),
                feature,
                is_weak: key.ends_with('?'),
            },
            (None, Some(key)) => Self::Dependency(key),
            (None, None) => Self::Feature(text),
        }
    }

    /// The feature of `owner` itself that this turns on. `key/feature` turns on a feature named
    /// `key`, if that dependency is optional.
    fn own_feature(&self, owner: &Crate) -> Option<&'w str> {
        match *self {
            Self::Feature(name) => Some(name),
            Self::DependencyFeature { key, is_weak: false, .. } => {
                let is_optional = |edge: &Edge| edge.key() == Some(key) && edge.is_optional();
                (owner.features.contains_key(key) && owner.edges.iter().any(is_optional))
                    .then_some(key)
            }
            _ => None,
        }
    }
}

/// The features of `owner`, except `excluded` and those that turn it on.
fn features_without<'w>(owner: &'w Crate, excluded: &'w str) -> Vec<&'w str> {
    let (mut off, mut pending) = (BTreeSet::from([excluded]), vec![excluded]);
    while let Some(feature) = pending.pop() {
        let turns_on =
            |value: &String| FeatureValue::parse(value).own_feature(owner) == Some(feature);
        for (name, values) in &owner.features {
            if values.iter().any(turns_on) && off.insert(name) {
                pending.push(name);
            }
        }
    }
    owner.features.keys().map(String::as_str).filter(|name| !off.contains(name)).collect()
}

/// All that is turned on when one member is built.
pub(crate) struct Build<'w> {
    /// For each activation, those that turn it on, the earliest first.
    causes: BTreeMap<Activation<'w>, Vec<Activation<'w>>>,
}

impl<'w> Build<'w> {
    /// Builds `member` with all its features on but `excluded` and those that turn it on.
    /// Of its own edges, only those of `kinds` are followed.
    pub(crate) fn without(
        workspace: &'w Workspace,
        member: CrateId,
        excluded: &'w str,
        kinds: &'w [Kind],
    ) -> Self {
        let root = Unit { id: member, side: Side::Root };
        let features = features_without(&workspace.crates[member], excluded);
        let features = features.into_iter().map(|name| Activation::Feature(root, name));
        let queue: VecDeque<_> = [Activation::Crate(root)].into_iter().chain(features).collect();
        let causes = queue.iter().map(|start| (*start, Vec::new())).collect();
        let mut resolver = Resolver { workspace, kinds, causes, queue, deferred: BTreeMap::new() };
        while let Some(next) = resolver.queue.pop_front() {
            match next {
                Activation::Crate(unit) => resolver.expand_crate(unit),
                Activation::Feature(unit, name) => resolver.expand_feature(unit, name),
                Activation::Dependency(unit, request) => resolver.expand_request(unit, request),
            }
        }
        Build { causes: resolver.causes }
    }

    /// The crates that the root depends on, directly or not. One may come twice.
    pub(crate) fn dependencies(&self) -> impl Iterator<Item = CrateId> {
        self.causes.keys().filter_map(|activation| match activation {
            Activation::Crate(unit) if unit.side != Side::Root => Some(unit.id),
            _ => None,
        })
    }

    /// The shortest route to `target` from each request of the root that leads there, shortest
    /// first. No route passes a request of another crate for which `is_skipped` holds.
    pub(crate) fn routes_to(
        &self,
        target: CrateId,
        is_skipped: impl Fn(CrateId, Request<'w>) -> bool,
    ) -> Vec<Route<'w>> {
        let ends =
            [Side::Target, Side::Host].map(|side| Activation::Crate(Unit { id: target, side }));
        let mut next = BTreeMap::from(ends.map(|end| (end, None)));
        let (mut queue, mut routes) = (VecDeque::from(ends), Vec::new());
        while let Some(activation) = queue.pop_front() {
            match activation {
                Activation::Dependency(Unit { side: Side::Root, .. }, first) => {
                    let cause = |later: &Activation<'w>| self.causes[later].first().copied();
                    let mut activations: Vec<_> =
                        std::iter::successors(Some(activation), cause).collect();
                    activations.reverse();
                    activations.extend(std::iter::successors(next[&activation], |at| next[at]));
                    routes.push(Route { first, activations });
                }
                Activation::Dependency(unit, request) if is_skipped(unit.id, request) => {}
                _ => {
                    for &cause in self.causes.get(&activation).into_iter().flatten() {
                        if let Entry::Vacant(entry) = next.entry(cause) {
                            entry.insert(Some(activation));
                            queue.push_back(cause);
                        }
                    }
                }
            }
        }
        routes
    }
}

struct Resolver<'w> {
    workspace: &'w Workspace,
    kinds: &'w [Kind],
    causes: BTreeMap<Activation<'w>, Vec<Activation<'w>>>,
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

    /// The edges of `unit` that this build can follow, with their indices.
    fn edges(&self, unit: Unit) -> impl Iterator<Item = (usize, &'w Edge)> + use<'w> {
        let (workspace, kinds) = (self.workspace, self.kinds);
        workspace.crates[unit.id].edges.iter().enumerate().filter(move |(_, edge)| {
            if unit.side == Side::Root {
                kinds.contains(&edge.kind)
            } else {
                edge.kind != Kind::Dev
            }
        })
    }

    fn expand_crate(&mut self, unit: Unit) {
        let (cause, workspace) = (Activation::Crate(unit), self.workspace);
        let is_member = workspace.members.contains(&unit.id);
        for (edge, _) in self.edges(unit).filter(|(_, edge)| !is_member || !edge.is_optional()) {
            self.activate(cause, Activation::Dependency(unit, Request { edge, feature: None }));
        }
        if !is_member {
            for name in workspace.crates[unit.id].features.keys() {
                self.activate(cause, Activation::Feature(unit, name));
            }
        }
    }

    fn expand_feature(&mut self, unit: Unit, name: &'w str) {
        let (cause, owner) = (Activation::Feature(unit, name), &self.workspace.crates[unit.id]);
        for value in owner.features.get(name).into_iter().flatten() {
            let value = FeatureValue::parse(value);
            if let Some(own) = value.own_feature(owner) {
                self.activate(cause, Activation::Feature(unit, own));
            }
            let (key, feature, is_weak) = match value {
                FeatureValue::Feature(_) => continue,
                FeatureValue::Dependency(key) => (key, None, false),
                FeatureValue::DependencyFeature { key, feature, is_weak } => {
                    (key, Some(feature), is_weak)
                }
            };
            for (edge, _) in self.edges(unit).filter(|(_, edge)| edge.key() == Some(key)) {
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
        let is_for_host = unit.side == Side::Host
            || edge.kind == Kind::Build
            || crates[unit.id].is_proc_macro
            || crates[edge.to].is_proc_macro;
        let to = Unit { id: edge.to, side: if is_for_host { Side::Host } else { Side::Target } };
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
