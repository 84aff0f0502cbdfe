//! The bot. The first seat sees to the economy, and the last to the war.

use v4_field::{Side, Vec2, World, turned};

use crate::Action;
use crate::Group;
use crate::army::Order;
use crate::economy::has_room;
use crate::tuning::Is;
use crate::{Rts, Tuning};
use v4_core::{Rng, Seat, Seconds};
use v4_field::Actor;
use v4_field::{Command, GenreBot, Point};
use v4_field::{Mission, Plan};

/// It acts every so many ticks, which leaves time for an order to cross a network.
const PONDER: u64 = 60;
/// It puts up so many buildings, and marches with so many fighters.
const BUILDINGS: usize = 6;
const ARMY: usize = 150;
/// Its army waits so many metres from the base, toward the brood.
const PICKET: f32 = 17.0;

/// What the bot remembers.
#[derive(Debug, Default)]
pub struct Bot {
    is_marching: bool,
}

impl GenreBot for Rts {
    const LEAD_IN: Seconds = Seconds(55.0);
    type Bot = Bot;

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Bot,
        seat: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        Command::IDLE.with_all(bot.action(
            mission.genre(),
            mission.world(plan),
            plan.tuning(),
            seat,
        ))
    }

    fn random_action(world: World<'_>, tuning: &Tuning, rng: &mut Rng) -> Option<Action> {
        // A unit that is ordered about in every tick gets nowhere.
        if rng.below(8) > 0 {
            return None;
        }
        let group = world.actors().iter().map(Actor::id).filter(|_| rng.below(4) == 0).collect();
        let point = world.random_point(rng);
        Some(match rng.below(4) {
            0 => Action::Order(group, point),
            1 => Action::Assault(group, point),
            choice => Action::Build(group, tuning.menu[choice as usize % 2].key(), point),
        })
    }
}

impl Bot {
    fn action(
        &mut self,
        rts: &Rts,
        world: World<'_>,
        tuning: &Tuning,
        seat: Seat,
    ) -> Option<Action> {
        match world.now().0 % (2 * PONDER) {
            0 if seat == Seat::FIRST => economy(rts, world, tuning),
            PONDER if seat.index() + 1 == world.seats() => self.war(world, tuning),
            _ => None,
        }
    }

    fn war(&mut self, world: World<'_>, tuning: &Tuning) -> Option<Action> {
        let fighters =
            world.standing(Side::Friend).filter(|it| tuning.is(it) == Is::Fighter).count();
        self.is_marching = fighters >= if self.is_marching { ARMY / 4 } else { ARMY };
        let (base, hive) =
            (tuning.bases(world, Side::Friend).next()?, tuning.bases(world, Side::Foe).next()?);
        let goal = if self.is_marching { hive.at } else { base.at + base.facing * PICKET };
        Some(Action::Assault(all(world, tuning, Is::Fighter), Point::on_ground(goal)))
    }
}

fn all(world: World<'_>, tuning: &Tuning, role: Is) -> Group {
    world.standing(Side::Friend).filter(|it| tuning.is(it) == role).map(Actor::id).collect()
}

fn economy(rts: &Rts, world: World<'_>, tuning: &Tuning) -> Option<Action> {
    let base = tuning.bases(world, Side::Friend).next()?;
    let is_idle = |id, order| {
        order == Order::Hold && world.actor(id).is_some_and(|it| tuning.is(it) == Is::Worker)
    };
    let built = rts
        .sites
        .iter()
        .filter(|it| world.actor(it.id).is_some_and(|it| it.side() == Side::Friend));
    let workers = all(world, tuning, Is::Worker);
    if rts.army.units.iter().any(|it| is_idle(it.id, it.order)) {
        return Some(Action::Order(workers, Point::new(world.nearest_mark(base.at, "umber")?)));
    }
    let count = Some(built.clone().count())
        .filter(|it| *it < BUILDINGS && built.clone().all(|it| it.work_left <= 0.0))?;
    let kind = tuning.menu[usize::from(count + 1 == BUILDINGS)].key();
    tuning.roles.get(kind.cast()).filter(|it| it.cost <= rts.umber)?;
    let mut plots = (7..14).flat_map(|far| {
        [-60.0, 60.0, -30.0, 30.0].map(|it| base.at + turned(base.facing, it) * far as f32)
    });
    let plot = plots.find(|it: &Vec2| has_room(world, kind, *it))?;
    Some(Action::Build(workers, kind, Point::on_ground(plot)))
}
