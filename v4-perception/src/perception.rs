//! All observers and targets, and what the host asks of them.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use v4_core::Tag;

use crate::by_id::ById;
use crate::mind::Batch;
use crate::scratch::Scratch;
use crate::stimulus::Kind;
use crate::{
    BATCH_RATE, EntityId, Event, InvalidSettings, Mind, Observer, Point, Refusal, Settings,
    Stimulus, Surroundings, Target, Verdict,
};

/// The clock counts billionths of a tick, in which ticks, nanoseconds and batches are all whole.
const TICK: u64 = 1_000_000_000;
const MAX_ADVANCE: Duration = Duration::from_secs(60);

/// The perception system: all observers, all targets, and the stimuli that await the next batch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "AIPerceptionSystem")]
pub struct Perception<E = u32> {
    pub(crate) settings: Settings,
    pub(crate) minds: ById<E, Mind<E>>,
    pub(crate) targets: ById<E, Target>,
    pub(crate) stimuli: Vec<Stimulus<E>>,
    pub(crate) events: Vec<Event<E>>,
    pub(crate) now: Batch,
    /// The last observer to get a ray when there were too few.
    pub(crate) last_served: Option<E>,
    since_batch: u64,
    #[serde(skip, default = "Scratch::default")]
    pub(crate) scratch: Scratch<E>,
}

impl<E: EntityId> Default for Perception<E> {
    fn default() -> Self {
        Perception::empty(Settings::default())
    }
}

impl<E: EntityId> Perception<E> {
    /// An empty perception system. No setting may be negative, and the thresholds must be in order.
    pub fn new(settings: Settings) -> Result<Self, InvalidSettings> {
        settings.check().map(|()| Perception::empty(settings))
    }

    fn empty(settings: Settings) -> Self {
        let (minds, targets) = (ById(Vec::new()), ById(Vec::new()));
        Perception {
            settings,
            minds,
            targets,
            stimuli: Vec::new(),
            events: Vec::new(),
            now: Batch::default(),
            last_served: None,
            since_batch: 0,
            scratch: Scratch::default(),
        }
    }

    /// The settings that all observers share.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Adds a calm observer that knows nothing yet.
    pub fn add_observer(&mut self, id: E, observer: Observer) -> Result<(), Refusal> {
        self.minds.add(id, Mind::new(checked(observer)?))
    }

    /// Changes an observer's senses or allegiances. The observer keeps its memories and its
    /// suspicion.
    pub fn change_observer(
        &mut self,
        id: E,
        change: impl FnOnce(Observer) -> Observer,
    ) -> Result<(), Refusal> {
        let mind = self.minds.get_mut(id).ok_or(Refusal::UnknownObserver)?;
        checked(change(mind.observer.clone())).map(|observer| mind.observer = observer)
    }

    /// Moves and turns an observer.
    pub fn move_observer(
        &mut self,
        id: E,
        to: impl Point,
        facing: impl Point,
    ) -> Result<(), Refusal> {
        let (to, facing) =
            (finite(to)?, facing.in_space().try_normalize().ok_or(Refusal::NoDirection)?);
        let observer = &mut self.minds.get_mut(id).ok_or(Refusal::UnknownObserver)?.observer;
        (observer.position, observer.facing) = (to, facing);
        Ok(())
    }

    /// Removes an observer, and returns whether it existed. The next step reports that it lost
    /// sight of all that it saw. An alert that it has raised still goes out.
    pub fn remove_observer(&mut self, id: E) -> bool {
        let alerts: Vec<_> = self.stimuli.extract_if(.., |it| it.kind == Kind::Alert(id)).collect();
        self.deliver(&alerts, &mut Scratch::default());
        self.stimuli.retain(|stimulus| stimulus.victim() != Some(&id));
        let Some(mind) = self.minds.remove(id) else { return false };
        self.events.extend(mind.seen().map(|target| Event::SightLost { observer: id, target }));
        true
    }

    /// Adds a target.
    pub fn add_target(&mut self, id: E, target: Target) -> Result<(), Refusal> {
        finite(target.position)?;
        self.targets.add(id, target)
    }

    /// Moves a target.
    pub fn move_target(&mut self, id: E, to: impl Point) -> Result<(), Refusal> {
        self.targets.get_mut(id).ok_or(Refusal::UnknownTarget)?.position = finite(to)?;
        Ok(())
    }

    /// Sets or removes a target's disguise.
    pub fn set_disguise(&mut self, id: E, disguise: Option<Tag>) -> Result<(), Refusal> {
        self.targets
            .get_mut(id)
            .map(|target| target.disguise = disguise)
            .ok_or(Refusal::UnknownTarget)
    }

    /// Removes a target, and returns whether it existed. Observers lose sight of it in the next
    /// batch, and forget it in time.
    pub fn remove_target(&mut self, id: E) -> bool {
        self.targets.remove(id).is_some()
    }

    /// Queues a stimulus for the next batch.
    pub fn submit(&mut self, stimulus: Stimulus<E>) -> Result<(), Refusal> {
        if let Kind::Damage(id) | Kind::Touch(id) | Kind::Alert(id) = stimulus.kind {
            self.minds.get(id).ok_or(Refusal::UnknownObserver)?;
        }
        stimulus.is_finite().then(|| self.stimuli.push(stimulus)).ok_or(Refusal::NotANumber)
    }

    /// Advances one tick, and returns the events since they were last taken.
    pub fn step<S: Surroundings>(
        &mut self,
        world: &S,
    ) -> impl Iterator<Item = Event<E>> + use<'_, E, S> {
        self.run_batches(TICK, world)
    }

    /// Advances by `elapsed`, in place of [`step`](Self::step) for a game with no fixed tick. At
    /// most a minute is simulated in one call.
    pub fn advance<S: Surroundings>(
        &mut self,
        elapsed: Duration,
        world: &S,
    ) -> impl Iterator<Item = Event<E>> + use<'_, E, S> {
        let nanoseconds = elapsed.min(MAX_ADVANCE).as_nanos() as u64;
        self.run_batches(nanoseconds.saturating_mul(self.settings.rate.hertz().into()), world)
    }

    /// The observer with this id, and what it knows.
    pub fn observer(&self, id: E) -> Option<&Mind<E>> {
        self.minds.get(id)
    }

    /// Every observer, in order of id.
    pub fn observers(&self) -> impl Iterator<Item = (E, &Mind<E>)> {
        self.minds.0.iter().map(|(id, mind)| (*id, mind))
    }

    /// The target with this id.
    pub fn target(&self, id: E) -> Option<&Target> {
        self.targets.get(id)
    }

    /// Explains why an observer does or does not see a target. This casts a ray, outside any
    /// budget.
    pub fn explain(
        &self,
        observer: E,
        target: E,
        world: &impl Surroundings,
    ) -> Result<Verdict, Refusal> {
        let mind = self.minds.get(observer).ok_or(Refusal::UnknownObserver)?;
        let (is_noticed, observer) =
            (mind.memory(target).is_some_and(|it| it.is_seen), &mind.observer);
        let target = self.targets.get(target).ok_or(Refusal::UnknownTarget)?;
        let sight = observer.senses.see(observer.position, observer.facing, target.position, world);
        let standing = observer.standing(target);
        let suspect = sight.ok().filter(|_| standing.is_suspect());
        let detection =
            suspect.map(|glimpse| observer.senses.time_to_detect(glimpse, observer.is_enforcer));
        Ok(Verdict { sight, is_noticed, standing, disguise: target.disguise.clone(), detection })
    }

    fn run_batches(
        &mut self,
        time: u64,
        world: &impl Surroundings,
    ) -> std::vec::Drain<'_, Event<E>> {
        let batch = TICK / u64::from(BATCH_RATE) * u64::from(self.settings.rate.hertz());
        let due = (self.since_batch % batch).saturating_add(time);
        (0..due / batch).for_each(|_| self.evaluate(world));
        self.since_batch = due % batch;
        self.events.drain(..)
    }
}

fn finite(point: impl Point) -> Result<glam::Vec3, Refusal> {
    Some(point.in_space()).filter(|point| point.is_finite()).ok_or(Refusal::NotANumber)
}

fn checked(observer: Observer) -> Result<Observer, Refusal> {
    finite(observer.position)?;
    let facing = observer.facing.try_normalize().ok_or(Refusal::NoDirection)?;
    Ok(observer.facing(facing))
}
