//! The bot. It turns as a person does, shoots whom it sees, runs from grenades, and goes to find the rest.

use v4_core::gadgets::Payload;
use v4_core::{Rng, Seat, Ticks};
use v4_field::{
    Actor, Command, GenreBot, Ground, Look, Mission, Plan, Point, Side, Square, Vec2, Vec3, World,
    turned,
};

use crate::state::Rounds;
use crate::verbs::KICK;
use crate::{Action, Tactical, Tuning};

/// In metres: how far off it shoots, and how near a foe must be for it to walk with its gun up.
const ENGAGES: f32 = 17.0;
const WARY: f32 = 9.0;
/// Between fights it reloads under so many rounds, and looks for supplies under this share of its health.
const LOW_AMMO: f32 = 16.0;
const LOW_HEALTH: f32 = 0.7;
/// Under this share of its health, it uses a gadget that heals.
const CRITICAL: f32 = 0.45;
/// How long it makes for one post, in ticks.
const SWEEP: u64 = 480;
/// For this long into a round it goes to a `post`, so that a side spreads out.
const SPREADING: Ticks = Ticks(1000);

/// How well the bot shoots.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// The share of the way to its mark that it turns in a tick.
    turning: f32,
    /// How far its aim wanders, in radians.
    tremor: f32,
    /// The share of the time for which it holds the trigger.
    trigger: f32,
}

impl Skill {
    /// That of the bot which plays for a person.
    const EXPERT: Skill = Skill { turning: 0.35, tremor: 0.004, trigger: 1.0 };
    /// That of one in an empty seat, whom a person can beat.
    pub(crate) const ORDINARY: Skill = Skill { turning: 0.07, tremor: 0.05, trigger: 0.45 };
}

impl GenreBot for Tactical {
    type Bot = ();

    fn bot(
        mission: &Mission<Self>,
        plan: &Plan<Self>,
        (): &mut (),
        seat: Seat,
        _: Option<&str>,
    ) -> Command<Action> {
        let world = mission.world(plan);
        world
            .player(seat)
            .map(|actor| command(mission.genre(), world, plan.tuning(), actor, Skill::EXPERT))
            .unwrap_or_default()
    }

    fn random_action(world: World<'_>, _: &Tuning, rng: &mut Rng) -> Option<Action> {
        use Action::{
            Aim, Breach, Crouch, Fire, LeanLeft, LeanRight, Melee, NextGadget, Reload, Sprint,
            Throw, UseGadget,
        };
        let aim = world.random_point(rng);
        let actions = [
            Sprint,
            Aim,
            Fire,
            Breach,
            Reload,
            Melee,
            Throw(aim),
            UseGadget(aim),
            NextGadget,
            Crouch,
            LeanLeft,
            LeanRight,
        ];
        Some(actions[rng.below(actions.len() as u32) as usize])
    }
}

struct Bot<'a> {
    world: World<'a>,
    actor: &'a Actor,
    enemy: Side,
    skill: Skill,
}

pub(crate) fn command(
    state: &Tactical,
    world: World<'_>,
    tuning: &Tuning,
    actor: &Actor,
    skill: Skill,
) -> Command<Action> {
    if !actor.is_up() {
        return Command::IDLE;
    }
    let bot = Bot { world, actor, enemy: actor.side().other(), skill };
    let escape = bot.escape();
    let flee = || escape.map(|way| Command::walking(way).with(Action::Sprint));
    let reload = || {
        (actor.get("Ammo") < LOW_AMMO)
            .then(|| Command::IDLE.with(Action::Reload).with(Action::Crouch))
    };
    let command = bot
        .fight(escape)
        .or_else(flee)
        .or_else(reload)
        .unwrap_or_else(|| bot.go(bot.goal(state), tuning));
    let can_heal = world.in_hand(actor).is_some_and(|(gadget, charges, wait)| {
        charges > 0
            && wait.is_zero()
            && gadget.does.iter().any(|does| matches!(does, Payload::Heal(_)))
    });
    command.with_all(
        (can_heal && actor.health() < CRITICAL)
            .then_some(Action::UseGadget(Point::new(actor.feet()))),
    )
}

impl Bot<'_> {
    /// A slow swing from −1 to 1, which is out of step with other bots'.
    fn sway(&self, period: u64) -> f32 {
        let ticks = (self.world.now().0 + 37 * u64::from(self.actor.id().number())) % period;
        turned(Vec2::X, 360.0 * ticks as f32 / period as f32).y
    }

    fn turn_toward(&self, way: Vec3, share: f32) -> Look {
        let (wanted, own) = (Look::toward(way), Look::along(self.actor.facing));
        let error = Look::new(wanted.yaw() - own.yaw(), 0.0).yaw();
        Look::new(
            own.yaw() + error * share,
            self.actor.posture.pitch + (wanted.pitch() - self.actor.posture.pitch) * share,
        )
    }

    /// The way out from under a grenade.
    fn escape(&self) -> Option<Vec2> {
        let (at, _) = self
            .world
            .hazards(self.enemy)
            .find(|(at, radius)| self.actor.distance(*at) < radius + 1.0)?;
        let ways = (0..8).map(|eighth| turned(Vec2::X, 45.0 * eighth as f32));
        let open = ways.filter(|way| self.world.geometry().can_step(self.actor, *way * 1.5));
        open.max_by_key(|way| (-way.dot(self.actor.toward(at)) * 100.0) as i32)
    }

    fn fight(&self, escape: Option<Vec2>) -> Option<Command<Action>> {
        let (Bot { world, actor, skill, .. }, range) =
            (self, self.world.kind(self.actor).gun?.range.min(ENGAGES));
        let is_a_mark = |other: &Actor| {
            other.side() == self.enemy
                && other.is_up()
                && other.distance(*actor) < range
                && world.exposed_point(actor, other).is_some()
        };
        let foe = world.nearest(*actor, is_a_mark)?;
        let mark = actor.aim_at(world.exposed_point(actor, foe)?);
        let (wanted, recoil) = (Look::toward(mark), actor.posture.recoil);
        let steadied = Look::new(
            wanted.yaw() + skill.tremor * self.sway(70),
            wanted.pitch() - recoil.y + 0.5 * skill.tremor * self.sway(53),
        );
        let is_on_target =
            actor.aim().distance(mark) < 0.03 + 2.0 * skill.tremor + 0.25 / foe.distance(*actor);
        let fires = is_on_target && (self.sway(90) + 1.0) / 2.0 <= skill.trigger;
        let sidestep = actor.toward(foe).perp() * self.sway(150).signum();
        let has_room = world.is_versus() && world.geometry().can_step(actor, sidestep);
        let steady =
            || Command::walking(if has_room { sidestep } else { Vec2::ZERO }).with(Action::Aim);
        let command = escape.map_or_else(steady, Command::walking);
        Some(
            command
                .looking(self.turn_toward(steadied.direction(), skill.turning))
                .with_all(fires.then_some(Action::Fire)),
        )
    }

    fn goal(&self, state: &Tactical) -> Vec3 {
        let (world, actor) = (self.world, self.actor);
        let supplies = state.supplies.iter().filter(|supply| {
            actor.health() < LOW_HEALTH && world.geometry().is_reachable(actor, **supply)
        });
        let supply = supplies.min_by_key(|supply| {
            actor.distance(**supply) as u32 + 40 * u32::from(supply.storey != actor.square().storey)
        });
        // The oldest, so that it does not waver between two.
        let foe = world.standing(self.enemy).next().map(Actor::feet);
        // A client is not sent those whom it cannot see, so there it looks in at each post in turn.
        let cast = world.level().cast();
        let post = cast[(world.now().0 / SWEEP) as usize % cast.len()].stops[0].position();
        supply
            .map(|supply| supply.center())
            .or_else(|| self.opening(state.rounds.as_ref()?))
            .or(foe)
            .unwrap_or(post)
    }

    fn opening(&self, rounds: &Rounds) -> Option<Vec3> {
        let posts = Vec::from_iter(
            self.world
                .level()
                .marked_squares("post")
                .filter(|_| rounds.age(self.world) < SPREADING),
        );
        let choice = (self.actor.id().number() * 3 + rounds.number() * 5) as usize;
        posts.get(choice.checked_rem(posts.len())?).copied().map(Square::center)
    }

    fn go(&self, goal: Vec3, tuning: &Tuning) -> Command<Action> {
        let (world, actor) = (self.world, self.actor);
        let opens: &[Ground] =
            if tuning.charge.is_some() { &[Ground::Door, Ground::Panel] } else { &[Ground::Door] };
        let (way, barrier) = world.geometry().way_through(actor, goal, opens);
        let look = self.turn_toward(v4_field::at_height(way.normalize_or(actor.facing), 0.0), 0.1);
        let is_at_hand = |square| {
            world.barrier_near(actor, KICK - 0.4, world.level().ground(square)) == Some(square)
        };
        let is_wary = world
            .standing(self.enemy)
            .any(|foe| foe.gap(actor) < WARY && foe.square().storey == actor.square().storey);
        match barrier {
            _ if actor.distance(goal) < 0.3 => Command::IDLE,
            Some(square) if is_at_hand(square) => Command::IDLE.looking(look).with(Action::Breach),
            _ => Command::walking(way).looking(look).with_all(is_wary.then_some(Action::Aim)),
        }
    }
}
