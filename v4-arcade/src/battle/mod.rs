//! A stage being played: the state, and the phases of a tick.

mod attack;
mod enemy;
mod event;
mod heroes;
mod motion;
mod pickups;
mod progress;
mod screen;
mod shots;
mod spawning;

use std::sync::Arc;

use glam::{IVec2, Vec2};
use serde::{Deserialize, Serialize};
use v4_core::{Arena, Name, Outcome, PlayerInput, Rng, Simulation, StateHash, Tick};
use v4_gameplay::{Ability, Refusal, StatBlock};
use v4_present::{Pad, Seat, Setup};

pub(crate) use self::attack::{Beat, Bullet};
pub(crate) use self::enemy::Enemy;
pub use self::event::Event;
pub(crate) use self::heroes::ABYSS;
pub(crate) use self::pickups::Pickup;
pub(crate) use self::progress::Act;
pub(crate) use self::shots::Shot;
use crate::movement::Body;
use crate::{Hero, Kit, Rules, Stage};

/// The most players in one battle.
pub const MAX_PLAYERS: u8 = 4;

/// Between heroes at the start.
const LINE_UP: i32 = 70;

/// What a [`Battle`] is played by: rules, a stage, and what each hero starts as.
#[derive(Clone, Debug)]
pub struct Mission {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stage: Arc<Stage>,
    /// By seat.
    kits: Vec<Kit>,
}

impl Mission {
    /// Every hero has the [standard kit](Kit::standard), and can do only what `abilities` grants.
    pub fn new(
        rules: impl Into<Arc<Rules>>,
        stage: impl Into<Arc<Stage>>,
        stat_block: impl Into<Name<StatBlock>>,
        abilities: impl IntoIterator<Item = impl Into<Name<Ability>>>,
    ) -> Mission {
        let rules = rules.into();
        let kit = abilities.into_iter().fold(Kit::standard(&rules, stat_block), Kit::ability);
        Mission::with_kits(rules, stage, vec![kit; MAX_PLAYERS.into()])
    }

    /// With a kit for each seat that can be taken.
    pub fn with_kits(
        rules: impl Into<Arc<Rules>>,
        stage: impl Into<Arc<Stage>>,
        kits: Vec<Kit>,
    ) -> Mission {
        Mission { rules: rules.into(), stage: stage.into(), kits }
    }

    /// Its rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Its stage.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }
}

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

/// All the state of one stage in play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    pub(crate) tick: Tick,
    rng: Rng,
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
}

impl Battle {
    /// The heroes, by seat.
    pub fn heroes(&self) -> &[Hero] {
        &self.heroes
    }

    /// How many steps it has taken.
    pub fn tick(&self) -> Tick {
        self.tick
    }

    /// The middle of the screen, in world units.
    pub fn view(&self) -> Vec2 {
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

    pub(crate) fn playing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_playing())
    }
}

impl Simulation for Battle {
    const NAME: &'static str = "arcade";
    const VERSION: u32 = 1;
    type Definitions = Mission;
    type Setup = Setup;
    type Input = Pad;
    type Event = Event;
    type Error = SetupRefusal;

    fn content_hash(mission: &Mission) -> StateHash {
        let kits: Vec<_> = mission.kits.iter().map(Kit::hash).collect();
        let stage = (&mission.stage.terrain, &mission.stage.layout);
        StateHash::of(&(mission.rules.hash(), stage, kits))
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
            let beside = stage.layout.start + IVec2::X * LINE_UP * seat.index() as i32;
            let is_safe = stage.terrain.is_safe(beside, rules.tuning.movement.size());
            hero.refuge = if is_safe { beside } else { stage.layout.start };
            hero.body = Body::standing(hero.refuge);
            heroes.push(hero);
        }
        let (tick, enemies, shots, bullets, pickups, routes_taken) = Default::default();
        let mut battle = Battle {
            rng: Rng::new(setup.seed),
            act: Act::Playing,
            view: Vec2::ZERO,
            woken: vec![0; (stage.layout.enemies.len() + stage.layout.pickups.len()).div_ceil(64)],
            next_arena: stage
                .layout
                .arenas
                .partition_point(|arena| arena.max.x <= stage.layout.start.x),
            locked_at: None,
            tick,
            heroes,
            enemies,
            shots,
            bullets,
            pickups,
            routes_taken,
        };
        Turn { battle: &mut battle, rules, stage, events: Vec::new() }.cut_to_heroes();
        Ok(battle)
    }

    fn step(&mut self, mission: &Mission, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        self.tick.0 += 1;
        let mut turn =
            Turn { battle: self, rules: &mission.rules, stage: &mission.stage, events: Vec::new() };
        turn.play_heroes(inputs);
        turn.follow_heroes();
        turn.wake_what_comes_into_view();
        turn.run_spawners();
        turn.run_enemies();
        turn.fly_shots();
        turn.fly_bullets();
        turn.touch_enemies_and_hazards();
        turn.run_pickups();
        turn.report_lives();
        turn.judge_progress();
        turn.events
    }

    fn outcome(&self) -> Outcome {
        match self.act {
            Act::Over(outcome) => outcome,
            _ => Outcome::Running,
        }
    }
}
