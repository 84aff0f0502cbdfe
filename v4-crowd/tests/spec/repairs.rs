//! Doors and threats make no slow step, and a save in the middle of a repair changes nothing.

use v4_core::{Rng, StateHash};
use v4_crowd::*;

use crate::scenes::*;

/// Rooms of 16 × 16 cells, with a door in the middle of each wall.
fn rooms(side: u32) -> Grid {
    Grid::from_fn(side, side, |cell| {
        (cell % 16).min_element() > 0 || (cell % 16).element_sum() == 8
    })
    .unwrap()
}

fn searched(crowd: &mut Crowd, grid: &Grid, ticks: usize) -> Vec<usize> {
    let step = |_| {
        drop(crowd.step(grid));
        crowd.work().searched
    };
    (0..ticks).map(step).collect()
}

#[test]
fn a_far_door_costs_only_the_cells_behind_it_and_nothing_for_places_that_nobody_goes_to() {
    let (mut grid, mut crowd) = (
        rooms(512),
        crowd_of(scatter(Vec2::splat(14.0), 0.5, 1).into_iter().map(|it| it + 201.0), Goal::Leave),
    );
    crowd.set_exits([IVec2::ONE]);
    (0..8).for_each(|at| _ = crowd.add_place([IVec2::splat(17 + 32 * at)]));
    crowd.prepare(&grid);
    assert_eq!(searched(&mut crowd, &grid, SECOND).iter().sum::<usize>(), 0);
    grid.close(IVec2::new(496, 504));
    // One room has 225 cells, and the whole floor 230,000.
    let work = searched(&mut crowd, &grid, SECOND).iter().sum::<usize>();
    assert!((100..2_000).contains(&work), "{work}");
    assert_eq!(crowd.way_out(), Some(&FlowField::new(&grid, [IVec2::ONE])));
}

#[test]
fn no_step_does_much_even_when_every_cell_changes_and_nobody_is_wrongly_cut_off() {
    let (mut grid, mut crowd) = (rooms(256), crowd_of([Vec2::splat(250.5)], Goal::Leave));
    crowd.set_exits([IVec2::ONE]);
    let mut work = searched(&mut crowd, &grid, 2 * SECOND);
    grid.close(IVec2::new(16, 8));
    crowd.alarm([9.0, 9.0], 1000.0).unwrap();
    for _ in 0..3 * SECOND {
        assert!(crowd.step(&grid).all(|event| matches!(event, Event::Panicked(_))));
        work.push(crowd.work().searched);
    }
    assert!(
        work.iter().all(|work| *work <= 4_400) && work.iter().sum::<usize>() > 200_000,
        "{work:?}"
    );
    assert_eq!(work.last(), Some(&0));
}

#[test]
fn doors_that_never_stop_moving_starve_nobody() {
    let (mut grid, mut crowd) =
        (rooms(96), crowd_of([Vec2::splat(90.5), Vec2::new(5.5, 90.5)], Goal::Leave));
    let [_, shut_in] = [0, 1].map(|at| crowd.agents()[at].id());
    crowd.set_exits([IVec2::ONE]);
    [IVec2::new(8, 80), IVec2::new(16, 88)].into_iter().for_each(|door| assert!(grid.close(door)));
    let mut events = Vec::new();
    for tick in 0..150 * SECOND as i32 {
        let shutter = IVec2::new(2 + tick % 5, 2);
        _ = grid.close(shutter) || grid.open(shutter);
        events.extend(crowd.step(&grid));
    }
    assert!(
        matches!(events[..], [Event::CutOff(id), Event::Escaped(_)] if id == shut_in),
        "{events:?}"
    );
}

#[test]
fn a_crowd_that_is_saved_at_any_tick_of_a_repair_plays_on_as_if_it_had_not_been() {
    let (mut grid, mut rng, mut crowd) = (rooms(112), Rng::new(1), Crowd::default());
    let floor = Vec::from_iter(grid.open_cells());
    crowd.set_exits([IVec2::ONE]);
    let place = Goal::Place(crowd.add_place([IVec2::splat(100)]));
    for _ in 0..200 {
        let [start, end] = [(); 2].map(|()| grid.center(*rng.pick(&floor).unwrap()));
        crowd
            .add(
                Agent::at(start)
                    .with_goal(*rng.pick(&[Goal::Leave, place, Goal::Point(end)]).unwrap()),
            )
            .unwrap();
    }
    let (mut twin, mut saves_during_repairs) = (crowd.clone(), 0);
    for tick in 0..240 {
        if tick % 7 == 0 {
            twin = serde_json::from_str::<Crowd>(&serde_json::to_string(&twin).unwrap())
                .unwrap()
                .restore()
                .unwrap();
            saves_during_repairs += usize::from(crowd.work().searched > 4_000);
        }
        if tick % 5 == 0 {
            let door = IVec2::new(16 * (1 + rng.below(6) as i32), 8 + 16 * rng.below(7) as i32);
            _ = grid.close(door) || grid.open(door);
        } else if tick % 61 == 0 {
            let threat = grid.center(*rng.pick(&floor).unwrap());
            assert_eq!(crowd.alarm(threat, 20.0), twin.alarm(threat, 20.0));
        }
        assert!(crowd.step(&grid).eq(twin.step(&grid)));
        assert_eq!(StateHash::of(&crowd), StateHash::of(&twin), "at tick {tick}");
    }
    assert!(saves_during_repairs > 10, "{saves_during_repairs}");
    assert_eq!(crowd.way_out(), twin.way_out());
}
