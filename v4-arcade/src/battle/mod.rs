//! A stage being played: the state, and the phases of a tick.

mod attack;
mod bullets;
#[cfg(feature = "cheats")]
mod cheats;
mod directing;
mod enemy;
mod event;
mod gun;
mod heroes;
mod mission;
mod motion;
mod pickups;
mod progress;
mod replicated;
mod screen;
mod shots;
mod spawning;
mod targets;
mod walking;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Arena, Outcome, PlayerInput, Rng, Seconds, Simulation, StateHash, Tick, Ticks};
use v4_gameplay::Refusal;
use v4_present::{Pad, Seat, Setup};

use self::bullets::Bullet;
pub(crate) use self::directing::KNOBS;
use self::directing::{Density, Directing};
pub(crate) use self::enemy::{Enemy, Origin};
pub use self::event::Event;
pub(crate) use self::gun::Beat;
pub(crate) use self::heroes::ABYSS;
pub use self::mission::Mission;
pub(crate) use self::motion::Travel;
pub(crate) use self::pickups::Pickup;
pub(crate) use self::progress::Act;
pub(crate) use self::shots::Shot;
use crate::movement::Body;
use crate::{Hero, RATE, Rules, Stage};

/// The most players in one battle.
pub const MAX_PLAYERS: u8 = 4;

/// Past this many, guns hold their fire. It bounds the cost of a tick, whatever the content.
const MOST_PROJECTILES: usize = 20_000;
/// Between heroes at the start.
const LINE_UP: i32 = 70;

/// Why a battle cannot start.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupRefusal {
    /// Too few or too many.
    #[error("the arcade takes 1 to {MAX_PLAYERS} players, not {0}")]
    Players(u8),
    /// The mission's stat block or one of its abilities is not defined.
    #[error("the heroes cannot be made: {0}")]
    Hero(#[from] Refusal),
    /// A kit's weapon is unknown, does not fire, or is not its only one.
    #[error("the heroes cannot be armed: {0}")]
    Weapon(String),
    /// The mission has fewer kits than there are players.
    #[error("the mission has no kit for player {0}")]
    NoKit(Seat),
}

impl SetupRefusal {
    /// A name for logs and tests that does not change between releases.
    pub fn tag(&self) -> &'static str {
        match self {
            SetupRefusal::Players(_) => "setup-players",
            SetupRefusal::Hero(refusal) => refusal.tag(),
            SetupRefusal::Weapon(_) => "setup-weapon",
            SetupRefusal::NoKit(_) => "setup-no-kit",
        }
    }
}

/// All the state of one stage in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub(crate) tick: Tick,
    /// What is left of a hit pause, in which `tick` stands still.
    pub(crate) paused: Ticks,
    rng: Rng,
    directing: Option<Directing>,
    density: Density,
    pub(crate) act: Act,
    /// The middle of the screen. It decides what wakes and what may fire, so it is state.
    pub(crate) view: Vec2,
    pub(crate) heroes: Vec<Hero>,
    pub(crate) enemies: Arena<Enemy>,
    pub(crate) shots: Vec<Shot>,
    pub(crate) bullets: Vec<Bullet>,
    pub(crate) pickups: Vec<Pickup>,
    /// One bit for each of the stage's enemies, and then each of its pickups: whether it has appeared.
    woken: Vec<u64>,
    /// The stage's arenas before this one are behind the players.
    pub(crate) next_arena: usize,
    /// Since when the screen has been locked on that arena.
    pub(crate) locked_at: Option<Tick>,
    /// The stage's routes that a player has entered.
    pub(crate) routes_taken: Vec<usize>,
}

/// One step: the state, what it is played by, and what has happened so far.
struct Turn<'a> {
    battle: &'a mut Battle,
    rules: &'a Rules,
    stage: &'a Stage,
    events: Vec<Event>,
    /// By seat: the battle as that player saw it, if not as it is. Its shots are tested against that.
    seen: &'a [Option<&'a Battle>],
    /// A client is guessing ahead of its server, and so nobody is hurt.
    is_a_prediction: bool,
}

impl Battle {
    /// The heroes, by seat.
    pub fn heroes(&self) -> &[Hero] {
        &self.heroes
    }

    /// How many steps it has taken, not counting hit pauses.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The middle of the screen, in world units.
    pub fn view_center(&self) -> Vec2 {
        self.view
    }

    /// Where each enemy is, and its health.
    pub fn enemies(&self) -> impl Iterator<Item = (Vec2, u32)> {
        self.enemies.values().map(|enemy| (enemy.position, enemy.health))
    }

    /// Where each of the heroes' projectiles is.
    pub fn shots(&self) -> impl Iterator<Item = Vec2> {
        self.shots.iter().map(|shot| shot.position)
    }

    /// Where each of the enemies' projectiles is.
    pub fn bullets(&self) -> impl Iterator<Item = Vec2> {
        self.bullets.iter().map(|bullet| bullet.position)
    }

    /// The director's level, where above zero is harder; `None` if the mission has no director.
    pub fn difficulty(&self) -> Option<i16> {
        self.directing.as_ref().map(|it| it.director.level())
    }

    pub(crate) fn playing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_playing())
    }
}

impl<'a> Turn<'a> {
    fn new(battle: &'a mut Battle, Mission { rules, stage, .. }: &'a Mission) -> Self {
        Turn { battle, rules, stage, events: Vec::new(), seen: &[], is_a_prediction: false }
    }

    /// Returns whether this tick is part of a hit pause.
    fn sit_out(&mut self, inputs: &[PlayerInput<Pad>]) -> bool {
        let is_paused = !self.battle.paused.is_zero();
        self.battle.paused.count_down();
        if is_paused {
            self.keep_presses(inputs);
        }
        is_paused
    }

    fn take(mut self, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        if self.sit_out(inputs) {
            return self.events;
        }
        self.battle.tick.0 += 1;
        (0..self.battle.heroes.len()).for_each(|index| self.play_hero(index, inputs.get(index)));
        self.follow_heroes();
        self.wake_what_comes_into_view();
        self.run_spawners();
        self.run_enemies();
        self.fly_shots();
        self.fly_bullets();
        self.touch_enemies_and_hazards();
        self.run_pickups();
        self.report_lives();
        self.direct();
        self.judge_progress();
        self.events
    }

    fn pause(&mut self, time: Seconds) {
        self.battle.paused = self.battle.paused.max(RATE.ticks(time));
    }
}

impl Simulation for Battle {
    const NAME: &'static str = "arcade";
    const VERSION: u32 = 2;
    type Definitions = Mission;
    type Setup = Setup;
    type Input = Pad;
    type Event = Event;
    type Error = SetupRefusal;

    fn content_hash(mission: &Mission) -> StateHash {
        mission.hash()
    }

    fn start(mission: &Mission, setup: &Setup) -> Result<Battle, SetupRefusal> {
        if !(1..=MAX_PLAYERS).contains(&setup.players) {
            return Err(SetupRefusal::Players(setup.players));
        }
        let Mission { rules, stage, .. } = mission;
        let mut heroes = Vec::new();
        for seat in Seat::all(setup.players) {
            let kit = mission.kits.get(seat.index()).ok_or(SetupRefusal::NoKit(seat))?;
            let mut hero = Hero::new(rules, seat, kit)?;
            if setup.extra_hit {
                hero.allow_extra_hit(rules);
            }
            if let Some(carried) = setup.carried.get(seat.index()) {
                hero.take_up(rules, carried);
            }
            let beside = stage.layout.start + IVec2::X * LINE_UP * seat.index() as i32;
            let is_safe = stage.terrain.is_safe(beside, rules.tuning.movement.size());
            hero.refuge = if is_safe { beside } else { stage.layout.start };
            hero.body = Body::standing(hero.refuge);
            heroes.push(hero);
        }
        let directing =
            mission.is_directed.then(|| Directing::new(&rules.director, setup.difficulty).ok());
        let directing = directing.flatten();
        let mut battle = Battle {
            paused: Ticks::ZERO,
            density: directing.as_ref().map_or(Density::PLAIN, |it| it.density(&rules.director)),
            directing,
            rng: Rng::new(setup.seed),
            act: Act::Playing,
            view: Vec2::ZERO,
            woken: vec![0; (stage.layout.enemies.len() + stage.layout.pickups.len()).div_ceil(64)],
            next_arena: stage
                .layout
                .arenas
                .partition_point(|arena| arena.max.x <= stage.layout.start.x),
            locked_at: None,
            tick: Tick(0),
            heroes,
            enemies: Arena::default(),
            shots: Vec::new(),
            bullets: Vec::new(),
            pickups: Vec::new(),
            routes_taken: Vec::new(),
        };
        Turn::new(&mut battle, mission).cut_to_heroes();
        Ok(battle)
    }

    fn step(&mut self, mission: &Mission, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        Turn::new(self, mission).take(inputs)
    }

    fn outcome(&self) -> Outcome {
        match self.act {
            Act::Over(outcome) => outcome,
            _ => Outcome::Running,
        }
    }
}
