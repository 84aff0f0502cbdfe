//! It walks like people.

use v4_crowd::*;

use crate::scenes::*;

#[test]
fn speed_falls_with_density_along_weidmanns_curve() {
    for (density, expected) in [(0.1, 1.34), (1.0, 1.06), (2.0, 0.61), (3.0, 0.33)] {
        let mut ring = Ring::new(density, 0.0);
        ring.run(10 * SECOND);
        let speed = ring.run(10 * SECOND);
        assert!((speed - expected).abs() < 0.04, "{speed} m/s at {density} to a square metre");
    }
}

#[test]
fn a_door_passes_between_1_2_and_1_9_people_a_second_for_each_metre() {
    for width in 1..=4 {
        for is_in_panic in [false, true] {
            let flow = door_flow(width, is_in_panic);
            assert!((1.2..1.9).contains(&flow), "{flow} through {width} m");
        }
    }
}

#[test]
fn counterflow_sorts_itself_into_lanes_and_keeps_moving() {
    for (density, least_speed) in [(0.5, 1.1), (1.0, 0.8), (1.5, 0.45)] {
        let mut ring = Ring::new(density, 0.5);
        assert!(ring.order() < 0.15);
        ring.run(40 * SECOND);
        let speed = ring.run(10 * SECOND);
        assert!(
            ring.order() > 0.85 && speed > least_speed,
            "{} and {speed} m/s at {density}",
            ring.order()
        );
        assert_eq!(worst_overlap(&ring.crowd), 0.0);
    }
}

#[test]
fn closing_two_of_a_halls_four_exits_about_doubles_the_time_to_empty_it() {
    let doors = [IVec2::new(8, 0), IVec2::new(23, 0), IVec2::new(8, 21), IVec2::new(23, 21)];
    let time = |closed: &[IVec2]| {
        let mut grid = Grid::from_fn(32, 22, |cell| {
            doors.contains(&cell) || (cell % IVec2::new(31, 21)).min_element() > 0
        })
        .unwrap();
        closed.iter().for_each(|door| assert!(grid.close(*door)));
        let mut crowd = crowd_of(
            scatter(Vec2::new(30.0, 20.0), 1.65, 4).into_iter().map(|spot| spot + 1.0),
            Goal::Leave,
        );
        crowd.set_exits(doors);
        let times = leaving_times(&mut crowd, &grid, 600 * SECOND);
        assert!(crowd.agents().is_empty());
        times[times.len() - 1] as f32
    };
    let ratio = time(&doors[..2]) / time(&[]);
    assert!((1.8..2.2).contains(&ratio), "{ratio}");
}

#[test]
fn two_groups_that_meet_in_a_narrow_door_both_get_through() {
    let grid = Grid::from_fn(21, 11, |cell| cell.x != 10 || cell.y == 5).unwrap();
    let mut crowd = Crowd::default();
    for (corner, end) in [(Vec2::new(3.0, 3.0), 20), (Vec2::new(13.0, 3.0), 0)] {
        let place = crowd.add_place((0..11).map(|y| IVec2::new(end, y)));
        for spot in scatter(Vec2::splat(5.0), 1.0, 5) {
            crowd.add(Agent::at(corner + spot).with_goal(Goal::Place(place))).unwrap();
        }
    }
    let events = run(&mut crowd, &grid, 180 * SECOND);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Arrived(_))).count(), 50);
}

#[test]
fn those_who_stand_or_have_arrived_come_to_a_dead_stop() {
    let (grid, mut crowd) =
        (open(30, 30), crowd_of(scatter(Vec2::splat(6.0), 4.0, 6), Goal::Stand));
    let place = crowd.add_place([IVec2::new(20, 20)]);
    for spot in scatter(Vec2::new(20.0, 4.0), 1.0, 7) {
        crowd.add(Agent::at(spot + Vec2::new(8.0, 1.0)).with_goal(Goal::Place(place))).unwrap();
    }
    assert_eq!(run(&mut crowd, &grid, 90 * SECOND).len(), 80);
    let before = crowd.agents().to_vec();
    run(&mut crowd, &grid, 5 * SECOND);
    assert!(
        before.iter().all(|then| crowd.agent(then.id()).unwrap().position() == then.position())
    );
    assert!(before.iter().all(|agent| !agent.has_arrived() || agent.position().distance(Vec2::splat(20.5)) < 9.0));
}
