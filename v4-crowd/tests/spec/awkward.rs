//! What a game will do to a crowd sooner or later.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use v4_core::Rng;
use v4_crowd::*;

use crate::scenes::*;

#[test]
fn agents_on_one_spot_come_apart() {
    for (count, spot) in [(2, Vec2::splat(10.0)), (200, Vec2::splat(10.0)), (30, Vec2::splat(0.2))]
    {
        let (grid, mut crowd) = (open(20, 20), crowd_of(vec![spot; count], Goal::Stand));
        run(&mut crowd, &grid, 20 * SECOND);
        assert_eq!(worst_overlap(&crowd), 0.0, "{count} at {spot}");
    }
}

#[test]
fn one_in_a_wall_off_the_map_or_in_a_closing_door_is_put_on_the_nearest_floor() {
    let mut grid = drawn(&["####", "###.", "##.."]);
    let mut crowd =
        crowd_of([Vec2::new(0.5, 2.5), Vec2::new(3.5, -900.0), Vec2::new(3.5, 2.9)], Goal::Stand);
    let ids: Vec<_> = crowd.agents().iter().map(Agent::id).collect();
    let cells = |crowd: &Crowd| {
        ids.iter()
            .map(|id| crowd.agent(*id).unwrap().position().as_ivec2().to_array())
            .collect::<Vec<_>>()
    };
    assert_eq!(run(&mut crowd, &grid, 1), [Event::Rescued(ids[0]), Event::Rescued(ids[1])]);
    assert_eq!(cells(&crowd), [[2, 2], [3, 1], [3, 2]]);
    grid.close(IVec2::new(3, 1));
    assert_eq!(
        (run(&mut crowd, &grid, 1), cells(&crowd)[1]),
        (vec![Event::Rescued(ids[1])], [3, 2])
    );
    assert_eq!(
        run(&mut crowd, &drawn(&["#"]), 10),
        [],
        "with no floor at all they stay where they are"
    );
}

#[test]
fn what_is_not_a_number_or_out_of_range_is_refused_and_changes_nothing() {
    let mut crowd = crowd_of([Vec2::ONE], Goal::Stand);
    let (id, place) = (crowd.agents()[0].id(), crowd.add_place([]));
    crowd.remove_place(place);
    let before = crowd.clone();
    let refusals = [
        crowd.add(Agent::at(Vec2::NAN)).map(drop),
        crowd.set_position(id, [f32::INFINITY, 0.0]),
        crowd.set_goal(id, Goal::Velocity(Vec2::NAN)),
        crowd.alarm(Vec2::NAN, 1.0).map(drop),
        crowd.startle(&Stimulus::<()>::sound(Vec2::ONE, f32::NAN), &open(2, 2)).map(drop),
        crowd.set_goal(id, Goal::Point(Vec2::splat(1e9))),
        crowd.add(Agent::at(Vec2::ONE).with_radius(f32::NAN)).map(drop),
        crowd.set_speed(id, -1.0),
        crowd.set_goal(id, Goal::Place(place)),
    ];
    let tags = refusals.map(|refusal| refusal.unwrap_err().tag());
    assert_eq!(
        (&tags[..5], &tags[5..]),
        (&["not-a-number"; 5][..], &["too-far", "radius", "speed", "unknown-place"][..])
    );
    assert_eq!(crowd, before);
}

#[test]
fn with_no_exit_each_is_reported_and_one_that_closes_sends_its_queue_to_another() {
    let (mut grid, mut crowd) =
        (open(30, 10), crowd_of(scatter(Vec2::splat(10.0), 1.0, 1), Goal::Leave));
    let events = run(&mut crowd, &grid, SECOND);
    assert!(events.len() == 100 && events.iter().all(|event| matches!(event, Event::CutOff(_))));
    crowd.set_exits([IVec2::ZERO, IVec2::new(29, 9), IVec2::splat(99)]);
    run(&mut crowd, &grid, 10 * SECOND);
    let left = crowd.agents().len();
    grid.close(IVec2::ZERO);
    assert!((50..100).contains(&left));
    assert_eq!(leaving_times(&mut crowd, &grid, 120 * SECOND).len(), left);
}

#[test]
fn settings_that_are_no_numbers_or_are_negative_are_refused() {
    type Spoil = fn(&mut Settings);
    let faults: [(&str, Spoil); 5] = [
        ("`panic` is from 0 to 1000000000, not -1", |settings| settings.panic = Seconds(-1.0)),
        ("`panic`", |settings| settings.panic = Seconds(f32::NAN)),
        ("`slowing`", |settings| settings.slowing = f32::NAN),
        ("`running`", |settings| settings.running = f32::INFINITY),
        ("`senses.hearing`", |settings| settings.senses.hearing = f32::NAN),
    ];
    for (words, spoil) in faults {
        let mut settings = Settings::default();
        spoil(&mut settings);
        assert!(settings.check().unwrap_err().to_string().contains(words));
        let refusal = Crowd::new(settings).add(Agent::at(Vec2::ONE)).unwrap_err();
        assert!(refusal.tag() == "settings" && refusal.to_string().contains(words));
    }
}

#[test]
fn those_in_a_closing_door_are_put_where_nobody_stands() {
    let (mut grid, mut crowd) =
        (open(9, 9), crowd_of(scatter(Vec2::splat(9.0), 2.0, 1), Goal::Stand));
    run(&mut crowd, &grid, SECOND);
    (2..7).for_each(|y| assert!(grid.close(IVec2::new(4, y))));
    assert!(run(&mut crowd, &grid, 1).len() >= 5);
    assert_eq!(worst_overlap(&crowd), 0.0);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nobody_ever_enters_a_wall_or_overlaps_another(seed: u64, cell_size in prop::sample::select(vec![0.25, 0.5, 1.0, 3.0]), hertz in 5..130u32) {
        let (mut rng, mut settings) = (Rng::new(seed), Settings::default());
        settings.rate = TickRate::new(hertz).unwrap();
        let cells = (12.0 / cell_size) as u32;
        let grid = Grid::from_fn(cells, cells, |_| rng.chance(0.85)).unwrap().with_cell_size(cell_size).unwrap();
        let mut crowd = Crowd::new(settings);
        crowd.set_exits([IVec2::ONE]);
        for spot in scatter(Vec2::splat(12.0), 0.5, seed).into_iter().filter(|spot| grid.is_open(grid.cell_at(*spot))) {
            let inwards = (Vec2::splat(6.0) - spot) * rng.unit();
            let goal = *rng.pick(&[Goal::Roam, Goal::Leave, Goal::Stand, Goal::Velocity(inwards), Goal::Point(Vec2::splat(6.0))]).unwrap();
            let id = crowd.add(Agent::at(spot).with_radius(rng.between(0.05..0.5)).with_speed(rng.between(0.0..7.5)).with_goal(goal)).unwrap();
            if worst_overlap(&crowd) > 0.0 {
                crowd.remove(id);
            }
        }
        for _ in 0..hertz * 4 {
            drop(crowd.step(&grid));
            prop_assert!(crowd.agents().iter().all(|agent| grid.is_open(grid.cell_at(agent.position()))));
            prop_assert_eq!(worst_overlap(&crowd), 0.0);
        }
    }
}
