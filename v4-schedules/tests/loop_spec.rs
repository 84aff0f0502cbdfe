//! `LoopSpec`: routines, their interruptions, and forecasts.
#![cfg(test)]

mod first_release;
mod restore;
mod storeys;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::{Rng, Tag};
use v4_crowd::{Agent, Crowd};
use v4_perception::{Observer, OpenGround, Perception, Stimulus};
use v4_schedules::Event::{Began, Blocked, Finished, Interrupted, Resumed, Stranded};
use v4_schedules::*;

const DOOR: IVec2 = IVec2::new(6, 0);
/// A lap is 10 s of cooking, 4 m, 5 s of serving, 6 m through the door, and 10 m back: 35 s.
const CHEF: &str = r#"{ "version": 1, "routines": { "Chef": { "speed": 1, "refuge": [0, 4], "nodes": [
  { "waypoint": [0, 0], "task": "Cook", "seconds": 10 },
  { "waypoint": [4, 0], "task": "Serve", "seconds": 5 },
  { "waypoint": [10, 0] } ] } } }"#;

fn read(text: &str) -> Result<Routines, Findings> {
    Routines::read(&Document::new("staff.json", text), TickRate::DEFAULT)
}

struct Kitchen {
    routine: Routine,
    grid: Grid,
    chef: Character,
}

impl Kitchen {
    fn new() -> Kitchen {
        let routine = read(CHEF).unwrap().find("Chef").unwrap().clone();
        let grid = Grid::from_fn(12, 8, |cell| cell.x != DOOR.x || cell == DOOR).unwrap();
        Kitchen { chef: Character::new(&routine, &grid), routine, grid }
    }

    /// Each with its second.
    fn pass(&mut self, seconds: u32) -> Vec<(f32, Event)> {
        let events = self.chef.advance(&self.routine, &self.grid, Ticks(seconds * 60));
        events.into_iter().map(|(tick, event)| (tick.0 as f32 / 60.0, event)).collect()
    }

    fn activity(&self) -> Activity<'_> {
        self.chef.activity(&self.routine)
    }
}

#[test]
fn a_character_goes_round_its_nodes_and_round_again() {
    let lap = [
        (0.0, Began(0)),
        (10.0, Finished(0)),
        (14.0, Began(1)),
        (19.0, Finished(1)),
        (25.0, Began(2)),
        (25.0, Finished(2)),
    ];
    let expected: Vec<_> = [0.0, 35.0]
        .iter()
        .flat_map(|start| lap.map(|(time, event)| (start + time, event)))
        .collect();
    assert_eq!(Kitchen::new().pass(69), expected);
}

#[test]
fn a_forecast_says_where_it_will_be_however_far_ahead() {
    let Kitchen { routine, grid, chef } = Kitchen::new();
    for (seconds, x, facing) in [
        (5, 0.5, 1.0),
        (12, 2.5, 1.0),
        (21, 6.5, 1.0),
        (28, 7.5, -1.0),
        (35 * 2_000_000 + 28, 7.5, -1.0),
    ] {
        let later = chef.forecast(&routine, &grid, Ticks(seconds * 60));
        assert!(
            later.position().abs_diff_eq(Vec2::new(x, 0.5), 1e-5) && later.facing().x == facing,
            "{later:?}"
        );
    }
}

#[test]
fn a_blocked_waypoint_is_reported_and_skipped_until_its_door_opens() {
    let mut kitchen = Kitchen::new();
    kitchen.pass(20);
    kitchen.grid.close(DOOR);
    assert_eq!(kitchen.pass(5), [(20.0, Blocked(2)), (25.0, Began(0))]);
    assert_eq!(kitchen.pass(19).last(), Some(&(44.0, Blocked(2))));
    kitchen.grid.open(DOOR);
    assert!(kitchen.pass(30).contains(&(73.0, Began(2))));
}

#[test]
fn with_nowhere_to_go_it_says_so_once_and_waits_for_the_grid_to_change() {
    let mut kitchen = Kitchen::new();
    kitchen.pass(12);
    [0, 4, 10].into_iter().for_each(|x| _ = kitchen.grid.close(IVec2::new(x, 0)));
    assert_eq!(
        kitchen.pass(100),
        [Blocked(1), Blocked(2), Blocked(0), Stranded].map(|event| (12.0, event))
    );
    assert_eq!(
        (kitchen.activity(), kitchen.chef.position()),
        (Activity::Stranded, Vec2::new(2.5, 0.5))
    );
    kitchen.grid.open(IVec2::new(4, 0));
    assert_eq!(kitchen.pass(2), [(114.0, Began(1))]);
    assert!(
        !kitchen.pass(60).iter().any(|(_, event)| *event == Stranded),
        "one task is still a routine"
    );
}

#[test]
fn suspicion_sends_it_to_look_or_to_its_refuge_and_it_then_finishes_its_task() {
    let lead = Vec2::new(0.5, 2.5);
    // 2 m and 5 s of looking; or 4 m at a run, and 6.4 s to calm down.
    let cases = [
        (Stimulus::sound(lead, 9.0), Interruption::Investigating(lead), 13.1),
        (Stimulus::damage(0, lead), Interruption::Fleeing, 14.5),
    ];
    for (stimulus, interruption, back_at) in cases {
        let (mut kitchen, mut perception, mut events) =
            (Kitchen::new(), Perception::default(), Vec::new());
        perception.add_observer(0, Observer::new(Tag::new("Staff"))).unwrap();
        kitchen.pass(4);
        perception.submit(stimulus).unwrap();
        for _ in 0..17 * 60 {
            drop(perception.step(&OpenGround));
            events.extend(kitchen.chef.advance(&kitchen.routine, &kitchen.grid, Ticks::ONE));
            kitchen.chef.heed(&kitchen.routine, perception.observer(0).unwrap());
        }
        let (times, events): (Vec<_>, Vec<_>) =
            events.into_iter().map(|(tick, event)| (tick.0 as f32 / 60.0, event)).unzip();
        assert_eq!(events, [Interrupted(interruption), Resumed, Began(0), Finished(0)]);
        assert!(
            (times[2] - back_at).abs() < 0.01 && (times[3] - times[2] - 5.9).abs() < 0.01,
            "{times:?}"
        );
    }
}

#[test]
fn a_calm_observer_does_not_call_off_a_flight_that_the_game_ordered() {
    let (mut kitchen, mut perception) = (Kitchen::new(), Perception::default());
    perception.add_observer(0, Observer::new(Tag::new("Staff"))).unwrap();
    kitchen.chef.flee();
    kitchen.chef.heed(&kitchen.routine, perception.observer(0).unwrap());
    assert_eq!(kitchen.pass(9), [(0.0, Interrupted(Interruption::Fleeing))]);
    assert_eq!(kitchen.chef.position(), Vec2::new(0.5, 4.5));
}

#[test]
fn its_agent_follows_the_routine_runs_in_a_panic_and_comes_back() {
    let (mut kitchen, mut crowd) = (Kitchen::new(), Crowd::default());
    let body = crowd.add(Agent::at(kitchen.chef.position())).unwrap();
    let mut pass = |crowd: &mut Crowd, seconds: u32| {
        let mut events = Vec::new();
        for _ in 0..seconds * 60 {
            events.extend(
                kitchen
                    .chef
                    .advance(&kitchen.routine, &kitchen.grid, Ticks::ONE)
                    .into_iter()
                    .map(|it| it.1),
            );
            kitchen.chef.accompany(&kitchen.routine, crowd, body).unwrap();
            drop(crowd.step(&kitchen.grid));
            assert!(crowd.agent(body).unwrap().position().distance(kitchen.chef.position()) < 1.1);
        }
        (events, crowd.agent(body).unwrap().position())
    };
    let (events, position) = pass(&mut crowd, 40);
    assert!(
        events.len() == 7 && position.distance(Vec2::splat(0.5)) < 0.3,
        "{events:?} {position}"
    );
    crowd.scare(body, [0.0, 0.0]).unwrap();
    let (events, position) = pass(&mut crowd, 40);
    assert!(
        events == [Interrupted(Interruption::Panicking)] && position.length() > 6.0,
        "{events:?} {position}"
    );
    assert_eq!(pass(&mut crowd, 22).0[..3], [Resumed, Began(0), Finished(0)]);
}

#[test]
fn an_empty_or_zero_length_loop_is_refused_with_its_place() {
    let text = r#"{ "version": 1, "routines": {
  "Idle": { "nodes": [] },
  "Still": { "nodes": [{ "waypoint": [1, 1] }, { "waypoint": [1, 1], "seconds": 0 }] },
  "Stuck": { "speed": 0, "nodes": [{ "waypoint": [1, 1], "seconds": 1 }] } } }"#;
    assert_eq!(
        read(text).unwrap_err().to_string(),
        "staff.json:2:22: routines.Idle.nodes: a routine needs at least one node\n\
         staff.json:3:23: routines.Still.nodes: the loop takes no time: give a node some seconds, or another waypoint\n\
         staff.json:4:23: routines.Stuck.speed: a speed is from 0.1 to 7.5 m/s, not 0"
    );
    assert!(
        read(&CHEF.replace("task", "tsak"))
            .unwrap_err()
            .to_string()
            .ends_with("did you mean `task`?")
    );
    assert_eq!(
        Routine::new([Node::new([0, 0], "", Seconds(-1.0))], TickRate::DEFAULT),
        Err(InvalidRoutine::Time(-1.0))
    );
    assert_eq!(
        read(&format!("\u{feff}{}", CHEF.replace("seconds", "Seconds").replace('\n', "\r\n\r\n"))),
        read(CHEF)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn one_long_step_many_short_ones_a_forecast_and_a_save_all_agree(seed: u64) {
        let mut rng = Rng::new(seed);
        let cell = |rng: &mut Rng| IVec2::new(rng.below(10) as i32, rng.below(10) as i32);
        let mut grid = Grid::from_fn(10, 10, |_| rng.chance(0.75)).unwrap();
        let nodes: Vec<_> = (0..=rng.below(4)).map(|_| Node::new(cell(&mut rng), "", Seconds(rng.below(3) as f32))).collect();
        let Ok(routine) = Routine::new(nodes, TickRate::DEFAULT) else { return Ok(()) };
        let (routine, mut long) = (routine.clone().with_refuge(cell(&mut rng)), Character::new(&routine, &grid));
        for _ in 0..8 {
            match (rng.below(6), cell(&mut rng)) {
                (0, at) => long.investigate(grid.center(at)),
                (1, _) => long.flee(),
                (2, _) => long.resume(),
                (_, at) => _ = grid.close(at) || grid.open(at),
            }
            let (time, mut events) = (rng.below(6_000), Vec::new());
            let (foretold, saved) = (long.forecast(&routine, &grid, Ticks(time)), serde_json::to_string(&long).unwrap());
            let (mut short, mut left): (Character, _) = (serde_json::from_str(&saved).unwrap(), time);
            let mut was_on_floor = grid.is_open(grid.cell_at(short.position()));
            while left > 0 {
                let step = rng.below(20).min(left);
                events.extend(short.advance(&routine, &grid, Ticks(step)));
                let is_on_floor = grid.is_open(grid.cell_at(short.position()));
                prop_assert!(is_on_floor || !was_on_floor);
                (left, was_on_floor) = (left - step, is_on_floor);
            }
            prop_assert_eq!(long.advance(&routine, &grid, Ticks(time)), events);
            prop_assert_eq!((&short, &foretold), (&long, &long));
        }
    }
}

#[test]
fn an_order_to_flee_outlasts_a_panic() {
    let (mut kitchen, mut crowd) = (Kitchen::new(), Crowd::default());
    let body = crowd.add(Agent::at(kitchen.chef.position())).unwrap();
    kitchen.chef.flee();
    crowd.scare(body, [0.0, 0.0]).unwrap();
    let mut events = Vec::new();
    for _ in 0..60 * 60 {
        events.extend(
            kitchen
                .chef
                .advance(&kitchen.routine, &kitchen.grid, Ticks::ONE)
                .into_iter()
                .map(|it| it.1),
        );
        kitchen.chef.accompany(&kitchen.routine, &mut crowd, body).unwrap();
        drop(crowd.step(&kitchen.grid));
    }
    let [fleeing, panicking] = [Interruption::Fleeing, Interruption::Panicking].map(Interrupted);
    assert_eq!(events, [fleeing, panicking, fleeing]);
}

#[test]
fn a_character_keeps_to_an_order_until_it_resumes() {
    let Kitchen { routine, grid, mut chef } = Kitchen::new();
    let post = Vec2::new(0.5, 4.5);
    chef.advance(&routine, &grid, Ticks(4 * 60));
    chef.go_to(post, Gait::Walk);
    chef.advance(&routine, &grid, Ticks(60));
    chef.stand();
    chef.advance(&routine, &grid, Ticks(60 * 60));
    assert_eq!(chef.position(), Vec2::new(0.5, 1.5));

    chef.go_to(post, Gait::Run);
    chef.look_around();
    let facings = Vec::from_iter((0..60 * 60).map(|_| {
        chef.advance(&routine, &grid, Ticks::ONE);
        chef.facing().x
    }));
    assert!(facings.iter().any(|x| *x > 0.9) && facings.iter().any(|x| *x < -0.9));
    chef.face(post + Vec2::X);
    let mut chef = chef.restore(&routine, &grid).unwrap();
    assert_eq!((chef.position(), chef.facing()), (post, Vec2::X));

    // It walks 4 m back, and has 6 s of cooking left.
    chef.resume();
    chef.advance(&routine, &grid, Ticks(5 * 60));
    assert_eq!(
        chef.activity(&routine),
        Activity::Doing { node: 0, task: "Cook", left: Ticks(5 * 60) }
    );
}
