//! One world's experience and features.

mod active;
mod extending;
mod inventory;
mod leases;
mod load;
mod state;

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use self::active::Active;
pub use self::inventory::{Holding, Inventory, Owned};
use self::leases::{Change, Leases};
use self::load::Load;
pub(crate) use self::load::Probe;
pub use self::state::LoadState;
use crate::actors::Actors;
use crate::context::Books;
use crate::ledger::Requests;
use crate::modes::Claim;
use crate::plan::Plan;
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
    /// Whether `state` is a failure that no poll has returned yet.
    has_news: bool,
    books: Books<W>,
    /// In order of activation.
    active: Vec<Active<W>>,
    experience: Option<String>,
    leases: Leases,
    load: Option<Load<W>>,
}

impl<W: 'static> Loader<W> {
    pub(crate) fn new(modes: Modes<W>, kind: WorldKind) -> Self {
        let actors = Actors::new(&modes.registry().receivers);
        let books = Books { requests: Requests::new(()), actors };
        let (has_news, active, experience, leases, load) = Default::default();
        let (timeout, state) = (DEFAULT_TIMEOUT, LoadState::Unloaded);
        Loader { modes, kind, timeout, state, has_news, books, active, experience, leases, load }
    }

    /// Sets how long a load may go with nothing arriving or ending; 30 s by default.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Loader { timeout, ..self }
    }

    /// What it was made from.
    pub fn modes(&self) -> &Modes<W> {
        &self.modes
    }

    /// Where it stands.
    pub fn state(&self) -> &LoadState {
        &self.state
    }

    /// From 0 to 1: the share of the load's assets and actions that are done.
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
        self.modes.lease(feature).inspect(|lease| self.leases.own.push(Claim::of(lease)))
    }

    /// Goes as far as it can without waiting. `elapsed` is the time since the last poll.
    ///
    /// With no load under way, it takes up [`Lease`]s that have come or gone, each as a load of its
    /// own. One that fails is tried again after the next change of experience.
    pub fn poll(&mut self, world: &mut W, elapsed: Duration) -> &LoadState {
        self.poll_with(world, elapsed, &mut |_, _| Ok(()))
    }

    /// Polls until no load is under way: for tools, tests and servers, which have no frame to keep.
    pub fn finish(&mut self, world: &mut W) -> Result<(), LoadError> {
        while self.poll(world, BLOCKING_POLL).is_busy() {
            std::thread::sleep(BLOCKING_POLL);
        }
        if let LoadState::Failed(error) = &self.state { Err(error.clone()) } else { Ok(()) }
    }

    /// [`load`](Self::load) and [`finish`](Self::finish).
    pub fn load_blocking(&mut self, world: &mut W, id: &str) -> Result<(), LoadError> {
        self.load(world, id);
        self.finish(world)
    }

    /// Gives up the load under way, if there is one.
    pub fn cancel(&mut self, world: &mut W) {
        if self.load.is_some() {
            self.fail(
                world,
                LoadError::new(Failure::Cancelled, Culprit::Caller, "the load was cancelled"),
            );
        }
    }

    /// Removes all that it has added, at once and with no pauser asked. Actors stay registered,
    /// and features that are still leased come back at the next poll.
    pub fn unload_now(&mut self, world: &mut W) {
        self.abandon(world);
        self.active.drain(..).rev().for_each(|part| part.undo(world, &mut self.books));
        self.books.actors.settle(world);
        self.leases.let_go_of_all();
        (self.experience, self.state, self.has_news) = (None, LoadState::Unloaded, false);
    }

    pub(crate) fn poll_with(
        &mut self,
        world: &mut W,
        elapsed: Duration,
        probe: Probe<'_, W>,
    ) -> &LoadState {
        if self.load.is_none() && !self.has_news {
            self.begin_lease();
        }
        while let Some(load) = &mut self.load {
            let is_for_lease = !matches!(load.change, Change::Experience);
            let waiting = load.advance(world, &mut self.books, &self.active, probe);
            match waiting.and_then(|state| load.wait(elapsed, self.timeout).map(|()| state)) {
                Err(error) => self.fail(world, error),
                Ok(Some(state)) => {
                    self.state = state;
                    break;
                }
                Ok(None) => {
                    self.commit(world);
                    // The end of an experience's load is for the caller to see first.
                    if is_for_lease {
                        self.begin_lease();
                    }
                }
            }
        }
        self.has_news = false;
        &self.state
    }

    pub(crate) fn load_plan(&mut self, plan: Plan<W>) {
        self.start(Arc::new(plan), Change::Experience);
    }

    fn begin_lease(&mut self) {
        let shared = if self.kind == WorldKind::Preview { Vec::new() } else { self.modes.claims() };
        if let Some(change) = self.leases.due(shared) {
            self.begin(self.experience.clone().as_deref(), change);
        }
    }

    fn begin(&mut self, id: Option<&str>, change: Change) {
        match self.modes.plan(id, &self.leases.after(&change)) {
            Ok(plan) => self.start(plan, change),
            Err(error) => {
                self.leases.fail(change);
                self.report(error);
            }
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
        load.end_pausers(world, &mut self.books);
        for at in load.outgoing.into_iter().rev() {
            self.active.remove(at).undo(world, &mut self.books);
        }
        load.incoming.iter_mut().for_each(|part| part.confirm(&mut self.books));
        self.active.append(&mut load.incoming);
        self.books.actors.settle(world);
        self.leases.commit(load.change);
        self.experience = load.plan.experience().map(String::from);
        self.state =
            if self.experience.is_some() { LoadState::Loaded } else { LoadState::Unloaded };
    }

    fn abandon(&mut self, world: &mut W) -> Option<Change> {
        self.load.take().map(|load| load.undo(world, &mut self.books))
    }

    fn fail(&mut self, world: &mut W, error: LoadError) {
        self.abandon(world).into_iter().for_each(|change| self.leases.fail(change));
        self.report(error);
    }

    fn report(&mut self, error: LoadError) {
        tracing::warn!(tag = error.tag(), "{error}");
        (self.state, self.has_news) = (LoadState::Failed(error), true);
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
