//! The target's round as the HUD tells it, in the hours of a day.

use v4_core::Tick;
use v4_core::text::Translate;
use v4_field::{Stop, World};

use crate::Stealth;
use crate::day::Doing;

/// The round begins at this hour, and takes 24 of them.
const MORNING: u64 = 8;

impl Stealth {
    /// A client is not told the target's part, so it is found by its kind.
    fn stop<'a>(&self, world: World<'a>, index: usize) -> Option<&'a Stop> {
        let kind = world.actor(self.target)?.kind();
        world.level().cast().iter().find(|part| part.kind.key() == kind)?.stops.get(index)
    }

    pub(crate) fn next_stop<'a>(&self, world: World<'a>) -> Option<(&'a Stop, Tick)> {
        let (index, when) = self.outlook.next?;
        Some((self.stop(world, index)?, when))
    }

    /// To the ten minutes, so that it can be read as it runs.
    fn clock(&self, tick: Tick) -> String {
        let sixths = MORNING * 6 + tick.0.saturating_mul(24 * 6) / u64::from(self.day.0.0);
        format!("{:02}:{}0", sixths / 6 % 24, sixths % 6)
    }

    pub(crate) fn timetable(&self, world: World<'_>, words: &dyn Translate) -> Option<String> {
        let line = |id, tick, task: String| {
            words.with(id, &[("time", (&*self.clock(tick)).into()), ("task", (&*task).into())])
        };
        let now = match self.outlook.now {
            Doing::Task(index) => words.name(&self.stop(world, index)?.task),
            Doing::Walking => words.say("stealth-walking"),
            Doing::Disturbed => words.say("stealth-disturbed"),
        };
        let next = self.next_stop(world);
        let next = next.map(|(stop, when)| line("stealth-next", when, words.name(&stop.task)));
        Some(format!("{}  {}", line("stealth-now", world.now(), now), next.unwrap_or_default()))
    }
}
