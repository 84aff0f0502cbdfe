//! `PanicSpec`: how panic starts, spreads and fades, and where it runs.

use v4_crowd::*;

use crate::scenes::*;

/// Those who cannot move, along y = 0.5 at these places.
fn posts(places: &[f32]) -> Crowd {
    let mut crowd = Crowd::default();
    places.iter().for_each(|x| _ = crowd.add(Agent::at([*x, 0.5]).with_speed(0.0)).unwrap());
    crowd
}

fn in_panic(crowd: &Crowd) -> Vec<f32> {
    crowd
        .agents()
        .iter()
        .filter(|agent| agent.is_in_panic())
        .map(|agent| agent.position().x)
        .collect()
}

#[test]
fn a_sound_is_muffled_by_a_wall_and_a_shot_or_a_signal_is_not() {
    let (grid, from) = (Grid::from_fn(60, 1, |cell| cell.x != 31).unwrap(), Vec2::new(30.0, 0.5));
    let after = |start: &dyn Fn(&mut Crowd) -> Result<usize, Refusal>| {
        let mut crowd = posts(&[4.0, 19.0, 21.0, 34.0, 36.0, 54.0]);
        assert_eq!(start(&mut crowd), Ok(in_panic(&crowd).len()));
        in_panic(&crowd)
    };
    assert_eq!(
        after(&|crowd| crowd.startle(&Stimulus::<()>::sound(from, 10.0), &grid)),
        [21.0, 34.0]
    );
    assert_eq!(
        after(&|crowd| crowd.startle(&Stimulus::<()>::gunfire(from), &grid)),
        [19.0, 21.0, 34.0, 36.0, 54.0]
    );
    assert_eq!(after(&|crowd| crowd.alarm(from, 7.0)), [34.0, 36.0]);
}

#[test]
fn panic_passes_between_those_who_see_each_other_and_not_over_a_gap_or_a_wall() {
    let (grid, mut crowd) = (
        Grid::from_fn(60, 1, |cell| cell.x != 31).unwrap(),
        posts(&[8.0, 14.5, 20.0, 25.0, 30.0, 33.0]),
    );
    crowd.alarm([20.0, 0.5], 1.0).unwrap();
    assert_eq!(in_panic(&crowd), [20.0]);
    run(&mut crowd, &grid, 8 * SECOND);
    assert_eq!(in_panic(&crowd), [14.5, 20.0, 25.0, 30.0]);
}

#[test]
fn panic_fades_after_45_s_and_does_not_go_round_again() {
    let (grid, mut crowd) =
        (open(12, 12), crowd_of(scatter(Vec2::splat(12.0), 0.5, 1), Goal::Stand));
    crowd.alarm([1.0, 1.0], 2.0).unwrap();
    let mut events = run(&mut crowd, &grid, 40 * SECOND);
    assert_eq!((in_panic(&crowd).len(), crowd.threats().count()), (72, 1));
    events.extend(run(&mut crowd, &grid, 6 * SECOND));
    assert_eq!((in_panic(&crowd).len(), crowd.threats().count()), (0, 0));
    let count = |kind: fn(&&Event) -> bool| events.iter().filter(kind).count();
    let counts = [
        count(|it| matches!(it, Event::Panicked(_))),
        count(|it| matches!(it, Event::Calmed(_))),
        count(|it| matches!(it, Event::CutOff(_))),
    ];
    assert_eq!(counts, [72; 3]);
}

/// The exit by which one who is scared at `start` leaves, and its top speed.
fn way_out(grid: &Grid, exits: [IVec2; 2], start: Vec2, threat: Vec2) -> (IVec2, f32) {
    let mut crowd = crowd_of([start], Goal::Stand);
    crowd.set_exits(exits);
    crowd.scare(crowd.agents()[0].id(), threat).unwrap();
    let (mut last, mut fastest) = (start, 0.0f32);
    for _ in 0..40 * SECOND {
        let Some(agent) = crowd.agents().first() else { return (grid.cell_at(last), fastest) };
        (last, fastest) = (agent.position(), fastest.max(agent.velocity().length()));
        drop(crowd.step(grid));
    }
    panic!("it did not get out");
}

#[test]
fn it_runs_for_the_exit_that_is_nearest_on_foot() {
    let grid = drawn(&[
        "..#.........",
        "..#.........",
        "..#.........",
        "..#.........",
        "..#.........",
        "............",
    ]);
    let (behind_the_wall, down_the_room) = (IVec2::new(1, 0), IVec2::new(11, 0));
    let (exit, speed) =
        way_out(&grid, [behind_the_wall, down_the_room], Vec2::new(3.5, 0.5), Vec2::splat(-50.0));
    assert!(exit == down_the_room && (speed - 2.68).abs() < 0.05, "{exit} at {speed}");
}

#[test]
fn it_takes_a_further_exit_rather_than_pass_the_threat() {
    let (grid, exits, start) =
        (open(60, 3), [IVec2::new(0, 1), IVec2::new(59, 1)], Vec2::new(15.0, 1.5));
    assert_eq!(way_out(&grid, exits, start, Vec2::new(20.0, 1.5)).0, exits[0]);
    assert_eq!(way_out(&grid, exits, start, Vec2::new(8.0, 1.5)).0, exits[1]);
}

#[test]
fn with_no_way_out_it_is_reported_once_runs_from_the_threat_and_leaves_when_a_door_opens() {
    let (mut grid, mut crowd) =
        (drawn(&["..........#.."]), crowd_of([Vec2::new(3.0, 0.5)], Goal::Stand));
    let id = crowd.agents()[0].id();
    crowd.set_exits([IVec2::new(12, 0)]);
    crowd.alarm([1.0, 0.5], 5.0).unwrap();
    assert_eq!(run(&mut crowd, &grid, 10 * SECOND), [Event::Panicked(id), Event::CutOff(id)]);
    assert!((crowd.agents()[0].position().x - 9.8).abs() < 1e-3);
    grid.open(IVec2::new(10, 0));
    assert_eq!(run(&mut crowd, &grid, 3 * SECOND), [Event::Escaped(id)]);
}

#[test]
fn with_y_up_a_sound_at_an_agents_feet_is_heard_and_one_far_overhead_is_not() {
    let hears = |at: Vec3, is_on_grid: bool| {
        let (mut crowd, sound) =
            (crowd_of([Vec2::new(10.0, 20.0)], Goal::Stand), Stimulus::<()>::sound(at, 3.0));
        let heard = if is_on_grid {
            crowd.startle(&sound, &open(30, 30))
        } else {
            crowd.startle(&sound, &OpenGround)
        };
        assert!(crowd.threats().all(|threat| threat == Vec2::new(at.x, at.z)));
        heard == Ok(1)
    };
    let sounds = [[10.0, 0.0, 20.0], [12.9, 1.0, 20.0], [10.0, 100.0, 20.0], [10.0, 20.0, 0.0]];
    for is_on_grid in [false, true] {
        assert_eq!(sounds.map(|at| hears(at.into(), is_on_grid)), [true, true, false, false]);
    }
    let mut crowd = crowd_of([Vec2::new(10.0, 20.0)], Goal::Stand);
    assert_eq!(
        crowd.startle(&Stimulus::<()>::sound(ZUp(Vec3::new(10.0, 20.0, 1.0)), 3.0), &OpenGround),
        Ok(1)
    );
}

#[test]
fn a_flat_games_ray_cast_gets_flat_points_and_a_3d_games_gets_y_up() {
    let rays = |sound: Stimulus<()>| {
        let rays = std::cell::RefCell::new(Vec::new());
        let world = |from: Vec3, to: Vec3| {
            rays.borrow_mut().push([from, to].map(|end| end.to_array()));
            true
        };
        assert_eq!(crowd_of([Vec2::new(1.0, 2.0)], Goal::Stand).startle(&sound, &world), Ok(1));
        rays.into_inner()
    };
    assert_eq!(rays(Stimulus::sound([4.0, 6.0], 6.0)), [[[1.0, 2.0, 0.0], [4.0, 6.0, 0.0]]]);
    assert_eq!(rays(Stimulus::sound([4.0, 1.0, 6.0], 6.0)), [[[1.0, 1.0, 2.0], [4.0, 1.0, 6.0]]]);
}
