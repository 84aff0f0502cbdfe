//! All observers and targets, and what the host asks of them.

use std::time::Duration;

use glam::Vec3;
use serde::{Deserialize, Serialize};
use v4_core::Tag;
use v4_core::content::Version;

use crate::by_id::ById;
use crate::mind::Batch;
use crate::points::take_point;
use crate::scratch::Scratch;
use crate::stimulus::Kind;
use crate::surroundings::WorldIn;
use crate::{
    BATCH_RATE, EntityId, Event, InvalidSettings, Mind, Observer, Point, Refusal, Settings, Space,
    Stimulus, Surroundings, Target, Unseen, Verdict,
};

/// The clock counts billionths of a tick, in which ticks, nanoseconds and batches are all whole.
const TICK: u64 = 1_000_000_000;
const MAX_ADVANCE: Duration = Duration::from_secs(60);

/// The perception system: all observers, all targets, and the stimuli that await the next batch.
///
/// It takes any [`Point`], and keeps to the [`Space`] of the first. So a game that gives it `Vec2`s
/// gets (x, y, 0) in its ray cast and in events, and one that gives it `Vec3`s gets those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[doc(alias = "AIPerceptionSystem")]
pub struct Perception<E = u32> {
    /// Version 1 has none of the keys that have a default.
    #[serde(default)]
    version: Version<2>,
    /// That of every point in it; `None` until one has shown which.
    #[serde(default)]
    space: Option<Space>,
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
            version: Version::default(),
            space: None,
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
        let observer = checked(observer)?;
        self.minds.get(id).map_or(Ok(()), |_| Err(Refusal::Duplicate))?;
        let observer = self.take_observer(observer);
        self.minds.add(id, Mind::new(observer))
    }

    /// Changes an observer's senses or allegiances. The observer keeps its memories and its
    /// suspicion.
    pub fn change_observer(
        &mut self,
        id: E,
        change: impl FnOnce(Observer) -> Observer,
    ) -> Result<(), Refusal> {
        let at = self.minds.index_of(id).ok_or(Refusal::UnknownObserver)?;
        let observer = checked(change(self.minds.0[at].1.observer.clone()))?;
        self.minds.0[at].1.observer = self.take_observer(observer);
        Ok(())
    }

    /// Moves and turns an observer.
    pub fn move_observer<P: Point, F: Point>(
        &mut self,
        id: E,
        to: P,
        facing: F,
    ) -> Result<(), Refusal> {
        let (to, facing) =
            (finite(to)?, facing.in_space().try_normalize().ok_or(Refusal::NoDirection)?);
        let at = self.minds.index_of(id).ok_or(Refusal::UnknownObserver)?;
        let (to, facing) = (self.take(to, Some(P::SPACE)), self.take(facing, Some(F::SPACE)));
        let observer = &mut self.minds.0[at].1.observer;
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
        target.check()?;
        self.targets.get(id).map_or(Ok(()), |_| Err(Refusal::Duplicate))?;
        let position = self.take(target.position, target.space);
        self.scratch.targets.forget();
        self.targets.add(id, Target { position, space: self.space, ..target })
    }

    /// Moves a target.
    pub fn move_target<P: Point>(&mut self, id: E, to: P) -> Result<(), Refusal> {
        let (at, to) = (self.targets.index_of(id).ok_or(Refusal::UnknownTarget)?, finite(to)?);
        self.targets.0[at].1.position = self.take(to, Some(P::SPACE));
        self.scratch.targets.note_move(at, &self.targets.0[at].1, self.space());
        Ok(())
    }

    /// Replaces a target's [other points](Target::with_points), as when it crouches.
    pub fn set_points(
        &mut self,
        id: E,
        offsets: impl IntoIterator<Item = impl Point>,
    ) -> Result<(), Refusal> {
        let target = self.targets.get_mut(id).ok_or(Refusal::UnknownTarget)?;
        let changed = target.clone().with_points(offsets);
        self.scratch.targets.forget();
        changed.check().map(|()| *target = changed)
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
        let was_there = self.targets.remove(id).is_some();
        if was_there {
            self.scratch.targets.forget();
        }
        was_there
    }

    /// Queues a stimulus for the next batch.
    pub fn submit(&mut self, stimulus: Stimulus<E>) -> Result<(), Refusal> {
        if let Kind::Damage(id) | Kind::Touch(id) | Kind::Alert(id) = stimulus.kind {
            self.minds.get(id).ok_or(Refusal::UnknownObserver)?;
        }
        stimulus.is_finite().then_some(()).ok_or(Refusal::NotANumber)?;
        let position = self.take(stimulus.position, Some(stimulus.space));
        self.stimuli.push(Stimulus { position, space: self.space(), ..stimulus });
        Ok(())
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
        let (senses, world) = (&observer.senses, &WorldIn { world, space: self.space() });
        let gaze = senses.gaze(observer.position, observer.facing, self.space());
        let see = |point| match senses.glimpse(&gaze, point, || world.light(point)) {
            Ok(_) if !world.is_clear(gaze.eye, point) => Err(Unseen::Hidden),
            glimpse => glimpse,
        };
        // If no point is seen, the reason is that of its position.
        let others = target.points(self.space()).skip(1);
        let sight = others.fold(see(target.position), |sight, point| {
            sight.or_else(|why| see(point).or(Err(why)))
        });
        let standing = observer.standing(target);
        let suspect = sight.ok().filter(|_| standing.is_suspect());
        let detection =
            suspect.map(|glimpse| observer.senses.time_to_detect(glimpse, observer.is_enforcer));
        Ok(Verdict { sight, is_noticed, standing, disguise: target.disguise.clone(), detection })
    }

    /// What the numbers of every point that it gives out mean.
    pub fn space(&self) -> Space {
        self.space.unwrap_or(Space::Flat)
    }

    /// A point as it is written in the perception's space.
    fn take(&mut self, point: Vec3, from: Option<Space>) -> Vec3 {
        let was_known = self.space.is_some();
        let point = from.map_or(point, |from| take_point(&mut self.space, point, from));
        if !was_known && self.space.is_some() {
            self.minds.0.iter_mut().for_each(|(_, mind)| mind.observer.space = self.space);
            self.targets.0.iter_mut().for_each(|(_, target)| target.space = self.space);
            self.scratch.targets.forget();
        }
        point
    }

    fn take_observer(&mut self, mut observer: Observer) -> Observer {
        observer.position = self.take(observer.position, observer.space);
        observer.facing = self.take(observer.facing, observer.space);
        observer.space = self.space;
        observer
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

fn finite(point: impl Point) -> Result<Vec3, Refusal> {
    Some(point.in_space()).filter(|point| point.is_finite()).ok_or(Refusal::NotANumber)
}

fn checked(mut observer: Observer) -> Result<Observer, Refusal> {
    finite(observer.position)?;
    if let Some(name) = observer.senses.fault() {
        return Err(Refusal::Senses(name));
    }
    observer.facing = observer.facing.try_normalize().ok_or(Refusal::NoDirection)?;
    Ok(observer)
}
