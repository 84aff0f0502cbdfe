//! The phases of a tick, and its clock.

use std::collections::BTreeMap;

use bevy_app::App;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel, SingleThreadedExecutor};
use bevy_ecs::system::ScheduleSystem;
use serde::Serialize;
use v4_core::{Seconds, Tick, TickRate, Ticks, mix_bits};

use crate::actors::ActorId;

/// All of one tick. Give your input before it, and read its messages after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct V4Step;

/// The phases of [`V4Step`], in their order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum V4Systems {
    /// Gives new components their state, takes up files that were reloaded, and loads modes.
    Start,
    /// Steps brains.
    Think,
    /// Steps routines and the crowd, and writes their `Transform`s.
    Move,
    /// Reads the `Transform`s of observers and targets, and steps perception.
    Sense,
    /// Steps pawns, and delivers their hits.
    Abilities,
    /// Steps animators, and then the [`Clock`].
    Animate,
}

/// V4's time, in ticks.
#[derive(Resource, Clone, Copy, Debug, Serialize)]
pub struct Clock {
    pub(crate) now: Tick,
    pub(crate) rate: TickRate,
    pub(crate) seed: u64,
}

impl Clock {
    /// How many steps have been made.
    pub fn now(&self) -> Tick {
        self.now
    }

    /// How many steps there are in a second.
    pub fn rate(&self) -> TickRate {
        self.rate
    }

    pub(crate) fn seed_of(&self, actor: ActorId) -> u64 {
        mix_bits(self.seed) ^ u64::from(actor.0)
    }

    /// How long a step is.
    pub fn step(&self) -> Seconds {
        self.rate.seconds(Ticks::ONE)
    }
}

/// The systems of one phase. They run one after another, so they have a schedule of their own with no
/// threads, whose waking would take longer than a step of thousands of pawns.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Phase(V4Systems);

/// The place of some systems in their phase.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Place(usize);

/// What each library sets itself up with.
pub(crate) struct Setup<'a> {
    pub app: &'a mut App,
    pub rate: TickRate,
    places: usize,
    last_in: BTreeMap<V4Systems, Place>,
}

impl<'a> Setup<'a> {
    pub(crate) fn new(app: &'a mut App, schedule: InternedScheduleLabel, rate: TickRate) -> Self {
        use V4Systems::*;
        let phases = [Start, Think, Move, Sense, Abilities, Animate];
        for (index, phase) in phases.into_iter().enumerate() {
            let mut own = Schedule::new(Phase(phase));
            own.set_executor(SingleThreadedExecutor::new());
            let run = move |world: &mut World| world.run_schedule(Phase(phase));
            app.add_schedule(own).add_systems(schedule, run.in_set(phase));
            app.configure_sets(schedule, phase.in_set(V4Step));
            if let Some(before) = phases[..index].last() {
                app.configure_sets(schedule, phase.after(*before));
            }
        }
        Setup { app, rate, places: 0, last_in: BTreeMap::new() }
    }

    /// Adds systems to the end of a phase. Nothing in a tick runs in an order that is left to chance.
    pub(crate) fn add<M>(
        &mut self,
        phase: V4Systems,
        systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) {
        self.places += 1;
        let place = Place(self.places);
        if let Some(before) = self.last_in.insert(phase, place) {
            self.app.configure_sets(Phase(phase), place.after(before));
        }
        self.app.add_systems(Phase(phase), systems.chain().in_set(place));
    }
}
