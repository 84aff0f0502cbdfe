//! One world of a round trip.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Fixture;
use crate::actors::Kind;
use crate::origin::ActionOrigin;
use crate::{ActorId, ActorRole, LoadError, LoadState, Loader, Modes, Owner, WorldKind};

const ACTORS_PER_KIND: usize = 2;
/// A wait that counts frames gets this many at once. Only then does real time pass.
const QUICK_FRAMES: u32 = 2_000;
const POLL: Duration = Duration::from_millis(1);

/// How many times each line is there.
pub(super) type Census = BTreeMap<String, usize>;

fn census_of<F: Fixture>(fixture: &F, world: &F::World) -> Census {
    let mut census = Census::new();
    fixture.census(world).into_iter().for_each(|line| *census.entry(line).or_default() += 1);
    census
}

fn count(census: &Census, line: &str) -> usize {
    census.get(line).copied().unwrap_or(0)
}

pub(super) struct TestWorld<'a, F: Fixture> {
    fixture: &'a F,
    kind: WorldKind,
    pub world: F::World,
    pub loader: Loader<F::World>,
    actors: Vec<(ActorId, Kind, ActorRole)>,
    /// The action after which each line's count last changed.
    blame: BTreeMap<String, String>,
    /// Whether the last load got as far as the action that was to fail.
    pub has_failed_one: bool,
}

impl<'a, F: Fixture> TestWorld<'a, F> {
    /// Its actors are made before anything else, so that they have the same ids in every test
    /// world. The loader does not know of them yet.
    pub(super) fn new(modes: &Modes<F::World>, fixture: &'a F, kind: WorldKind) -> Self {
        let (mut world, mut actors) = (fixture.world(kind), Vec::new());
        for receiver in &modes.registry().receivers {
            for role in kind.actor_roles().repeat(ACTORS_PER_KIND) {
                actors.push((fixture.spawn(&mut world, &receiver.tag), receiver.clone(), role));
            }
        }
        let (loader, blame) = (modes.loader(kind), BTreeMap::new());
        TestWorld { fixture, kind, world, loader, actors, blame, has_failed_one: false }
    }

    pub(super) fn census(&self) -> Census {
        census_of(self.fixture, &self.world)
    }

    pub(super) fn register_all(&mut self) -> CheckResult {
        let TestWorld { world, loader, actors, .. } = self;
        let registered = actors.iter().try_for_each(|(actor, kind, role)| {
            loader.add_actor(world, *actor, kind.tag.clone(), *role)?;
            kind.signals_for(*role)
                .try_for_each(|signal| loader.signal(world, *actor, signal.clone()))
        });
        registered.map_err(|error| vec![error.to_string()])
    }

    pub(super) fn unregister_all(&mut self) {
        self.actors
            .iter()
            .for_each(|(actor, ..)| _ = self.loader.remove_actor(&mut self.world, *actor));
    }

    pub(super) fn destroy_all(&mut self) {
        self.actors.iter().for_each(|(actor, ..)| self.fixture.destroy(&mut self.world, *actor));
    }

    pub(super) fn load(&mut self, id: &str) -> CheckResult<Census> {
        self.loader.load(&mut self.world, id);
        self.finish(None)
            .map_err(|error| vec![format!("it does not load in {}: {error}", self.kind)])?;
        let waits = self.actors.iter().flat_map(|(actor, ..)| self.loader.waits(*actor));
        fail_on(
            waits.chain(self.loader.world_waits()).map(|wait| format!("after activating, {wait}")),
        )
        .map(|()| self.census())
    }

    pub(super) fn unload(&mut self) -> CheckResult {
        self.loader.unload(&mut self.world);
        self.finish(None).map(drop).map_err(|error| vec![format!("it does not unload: {error}")])
    }

    /// Polls to the end, failing the action that comes after `passing` others. Returns the owner of
    /// each action that ran.
    pub(super) fn finish(&mut self, passing: Option<usize>) -> Result<Vec<Owner>, LoadError> {
        let (mut ran, mut before, mut elapsed) = (Vec::new(), self.census(), Duration::ZERO);
        let TestWorld { fixture, world, loader, blame, has_failed_one, .. } = self;
        *has_failed_one = false;
        let mut frames = 0;
        let mut probe = |world: &F::World, origin: &ActionOrigin| {
            let after = census_of(*fixture, world);
            let lines = before.keys().chain(after.keys());
            for line in lines.filter(|line| count(&before, line) != count(&after, line)) {
                blame.insert(
                    line.clone(),
                    format!("action `{}` of {}", origin.action, origin.owner),
                );
            }
            (before, *has_failed_one) = (after, passing == Some(ran.len()));
            ran.push(origin.owner.clone());
            if *has_failed_one { Err("the round trip made it fail".into()) } else { Ok(()) }
        };
        while loader.poll_with(world, elapsed, &mut probe).is_busy() {
            let is_for_assets = *loader.state() == LoadState::LoadingAssets;
            if !is_for_assets {
                fixture.tick(world);
                frames += 1;
            }
            elapsed = if is_for_assets || frames > QUICK_FRAMES { POLL } else { Duration::ZERO };
            crate::assets::give_time(elapsed);
        }
        if let LoadState::Failed(error) = loader.state() { Err(error.clone()) } else { Ok(ran) }
    }

    /// There and back twice. Returns what it held while active.
    pub(super) fn cycle(&mut self, id: &str) -> CheckResult<Census> {
        let (baseline, active) = (self.census(), self.load(id)?);
        let doubled = active.iter().filter(|(line, times)| **times > count(&baseline, line).max(1));
        fail_on(doubled.map(|(line, times)| {
            self.fault("after activating", line, &format!("is there {times} times"))
        }))?;
        self.unload()?;
        self.expect(&baseline, "after deactivating")?;
        self.load(id)?;
        self.expect(&active, "after reactivating")?;
        self.unload()?;
        self.expect(&baseline, "after deactivating again").map(|()| active)
    }

    pub(super) fn expect(&self, expected: &Census, when: &str) -> CheckResult {
        let found = self.census();
        let extra = found.iter().filter(|(line, times)| **times > count(expected, line));
        let missing = expected.iter().filter(|(line, times)| **times > count(&found, line));
        let extra = extra.map(|(line, _)| self.fault(when, line, "should not be there"));
        fail_on(extra.chain(missing.map(|(line, _)| self.fault(when, line, "is missing"))))
    }

    fn fault(&self, when: &str, line: &str, what: &str) -> String {
        let by = self.blame.get(line).map(|action| format!("; it is the work of {action}"));
        format!("{when} in {}, `{line}` {what}{}", self.kind, by.unwrap_or_default())
    }
}

fn fail_on(faults: impl Iterator<Item = String>) -> CheckResult {
    let faults: Vec<_> = faults.collect();
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

pub(super) type CheckResult<T = ()> = Result<T, Vec<String>>;
