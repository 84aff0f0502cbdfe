//! What the worlds of one process share.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use v4_core::content::Files;

use crate::assets::{self, Assets, Cache};
use crate::lease::WeakLease;
use crate::plan::{Plan, Planned};
use crate::{AssetSource, Lease, LoadError, Registry, WorldKind};

/// A finished [`Registry`] and the source of its assets. Make one for the process, and from it a
/// [`Loader`](crate::Loader) for each world. Clones are the same one.
pub struct Modes<W>(Arc<SharedModes<W>>);

/// An experience's id, and the leased features.
type Goal = (Option<String>, Vec<String>);

struct SharedModes<W> {
    registry: Registry<W>,
    assets: Mutex<Cache>,
    /// So that a switch does not validate again what it keeps.
    plans: Mutex<BTreeMap<Goal, Arc<Plan<W>>>>,
    claims: Mutex<Vec<WeakLease>>,
}

/// Nothing here is left half-changed by a panic in the host's asset source.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<W: 'static> Modes<W> {
    /// Shares `registry` among worlds, with assets read from `files` on a thread of their own.
    pub fn new(registry: Registry<W>, files: Files) -> Self {
        Modes::with_source(registry, assets::reader(files))
    }

    /// Shares `registry` among worlds, with assets from your engine's loader.
    pub fn with_source(registry: Registry<W>, source: impl AssetSource) -> Self {
        let (assets, plans, claims) =
            (Cache::new(source).into(), Mutex::default(), Mutex::default());
        Modes(Arc::new(SharedModes { registry, assets, plans, claims }))
    }

    /// The registry that experiences are loaded from.
    pub fn registry(&self) -> &Registry<W> {
        &self.0.registry
    }

    /// Activates a feature in every game world, running or made later, at its next poll.
    pub fn activate(&self, feature: &str) -> Result<Lease, LoadError> {
        let lease = self.lease(feature)?;
        lock(&self.0.claims).push(WeakLease::of(&lease));
        Ok(lease)
    }

    /// How many worlds a feature is active in. Its assets stay loaded until that is none.
    pub fn worlds_using(&self, feature: &str) -> usize {
        self.registry().feature(feature).map_or(0, |part| Arc::strong_count(&part.users) - 1)
    }

    pub(crate) fn lease(&self, feature: &str) -> Result<Lease, LoadError> {
        self.plan(None, &[feature]).map(|_| Lease(Arc::new(feature.into())))
    }

    pub(crate) fn claims(&self) -> Vec<WeakLease> {
        let mut claims = lock(&self.0.claims);
        claims.retain(WeakLease::is_live);
        claims.clone()
    }

    pub(crate) fn plan(
        &self,
        id: Option<&str>,
        leased: &[&str],
    ) -> Result<Arc<Plan<W>>, LoadError> {
        let key = |name: &str| name.trim().to_ascii_lowercase();
        let mut goal: Goal = (id.map(key), leased.iter().copied().map(key).collect());
        goal.1.sort();
        goal.1.dedup();
        if let Some(plan) = lock(&self.0.plans).get(&goal) {
            return Ok(plan.clone());
        }
        let mut leased = leased.to_vec();
        leased.sort_by_key(|name| key(name));
        let plan = Arc::new(Plan::of(self.registry(), id, &leased)?);
        lock(&self.0.plans).insert(goal, plan.clone());
        Ok(plan)
    }

    pub(crate) fn gather(&self, planned: &Planned<W>, world: WorldKind) -> Arc<Assets> {
        Arc::new(lock(&self.0.assets).gather(planned.assets(world)))
    }
}

impl<W> Clone for Modes<W> {
    fn clone(&self) -> Self {
        Modes(self.0.clone())
    }
}

impl<W> fmt::Debug for Modes<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Modes").field(&self.0.registry).finish()
    }
}
