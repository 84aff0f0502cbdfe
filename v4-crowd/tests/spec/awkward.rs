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
fn wide_agents_get_through_a_narrow_door_and_past_each_other_in_a_passage() {
    for radius in [0.25, 0.4, 0.5] {
        let (grid, mut crowd) =
            (Grid::from_fn(30, 11, |cell| cell.x != 15 || cell.y == 5).unwrap(), Crowd::default());
        crowd.set_exits([IVec2::new(29, 5)]);
        for at in 0..48 {
            let spot = Vec2::new(10.0, 1.5) + IVec2::new(-(at / 8), at % 8).as_vec2() * 1.1;
            crowd.add(Agent::at(spot).with_radius(radius).with_goal(Goal::Leave)).unwrap();
        }
        assert_eq!(leaving_times(&mut crowd, &grid, 300 * SECOND).len(), 48, "at {radius}");

        let (passage, mut crowd) = (open(50, 1), Crowd::default());
        for (from, to) in [(0, 49), (49, 0)] {
            let goal = Goal::Place(crowd.add_place([IVec2::X * to]));
            crowd
                .add(Agent::at(passage.center(IVec2::X * from)).with_radius(radius).with_goal(goal))
                .unwrap();
        }
        run(&mut crowd, &passage, 120 * SECOND);
        assert!(
            crowd.agents().iter().all(|agent| agent.has_arrived() && !agent.is_squeezing()),
            "at {radius}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nobody_ever_enters_a_wall_or_overlaps_without_squeezing(seed: u64, cell_size in prop::sample::select(vec![0.25, 0.5, 1.0, 3.0]), hertz in 5..130u32) {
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
        let mut have_squeezed = Vec::new();
        for _ in 0..hertz * 4 {
            drop(crowd.step(&grid));
            prop_assert!(crowd.agents().iter().all(|agent| grid.is_open(grid.cell_at(agent.position()))));
            have_squeezed.extend(crowd.agents().iter().filter(|agent| agent.is_squeezing()).map(Agent::id));
            let (squeezed, others): (Vec<_>, Vec<_>) = crowd.agents().iter().partition(|agent| have_squeezed.contains(&agent.id()));
            prop_assert!(squeezed.iter().all(|agent: &Agent| agent.radius() > cell_size / 5.0));
            prop_assert_eq!(worst_overlap_among(&others), 0.0);
        }
    }
}
