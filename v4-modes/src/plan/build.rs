//! Making and checking the plan of an experience.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::faults::Faults;
use super::{Plan, Planned, features, needs, reachability};
use crate::define::{Part, Reference};
use crate::{Culprit, Failure, LoadError, Owner, Registry};

impl<W: 'static> Plan<W> {
    /// For the experience `id`, if any, with the `leased` features too. The error is the first fault.
    pub(crate) fn of(
        registry: &Registry<W>,
        id: Option<&str>,
        leased: &[&str],
    ) -> Result<Self, LoadError> {
        let find = |id: &str| {
            let culprit = Culprit::Part(Owner::Experience(id.into()));
            let found = registry.experiences().find(id.trim());
            found.map_err(|cause| LoadError::new(Failure::UnknownAsset, culprit, cause))
        };
        let (experience, mut faults) = (id.map(find).transpose()?, Faults::default());
        let leased: Vec<_> = leased.iter().copied().map(Reference::in_rust).collect();
        let plan = Plan::check(registry, experience.map(|it| &it.part), &leased, &mut faults);
        faults.0.into_iter().next().map_or(Ok(plan), Err)
    }

    /// The faults of each of `parts`. One that an earlier one lists is not checked alone.
    pub(crate) fn faults_of_all<'a>(
        registry: &Registry<W>,
        parts: impl Iterator<Item = &'a Arc<Part<W>>>,
    ) -> Vec<LoadError> {
        let (mut faults, mut seen) = (Faults::default(), BTreeSet::new());
        for root in parts {
            if seen.contains(&root.owner) {
                continue;
            }
            let plan = match &root.owner {
                Owner::Feature(name) => {
                    Plan::check(registry, None, &[Reference::in_rust(name)], &mut faults)
                }
                _ => Plan::check(registry, Some(root), &[], &mut faults),
            };
            seen.extend(plan.parts.iter().map(|planned| planned.part.owner.clone()));
        }
        faults.0
    }

    /// The plan of another experience that has this one's features and nothing else.
    pub(crate) fn features_only(&self) -> Plan<W> {
        let features = self.parts.iter().filter(|planned| planned.part.is_feature());
        let copy = |it: &Planned<W>| Planned {
            reads: it.reads.clone(),
            ..Planned::new(&it.part, it.requires.clone())
        };
        let own = Arc::new(Part::new(Owner::Experience("(its features alone)".into())));
        Plan { parts: features.map(copy).chain([Planned::new(&own, Vec::new())]).collect() }
    }

    pub(crate) fn experience(&self) -> Option<&str> {
        self.parts.last().filter(|last| !last.part.is_feature()).map(|last| last.part.owner.name())
    }

    fn check(
        registry: &Registry<W>,
        root: Option<&Arc<Part<W>>>,
        leased: &[Reference],
        faults: &mut Faults,
    ) -> Self {
        let listed =
            root.iter().flat_map(|root| root.features.iter().map(|it| (Some(&root.owner), it)));
        let wanted = listed.chain(leased.iter().map(|feature| (None, feature)));
        let mut plan = Plan { parts: features::in_order(registry, wanted.collect(), faults) };
        if let Some(root) = root {
            plan.add_action_sets(registry, root, faults);
            plan.parts.push(Planned::new(root, Vec::new()));
        }
        needs::check(&mut plan, registry, faults);
        reachability::check_inits(&plan, registry, faults);
        plan
    }

    fn add_action_sets(&mut self, registry: &Registry<W>, root: &Part<W>, faults: &mut Faults) {
        let mut seen = BTreeSet::new();
        for Reference { name, place } in &root.action_sets {
            match registry.action_set(name) {
                Err(cause) => faults.invalid(place.as_ref(), &root.owner, cause),
                Ok(set) if !seen.insert(&set.owner) => {
                    faults.invalid(
                        place.as_ref(),
                        &root.owner,
                        format!("the {} is listed twice", set.owner),
                    );
                }
                Ok(set) => self.parts.push(Planned::new(set, Vec::new())),
            }
        }
    }
}
