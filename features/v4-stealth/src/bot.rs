//! The bot. It has three ways to the target: in a guard's clothes, by poison in a waiter's, and unseen in its own.

use v4_core::{Rng, Seat, Seconds, TickRate, Ticks};
use v4_field::{
    Actor, Command, GenreBot, Ground, Mission, Plan, Point, Side, Square, Vec3, World, at_height,
};

use crate::verbs::{InReach, REACH};
use crate::{Action, Stealth, Tuning};

/// It sneaks within so many metres of one who would mind, and does nothing suspect within so many of another.
const WARY: f32 = 9.0;
const PRIVACY: f32 = 13.0;
/// How long a takedown is expected to take, with the walk there and back, in seconds.
const EXPOSED: u32 = 8;
/// It lies in wait at least so many metres from where the target will stand, in no more light than this.
const LURKING: f32 = 4.0;
const DARK: f32 = 0.1;

struct Bot<'a> {
    state: &'a Stealth,
    world: World<'a>,
    tuning: &'a Tuning,
    hero: &'a Actor,
    near: InReach<'a>,
}

impl GenreBot for Stealth {
    const ROUTES: &'static [&'static str] = &["alarm", "quiet", "poison", "shadows"];
    const LEAD_IN: Seconds = Seconds(0.0);
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        seat: Seat,
        route: Option<&str>,
    ) -> Command<Action> {
        let (state, world, tuning) = (mission.genre(), mission.world(plan), plan.tuning());
        let Some(hero) = world.player(seat).filter(|hero| !hero.is_held()) else {
            return Command::IDLE;
        };
        let bot = Bot { state, world, tuning, hero, near: InReach::of(world, tuning, hero) };
        let command = match route.unwrap_or(Self::ROUTES[0]) {
            // Any partners wait at the gate.
            _ if seat != Seat::FIRST => bot.leave(),
            "alarm" if state.is_fulfilled => bot.pull_the_alarm().or_else(|| bot.leave()),
            "shadows" if state.is_fulfilled => bot.by_ladder(0).or_else(|| bot.leave()),
            _ if state.is_fulfilled => bot.leave(),
            "shadows" => bot.ambush(true),
            "poison" => bot.poison(),
            _ => bot.dress(u8::MAX).or_else(|| bot.ambush(false)),
        };
        command.unwrap_or_default()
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
            Action::Poison,
            Action::Disguise,
            Action::MoveBody,
            Action::UseGadget(aim),
            Action::NextGadget,
        ];
        Some(actions[rng.below(actions.len() as u32) as usize])
    }
}

impl Bot<'_> {
    /// It acts on every other tick, which leaves one to see what came of the last action.
    fn act(&self, action: Action) -> Command<Action> {
        Command::IDLE.with_all(self.world.now().0.is_multiple_of(2).then_some(action))
    }

    fn go(&self, to: Vec3) -> Command<Action> {
        let (Bot { world, hero, .. }, to) = (self, self.world.geometry().floor_near(to));
        let (way, door) = world.geometry().way_through(hero, to, &[Ground::Door]);
        let minding = world.standing(Side::Foe).filter(|foe| world.suspects(foe, hero));
        let is_wary = minding.clone().any(|foe| foe.gap(hero) < WARY && !foe.is_searching());
        let ahead = hero.feet() + at_height(way * 2.0, 0.0);
        // It lets one who is on the move go by.
        let would_be_seen = minding.filter(|foe| world.stop_of(foe).is_none()).any(|foe| {
            !foe.is_searching() && world.would_see(foe, ahead) && !world.would_see(foe, *hero)
        });
        let command = match door {
            Some(_) if door == self.near.door => return self.unobserved(Action::PickLock),
            _ if would_be_seen || hero.distance(to) < 0.2 => Command::IDLE,
            _ => Command::walking(way),
        };
        command.with_all(is_wary.then_some(Action::Sneak))
    }

    fn go_to_mark(&self, mark: &str) -> Option<Command<Action>> {
        Some(self.go(self.world.nearest_mark(self.hero, mark)?))
    }

    fn leave(&self) -> Option<Command<Action>> {
        self.go_to_mark("exit")
    }

    fn unobserved(&self, action: Action) -> Command<Action> {
        let is_watched =
            self.world.standing(Side::Foe).any(|foe| self.world.would_see(foe, self.hero));
        if is_watched { Command::IDLE } else { self.act(action) }
    }

    fn pull_the_alarm(&self) -> Option<Command<Action>> {
        let is_due = !self.state.gala.is_in_uproar
            && self.state.guests().count() * 2 > self.tuning.guests as usize
            && self.state.guests().any(|guest| guest.goal() == v4_crowd::Goal::Roam);
        match self.near.has_alarm {
            _ if !is_due => None,
            true => Some(self.act(Action::Distract(Point::new(self.hero.feet())))),
            false => self.go_to_mark("alarm"),
        }
    }

    /// Takes the best clothes up to a class from somebody who is alone, and hides the body. `None` once that is done.
    fn dress(&self, most: u8) -> Option<Command<Action>> {
        let Bot { world, hero, tuning, near, .. } = self;
        let class = |actor: &Actor| tuning.outfit(actor).map_or(0, |outfit| outfit.class);
        let Some(body) = world.nearest(*hero, |actor| !actor.is_up() && actor.side() == Side::Foe)
        else {
            let best = world.standing(Side::Foe).map(class).filter(|class| *class <= most).max();
            let best = best.filter(|best| class(hero) < *best)?;
            // One at a post stays there, and one by a bin is soon hidden.
            let is_easy = |foe: &Actor| {
                class(foe) == best
                    && foe.part().is_some_and(|part| world.level().cast()[part].stops.len() == 1)
                    && world.is_near_mark(foe, 6.0, "bin")
                    && tuning.class_at(world.level(), foe.square()) > 0
            };
            let victim = world.nearest(*hero, is_easy);
            return Some(victim.map_or(Command::IDLE, |victim| self.take_down(victim)));
        };
        match () {
            () if hero.load().is_none() && near.body.is_none() => Some(self.go(body.feet())),
            () if class(body) > class(hero) => Some(self.act(Action::Disguise)),
            () if hero.load().is_none() || near.has_bin => Some(self.act(Action::MoveBody)),
            () => self.go_to_mark("bin"),
        }
    }

    fn take_down(&self, victim: &Actor) -> Command<Action> {
        let behind = victim.feet() - at_height(victim.facing * 0.8, 0.0);
        match self.near.takedowns.len() {
            2.. if self.near.foe.map(Actor::id) == Some(victim.id()) => {
                self.act(Action::TakeDown(self.near.takedowns[0].id.key()))
            }
            _ if self.hero.distance(behind) < 0.35 => {
                Command::walking(self.hero.toward(victim) * 0.3)
            }
            _ => self.go(behind),
        }
    }

    fn poison(&self) -> Option<Command<Action>> {
        let agent = self.state.agent(self.hero.id())?;
        match self.dress(1) {
            _ if !self.state.poisoned.is_empty() => self.leave(),
            Some(command) => Some(command),
            None if agent.tampering(&self.near).is_some() => Some(self.unobserved(Action::Poison)),
            None => self.go_to_mark(if agent.has_poison { "glass" } else { "poison" }),
        }
    }

    /// Whether no other sentry is foretold to have a point in sight.
    fn is_alone(&self, victim: &Actor, point: Vec3) -> bool {
        let (world, geometry) = (self.world, self.world.geometry());
        let others = world.standing(Side::Foe).filter(|foe| foe.id() != victim.id());
        let near = others.filter(|foe| foe.distance(point) < 2.0 * PRIVACY);
        let mut places =
            near.filter_map(|foe| world.schedule(foe)).flat_map(|(character, routine)| {
                let later = |seconds| Ticks(TickRate::DEFAULT.hertz() * seconds);
                (0..=EXPOSED)
                    .step_by(2)
                    .map(move |at| character.forecast(routine, &geometry.nav(), later(at)).feet())
            });
        !places.any(|at| at.distance(point) < PRIVACY && geometry.is_clear(at, point))
    }

    /// The way to the nearest ladder that leads toward another storey, and along it. `None` on that storey.
    fn by_ladder(&self, storey: u8) -> Option<Command<Action>> {
        let (level, here) = (self.world.level(), self.hero.square().storey);
        let is_upward = (storey != here).then_some(storey > here)?;
        let ends = level.squares().filter_map(|foot| Some((foot, level.top_of_ladder(foot)?)));
        let ends = ends.map(|(foot, top)| if is_upward { (foot, top) } else { (top, foot) });
        let (from, to) = ends
            .filter(|(from, _)| from.storey == here)
            .min_by_key(|(from, _)| self.hero.distance(*from) as u32)?;
        Some(match self.hero.square() == from {
            true => Command::walking((to.cell - from.cell).as_vec2()).with(Action::Sneak),
            false => self.go(from.center()),
        })
    }

    /// Waits in the dark near the stop where the target stands by a ledge.
    fn ambush(&self, climbs: bool) -> Option<Command<Action>> {
        let (world, level) = (self.world, self.world.level());
        let target = world.actor(self.state.target)?;
        let is_an_edge =
            |square| matches!(level.ground(square), Ground::Drop | Ground::Air | Ground::Well);
        let stops = level.cast()[target.part()?].stops.iter();
        let mut private = stops.filter(|stop| self.tuning.class_at(level, stop.at) > 0);
        let stop =
            private.find(|stop| Square::near(stop.at, REACH).any(|(near, _)| is_an_edge(near)))?;
        let spot = stop.position();
        if let Some(command) = self.by_ladder(stop.at.storey).filter(|_| climbs) {
            return Some(command);
        } else if target.distance(spot) < 0.3
            && self.hero.gap(target) < PRIVACY
            && self.is_alone(target, spot)
        {
            return Some(self.take_down(target));
        }
        let hides = Square::near(spot, PRIVACY).filter(|(square, far)| {
            *far > LURKING && level.ground(*square).is_walkable() && level.light(*square) < DARK
        });
        let (hide, _) = hides.min_by(|(_, one), (_, other)| one.total_cmp(other))?;
        let command = self.go(hide.center());
        Some(if self.hero.square() == hide { command.with(Action::Sneak) } else { command })
    }
}
