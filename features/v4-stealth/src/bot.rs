//! It takes a lone guard's clothes, waits behind a door for the target to be alone, and leaves.

use v4_core::TickRate;
use v4_core::Ticks;
use v4_field::{Actor, Ground, Side, Square, Terrain, Vec2, Vec3Swizzles, World};

use crate::Action;
use crate::verbs::{InReach, REACH};
use crate::{Stealth, Tuning};
use v4_core::{Rng, Seat, Seconds};
use v4_field::{Command, GenreBot, Point};
use v4_field::{Mission, Plan};

/// It sneaks within so many metres of one who would mind, and takes nobody down within so many of another.
const WARY: f32 = 9.0;
const PRIVACY: f32 = 16.0;
/// How long a takedown is expected to take, with the walk there and back, in seconds.
const EXPOSED: u32 = 10;

struct Bot<'a> {
    world: World<'a>,
    hero: &'a Actor,
    near: InReach<'a>,
}

impl GenreBot for Stealth {
    const ROUTES: &'static [&'static str] = &["alarm", "quiet"];
    const LEAD_IN: Seconds = Seconds(0.0);
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        _: Seat,
        route: Option<&str>,
    ) -> Command<Action> {
        let route = route.unwrap_or(Self::ROUTES[0]);
        command(mission.genre(), mission.world(plan), plan.tuning(), route).unwrap_or_default()
    }

    fn random_action(world: World<'_>, tuning: &Tuning, rng: &mut Rng) -> Option<Action> {
        let takedown =
            world.hero().and_then(|hero| InReach::of(world, tuning, hero).takedowns.pop());
        let aim = world.random_point(rng);
        let actions = [
            takedown.map_or(Action::Sneak, |it| Action::TakeDown(it.id.key())),
            Action::Sneak,
            Action::Distract(aim),
            Action::PickLock,
            Action::Disguise,
            Action::MoveBody,
            Action::UseGadget(aim),
            Action::NextGadget,
        ];
        Some(actions[rng.below(actions.len() as u32) as usize])
    }
}

fn command(
    state: &Stealth,
    world: World<'_>,
    tuning: &Tuning,
    route: &str,
) -> Option<Command<Action>> {
    let hero = world.hero()?;
    let bot = Bot { world, hero, near: InReach::of(world, tuning, hero) };
    let class = |it: &Actor| tuning.outfit(it).map_or(0, |it| it.class);
    let body = world.nearest(hero.at, |it| !it.is_up());
    Some(match (body, world.actor(state.target)) {
        _ if state.is_fulfilled
            && route == "alarm"
            && !state.gala.is_in_uproar
            && state.guests().count() * 2 > tuning.guests as usize =>
        {
            if bot.near.has_alarm {
                bot.act(Action::Distract(Point::on_ground(hero.at)))
            } else {
                bot.go(bot.nearest("alarm")?)
            }
        }
        _ if state.is_fulfilled => bot.go(bot.nearest("exit")?),
        (Some(body), _) if hero.load().is_none() && bot.near.body.is_none() => bot.go(body.at),
        (Some(body), _) if class(body) > class(hero) => bot.act(Action::Disguise),
        (Some(_), _) if hero.load().is_none() || bot.near.has_bin => bot.act(Action::MoveBody),
        (Some(_), _) => bot.go(bot.nearest("bin")?),
        (None, target) => {
            let best = world.standing(Side::Foe).map(class).max()?;
            let is_alone = |it: &Actor| {
                class(it) == best && tuning.class_at(world, it.at) > 0 && bot.is_alone(it, it.at)
            };
            match class(hero) < best {
                true => bot.take_down(world.nearest(hero.at, is_alone)?),
                false => bot.ambush(target?)?,
            }
        }
    })
}

impl Bot<'_> {
    /// It acts on every other tick, which leaves one to see what came of the last action.
    fn act(&self, action: Action) -> Command<Action> {
        Command::IDLE.with_all(self.world.now().0.is_multiple_of(2).then_some(action))
    }

    fn nearest(&self, mark: &str) -> Option<Vec2> {
        self.world.nearest_mark(self.hero, mark).map(|place| place.xz())
    }

    fn go(&self, to: Vec2) -> Command<Action> {
        let (way, door) = self.world.geometry().way_through(self.hero, to, &[Ground::Door]);
        let minds = |it: &Actor| {
            it.at.distance(self.hero.at) < WARY
                && self.world.suspects(it, self.hero)
                && !it.is_searching()
        };
        match door {
            Some(_) if door == self.near.door => self.act(Action::PickLock),
            _ if self.world.standing(Side::Foe).any(minds) => {
                Command::walking(way).with(Action::Sneak)
            }
            _ => Command::walking(way),
        }
    }

    fn take_down(&self, victim: &Actor) -> Command<Action> {
        let behind = victim.at - victim.facing * 0.8;
        match self.near.takedowns.len() {
            2.. if self.near.foe.map(Actor::id) == Some(victim.id()) => {
                self.act(Action::TakeDown(self.near.takedowns[0].id.key()))
            }
            _ if self.hero.at.distance(behind) < 0.35 => {
                Command::walking(self.hero.toward(victim.at) * 0.3)
            }
            _ => self.go(behind),
        }
    }

    /// Whether no other sentry is foretold to have a point in sight.
    fn is_alone(&self, victim: &Actor, point: Vec2) -> bool {
        let (world, terrain) = (self.world, self.world.terrain());
        let others = world
            .standing(Side::Foe)
            .filter(|it| it.id() != victim.id())
            .filter_map(|it| world.schedule(it));
        let mut places = others
            .filter(|it| it.0.position().distance(point) < 2.0 * PRIVACY)
            .flat_map(|(character, routine)| {
                (0..=EXPOSED).step_by(2).map(|it| {
                    character
                        .forecast(
                            routine,
                            terrain.walkable(),
                            Ticks(TickRate::DEFAULT.hertz() * it),
                        )
                        .position()
                })
            });
        !places.any(|at| at.distance(point) < PRIVACY && terrain.is_clear(at, point))
    }

    fn ambush(&self, target: &Actor) -> Option<Command<Action>> {
        let (world, stops) = (self.world, &self.world.level().cast()[target.part()?].stops);
        let is_by_a_drop = |at| {
            Terrain::cells_near(at, REACH).any(|it| world.level().ground(it.0) == Ground::Drop)
        };
        let spot = stops
            .iter()
            .map(|it| it.position().xz())
            .find(|it| is_by_a_drop(*it))
            .unwrap_or(target.at);
        let (is_there, door) = (
            target.at.distance(spot) < 0.1,
            world.geometry().way_through(self.hero, spot, &[Ground::Door]).1,
        );
        let is_last = |door: Square| door.center().xz().distance(spot) < PRIVACY;
        Some(match door {
            Some(it)
                if door == self.near.door
                    && is_last(it)
                    && !(is_there && self.is_alone(target, spot)) =>
            {
                Command::IDLE
            }
            None if is_there || self.hero.at.distance(spot) < PRIVACY => self.take_down(target),
            _ => self.go(spot),
        })
    }
}
