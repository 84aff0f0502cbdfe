use std::fmt;
use std::marker::PhantomData;

use bevy_app::{App, FixedUpdate, Plugin};
use bevy_asset::AssetServer;
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{InternedScheduleLabel, ScheduleLabel};
use bevy_ecs::system::{ReadOnlySystemParam, SystemParamItem};
use bevy_time::{Fixed, Time};
use v4_core::{Tick, TickRate};

use crate::actors::Actors;
use crate::faults::{self, Faults};
use crate::sight::RayCast;
use crate::snapshot::{self, SnapshotApp};
use crate::space::{self, Parents};
use crate::step::{Clock, Setup, V4Systems};

/// Steps every library whose cargo feature is on. Add it after `DefaultPlugins`, or after `AssetPlugin`.
///
/// It sets Bevy's fixed time step to V4's rate, which is 60 Hz unless you [choose](Self::with_rate) another.
pub struct V4Plugin<R = ()> {
    rate: TickRate,
    seed: u64,
    schedule: InternedScheduleLabel,
    tasks: Vec<String>,
    ray_cast: PhantomData<fn() -> R>,
}

impl Default for V4Plugin {
    fn default() -> Self {
        let (rate, schedule) = (TickRate::DEFAULT, FixedUpdate.intern());
        V4Plugin { rate, seed: 0, schedule, tasks: Vec::new(), ray_cast: PhantomData }
    }
}

impl<R> V4Plugin<R> {
    /// Sets how many ticks there are in a second.
    #[must_use]
    pub fn with_rate(self, rate: TickRate) -> Self {
        V4Plugin { rate, ..self }
    }

    /// Sets the seed of pawns' chances, brains' choices and the crowd's roaming: 0 by default. Each actor has
    /// luck of its own, and the same seed gives the same game.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        V4Plugin { seed, ..self }
    }

    /// Steps in a schedule that you run once for each tick, such as a rollback library's. Bevy's fixed
    /// time step is then left alone.
    #[must_use]
    pub fn in_schedule(self, schedule: impl ScheduleLabel) -> Self {
        V4Plugin { schedule: schedule.intern(), ..self }
    }

    /// Names tasks of your own that behavior trees can use. A system carries one out through
    /// `BrainState::task`.
    #[must_use]
    pub fn with_tasks(mut self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.tasks.extend(names.into_iter().map(Into::into));
        self
    }

    /// Has a system parameter of yours say what else blocks sight. See [`RayCast`].
    #[must_use]
    pub fn with_ray_cast<Yours>(self) -> V4Plugin<Yours> {
        let V4Plugin { rate, seed, schedule, tasks, .. } = self;
        V4Plugin { rate, seed, schedule, tasks, ray_cast: PhantomData }
    }
}

impl<R: ReadOnlySystemParam + 'static> Plugin for V4Plugin<R>
where
    for<'w, 's> SystemParamItem<'w, 's, R>: RayCast,
{
    fn build(&self, app: &mut App) {
        let has_assets = app.world().contains_resource::<AssetServer>();
        assert!(has_assets, "add `DefaultPlugins` or `AssetPlugin` before `V4Plugin`");
        app.insert_resource(Clock { now: Tick(0), rate: self.rate, seed: self.seed });
        app.init_resource::<Actors>().init_resource::<Parents>();
        faults::build(app);
        snapshot::build(app);
        app.hash_resource::<Clock>();

        let setup = &mut Setup::new(app, self.schedule, self.rate);
        if self.schedule == FixedUpdate.intern() {
            setup.app.insert_resource(Time::<Fixed>::from_hz(self.rate.hertz().into()));
            setup.add(V4Systems::Start, check_rate);
        }
        #[cfg(feature = "gameplay")]
        crate::gameplay::build(setup);
        #[cfg(feature = "modes")]
        crate::modes::build(setup);
        setup.add(V4Systems::Start, space::locate_parents);
        #[cfg(feature = "navigation")]
        crate::navigation::build(setup);
        #[cfg(feature = "crowd")]
        crate::crowd::build(setup);
        #[cfg(feature = "schedules")]
        crate::routines::build(setup);
        #[cfg(feature = "crowd")]
        crate::crowd::build_step(setup);
        #[cfg(feature = "schedules")]
        crate::routines::build_turning(setup);
        setup.add(V4Systems::Sense, space::locate_parents);
        #[cfg(feature = "perception")]
        crate::perception::build::<R>(setup);
        #[cfg(feature = "behavior")]
        crate::behavior::build::<R>(setup, &self.tasks);
        #[cfg(feature = "animation")]
        crate::animation::build(setup);
        setup.add(V4Systems::Animate, end_tick);
    }
}

impl<R> fmt::Debug for V4Plugin<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("V4Plugin").field("rate", &self.rate).finish_non_exhaustive()
    }
}

fn check_rate(clock: Res<Clock>, time: Res<Time<Fixed>>, mut faults: Faults) {
    let (ours, theirs) = (f64::from(clock.rate.hertz()), 1.0 / time.timestep().as_secs_f64());
    if (ours - theirs).abs() > 0.01 {
        faults.report(
            None,
            format_args!("Bevy's fixed step is at {theirs:.1} Hz and V4's at {ours}: set both with `V4Plugin::with_rate`"),
        );
    }
}

fn end_tick(mut clock: ResMut<Clock>, mut faults: Faults) {
    clock.now.0 += 1;
    faults.end_tick();
}
