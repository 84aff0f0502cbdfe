//! Crowds and grids that were saved, and then edited.

use serde_json::{Value, json};
use v4_core::Rng;
use v4_core::save::edit_test;
use v4_crowd::{Agent, Crowd, Goal, Grid, IVec2, Vec2};

const CROWD: &str = include_str!("../release-0.1.0/crowd.json");

fn saved() -> (Crowd, Grid) {
    let grid = include_str!("../release-0.1.0/grid.json");
    (serde_json::from_str(CROWD).unwrap(), serde_json::from_str(grid).unwrap())
}

/// One tick in which an agent may come, go, jump or take fright, and the door may move.
fn stir(crowd: &mut Crowd, grid: &mut Grid, rng: &mut Rng) {
    let (at, door) = (Vec2::new(rng.between(10.0..25.0), rng.between(3.0..9.0)), IVec2::new(12, 4));
    let anybody = rng.pick(crowd.agents()).map(Agent::id);
    match (rng.below(40), anybody) {
        (0..4, _) => {
            _ = crowd.add(
                Agent::at(at).with_radius(rng.between(0.05..0.5)).with_speed(rng.between(0.0..7.5)),
            )
        }
        (4, Some(id)) => assert!(crowd.remove(id).is_some_and(|agent| agent.id() == id)),
        (5, Some(id)) => _ = crowd.set_position(id, at),
        (6, Some(id)) => _ = crowd.set_goal(id, Goal::Velocity(at - 12.0)),
        (7, Some(id)) => _ = crowd.scare(id, at),
        (8, _) => _ = grid.close(door) || grid.open(door),
        _ => {}
    }
    crowd.step(grid).for_each(drop);
}

#[test]
fn a_crowd_of_the_first_release_comes_back_unchanged_at_every_tick_from_then_on() {
    let ((mut crowd, mut grid), mut rng) = (saved(), Rng::new(1));
    for _ in 0..3000 {
        assert_eq!(crowd.clone().restore().as_ref(), Ok(&crowd));
        stir(&mut crowd, &mut grid, &mut rng);
    }
}

#[test]
fn an_edited_crowd_or_grid_plays_on_or_is_refused() {
    let (mut crowd, grid) = saved();
    // So that some are paired.
    crowd.add(Agent::at(crowd.agents()[0].position() + 0.3)).unwrap();
    crowd.step(&grid).for_each(drop);
    let report = edit_test(&(crowd, grid), 1, 1000, |(crowd, mut grid)| {
        let (mut crowd, mut rng) = (crowd.restore()?, Rng::new(2));
        (0..24).for_each(|_| stir(&mut crowd, &mut grid, &mut rng));
        crowd.step_in_the_open().for_each(drop);
        assert!(crowd.agents().iter().all(|agent| agent.position().is_finite() && crowd.agent(agent.id()) == Some(agent)));
        Ok(())
    });
    let report = report.unwrap();
    assert!(report.adopted > 100 && report.refused > 10, "{report:?}");
}

#[test]
fn a_refusal_names_the_field() {
    let refusal = |pointer: &str, value: Value| {
        let mut saved: Value = serde_json::from_str(CROWD).unwrap();
        *saved.pointer_mut(pointer).unwrap() = value;
        serde_json::from_value::<Crowd>(saved).unwrap().restore().unwrap_err()
    };
    assert_eq!(
        refusal("/agents/3/speed", json!(9)).to_string(),
        "the saved state cannot be resumed: `agents[3]` cannot be in the crowd: a speed is from 0 to 7.5 m/s, not 9"
    );
    assert_eq!(refusal("/agents/2/id", json!([99, 0])).field(), "agents[2].id");
    assert_eq!(refusal("/agents", json!([])).field(), "slots");
}
