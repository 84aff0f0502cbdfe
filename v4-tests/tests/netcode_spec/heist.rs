//! Two thieves with abilities, in a hall with a crowd and a guard who has senses and a routine.

use std::convert::Infallible;

use glam::{IVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use v4_core::content::Document;
use v4_core::{
    PlayerInput, Replicated, Rng, Seat, Simulation, StateHash, Tag, TickRate, Ticks, Viewer,
    sync_test,
};
use v4_crowd::{Agent, Crowd, Grid};
use v4_gameplay::{Definitions, Pawn};
use v4_netcode::{Conditions, Strategy, Tuning};
use v4_perception::{Alertness, Observer, Perception, Stimulus, Target};
use v4_schedules::{Character, Routine, Routines};
use v4_tests::Table;

use crate::offline;

const GUARD: u8 = 9;
const HALL: f32 = 20.0;
const ABILITIES: &str = r#"{ "version": 1,
  "stat_blocks": { "Thief": { "attributes": { "Stamina": { "base": 100, "min": 0, "max": 100 }, "Speed": { "base": 3 } } } },
  "effects": {
    "Haste": { "lasts": 1, "multiply": { "Speed": 3 } },
    "Rest": { "lasts": 4, "period": 0.5, "add": { "Stamina": 5 } },
    "Stun": { "lasts": 2, "grants_tags": ["State.Stunned"] } },
  "abilities": {
    "Dash": { "cost": { "Stamina": 40 }, "cooldown": 3, "blocked_by": ["State.Stunned"], "steps": [{ "gain": "Haste" }] },
    "Bang": { "cooldown": 4, "steps": [{ "hit": "Stun" }, { "gain": "Rest" }] } } }"#;
const ROUNDS: &str = r#"{ "version": 1, "routines": { "Guard": { "speed": 1.5, "refuge": [0, 9], "nodes": [
  { "waypoint": [2, 2], "task": "Watch", "seconds": 3 }, { "waypoint": [17, 7], "task": "Smoke", "seconds": 2 } ] } } }"#;

struct Rules {
    abilities: Definitions,
    routine: Routine,
    grid: Grid,
}

fn rules() -> Rules {
    let routines =
        Routines::read(&Document::new("rounds.json", ROUNDS), TickRate::DEFAULT).expect("valid");
    Rules {
        abilities: Definitions::from_json("abilities.json", ABILITIES).expect("valid"),
        routine: routines.find("Guard").expect("defined").clone(),
        grid: Grid::from_fn(HALL as _, 10, |cell| cell != IVec2::new(10, 4)).expect("small"),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Deed {
    Walk(i8),
    Dash,
    /// Stuns the other thief, and is heard.
    Bang,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Heist {
    thieves: [(Pawn<u8>, f32); 2],
    guard: Character,
    perception: Perception<u8>,
    crowd: Crowd,
    /// Ticks for which the guard was not calm.
    alerted: u32,
}

impl Simulation for Heist {
    const NAME: &'static str = "heist";
    const VERSION: u32 = 1;
    type Definitions = Rules;
    type Setup = ();
    type Input = Deed;
    type Event = ();
    type Error = Infallible;

    fn content_hash(_: &Rules) -> StateHash {
        StateHash::of(&(ABILITIES, ROUNDS))
    }

    fn start(rules: &Rules, (): &()) -> Result<Heist, Infallible> {
        let (mut perception, mut crowd) = (Perception::default(), Crowd::default());
        perception.add_observer(GUARD, Observer::new(Tag::new("Guards"))).expect("a new id");
        let thieves = [0, 1].map(|id| {
            let mut pawn = Pawn::new(&rules.abilities, id, "Thief").expect("defined");
            ["Dash", "Bang"]
                .into_iter()
                .for_each(|name| _ = pawn.grant(&rules.abilities, name).expect("defined"));
            perception.add_target(id, Target::new(Tag::new("Thieves"))).expect("a new id");
            (pawn, HALL / 2.0)
        });
        (0..24).for_each(|at| {
            _ = crowd
                .add(Agent::at(Vec2::new(1.5 + (at % 8) as f32, 6.5 + (at / 8) as f32)))
                .expect("finite")
        });
        Ok(Heist {
            thieves,
            guard: Character::new(&rules.routine, &rules.grid),
            perception,
            crowd,
            alerted: 0,
        })
    }

    fn step(&mut self, rules: &Rules, inputs: &[PlayerInput<Deed>]) -> Vec<()> {
        for (id, input) in (0..).zip(inputs) {
            let (own, other, deed) =
                (usize::from(id), usize::from(1 - id), input.present().unwrap_or(&Deed::Walk(0)));
            let at = Vec2::new(self.thieves[own].1, 5.0);
            if *deed == Deed::Bang
                && let Ok(cast) = self.thieves[own].0.activate(&rules.abilities, "Bang", [1 - id])
            {
                cast.deliver(&rules.abilities, &mut self.thieves[other].0);
                let noise = Stimulus::sound(at, 8.0).by(id);
                self.crowd.startle(&noise, &rules.grid).expect("finite");
                self.perception.submit(noise).expect("finite");
            }
            self.predict(rules, Seat::at(id), deed);
            self.perception.move_target(id, at).expect("finite");
        }
        self.perception
            .move_observer(GUARD, self.guard.position(), self.guard.facing())
            .expect("finite");
        drop(self.perception.step(&|_: Vec3, _: Vec3| true));
        let mind = self.perception.observer(GUARD).expect("added");
        self.alerted += u32::from(mind.alertness() != Alertness::Calm);
        self.guard.heed(&rules.routine, mind);
        self.guard.advance(&rules.routine, &rules.grid, Ticks::ONE);
        drop(self.crowd.step(&rules.grid));
        Vec::new()
    }
}

impl Replicated for Heist {
    fn view(&self, _: &Rules, _: Viewer) -> Heist {
        self.clone()
    }

    fn shows(&self, _: &Rules, (): &(), _: Viewer) -> bool {
        true
    }

    fn predict(&mut self, rules: &Rules, seat: Seat, deed: &Deed) -> Vec<()> {
        let (pawn, place) = &mut self.thieves[seat.index()];
        match deed {
            Deed::Walk(way) => {
                *place = (*place + f32::from(*way) * pawn.get("Speed").unwrap_or(0.0) / 60.0)
                    .clamp(1.0, HALL - 1.0)
            }
            Deed::Dash => drop(pawn.activate(&rules.abilities, "Dash", [])),
            Deed::Bang => {}
        }
        pawn.step(&rules.abilities).for_each(drop);
        Vec::new()
    }

    fn overlay(&mut self, predicted: &Heist, seat: Seat) {
        self.thieves[seat.index()] = predicted.thieves[seat.index()].clone();
    }

    fn interpolate(&mut self, next: &Heist, share: f32) {
        self.thieves
            .iter_mut()
            .zip(&next.thieves)
            .for_each(|(own, next)| own.1 += (next.1 - own.1) * share);
    }
}

fn restless(seat: Seat, index: u64) -> Deed {
    let mut rng = Rng::with_stream(index / 15, seat.index() as u64);
    match rng.below(12) {
        0 => Deed::Bang,
        1 => Deed::Dash,
        _ => Deed::Walk(rng.below(3) as i8 - 1),
    }
}

fn table(strategy: Strategy, rules: &Rules, ticks: u64) -> Table<Heist> {
    let mut table =
        Table::new(strategy, 2, Conditions::BAD, &Tuning::default()).expect("two can play");
    table.propose(rules, &(), ticks).expect("no setup");
    table
}

#[test]
fn abilities_senses_routines_and_a_crowd_rewind_under_every_strategy() {
    let rules = rules();
    let Ok(start) = Heist::start(&rules, &());
    let inputs =
        (0..600).map(|index| [0, 1].map(|at| PlayerInput::Present(restless(Seat::at(at), index))));
    sync_test(start.clone(), &rules, inputs, 8).unwrap();
    let alone = offline(start, &rules, (2, 6000), restless);
    for strategy in [Strategy::Rollback, Strategy::Lockstep, Strategy::DedicatedServer] {
        let mut table = table(strategy, &rules, 6000);
        let end = table.finish(&rules, |seat, index, _| restless(seat, index)).unwrap();
        assert!(
            (strategy.has_server() || end == alone) && table.sessions[0].state().alerted > 600,
            "{strategy}"
        );
        // Nothing here is hidden, so what a client has put together from deltas is the whole state.
        assert_eq!(StateHash::of(table.sessions[1].confirmed().1), end.1, "{strategy}");
        let stats = table.sessions[0].stats();
        assert!(stats.state_bytes >= 4 * stats.snapshot_bytes, "{stats:?}");
    }
}

/// The first thief dashes in frame 306, and may have been stunned just before by the other.
fn stamina_and_speed_as_seen(is_stunned: bool) -> (Vec<[f32; 2]>, bool) {
    let (rules, mut seen) = (rules(), Vec::new());
    let mut table = table(Strategy::DedicatedServer, &rules, 1000);
    // A client that is ahead makes no input in some frames, so each deed waits for the next.
    let (mut bang, mut dash) = (is_stunned.then_some(Deed::Bang), Some(Deed::Dash));
    for frames in 1..=400 {
        let input = |seat: Seat, _, _: &Heist| match seat.index() {
            1 if frames >= 300 => bang.take().unwrap_or(Deed::Walk(0)),
            0 if frames >= 306 => dash.take().unwrap_or(Deed::Walk(0)),
            _ => Deed::Walk(0),
        };
        table.frame(&rules, input).expect("it goes on");
        let pawns = table.sessions.get(1).map(|it| &it.state().thieves[0].0);
        seen.extend(
            pawns.map(|pawn| ["Stamina", "Speed"].map(|name| pawn.get(name).expect("defined"))),
        );
    }
    seen.dedup();
    let mut pawn = table.sessions[1].state().thieves[0].0.clone();
    // Past the stun, and not past a cooldown.
    (0..45).for_each(|_| pawn.step(&rules.abilities).for_each(drop));
    (seen, pawn.can_activate(&rules.abilities, "Dash").is_ok())
}

#[test]
fn an_ability_that_the_server_rejects_is_taken_back_with_its_cost_effect_and_cooldown() {
    assert_eq!(
        stamina_and_speed_as_seen(false),
        (vec![[100.0, 3.0], [60.0, 9.0], [60.0, 3.0]], false)
    );
    assert_eq!(
        stamina_and_speed_as_seen(true),
        (vec![[100.0, 3.0], [60.0, 9.0], [100.0, 3.0]], true)
    );
}
