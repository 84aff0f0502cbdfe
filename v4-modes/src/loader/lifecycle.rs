//! The loader: starting, polling, committing and abandoning a load.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::active::Active;
use super::leases::{Change, Leases};
use super::load::Load;
use super::{ActionObserver, LoadState};
use crate::actors::Actors;
use crate::lease::WeakLease;
use crate::plan::Plan;
use crate::undo_log::Requests;
use crate::world_state::WorldState;
use crate::{Culprit, Failure, Lease, LoadError, Modes, WorldKind};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const BLOCKING_POLL: Duration = Duration::from_millis(1);

/// Loads experiences into one world, and extends that world's actors. [`Modes::loader`] makes one.
///
/// Pass the same world to every call. Dropping a loader removes nothing, since it has no world then.
#[doc(alias = "ExperienceManager", alias = "GameFrameworkComponentManager")]
pub struct Loader<W> {
    modes: Modes<W>,
    kind: WorldKind,
    timeout: Duration,
    state: LoadState,
    /// How the last change of experience ended. The state comes back to it after a lease's load.
    result: LoadState,
    pub(super) shared: WorldState<W>,
    /// In order of activation.
    pub(super) active: Vec<Active<W>>,
    experience: Option<String>,
    pub(super) leases: Leases,
    pub(super) load: Option<Load<W>>,
}

impl<W: 'static> Loader<W> {
    pub(crate) fn new(modes: Modes<W>, kind: WorldKind) -> Self {
        let registry = modes.registry();
        let actors = Actors::new(registry.receivers.clone(), registry.signals().cloned());
        let shared = WorldState { requests: Requests::new(()), actors };
        let (timeout, state, result) = (DEFAULT_TIMEOUT, LoadState::Unloaded, LoadState::Unloaded);
        Loader {
            modes,
            kind,
            timeout,
            state,
            result,
            shared,
            active: Vec::new(),
            experience: None,
            leases: Leases::default(),
            load: None,
        }
    }

    /// Sets how long a load may go with nothing arriving or ending; 30 s by default.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Loader { timeout, ..self }
    }

    /// The registry and assets that this loader was made from.
    pub fn modes(&self) -> &Modes<W> {
        &self.modes
    }

    /// The loader's current state.
    pub fn state(&self) -> &LoadState {
        &self.state
    }

    /// The share of the load's assets and actions that are done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.load.as_ref().map_or(f32::from(self.state == LoadState::Loaded), Load::progress)
    }

    /// The assets, or the [named waits](crate::Context::wait_until), that the load is held up by.
    pub fn waiting_for(&self) -> impl Iterator<Item = &str> {
        self.load.iter().flat_map(Load::waiting_for)
    }

    /// The id of the active experience. During a switch, and after one that failed, it is the old
    /// one. A server sends this to its clients, and each loads it for itself.
    pub fn experience(&self) -> Option<&str> {
        self.experience.as_deref()
    }

    /// Starts to load the experience `id`, in place of the active one and of any load under way.
    pub fn load(&mut self, world: &mut W, id: &str) {
        self.abandon(world);
        self.begin(Some(id), Change::Experience);
    }

    /// Starts to remove the experience, which waits for its pausers. Leased features stay.
    pub fn unload(&mut self, world: &mut W) {
        self.abandon(world);
        self.begin(None, Change::Experience);
    }

    /// Activates a feature in this world, at the next poll, whatever the experience is.
    pub fn activate(&mut self, feature: &str) -> Result<Lease, LoadError> {
        self.modes.lease(feature).inspect(|lease| self.leases.own.push(WeakLease::of(lease)))
    }

    /// Why a lease's feature could not be activated here. It is tried again after the next change
    /// of experience, and so is the removal of one whose pauser did not finish.
    pub fn lease_error(&self, lease: &Lease) -> Option<&LoadError> {
        self.leases.error(&WeakLease::of(lease))
    }

    /// Advances the load as far as it can go without blocking. `elapsed` is the time since the last
    /// poll.
    ///
    /// It also takes up [`Lease`]s that have come or gone, each as a load of its own. The state is
    /// busy while one of those waits, and is then what it was before, however that one ended.
    pub fn poll(&mut self, world: &mut W, elapsed: Duration) -> &LoadState {
        self.poll_with(world, elapsed, &mut |_, _| Ok(()))
    }

    /// Polls until no load is under way: for tools, tests and servers, which have no frame to keep.
    pub fn finish(&mut self, world: &mut W) -> Result<(), LoadError> {
        while self.poll(world, BLOCKING_POLL).is_busy() {
            crate::assets::give_time(BLOCKING_POLL);
        }
        if let LoadState::Failed(error) = &self.state { Err(error.clone()) } else { Ok(()) }
    }

    /// Loads the experience `id`, and blocks until that ends: [`load`](Self::load), then
    /// [`finish`](Self::finish).
    pub fn load_blocking(&mut self, world: &mut W, id: &str) -> Result<(), LoadError> {
        self.load(world, id);
        self.finish(world)
    }

    /// Cancels the load under way, if there is one.
    pub fn cancel(&mut self, world: &mut W) {
        if self.load.is_some() {
            self.fail(
                world,
                LoadError::new(Failure::Cancelled, Culprit::Caller, "the load was cancelled"),
            );
        }
    }

    /// Removes all that the loader has added, at once and without running pausers. Actors stay
    /// registered, and features that are still leased come back at the next poll.
    pub fn unload_now(&mut self, world: &mut W) {
        self.abandon(world);
        self.active.drain(..).rev().for_each(|part| part.undo(world, &mut self.shared));
        self.shared.actors.settle(world);
        self.leases.clear();
        (self.experience, self.state, self.result) =
            (None, LoadState::Unloaded, LoadState::Unloaded);
    }

    pub(crate) fn poll_with(
        &mut self,
        world: &mut W,
        elapsed: Duration,
        probe: ActionObserver<'_, W>,
    ) -> &LoadState {
        if matches!(&self.load, Some(Load { change: Change::Take(claim), .. }) if !claim.is_live())
        {
            self.abandon(world);
        }
        while let Some(load) = self.load.take().or_else(|| self.next_lease()) {
            let load = self.load.insert(load);
            let waiting = load.advance(world, &mut self.shared, &self.active, probe);
            match waiting.and_then(|state| load.wait(elapsed, self.timeout).map(|()| state)) {
                Err(error) => self.fail(world, error),
                Ok(None) => self.commit(world),
                Ok(Some(state)) => {
                    self.state = state;
                    return &self.state;
                }
            }
        }
        self.state = self.result.clone();
        &self.state
    }

    pub(crate) fn load_plan(&mut self, plan: Plan<W>) {
        self.start(Arc::new(plan), Change::Experience);
    }

    fn next_lease(&mut self) -> Option<Load<W>> {
        while self.load.is_none() {
            let shared =
                if self.kind == WorldKind::Preview { Vec::new() } else { self.modes.claims() };
            let change = self.leases.due(shared)?;
            self.begin(self.experience.clone().as_deref(), change);
        }
        self.load.take()
    }

    fn begin(&mut self, id: Option<&str>, change: Change) {
        match self.modes.plan(id, &self.leases.after(&change)) {
            Ok(plan) => self.start(plan, change),
            Err(error) => self.report(change, error),
        }
    }

    fn start(&mut self, plan: Arc<Plan<W>>, change: Change) {
        let load = Load::new(&self.modes, self.kind, &self.active, plan, change);
        let (adds, removes) = (load.incoming.len(), load.outgoing.len());
        tracing::info!(experience = load.plan.experience(), adds, removes, "loading");
        self.state = if adds == 0 && removes > 0 {
            LoadState::Deactivating
        } else {
            LoadState::LoadingAssets
        };
        self.load = Some(load);
    }

    fn commit(&mut self, world: &mut W) {
        let Some(mut load) = self.load.take() else { return };
        load.end_pausers(world, &mut self.shared);
        for at in load.outgoing.into_iter().rev() {
            self.active.remove(at).undo(world, &mut self.shared);
        }
        load.incoming.iter_mut().for_each(|part| part.confirm(&mut self.shared));
        self.active.append(&mut load.incoming);
        self.shared.actors.settle(world);
        self.experience = load.plan.experience().map(String::from);
        if matches!(load.change, Change::Experience) {
            self.result =
                if self.experience.is_some() { LoadState::Loaded } else { LoadState::Unloaded };
        }
        self.leases.commit(load.change);
    }

    fn abandon(&mut self, world: &mut W) -> Option<Change> {
        self.load.take().map(|load| load.undo(world, &mut self.shared))
    }

    fn fail(&mut self, world: &mut W, error: LoadError) {
        if let Some(change) = self.abandon(world) {
            self.report(change, error);
        }
    }

    fn report(&mut self, change: Change, error: LoadError) {
        tracing::warn!(tag = error.tag(), "{error}");
        match change {
            Change::Experience => self.result = LoadState::Failed(error),
            Change::Take(claim) | Change::Drop(claim) => self.leases.fail(claim, error),
        }
        self.state = self.result.clone();
    }
}

impl<W> fmt::Debug for Loader<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Loader");
        fields
            .field("state", &self.state)
            .field("experience", &self.experience)
            .finish_non_exhaustive()
    }
}

impl<W: 'static> Modes<W> {
    /// Makes the loader for one world, with nothing loaded.
    pub fn loader(&self, kind: WorldKind) -> Loader<W> {
        Loader::new(self.clone(), kind)
    }
}
