use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use v4_core::content::Files;

use crate::action::{Ledger, NamedAction};
use crate::plan::{self, Part};
use crate::{AssetBatch, AssetSource, AssetStatus, Context, LoadError, LoadState, Owner, Registry};

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const BLOCKING_POLL: Duration = Duration::from_millis(1);

/// Loads experiences into one world, a step at each poll.
#[doc(alias = "ExperienceManager")]
pub struct Loader<W> {
    registry: Arc<Registry<W>>,
    source: Box<dyn AssetSource>,
    timeout: Duration,
    state: LoadState,
    /// In order of activation.
    active: Vec<Active<W>>,
    load: Option<Load<W>>,
}

struct Active<W> {
    owner: Owner,
    ledger: Ledger<W>,
}

/// A load under way.
struct Load<W> {
    /// All of the new experience, whether or not it is active yet.
    wanted: Vec<Owner>,
    /// Those of its parts that are not.
    pending: VecDeque<Part<W>>,
    /// How many parts were active before it. A failure undoes the rest.
    baseline: usize,
    batch: Box<dyn AssetBatch>,
    assets: Files,
    waited: Duration,
}

impl<W: 'static> Loader<W> {
    /// A loader with nothing loaded. Worlds can share one registry through an `Arc`.
    pub fn new(registry: impl Into<Arc<Registry<W>>>, assets: impl AssetSource + 'static) -> Self {
        Loader {
            registry: registry.into(),
            source: Box::new(assets),
            timeout: DEFAULT_TIMEOUT,
            state: LoadState::Unloaded,
            active: Vec::new(),
            load: None,
        }
    }

    /// Sets how long a load waits for its assets; 30 s by default.
    #[must_use]
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Loader { timeout, ..self }
    }

    /// What it loads from.
    pub fn registry(&self) -> &Registry<W> {
        &self.registry
    }

    /// Where it stands.
    pub fn state(&self) -> &LoadState {
        &self.state
    }

    /// The experience that is active. During a switch, and after one that failed, it is the old one.
    pub fn experience(&self) -> Option<&str> {
        let settled = self.load.as_ref().map_or(self.active.len(), |load| load.baseline);
        self.active[..settled].iter().find_map(|active| match &active.owner {
            Owner::Experience(id) => Some(&**id),
            _ => None,
        })
    }

    /// Each active part, with the type of each resource that it has added.
    pub fn owned(&self) -> impl Iterator<Item = (&Owner, Vec<&'static str>)> {
        self.active.iter().map(|active| (&active.owner, active.ledger.kinds()))
    }

    /// Starts to load the experience `id`, in place of the active one and of any load under way.
    pub fn load(&mut self, world: &mut W, id: &str) {
        self.cancel(world);
        let parts = match plan::of(&self.registry, id) {
            Ok(parts) => parts,
            Err(faults) => {
                return faults.into_iter().take(1).for_each(|first| self.fail(world, first));
            }
        };
        let wanted = parts.iter().map(|part| part.owner.clone()).collect();
        let is_new = |part: &Part<W>| !self.active.iter().any(|active| active.owner == part.owner);
        let pending: VecDeque<_> = parts.into_iter().filter(is_new).collect();
        let mut paths: Vec<_> =
            pending.iter().flat_map(|part| part.assets.iter().cloned()).collect();
        paths.sort();
        paths.dedup();
        tracing::info!(experience = id, new_parts = pending.len(), assets = paths.len(), "loading");
        self.state = LoadState::LoadingAssets { done: 0, total: paths.len() };
        let (batch, baseline) = (self.source.request(paths), self.active.len());
        let (assets, waited) = (Files::default(), Duration::ZERO);
        self.load = Some(Load { wanted, pending, baseline, batch, assets, waited });
    }

    /// Takes the next step if it can, without waiting. `elapsed` is the time since the last poll.
    pub fn poll(&mut self, world: &mut W, elapsed: Duration) -> &LoadState {
        let next = match self.state {
            LoadState::LoadingAssets { total, .. } => self.await_assets(total, elapsed),
            LoadState::LoadingGameFeatures => self
                .activate(world, |owner| matches!(owner, Owner::Feature(_)))
                .map(|()| LoadState::ExecutingActions),
            LoadState::ExecutingActions => {
                self.activate(world, |_| true).map(|()| self.after_actions())
            }
            LoadState::Deactivating => Ok(LoadState::Loaded),
            _ => return &self.state,
        };
        match next {
            Ok(LoadState::Loaded) => self.state = self.commit(world),
            Ok(state) => self.state = state,
            Err(error) => self.fail(world, error),
        }
        &self.state
    }

    /// Loads and waits for the end: for tools, tests and servers, which have no frame to keep up.
    pub fn load_blocking(&mut self, world: &mut W, id: &str) -> Result<(), LoadError> {
        self.load(world, id);
        loop {
            match self.poll(world, BLOCKING_POLL) {
                LoadState::Failed(error) => return Err(error.clone()),
                LoadState::LoadingAssets { .. } => std::thread::sleep(BLOCKING_POLL),
                state if !state.is_busy() => return Ok(()),
                _ => {}
            }
        }
    }

    /// Gives up the load under way, if there is one.
    pub fn cancel(&mut self, world: &mut W) {
        if self.load.is_some() {
            self.fail(world, LoadError::Cancelled);
        }
    }

    /// Removes everything that it added. Dropping a loader does not, since it has no world then.
    pub fn unload(&mut self, world: &mut W) {
        self.undo_from(0, world);
        (self.load, self.state) = (None, LoadState::Unloaded);
    }

    fn await_assets(&mut self, total: usize, elapsed: Duration) -> Result<LoadState, LoadError> {
        let load = self.load.as_mut().ok_or(LoadError::Cancelled)?;
        load.waited = load.waited.saturating_add(elapsed);
        match load.batch.poll() {
            AssetStatus::Loading(done) if load.waited > self.timeout => {
                Err(LoadError::TimedOut { done, total, after: self.timeout })
            }
            AssetStatus::Loading(done) => Ok(LoadState::LoadingAssets { done, total }),
            AssetStatus::Failed(error) => Err(LoadError::Asset(error)),
            AssetStatus::Ready(assets) => {
                load.assets = assets;
                Ok(LoadState::LoadingGameFeatures)
            }
        }
    }

    /// Activates pending parts, in order, for as long as they are `due`.
    fn activate(&mut self, world: &mut W, due: fn(&Owner) -> bool) -> Result<(), LoadError> {
        let load = self.load.as_mut().ok_or(LoadError::Cancelled)?;
        while let Some(Part { owner, actions, .. }) =
            load.pending.pop_front_if(|part| due(&part.owner))
        {
            let mut ledger = Ledger::new();
            let applied = actions.into_iter().try_for_each(|NamedAction { name, action }| {
                let context = &mut Context { world, assets: &load.assets, ledger: &mut ledger };
                action.apply(context).map_err(|cause| (name, cause.to_string()))
            });
            self.active.push(Active { owner: owner.clone(), ledger });
            applied.map_err(|(action, cause)| LoadError::ActionFailed { owner, action, cause })?;
        }
        Ok(())
    }

    fn after_actions(&self) -> LoadState {
        let wanted = self.load.as_ref().map_or(0, |load| load.wanted.len());
        if self.active.len() > wanted { LoadState::Deactivating } else { LoadState::Loaded }
    }

    /// Removes what is no longer wanted, newest first.
    fn commit(&mut self, world: &mut W) -> LoadState {
        let wanted = self.load.take().map(|load| load.wanted).unwrap_or_default();
        for at in (0..self.active.len()).rev() {
            if !wanted.contains(&self.active[at].owner) {
                self.active.remove(at).ledger.undo(world);
            }
        }
        LoadState::Loaded
    }

    fn fail(&mut self, world: &mut W, error: LoadError) {
        if let Some(load) = self.load.take() {
            self.undo_from(load.baseline, world);
        }
        tracing::info!(tag = error.tag(), "{error}");
        self.state = LoadState::Failed(error);
    }

    fn undo_from(&mut self, first: usize, world: &mut W) {
        self.active.drain(first..).rev().for_each(|mut active| active.ledger.undo(world));
    }
}

impl<W> fmt::Debug for Loader<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Loader").field("state", &self.state).finish_non_exhaustive()
    }
}
