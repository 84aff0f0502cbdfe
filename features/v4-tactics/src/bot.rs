//! It plans as a player would: a takedown and a bush to drag the body to. It tries each plan on a
//! copy of the game, and gives the word only for one that nobody notices.

use v4_core::{PlayerInput, Simulation};
use v4_field::{Actor, ActorId, Mission, Plan, Side, Square, Vec3, World};
use v4_perception::Alertness;

use crate::Action;
use crate::{Order, Tactics, Tuning};
use v4_core::{Rng, Seat};
use v4_field::{Command, GenreBot, Point};

/// In ticks: from one plan that fails to the next, and the longest that one may take.
const PONDER: u64 = 12;
const LONGEST: usize = 1100;
/// It chooses among so many of the nearest foes and, once stuck for so many plans, tries another bush.
const CANDIDATES: usize = 3;
const PATIENCE: usize = 40;

/// What the bot remembers.
#[derive(Debug, Default)]
pub struct Bot {
    /// How many plans have failed since the last that worked.
    failures: usize,
}

impl GenreBot for Tactics {
    type Bot = Bot;

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        bot: &mut Bot,
        _: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        bot.command(mission, plan)
    }

    fn random_action(world: World<'_>, _: &Tuning, rng: &mut Rng) -> Option<Action> {
        let mut anybody = || {
            Some(world.actors().get(rng.below(world.actors().len().max(1) as u32) as usize)?.id())
        };
        let (other, victim) = (anybody()?, anybody()?);
        let id = world.standing(Side::Friend).nth(rng.below(4) as usize).map_or(other, Actor::id);
        let point = world.random_point(rng);
        let orders = [
            Order::Move(point),
            Order::TakeDown(victim),
            Order::UseGadget(point),
            Order::UseSkill(Some(victim)),
        ];
        let order = orders[rng.below(orders.len() as u32) as usize];
        let actions = [Action::Order(id, order), Action::Plan(id, order), Action::Execute(id)];
        Some(actions[rng.below(actions.len() as u32) as usize])
    }
}

impl Bot {
    fn command(&mut self, mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> Command<Action> {
        if !is_at_rest(mission, plan) || !mission.world(plan).now().0.is_multiple_of(PONDER) {
            return Command::IDLE;
        }
        let command = self
            .propose(mission, plan)
            .filter(|it| goes_unnoticed(mission.clone(), plan, it.clone()));
        self.failures = if command.is_some() { 0 } else { self.failures + 1 };
        command.unwrap_or_default()
    }

    fn propose(&self, mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> Option<Command<Action>> {
        let (world, tactics, attempt) = (mission.world(plan), mission.genre(), self.failures);
        let hero = leader(mission, plan)?;
        let bushes = Vec::from_iter(world.level().marked_squares("hiding").map(Square::center));
        let exit = world.nearest_mark(hero, "exit")?;
        let mut foes = Vec::from_iter(world.standing(Side::Foe));
        foes.sort_by_key(|foe| (foe.distance(hero) * 10.0) as u32);
        let walk = |to| Order::Move(Point::new(to));
        let hide = |foe: &Actor| {
            let near: Vec3 = hero.feet().lerp(foe.feet(), 0.8);
            bushes.iter().copied().min_by_key(|bush| (bush.distance(near) * 10.0) as u32).map(walk)
        };
        let can_throw = plan.tuning().skill(hero).is_some_and(|skill| skill.range.is_some());
        let orders = match foes.get(attempt % CANDIDATES.min(foes.len().max(1))) {
            _ if tactics.officers == 0 && attempt.is_multiple_of(2) => vec![walk(exit)],
            _ if attempt >= PATIENCE && attempt.is_multiple_of(5) => {
                vec![walk(*bushes.get(attempt * 7 % bushes.len().max(1))?)]
            }
            // A body on a roof is seen by nobody below.
            Some(foe)
                if can_throw && foe.height > hero.height + 2.0 && attempt.is_multiple_of(2) =>
            {
                vec![Order::UseSkill(Some(foe.id())), walk(hero.feet())]
            }
            foe => vec![Order::TakeDown(foe?.id()), hide(foe?)?],
        };
        let planned = orders.into_iter().map(|order| Action::Plan(hero.id(), order));
        Some(Command::IDLE.with_all(planned).with(Action::Execute(hero.id())))
    }
}

/// The specialist who does all of the bot's work.
fn leader<'a>(mission: &'a Mission<Tactics>, plan: &'a Plan<Tactics>) -> Option<&'a Actor> {
    mission.world(plan).actor(mission.genre().squad.first()?.id)
}

fn is_at_rest(mission: &Mission<Tactics>, plan: &Plan<Tactics>) -> bool {
    mission.genre().squad.iter().all(|it| it.orders.is_empty())
        && leader(mission, plan).is_some_and(|it| !it.is_held())
}

/// Those who are more than calm, apart from one who is being taken down.
fn roused(world: World<'_>) -> impl Iterator<Item = ActorId> {
    let is_roused = move |it: &&Actor| {
        !it.is_held() && world.mind(it).is_some_and(|it| it.alertness() > Alertness::Curious)
    };
    world.standing(Side::Foe).filter(is_roused).map(Actor::id)
}

fn goes_unnoticed(
    mut mission: Mission<Tactics>,
    plan: &Plan<Tactics>,
    mut command: Command<Action>,
) -> bool {
    let before = Vec::from_iter(roused(mission.world(plan)));
    let squad = mission.genre().squad.len();
    for _ in 0..LONGEST {
        mission.step(plan, &[PlayerInput::Present(std::mem::take(&mut command))]);
        if mission.world(plan).is_decided() || is_at_rest(&mission, plan) {
            return mission.genre().squad.len() == squad;
        } else if roused(mission.world(plan)).any(|it| !before.contains(&it)) {
            return false;
        }
    }
    false
}
