//! Who owns what.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use v4_core::content::ContentError;

use super::Loader;
use super::active::Active;
use crate::actors::{Hook, Work};
use crate::define::blame;
use crate::{ActorId, Owner, Resource};

/// What each active feature, action set and experience owns. It prints as a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inventory(Vec<Holding>);

impl Inventory {
    /// What each owner has, in order of activation.
    pub fn holdings(&self) -> &[Holding] {
        &self.0
    }
}

/// What one owner has in one world.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Holding {
    /// The feature, action set or experience that holds these.
    pub owner: Owner,
    /// The active parts that list the owner. With the leases, these are its reference count.
    pub needed_by: Vec<Owner>,
    /// How many [`Lease`](crate::Lease)s keep the owner active.
    pub leases: usize,
    /// The assets that the owner keeps loaded.
    pub assets: Vec<String>,
    /// The resources that the owner's actions have added.
    pub resources: Vec<Owned>,
}

/// One resource, in the world or on each of some actors.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Owned {
    /// The name of the action that added the resource.
    pub action: String,
    /// A requested resource as `Debug` shows it, or the type of one that was added.
    pub description: String,
    /// The actors that have the resource; empty if it is the world's.
    pub actors: Vec<ActorId>,
}

impl<W: 'static> Loader<W> {
    /// Lists what each active feature, action set and experience owns, apart from a load under way.
    pub fn inventory(&self) -> Inventory {
        Inventory(self.active.iter().map(|active| self.holding(active)).collect())
    }

    /// Makes an error at the action that requested `resource`, for a fault that only the host can
    /// see.
    pub fn blame(&self, resource: &impl Resource, cause: impl fmt::Display) -> ContentError {
        let (wanted, mut runs) =
            (format!("{resource:?}"), self.active.iter().rev().flat_map(|it| &it.runs));
        let found = runs.find(|run| {
            let on_actors = run.handlers.iter().flat_map(|(_, hook)| self.owned_through(hook));
            run.undo_log
                .describe(&self.shared.requests)
                .chain(on_actors.map(|it| it.description))
                .any(|it| it == wanted)
        });
        blame(found.and_then(|run| run.origin.place.as_ref()), cause)
    }

    fn holding(&self, active: &Active<W>) -> Holding {
        let (owner, is_feature) = (active.part.owner.clone(), active.part.is_feature());
        let lists_it = |other: &&Active<W>| {
            let listed = if is_feature { &other.part.features } else { &other.part.action_sets };
            let is_listable = !matches!(owner, Owner::Experience(_));
            is_listable && listed.iter().any(|it| it.name.eq_ignore_ascii_case(owner.name()))
        };
        let mut resources = Vec::new();
        for run in &active.runs {
            let pausers = run.pausers.iter().map(|(name, _)| format!("the pauser `{name}`"));
            let added = run.undo_log.describe(&self.shared.requests).chain(pausers);
            resources.extend(added.map(|it| Owned::new(&run.origin.action, it)));
            resources.extend(run.handlers.iter().flat_map(|(_, hook)| self.owned_through(hook)));
        }
        resources.extend(active.inits.iter().flat_map(|hook| self.owned_through(hook)));
        Holding {
            needed_by: self
                .active
                .iter()
                .filter(lists_it)
                .map(|it| it.part.owner.clone())
                .collect(),
            leases: if is_feature { self.leases.holds(owner.name()) } else { 0 },
            assets: active.assets.slots().map(|slot| slot.path.clone()).collect(),
            owner,
            resources,
        }
    }

    /// The hook itself, and then what it has added.
    fn owned_through(&self, hook: &Arc<Hook<W>>) -> Vec<Owned> {
        let itself = match &hook.work {
            Work::Handler { on, .. } => format!("a handler for `{}` on `{on}`", hook.kind),
            Work::Init(_) => format!("init work for `{}`", hook.kind),
        };
        let (mut owned, mut places) =
            (vec![Owned::new(&hook.origin.action, itself)], BTreeMap::new());
        for receiver in self.shared.actors.within(&hook.kind) {
            for description in receiver.describe(hook) {
                let at = *places.entry(description).or_insert_with_key(|description| {
                    owned.push(Owned::new(&hook.origin.action, description.clone()));
                    owned.len() - 1
                });
                owned[at].actors.push(receiver.id());
            }
        }
        owned
    }
}

impl Owned {
    fn new(action: &str, description: String) -> Owned {
        Owned { action: action.into(), description, actors: Vec::new() }
    }
}

impl fmt::Display for Inventory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Holding { owner, needed_by, leases, assets, resources } in &self.0 {
            let leases = std::iter::repeat_n("a lease".into(), *leases);
            let users: Vec<String> = needed_by.iter().map(Owner::to_string).chain(leases).collect();
            match users.is_empty() {
                true => writeln!(f, "{owner}")?,
                false => writeln!(f, "{owner}, for {}", users.join(" and "))?,
            }
            assets.iter().try_for_each(|path| writeln!(f, "  asset: {path}"))?;
            for Owned { action, description, actors } in resources {
                match &actors[..] {
                    [] => writeln!(f, "  {action}: {description}")?,
                    [actor] => writeln!(f, "  {action}: {description}, on {actor}")?,
                    _ => writeln!(f, "  {action}: {description}, on {} actors", actors.len())?,
                }
            }
        }
        Ok(())
    }
}
