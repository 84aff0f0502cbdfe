//! The target's round, and the stops that lie ahead on it.

use serde::{Deserialize, Serialize};
use v4_core::{Tick, Ticks};
use v4_field::{Actor, World};
use v4_schedules::{Activity, Event};

/// Nothing further ahead is foretold: a quarter of an hour, in steps of ten seconds.
const STRIDE: Ticks = Ticks(600);
const STRIDES: u32 = 90;

/// How long the round takes, when nothing interrupts it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Day(pub Ticks);

/// What the players are told of the target. Stops are by their place in its round.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub now: Doing,
    /// The next stop that has a task, and when the target will be there.
    pub next: Option<(usize, Tick)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Doing {
    Task(usize),
    Walking,
    #[default]
    Disturbed,
}

/// The stops that a sentry will come to, each with the time until then.
fn ahead<'a>(world: World<'a>, actor: &'a Actor) -> impl Iterator<Item = (usize, Ticks)> {
    world.schedule(actor).into_iter().flat_map(move |(character, routine)| {
        let (now, mut later) = (character.now(), character.clone());
        let stride = move |_| later.advance(routine, &world.geometry().nav(), STRIDE);
        (0..STRIDES).flat_map(stride).filter_map(move |(tick, event)| match event {
            Event::Began(stop) if tick > now => Some((stop, tick.since(now))),
            _ => None,
        })
    })
}

impl Day {
    pub(crate) fn of(world: World<'_>, target: &Actor) -> Day {
        let again = ahead(world, target).find(|(stop, _)| *stop == 0);
        Day(again.map_or(Ticks(STRIDE.0 * STRIDES), |(_, wait)| wait))
    }
}

impl Outlook {
    /// It looks ahead again only when the target has begun something else.
    pub(crate) fn update(&mut self, world: World<'_>, target: &Actor) {
        let Some(((character, routine), part)) = world.schedule(target).zip(target.part()) else {
            return;
        };
        let now = match character.activity(routine) {
            Activity::Doing { node, .. } => Doing::Task(node),
            Activity::Going { .. } => Doing::Walking,
            _ => Doing::Disturbed,
        };
        if std::mem::replace(&mut self.now, now) != now {
            let stops = &world.level().cast()[part].stops;
            let limit = if now == Doing::Disturbed { 0 } else { stops.len() };
            let next = ahead(world, target).take(limit).find(|(at, _)| !stops[*at].task.is_empty());
            self.next = next.map(|(stop, wait)| (stop, world.now() + wait));
        }
    }
}
