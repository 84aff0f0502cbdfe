//! `PerfSpec`: work and memory, counted, and the same bits however they are worked out.

use v4_core::StateHash;
use v4_crowd::*;

use crate::scenes::*;

/// Two streams through each other, at a person to a square metre.
fn streams(agents: usize) -> Crowd {
    let mut crowd = Crowd::default();
    crowd.set_execution(Execution::OneThread);
    for (number, spot) in
        scatter(Vec2::splat((agents as f32).sqrt()), 1.0, 1).into_iter().enumerate()
    {
        crowd
            .add(
                Agent::at(spot)
                    .with_goal(Goal::Velocity(Vec2::X * if number % 2 == 0 { 1.3 } else { -1.3 })),
            )
            .unwrap();
    }
    crowd
}

fn walk(crowd: &mut Crowd, ticks: usize) -> usize {
    (0..ticks).map(|_| crowd.step_in_the_open().count() + crowd.work().pairs).sum()
}

#[test]
fn ten_times_the_agents_are_about_ten_times_the_work() {
    let work = [1_000, 10_000, 100_000].map(|agents| walk(&mut streams(agents), 20) as f32 / 20.0);
    assert!(work[1] / work[0] < 11.5 && work[2] / work[1] < 11.0, "{work:?}");
    assert!(work[2] / 100_000.0 < 15.0, "{work:?}");
}

#[test]
fn an_agent_takes_under_200_bytes_and_a_steady_step_allocates_nothing() {
    let (mut crowd, grid) = (Crowd::default(), open(400, 400));
    let built = allocation_counter::measure(|| {
        crowd = streams(100_000);
        walk(&mut crowd, 2 * SECOND);
    });
    let bytes = built.bytes_current as usize / crowd.agents().len();
    assert!((100..200).contains(&bytes), "{bytes}");

    let mut crowd = crowd_of(scatter(Vec2::splat(60.0), 1.0, 2), Goal::Velocity(Vec2::X));
    crowd.set_execution(Execution::OneThread);
    run(&mut crowd, &grid, 2 * SECOND);
    assert_eq!(
        allocation_counter::measure(|| (0..SECOND).for_each(|_| drop(crowd.step(&grid))))
            .count_total,
        0
    );
}

#[test]
fn all_who_leave_share_one_field_which_only_a_change_makes_anew() {
    let (mut grid, mut crowd) =
        (open(40, 40), crowd_of(scatter(Vec2::splat(30.0), 1.0, 3), Goal::Leave));
    crowd.set_exits([IVec2::splat(39)]);
    let fields = |crowd: &mut Crowd, grid: &Grid| -> usize {
        (0..10)
            .map(|_| {
                drop(crowd.step(grid));
                crowd.work().fields
            })
            .sum()
    };
    assert_eq!(
        [fields(&mut crowd, &grid), fields(&mut crowd, &grid), fields(&mut crowd.clone(), &grid)],
        [1, 0, 0]
    );
    grid.close(IVec2::splat(35));
    assert_eq!(fields(&mut crowd, &grid), 1);
}

#[test]
fn threads_vectors_and_a_save_change_no_bit() {
    let grid = Grid::from_fn(70, 70, |cell| {
        (cell % 9).max_element() < 8 || (cell % 9).min_element() % 4 == 1
    })
    .unwrap();
    let mut start = Crowd::default();
    for (number, spot) in scatter(Vec2::splat(70.0), 0.7, 4).into_iter().enumerate() {
        start.add(Agent::at(spot).with_radius(0.15 + (number % 4) as f32 * 0.04)).unwrap();
    }
    start.set_exits([IVec2::ZERO, IVec2::splat(40)]);
    start.alarm([30.0, 30.0], 5.0).unwrap();
    let end = |execution, threads, is_saved: bool| {
        let (mut crowd, mut events) = (start.clone(), Vec::new());
        for _ in 0..6 {
            if is_saved {
                crowd = serde_json::from_str(&serde_json::to_string(&crowd).unwrap()).unwrap();
            }
            crowd.set_execution(execution);
            events.extend(on_threads(threads, || run(&mut crowd, &grid, 101)));
        }
        assert!(events.iter().any(|event| matches!(event, Event::Escaped(_))));
        StateHash::of(&(crowd, events))
    };
    let others = [
        (Execution::Fastest, 2, false),
        (Execution::NoVectors, 1, false),
        (Execution::NoVectors, 3, true),
    ];
    assert_eq!(
        others.map(|(execution, threads, is_saved)| end(execution, threads, is_saved)),
        [end(Execution::OneThread, 1, false); 3]
    );
}

#[test]
fn a_third_of_the_crowd_steers_in_a_step_and_none_in_one_that_sorts_it() {
    let mut crowd = streams(10_000);
    for tick in 0..SECOND {
        walk(&mut crowd, 1);
        let Work { steered, sorted, .. } = crowd.work();
        let expected = if tick % 4 == 0 { 0..1 } else { 3_000..3_700 };
        assert!(expected.contains(&steered) && steered.min(sorted) == 0, "{:?}", crowd.work());
    }
}
