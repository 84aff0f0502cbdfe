//! What each action says of itself, held against the rest of the plan.

use std::collections::BTreeSet;

use super::faults::Faults;
use super::{Plan, reachability};
use crate::assets::key_of;
use crate::define::Step;
use crate::{Check, Failure, LoadError, Owner, Registry, WorldKind};

/// Also notes in the plan which assets each part's actions read.
pub(super) fn check<W: 'static>(plan: &mut Plan<W>, registry: &Registry<W>, faults: &mut Faults) {
    // An action set that is checked alone has no experience to give it assets or signals.
    let is_whole =
        !plan.parts.last().is_some_and(|it| matches!(it.part.owner, Owner::ActionSet(_)));
    for at in 0..plan.parts.len() {
        let part = plan.parts[at].part.clone();
        if matches!(part.owner, Owner::ActionSet(_)) && part.steps.is_empty() {
            faults.invalid(part.place.as_ref(), &part.owner, "it has no actions");
        }
        for Step { name, role, action, place } in &part.steps {
            let mut check =
                Check::new(if registry.lacks_definitions { &[] } else { &registry.definitions });
            action.validate(&mut check);
            let Check { faults: mut causes, assets, targets, .. } = check;
            for (kind, on) in &targets {
                causes.extend(
                    reachability::check_handler(
                        is_whole.then_some(plan),
                        registry,
                        *role,
                        kind,
                        on,
                    )
                    .err(),
                );
            }
            for (needed_as, path) in assets.iter().filter(|_| is_whole) {
                let mut uncovered = None;
                for world in
                    WorldKind::GAMES.into_iter().filter(|it| it.runs(*role) && it.runs(*needed_as))
                {
                    match listed(plan, at, world, path) {
                        Some(path) => plan.parts[at].reads.push((world, path)),
                        None => uncovered = Some(world),
                    }
                }
                causes
                    .extend(uncovered.map(|world| format!("no bundle loads `{path}` on {world}")));
            }
            for cause in causes {
                let fault = || LoadError::of_action(Failure::Validation, &part.owner, name, cause);
                faults.report(place.as_ref(), fault);
            }
        }
    }
}

/// The path as a bundle spells it. A feature can lean on the bundles of those that it requires, and
/// the rest on any in the experience.
fn listed<W>(plan: &Plan<W>, at: usize, world: WorldKind, path: &str) -> Option<String> {
    let (key, is_feature) = (key_of(path), plan.parts[at].part.is_feature());
    let mut pending = if is_feature { vec![at] } else { (0..plan.parts.len()).collect() };
    let mut seen = BTreeSet::new();
    while let Some(at) = pending.pop() {
        let mut assets =
            plan.parts[at].part.assets.iter().filter(|(bundle, _)| world.loads(*bundle));
        if let Some((_, asset)) = assets.find(|(_, asset)| key_of(&asset.name) == key) {
            return Some(asset.name.clone());
        }
        pending.extend(plan.parts[at].requires.iter().filter(|next| seen.insert(**next)));
    }
    None
}
