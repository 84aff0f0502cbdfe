//! One member built alone, as `cargo tree --package` shows it, with what turned each thing on.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::feature_value::features_without;
use super::graph::{CrateId, Edge, Workspace};
use super::platform::Platform;
use super::resolver::{self, Causes};
use crate::kind::Kind;

/// Cargo does not unify features between build scripts and macros on one side, and the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    /// The member that was asked for. Only its dev-dependencies can be built.
    Root,
    Target,
    Host,
    /// Only its files are compiled, into another crate, so its dependencies do not come with it.
    Borrowed,
}

/// A crate, compiled with one set of features.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit {
    pub id: CrateId,
    pub(super) side: Side,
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

/// Which of a member's features are on.
#[derive(Clone, Copy)]
pub(crate) enum Features<'w> {
    /// Those of these that it has. `default` is one like any other.
    Named(&'w [&'w str]),
    All,
    /// All but this one, and those that turn it on.
    AllBut(&'w str),
}

/// How to build a member.
#[derive(Clone, Copy)]
pub(crate) struct BuildPlan<'w> {
    pub features: Features<'w>,
    /// The member's own edges that count. Further down, normal ones always do, and build ones if
    /// they are listed here.
    pub kinds: &'w [Kind],
    /// `None` for all platforms at once.
    pub platform: Option<&'w Platform>,
    /// Edges for which this is false lead to nothing that will be asked about, and are left out.
    pub is_relevant: &'w dyn Fn(CrateId, &Edge) -> bool,
}

impl BuildPlan<'_> {
    pub(super) fn is_on_platform(&self, edge: &Edge, is_on_host: bool) -> bool {
        self.platform.is_none_or(|it| it.has(edge, is_on_host || edge.kind == Kind::Build))
    }
}

/// All that is turned on when one member is built.
pub(crate) struct Build<'w> {
    causes: Causes<'w>,
    /// The crates and the edges that the plan asks about. The others only affect their features.
    units: BTreeSet<Unit>,
    edges: BTreeSet<(Unit, usize)>,
}

impl<'w> Build<'w> {
    pub(crate) fn of(workspace: &'w Workspace, member: CrateId, plan: BuildPlan<'w>) -> Self {
        let (root, owner) = (Unit { id: member, side: Side::Root }, &workspace.crates[member]);
        let own = owner.features.keys().map(String::as_str);
        let features = match plan.features {
            Features::Named(names) => own.filter(|name| names.contains(name)).collect(),
            Features::All => own.collect(),
            Features::AllBut(excluded) => features_without(owner, excluded),
        };
        let causes = resolver::resolve(workspace, root, features, plan);
        let mut build = Build { causes, units: BTreeSet::new(), edges: BTreeSet::new() };
        let (mut pending, mut seen) = (vec![(root, false)], BTreeSet::new());
        while let Some((unit, is_on_host)) = pending.pop() {
            for (index, edge) in workspace.crates[unit.id].edges.iter().enumerate() {
                let request = Request { edge: index, feature: None };
                if (plan.kinds.contains(&edge.kind) || (unit != root && edge.kind == Kind::Normal))
                    && build.causes.contains_key(&Activation::Dependency(unit, request))
                    && plan.is_on_platform(edge, is_on_host)
                {
                    let to = resolver::unit_at_end(workspace, unit, edge);
                    let next = (to, is_on_host || resolver::leads_to_host(workspace, unit, edge));
                    build.edges.insert((unit, index));
                    build.units.insert(to);
                    pending.extend(seen.insert(next).then_some(next));
                }
            }
        }
        build
    }

    /// The crates that the root depends on, directly or not.
    pub(crate) fn dependencies(&self) -> BTreeSet<CrateId> {
        self.units.iter().map(|unit| unit.id).collect()
    }

    /// The shortest route to `target` from each request of the root that leads there, shortest
    /// first. With `features`, the routes are those that turn one of them on. No route passes a
    /// request of another crate for which `is_skipped` holds.
    pub(crate) fn routes_to(
        &self,
        target: CrateId,
        features: &[&'w str],
        is_skipped: impl Fn(CrateId, Request<'w>) -> bool,
    ) -> Vec<Route<'w>> {
        let mut ends = Vec::new();
        for unit in [Side::Target, Side::Host, Side::Borrowed].map(|side| Unit { id: target, side })
        {
            if self.units.contains(&unit) {
                ends.extend(features.is_empty().then_some(Activation::Crate(unit)));
                ends.extend(features.iter().map(|name| Activation::Feature(unit, name)));
            }
        }
        let counts = |unit, request: Request<'w>| self.edges.contains(&(unit, request.edge));
        // An edge that the plan leaves out can still turn on a feature of a crate that counts.
        let must_count = !self.search(&ends, counts).is_empty();
        self.search(&ends, |unit, request| {
            (!must_count || counts(unit, request))
                && (unit.side == Side::Root || !is_skipped(unit.id, request))
        })
    }

    /// Walks from `ends` back through their causes.
    fn search(
        &self,
        ends: &[Activation<'w>],
        may_pass: impl Fn(Unit, Request<'w>) -> bool,
    ) -> Vec<Route<'w>> {
        let mut next: BTreeMap<_, _> = ends.iter().map(|end| (*end, None)).collect();
        let (mut queue, mut routes) = (VecDeque::from(ends.to_vec()), Vec::new());
        while let Some(activation) = queue.pop_front() {
            match activation {
                Activation::Dependency(unit, request) if !may_pass(unit, request) => {}
                Activation::Dependency(Unit { side: Side::Root, .. }, first) => {
                    let cause = |later: &Activation<'w>| self.causes[later].first().copied();
                    let mut activations: Vec<_> =
                        std::iter::successors(Some(activation), cause).collect();
                    activations.reverse();
                    activations.extend(std::iter::successors(next[&activation], |at| next[at]));
                    routes.push(Route { first, activations });
                }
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
