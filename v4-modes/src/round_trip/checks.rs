//! The check of each condition.

use super::test_world::{Census, CheckResult, TestWorld};
use super::{Condition, Fixture, RoundTripError};
use crate::{Failure, Modes, Owner, WorldKind};

/// Activates, deactivates and reactivates an experience in worlds of your own, and compares what
/// your subsystems hold each time. It spawns two actors of each declared kind and role, and sends
/// each its signals.
#[derive(Debug)]
pub struct RoundTrip<F: Fixture> {
    modes: Modes<F::World>,
    fixture: F,
}

impl<F: Fixture> RoundTrip<F> {
    /// A checker for the experiences of `modes`, which should have no [`Lease`](crate::Lease) out.
    pub fn new(modes: &Modes<F::World>, fixture: F) -> Self {
        RoundTrip { modes: modes.clone(), fixture }
    }

    /// Checks an experience under every [`Condition`], and stops at the first that does not hold.
    pub fn check(&self, experience: &str) -> Result<(), RoundTripError> {
        Condition::ALL.iter().try_for_each(|condition| self.check_under(experience, *condition))
    }

    /// Checks an experience under one condition.
    pub fn check_under(&self, id: &str, condition: Condition) -> Result<(), RoundTripError> {
        let held = match condition {
            Condition::ActorsBefore => self.actors_before(id),
            Condition::ActorsAfter => self.actors_after(id),
            Condition::ActorsDestroyedFirst => self.actors_destroyed_first(id),
            Condition::TwoWorlds => self.two_worlds(id),
            Condition::Roles => [WorldKind::DedicatedServer, WorldKind::Client]
                .into_iter()
                .try_for_each(|kind| self.with_actors(kind)?.cycle(id).map(drop)),
            Condition::FailsPartway => self.fails_partway(None, id),
            Condition::Switches => self.switches(id),
            Condition::SharedFeatures => self.shared_features(id),
        };
        held.map_err(|faults| RoundTripError { condition, faults })
    }

    fn unregistered(&self, kind: WorldKind) -> TestWorld<'_, F> {
        TestWorld::new(&self.modes, &self.fixture, kind)
    }

    fn with_actors(&self, kind: WorldKind) -> CheckResult<TestWorld<'_, F>> {
        let mut trial = self.unregistered(kind);
        trial.register_all().map(|()| trial)
    }

    /// A world with actors, before and after a load.
    fn expected(&self, id: &str) -> CheckResult<[Census; 2]> {
        let mut trial = self.with_actors(WorldKind::Standalone)?;
        let baseline = trial.census();
        let active = trial.load(id)?;
        trial.unload()?;
        Ok([baseline, active])
    }

    fn actors_before(&self, id: &str) -> CheckResult {
        self.with_actors(WorldKind::Standalone)?.cycle(id)?;
        for kind in WorldKind::GAMES {
            let mut trial = self.with_actors(kind)?;
            if trial.census()
                != trial.load(id).and_then(|active| trial.unload().map(|()| active))?
            {
                return Ok(());
            }
        }
        Err(vec!["the census shows nothing that was added, so it proves nothing".into()])
    }

    fn actors_after(&self, id: &str) -> CheckResult {
        let ([baseline, active], mut trial) =
            (self.expected(id)?, self.unregistered(WorldKind::Standalone));
        trial.load(id)?;
        trial.register_all()?;
        trial.expect(&active, "with actors spawned late")?;
        trial.unload()?;
        trial.expect(&baseline, "after deactivating")?;
        trial.load(id)?;
        trial.expect(&active, "after reactivating")?;
        trial.unload()
    }

    fn actors_destroyed_first(&self, id: &str) -> CheckResult {
        let mut control = self.with_actors(WorldKind::Standalone)?;
        let baseline = control.census();
        control.destroy_all();
        for is_unregistered_first in [true, false] {
            let mut trial = self.with_actors(WorldKind::Standalone)?;
            trial.load(id)?;
            if is_unregistered_first {
                trial.unregister_all();
                trial.unload()?;
                trial.expect(&baseline, "after unregistering and deactivating")?;
            }
            trial.destroy_all();
            trial.unregister_all();
            trial.unload()?;
            trial.expect(&control.census(), "after destroying and deactivating")?;
            trial.cycle(id)?;
        }
        Ok(())
    }

    fn two_worlds(&self, id: &str) -> CheckResult {
        let [baseline, active] = self.expected(id)?;
        let mut one = self.with_actors(WorldKind::Standalone)?;
        let mut other = self.with_actors(WorldKind::Standalone)?;
        one.load(id)?;
        other.expect(&baseline, "after activating in another world")?;
        other.load(id)?;
        other.expect(&active, "after activating in a second world")?;
        one.expect(&active, "in the first world, after activating in a second")?;
        one.unload()?;
        one.expect(&baseline, "after deactivating in one of two worlds")?;
        other.expect(&active, "after deactivating in another world")?;
        one.cycle(id)?;
        other.unload()?;
        other.expect(&baseline, "after deactivating in both worlds")
    }

    fn switches(&self, id: &str) -> CheckResult {
        let all = self.modes.registry().experiences().iter().map(|(other, _)| other.as_str());
        // Another's own faults are for its own check to find.
        for other in
            all.filter(|other| !other.eq_ignore_ascii_case(id) && self.expected(other).is_ok())
        {
            for (from, to) in [(other, id), (id, other)] {
                let named = |fault| format!("from `{from}` to `{to}`: {fault}");
                self.fails_partway(Some(from), to)
                    .map_err(|faults| Vec::from_iter(faults.into_iter().map(named)))?;
            }
        }
        Ok(())
    }

    /// And then succeeds.
    fn fails_partway(&self, from: Option<&str>, id: &str) -> CheckResult {
        let ([empty, active], mut trial) =
            (self.expected(id)?, self.with_actors(WorldKind::Standalone)?);
        let baseline = from.map_or_else(|| Ok(empty.clone()), |from| trial.load(from))?;
        for passing in 0.. {
            trial.loader.load(&mut trial.world, id);
            match trial.finish(Some(passing)) {
                Ok(_) => break,
                Err(error) if error.failure() == Failure::Activation && trial.has_failed_one => {
                    trial.expect(&baseline, &format!("after a failed load ({error})"))?;
                }
                Err(error) => return Err(vec![error.to_string()]),
            }
        }
        trial.expect(&active, "after the load")?;
        trial.unload()?;
        trial.expect(&empty, "after deactivating")
    }

    fn shared_features(&self, id: &str) -> CheckResult {
        let ([baseline, active], mut trial) =
            (self.expected(id)?, self.with_actors(WorldKind::Standalone)?);
        let plan = self.modes.plan(Some(id), &[]).map_err(|error| vec![error.to_string()])?;
        let to_features = |trial: &mut TestWorld<'_, F>| {
            trial.loader.load_plan(plan.features_only());
            trial.finish(None).map_err(|error| vec![error.to_string()])
        };
        to_features(&mut trial)?;
        let features_alone = trial.census();
        trial.load(id)?;
        trial.expect(&active, "after a switch that keeps its features")?;
        let mut again = to_features(&mut trial)?;
        trial.expect(&features_alone, "after a switch away that keeps its features")?;
        again.retain(|owner| matches!(owner, Owner::Feature(_)));
        if !again.is_empty() {
            return Err(again
                .iter()
                .map(|owner| format!("{owner} ran again in a switch"))
                .collect());
        }
        trial.unload()?;
        trial.expect(&baseline, "after deactivating both experiences")
    }
}
