//! It shoots whom it sees, runs from grenades, and goes to the nearest of the rest.

use v4_field::{Actor, Side, Terrain, Vec2, World, turned};

use crate::Action;
use crate::verbs::KICK;
use crate::{Tactical, Tuning};
use v4_core::{Rng, Seat};
use v4_field::{Command, GenreBot, Look};
use v4_field::{Mission, Plan};

/// In metres.
const ENGAGES: f32 = 14.0;
/// Between fights it reloads under so many rounds, and looks for supplies under this share of its health.
const LOW_AMMO: f32 = 16.0;
const LOW_HEALTH: f32 = 0.6;
/// How long it makes for one post, in ticks.
const SWEEP: u64 = 480;

impl GenreBot for Tactical {
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        seat: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        command(mission.genre(), mission.world(plan), seat).unwrap_or_default()
    }

    fn random_action(world: World<'_>, _: &Tuning, rng: &mut Rng) -> Option<Action> {
        let aim = world.random_point(rng);
        let actions = [
            Action::Sprint,
            Action::Aim,
            Action::Fire,
            Action::Breach,
            Action::Reload,
            Action::Melee,
            Action::Throw(aim),
            Action::UseGadget(aim),
            Action::NextGadget,
        ];
        Some(actions[rng.below(actions.len() as u32) as usize])
    }
}

pub(crate) fn command(state: &Tactical, world: World<'_>, seat: Seat) -> Option<Command<Action>> {
    let hero = world.player(seat)?;

    let is_a_foe = |it: &Actor| it.side() == Side::Foe && it.is_up();
    let has_a_shot = |it: &Actor| {
        is_a_foe(it)
            && world.trace(hero, hero.toward(it.at), ENGAGES).victim == Some(it.id())
            && world.is_in_sight(hero.at, it.at)
    };
    if let Some((at, _)) =
        world.hazards(Side::Foe).find(|(at, radius)| at.distance(hero.at) < radius + 1.0)
    {
        let ways = (0..8).map(|it| turned(Vec2::X, 45.0 * it as f32));
        let open = ways.filter(|way| {
            world.terrain().is_walkable(hero.at, hero.at + *way * 1.5, hero.radius())
        });
        let away = open.max_by_key(|way| ((hero.at + *way).distance(at) * 100.0) as u32)?;
        return Some(Command::walking(away).with(Action::Sprint));
    } else if let Some(foe) = world.nearest(hero.at, has_a_shot) {
        return Some(
            Command::IDLE
                .looking(Look::along(hero.toward(foe.at)))
                .with(Action::Aim)
                .with(Action::Fire),
        );
    } else if hero.get("Ammo") < LOW_AMMO {
        return Some(Command::IDLE.with(Action::Reload));
    }
    let supplies =
        state.supplies.iter().copied().map(Terrain::center).filter(|_| hero.health() < LOW_HEALTH);
    let supply = supplies
        .filter(|it| world.terrain().way(hero.at, *it, hero.radius()).is_some())
        .min_by_key(|it| it.distance(hero.at) as u32);
    // The oldest, so that it does not waver between two.
    let foe = world.standing(Side::Foe).next().map(|it| it.at);
    // A client is not sent those whom it cannot see, so there it looks in at each post in turn.
    let cast = world.level().cast();
    let post = Terrain::center(cast[(world.now().0 / SWEEP) as usize % cast.len()].stops[0].at);
    let (way, door) = world.way_through_doors(hero, supply.or(foe).unwrap_or(post));
    Some(match door {
        Some(_) if door == world.door_near(hero.at, KICK) => Command::IDLE.with(Action::Breach),
        _ => Command::walking(way),
    })
}
