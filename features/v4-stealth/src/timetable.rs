//! The target's round as the HUD tells it, in the hours of a day.

use v4_core::text::Translate;
use v4_core::{Tick, Ticks};
use v4_field::{Actor, Stop, World};
use v4_schedules::Activity;

use crate::day::{Day, ahead};

/// The round begins at this hour, and takes 24 of them.
const MORNING: u64 = 8;

impl Day {
    pub(crate) fn next<'a>(self, world: World<'a>, target: &'a Actor) -> Option<(Ticks, &'a Stop)> {
        let stops = ahead(world, target, Ticks(self.0.0 / 2)).into_iter();
        stops.map(|it| (it.0, it.2)).find(|it| !it.0.is_zero() && !it.1.task.is_empty())
    }

    /// To the ten minutes, so that it can be read as it runs.
    fn clock(self, tick: Tick) -> String {
        let sixths = MORNING * 6 + tick.0 * 24 * 6 / u64::from(self.0.0);
        format!("{:02}:{}0", sixths / 6 % 24, sixths % 6)
    }

    pub(crate) fn tell(
        self,
        world: World<'_>,
        target: &Actor,
        words: &dyn Translate,
    ) -> Option<String> {
        let (character, routine) = world.schedule(target)?;
        let now = match character.activity(routine) {
            Activity::Doing { task, .. } => words.name(task),
            Activity::Going { .. } => words.say("stealth-walking"),
            _ => words.say("stealth-disturbed"),
        };
        let mut text = words.with(
            "stealth-now",
            &[("time", (&*self.clock(world.now())).into()), ("task", (&*now).into())],
        );
        if let Some((wait, stop)) = self.next(world, target) {
            let (time, task) = (self.clock(world.now() + wait), words.name(&stop.task));
            text = text
                + "  "
                + &words
                    .with("stealth-next", &[("time", (&*time).into()), ("task", (&*task).into())]);
        }
        Some(text)
    }
}
