//! It works the mouse as a player does: the first seat sees to the economy, and the last to the war.

use std::collections::VecDeque;

use v4_field::{Side, Vec2, World, turned};
use v4_present::{Button, Pad, Seat};

use crate::army::Order;
use crate::economy::has_room;
use crate::{Is, Rts, Tuning};

/// It acts every so many ticks, which leaves time for a press to cross a network.
const PONDER: u64 = 60;
/// It puts up so many buildings, and marches with so many fighters.
const BUILDINGS: usize = 6;
const HOST: usize = 150;
/// Its army waits so many metres from the base, toward the brood.
const PICKET: f32 = 17.0;

/// What the bot remembers.
#[derive(Debug, Default)]
pub struct Bot {
    /// By seat.
    presses: [VecDeque<Pad>; 2],
    is_marching: bool,
}

impl Bot {
    pub(crate) fn pad(&mut self, rts: &Rts, world: World<'_>, tuning: &Tuning, seat: Seat) -> Pad {
        let (beat, own) = (world.now().0 % (2 * PONDER), seat.index().min(1));
        let presses = match beat {
            0 if seat == Seat::FIRST => economy(rts, world, tuning),
            PONDER if seat.index() + 1 == world.seats() => self.war(world, tuning),
            _ => None,
        };
        self.presses[own].extend(presses.into_iter().flatten().flat_map(|it| [it, it, Pad::IDLE]));
        self.presses[own].pop_front().unwrap_or(Pad::IDLE)
    }

    fn war(&mut self, world: World<'_>, tuning: &Tuning) -> Option<Vec<Pad>> {
        let fighters =
            world.standing(Side::Friend).filter(|it| tuning.is(it) == Is::Fighter).count();
        self.is_marching = fighters >= if self.is_marching { HOST / 4 } else { HOST };
        let (base, hive) =
            (tuning.bases(world, Side::Friend).next()?, tuning.bases(world, Side::Foe).next()?);
        let goal = if self.is_marching { hive.at } else { base.at + base.facing * PICKET };
        Some(vec![
            Pad::IDLE.with(Button::Action1),
            world.pointing(Pad::IDLE.with(Button::Action5), goal),
        ])
    }
}

fn economy(rts: &Rts, world: World<'_>, tuning: &Tuning) -> Option<Vec<Pad>> {
    let base = tuning.bases(world, Side::Friend).next()?;
    let is_idle = |id, order| {
        order == Order::Hold && world.actor(id).is_some_and(|it| tuning.is(it) == Is::Worker)
    };
    let built = rts
        .sites
        .iter()
        .filter(|it| world.actor(it.id).is_some_and(|it| it.side() == Side::Friend));
    let (button, point) = if rts.army.units.iter().any(|it| is_idle(it.id, it.order)) {
        (Button::Secondary, world.nearest_mark(base.at, "umber")?)
    } else {
        let count = Some(built.clone().count())
            .filter(|it| *it < BUILDINGS && built.clone().all(|it| it.work_left <= 0.0))?;
        let (button, kind) = if count + 1 == BUILDINGS {
            (Button::Action4, &tuning.menu[1])
        } else {
            (Button::Action3, &tuning.menu[0])
        };
        tuning.roles.get(kind.key().cast()).filter(|it| it.cost <= rts.umber)?;
        let mut plots = (7..14).flat_map(|far| {
            [-60.0, 60.0, -30.0, 30.0].map(|it| base.at + turned(base.facing, it) * far as f32)
        });
        (button, plots.find(|it: &Vec2| has_room(world, kind.key(), *it))?)
    };
    Some(vec![Pad::IDLE.with(Button::Action2), world.pointing(Pad::IDLE.with(button), point)])
}
