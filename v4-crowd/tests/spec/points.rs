//! Agents with a point of their own.

use v4_crowd::*;

use crate::scenes::*;

fn hook() -> Grid {
    drawn(&[
        "..........",
        "..#####...",
        "......#...",
        "......#...",
        "..#####...",
        "..........",
        "#########.",
        ".#.......#",
    ])
}

fn one_going_to(point: Vec2) -> (Crowd, AgentId) {
    let crowd = crowd_of([Vec2::new(4.5, 2.5)], Goal::Point(point));
    let id = crowd.agents()[0].id();
    (crowd, id)
}

#[test]
fn a_point_behind_a_wall_or_right_beside_one_is_reached() {
    for point in [Vec2::new(8.5, 2.5), Vec2::new(7.01, 3.0), Vec2::new(9.99, 0.01)] {
        let (mut crowd, id) = one_going_to(point);
        assert_eq!(run(&mut crowd, &hook(), 14 * SECOND), [Event::Arrived(id)], "{point}");
        assert!(crowd.agents()[0].position().distance(point) < 0.4);
    }
}

#[test]
fn a_point_in_a_wall_off_the_grid_or_walled_in_is_reported_once() {
    for point in [Vec2::new(6.5, 2.5), Vec2::new(-3.0, 2.5), Vec2::new(4.5, 7.5)] {
        let (mut crowd, id) = one_going_to(point);
        assert_eq!(run(&mut crowd, &hook(), 60 * SECOND), [Event::CutOff(id)], "{point}");
    }
}

#[test]
fn it_goes_on_when_a_door_opens_and_turns_back_when_one_closes() {
    let (mut grid, (mut crowd, id)) = (hook(), one_going_to(Vec2::new(4.5, 7.5)));
    assert_eq!(run(&mut crowd, &grid, 5 * SECOND), [Event::CutOff(id)]);
    let doors = [IVec2::new(2, 6), IVec2::new(8, 6)];
    assert!(doors.iter().all(|door| grid.open(*door)));
    assert_eq!(run(&mut crowd, &grid, 4 * SECOND), []);
    grid.close(doors[0]);
    assert_eq!(run(&mut crowd, &grid, 25 * SECOND), [Event::Arrived(id)]);
}

#[test]
fn a_way_too_long_for_one_step_is_found_over_many() {
    // Scattered pillars make a search slow, and the only way round the wall is at its far end.
    let grid =
        Grid::from_fn(300, 300, |cell| cell % 3 != IVec2::ZERO && (cell.x != 151 || cell.y == 299))
            .unwrap();
    let mut crowd = Crowd::default();
    let goal = Goal::Point(Vec2::new(154.5, 1.5));
    let id = crowd.add(Agent::at([148.5, 1.5]).with_speed(4.0).with_goal(goal)).unwrap();
    let mut events = Vec::new();
    while events.is_empty() && crowd.now().0 < 300 * 60 {
        events.extend(crowd.step(&grid));
        assert!(crowd.work().searched < 12_000, "{:?}", crowd.work());
    }
    assert_eq!(events, [Event::Arrived(id)]);
}

#[test]
fn many_who_are_sent_to_one_point_come_to_rest_round_it() {
    let (grid, point) = (open(30, 30), Vec2::splat(20.0));
    let mut crowd = crowd_of(scatter(Vec2::splat(7.0), 0.8, 1), Goal::Point(point));
    settle(&mut crowd, 90, |crowd| drop(crowd.step(&grid)));
    run(&mut crowd, &grid, 20 * SECOND);
    assert!(
        crowd
            .agents()
            .iter()
            .all(|it| it.velocity() == Vec2::ZERO && it.position().distance(point) < 3.5)
    );
}

#[test]
fn the_slowest_velocity_is_kept_to() {
    let mut crowd = crowd_of([Vec2::ZERO], Goal::Velocity(Vec2::X * 0.02));
    (0..100 * SECOND).for_each(|_| drop(crowd.step_in_the_open()));
    assert!((crowd.agents()[0].position().x - 2.0).abs() < 0.02);
}
