//! The target's round, and the stops that lie ahead on it.

use serde::{Deserialize, Serialize};
use v4_core::{Tick, Ticks};
use v4_field::{Actor, Stop, World};
use v4_schedules::Event;

/// Nothing further ahead is foretold: a quarter of an hour.
const HORIZON: Ticks = Ticks(54_000);

/// How long the round takes, when nothing interrupts it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Day(pub Ticks);

/// The stops that a sentry will come to within some time, each with the time until then.
pub(crate) fn ahead<'a>(
    world: World<'a>,
    actor: &'a Actor,
    time: Ticks,
) -> Vec<(Ticks, usize, &'a Stop)> {
    let Some(((character, routine), part)) = world.schedule(actor).zip(actor.part()) else {
        return Vec::new();
    };
    let events = character.clone().advance(routine, world.terrain().walkable(), time);
    let arrival = |(tick, event): (Tick, Event)| match event {
        Event::Began(node) => {
            Some((tick.since(character.now()), node, &world.level().cast()[part].stops[node]))
        }
        _ => None,
    };
    events.into_iter().filter_map(arrival).collect()
}

impl Day {
    pub(crate) fn of(world: World<'_>, target: &Actor) -> Day {
        let again =
            ahead(world, target, HORIZON).into_iter().find(|it| it.1 == 0 && !it.0.is_zero());
        Day(again.map_or(HORIZON, |it| it.0))
    }
}
