//! Starting a battle, and the phases of a tick.

use glam::{IVec2, Vec2};
use v4_core::inspect::{Description, LogEntry};
use v4_core::{
    Arena, InvalidState, Outcome, PlayerInput, Rng, Seat, Simulation, StateHash, Tick, Ticks,
    Unhashed,
};
use v4_host::Setup;
use v4_input::Pad;

use super::BattleMut;
use crate::movement::Body;
use crate::state::{Density, DirectorState, Progress};
use crate::{Battle, Event, Hero, MAX_PLAYERS, Mission, SetupRefusal};

/// Between heroes at the start.
const LINE_UP: i32 = 70;

impl BattleMut<'_> {
    /// Returns whether this tick is part of a hit pause.
    pub(super) fn count_down_pause(&mut self, inputs: &[PlayerInput<Pad>]) -> bool {
        let is_paused = !self.battle.paused.is_zero();
        self.battle.paused.count_down();
        if is_paused {
            self.keep_presses(inputs);
        }
        is_paused
    }

    pub(super) fn step(mut self, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        if self.count_down_pause(inputs) {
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
        let arriving = setup.arriving_pawn(&rules.gameplay, Seat::FIRST, v4_core::Cell::ARCADE);
        let mut arriving = arriving.map_err(SetupRefusal::Pawn)?;
        for seat in Seat::all(setup.players) {
            let kit = mission.kits.get(seat.index()).ok_or(SetupRefusal::NoKit(seat))?;
            let mut hero = match arriving.take() {
                Some(pawn) => Hero::of_pawn(rules, pawn, kit)?,
                None => Hero::new(rules, seat, kit)?,
            };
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
            mission.is_directed.then(|| DirectorState::new(&rules.director, setup.difficulty).ok());
        let directing = directing.flatten();
        let mut battle = Battle {
            paused: Ticks::ZERO,
            density: directing.as_ref().map_or(Density::PLAIN, |it| it.density(&rules.director)),
            directing,
            rng: Rng::new(setup.seed),
            away: Default::default(),
            act: Progress::Playing,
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
            stage: Unhashed(Some(stage.stamp)),
        };
        BattleMut::new(&mut battle, mission).cut_to_heroes();
        Ok(battle)
    }

    fn restore(self, mission: &Mission) -> Result<Battle, InvalidState> {
        self.restored(mission)
    }

    fn step(&mut self, mission: &Mission, inputs: &[PlayerInput<Pad>]) -> Vec<Event> {
        BattleMut::new(self, mission).step(inputs)
    }

    fn outcome(&self) -> Outcome {
        match self.act {
            Progress::Over(outcome) => outcome,
            _ => Outcome::Running,
        }
    }

    fn describe(&self, mission: &Mission, description: &mut Description) {
        self.describe_battle(mission, description);
    }

    fn describe_event(&self, _: &Mission, event: &Event) -> Option<LogEntry> {
        crate::describe::describe_event(event)
    }
}
