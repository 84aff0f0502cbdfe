//! One load, from its plan to the point of no return.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use super::LoadState;
use super::active::Active;
use super::leases::Change;
use crate::action::Run;
use crate::assets::Slot;
use crate::origin::ActionOrigin;
use crate::plan::Plan;
use crate::world_state::{PendingWait, WorldState};
use crate::{ActionError, Culprit, Failure, LoadError, Modes, WorldKind};

/// Sees the world after each action, and can fail it. The round trip looks through this.
pub(crate) type ActionObserver<'a, W> =
    &'a mut dyn FnMut(&W, &ActionOrigin) -> Result<(), ActionError>;

pub(super) struct Load<W> {
    pub plan: Arc<Plan<W>>,
    pub change: Change,
    /// The plan's parts that were not active.
    pub incoming: Vec<Active<W>>,
    /// The places, among the active parts, of those that the plan does not have.
    pub outgoing: Vec<usize>,
    /// The assets that have not arrived.
    assets: Vec<Arc<Slot>>,
    /// The actions still to run, each as the place of its part in `incoming` and its place there.
    actions: VecDeque<(usize, usize)>,
    /// What the outgoing parts' pausers have added, once they have begun.
    pub pausers: Option<Vec<Run<W>>>,
    awaited: Vec<PendingWait<W>>,
    /// How many assets and actions there were at the start.
    total: usize,
    /// Since anything last moved; `None` if that was in this poll.
    stalled: Option<Duration>,
}

impl<W: 'static> Load<W> {
    pub(super) fn new(
        modes: &Modes<W>,
        kind: WorldKind,
        active: &[Active<W>],
        plan: Arc<Plan<W>>,
        change: Change,
    ) -> Self {
        let old: BTreeSet<_> = active.iter().map(|it| &it.part.owner).collect();
        let new: BTreeSet<_> = plan.parts.iter().map(|it| &it.part.owner).collect();
        let outgoing =
            (0..active.len()).filter(|at| !new.contains(&active[*at].part.owner)).collect();
        let incoming: Vec<_> = (plan.parts.iter().filter(|it| !old.contains(&it.part.owner)))
            .map(|it| Active::new(it.part.clone(), modes.gather(it, kind), kind))
            .collect();
        let mut assets: Vec<_> =
            incoming.iter().flat_map(|it| it.assets.slots()).cloned().collect();
        assets.sort_by(|one, other| one.path.cmp(&other.path));
        assets.dedup_by(|one, other| Arc::ptr_eq(one, other));
        let actions: VecDeque<_> = (0..)
            .zip(&incoming)
            .flat_map(|(part, it)| {
                let steps = (0..).zip(&it.part.steps).filter(|(_, step)| kind.runs(step.role));
                steps.map(move |(step, _)| (part, step))
            })
            .collect();
        let (total, (pausers, awaited, stalled)) =
            (assets.len() + actions.len(), Default::default());
        Load { plan, change, incoming, outgoing, assets, actions, pausers, awaited, total, stalled }
    }

    pub(super) fn progress(&self) -> f32 {
        let left = self.assets.len() + self.actions.len();
        // The one more is the end of the load itself.
        (self.total - left) as f32 / (self.total + 1) as f32
    }

    pub(super) fn waiting_for(&self) -> impl Iterator<Item = &str> {
        let assets = self.assets.iter().map(|slot| &*slot.path);
        assets.chain(self.awaited.iter().map(|it| &*it.name))
    }

    /// Goes as far as it can. Returns the state that it waits in, or `None` if it can be committed.
    pub(super) fn advance(
        &mut self,
        world: &mut W,
        shared: &mut WorldState<W>,
        active: &[Active<W>],
        probe: ActionObserver<'_, W>,
    ) -> Result<Option<LoadState>, LoadError> {
        if !self.have_assets_arrived()? {
            return Ok(Some(LoadState::LoadingAssets));
        }
        while self.are_waits_over(world) {
            match self.actions.pop_front() {
                Some(next) => self.run_action(world, shared, next, probe)?,
                None if self.pausers.is_none() => self.begin_pausers(world, shared, active)?,
                None => return Ok(None),
            }
        }
        Ok(Some(match self.awaited[0].origin.owner {
            _ if self.pausers.is_some() => LoadState::Deactivating,
            crate::Owner::Feature(_) => LoadState::LoadingGameFeatures,
            _ => LoadState::ExecutingActions,
        }))
    }

    /// An error once nothing has moved for longer than `timeout`.
    pub(super) fn wait(&mut self, elapsed: Duration, timeout: Duration) -> Result<(), LoadError> {
        let stalled = self.stalled.map_or(Duration::ZERO, |so_far| so_far.saturating_add(elapsed));
        self.stalled = Some(stalled);
        match (self.assets.first(), self.awaited.first()) {
            _ if stalled <= timeout => Ok(()),
            (Some(slot), _) => {
                let more = self.assets.len() - 1;
                let more = if more > 0 { format!(", nor have {more} more") } else { String::new() };
                let message =
                    format!("the asset `{}` has not arrived in {timeout:?}{more}", slot.path);
                Err(LoadError::new(Failure::Incomplete, Culprit::Asset(slot.path.clone()), message))
            }
            (None, Some(PendingWait { name, origin, .. })) => {
                let failure =
                    if self.pausers.is_some() { Failure::Pauser } else { Failure::Incomplete };
                let cause = format!("it waited {timeout:?} for {name}");
                Err(LoadError::of_action(failure, &origin.owner, &origin.action, cause))
            }
            (None, None) => Ok(()),
        }
    }

    pub(super) fn end_pausers(&mut self, world: &mut W, shared: &mut WorldState<W>) {
        self.pausers.take().into_iter().flatten().rev().for_each(|run| run.undo(world, shared));
    }

    pub(super) fn undo(mut self, world: &mut W, shared: &mut WorldState<W>) -> Change {
        self.end_pausers(world, shared);
        self.incoming.into_iter().rev().for_each(|part| part.undo(world, shared));
        self.change
    }

    fn have_assets_arrived(&mut self) -> Result<bool, LoadError> {
        let (before, mut failure) = (self.assets.len(), None);
        self.assets.retain(|slot| {
            !slot.has_arrived().unwrap_or_else(|error| {
                failure.get_or_insert(error);
                false
            })
        });
        self.stalled = self.stalled.filter(|_| self.assets.len() == before);
        failure.map_or(Ok(self.assets.is_empty()), Err)
    }

    fn are_waits_over(&mut self, world: &W) -> bool {
        let before = self.awaited.len();
        self.awaited.retain_mut(|awaited| !(awaited.is_over)(world));
        self.stalled = self.stalled.filter(|_| self.awaited.len() == before);
        self.awaited.is_empty()
    }

    fn run_action(
        &mut self,
        world: &mut W,
        shared: &mut WorldState<W>,
        (part, step): (usize, usize),
        probe: ActionObserver<'_, W>,
    ) -> Result<(), LoadError> {
        let active = &mut self.incoming[part];
        let step = &active.part.steps[step];
        let mut run =
            Run::new(ActionOrigin { place: step.place.clone(), ..active.origin(&step.name) });
        let awaited = run.perform(world, shared, |context| step.action.apply(context));
        let awaited = awaited.and_then(|awaited| probe(world, &run.origin).map(|()| awaited));
        active.runs.push(run);
        self.awaited = awaited.map_err(|cause| {
            LoadError::of_action(Failure::Activation, &active.part.owner, &step.name, cause)
                .at(step.place.as_ref())
        })?;
        Ok(())
    }

    fn begin_pausers(
        &mut self,
        world: &mut W,
        shared: &mut WorldState<W>,
        active: &[Active<W>],
    ) -> Result<(), LoadError> {
        let begun = self.pausers.insert(Vec::new());
        for part in self.outgoing.iter().rev().map(|at| &active[*at]) {
            for (name, pauser) in part.runs.iter().flat_map(|run| &run.pausers) {
                let mut run = Run::new(part.origin(name));
                let awaited = run.perform(world, shared, |context| pauser.apply(context));
                begun.push(run);
                let failed =
                    |cause| LoadError::of_action(Failure::Pauser, &part.part.owner, name, cause);
                self.awaited.extend(awaited.map_err(failed)?);
            }
        }
        Ok(())
    }
}
