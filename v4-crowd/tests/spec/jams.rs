//! Jams break, and nobody overlaps in them.

use v4_core::Rng;
use v4_crowd::*;

use crate::scenes::*;

/// A room of 40 × 14 m. A wall from x = 16 has one opening in the middle. Lengths are metres.
fn two_rooms(cell: f32, door: f32, thickness: f32) -> Grid {
    let is_open = |at: IVec2| {
        let at = (at.as_vec2() + 0.5) * cell;
        !(16.0..16.0 + thickness).contains(&at.x) || (7.0..7.0 + door).contains(&at.y)
    };
    Grid::from_fn((40.0 / cell) as u32, (14.0 / cell) as u32, is_open)
        .unwrap()
        .with_cell_size(cell)
        .unwrap()
}

fn column(grid: &Grid, x: i32) -> impl Iterator<Item = IVec2> + use<> {
    (0..grid.size().y).map(move |y| IVec2::new(x, y))
}

/// Rows of `depth` that are 1.15 m apart, from `first` on along `way`.
fn ranks(count: usize, depth: usize, first: Vec2, way: f32) -> impl Iterator<Item = Vec2> {
    (0..count)
        .map(move |at| first + Vec2::new((at / depth) as f32 * way, (at % depth) as f32) * 1.15)
}

#[test]
fn agents_evenly_round_a_circle_all_get_to_the_opposite_point() {
    for (count, circle, radius, seconds) in
        [(16, 8.0, 0.2, 30), (16, 8.0, 0.5, 40), (4, 3.0, 0.05, 15), (64, 12.0, 0.2, 70)]
    {
        let mut crowd = Crowd::default();
        for number in 0..count {
            let (sine, cosine) =
                libm::sincosf(number as f32 / count as f32 * std::f32::consts::TAU);
            let start = Vec2::new(cosine, sine) * circle;
            crowd.add(Agent::at(start).with_radius(radius).with_goal(Goal::Point(-start))).unwrap();
        }
        settle(&mut crowd, seconds, |crowd| drop(crowd.step_in_the_open()));
    }
}

#[test]
fn a_crowd_of_any_radius_leaves_by_a_narrow_door_on_any_cells_without_overlap() {
    for (cell, door, radius) in
        [(0.5, 1.0, 0.2), (1.0, 1.0, 0.4), (1.0, 1.0, 0.5), (0.25, 0.5, 0.3), (0.25, 1.0, 0.05)]
    {
        let grid = two_rooms(cell, door, cell);
        let mut crowd = Crowd::default();
        crowd.set_exits(column(&grid, (20.0 / cell) as i32));
        for spot in ranks(120, 11, Vec2::new(15.0, 1.0), -1.0) {
            crowd.add(Agent::at(spot).with_radius(radius).with_goal(Goal::Leave)).unwrap();
        }
        settle(&mut crowd, 360, |crowd| drop(crowd.step(&grid)));
        assert!(crowd.agents().is_empty());
    }
}

#[test]
fn two_streams_take_turns_at_a_door_or_in_a_passage_that_fits_one() {
    for (cell, thickness, radius) in
        [(1.0, 1.0, 0.4), (0.5, 0.5, 0.2), (1.0, 8.0, 0.5), (0.5, 8.0, 0.3)]
    {
        let (grid, mut crowd) = (two_rooms(cell, cell, thickness), Crowd::default());
        let ends = [(13.0, -1.0, grid.size().x - 1), (19.0 + thickness, 1.0, 0)];
        for (x, way, end) in ends {
            let goal = Goal::Place(crowd.add_place(column(&grid, end)));
            for spot in ranks(25, 5, Vec2::new(x, 4.5), way) {
                crowd.add(Agent::at(spot).with_radius(radius).with_goal(goal)).unwrap();
            }
        }
        settle(&mut crowd, 300, |crowd| drop(crowd.step(&grid)));
        assert_eq!(crowd.agents().iter().filter(|agent| agent.position().x > 30.0).count(), 25);
        assert_eq!(crowd.agents().iter().filter(|agent| agent.position().x < 10.0).count(), 25);
    }
}

#[test]
fn a_stream_that_never_ends_still_lets_the_other_through() {
    let (grid, mut crowd) = (two_rooms(1.0, 1.0, 1.0), Crowd::default());
    crowd.set_exits(column(&grid, 30));
    let west = Goal::Place(crowd.add_place(column(&grid, 0)));
    let few = Vec::from_iter(
        ranks(5, 5, Vec2::new(30.0, 4.5), 1.0)
            .map(|spot| crowd.add(Agent::at(spot).with_radius(0.35).with_goal(west)).unwrap()),
    );
    let mut escaped = 0;
    for second in 0..180 {
        if crowd.agents().len() < 30 {
            let spot = Vec2::new(5.0, 1.0 + (second % 12) as f32);
            crowd.add(Agent::at(spot).with_radius(0.35).with_goal(Goal::Leave)).unwrap();
        }
        escaped += run(&mut crowd, &grid, SECOND)
            .iter()
            .filter(|it| matches!(it, Event::Escaped(_)))
            .count();
    }
    assert!(
        escaped > 50 && few.iter().all(|id| crowd.agent(*id).unwrap().has_arrived()),
        "{escaped}"
    );
}

#[test]
fn those_who_stand_part_for_a_walker_and_close_again() {
    // Bodies are 0.4 m wide and 0.2 m apart, and fill the hall from wall to wall.
    let grid = Grid::from_fn(20, 20, |cell| (7..13).contains(&cell.y)).unwrap();
    let spots = Vec::from_iter(
        (0..45).map(|at| Vec2::new(9.0, 7.6) + IVec2::new(at / 9, at % 9).as_vec2() * 0.6),
    );
    let mut crowd = crowd_of(spots.iter().copied(), Goal::Stand);
    crowd.add(Agent::at([4.0, 10.0]).with_goal(Goal::Point(Vec2::new(17.0, 10.0)))).unwrap();
    let furthest = |crowd: &Crowd| {
        let standing = crowd.agents().iter().filter(|agent| agent.goal() == Goal::Stand);
        standing
            .map(|agent| agent.position().distance(spots[agent.id().index()]))
            .fold(0.0, f32::max)
    };
    let mut parted = 0.0f32;
    settle(&mut crowd, 25, |crowd| {
        drop(crowd.step(&grid));
        parted = parted.max(furthest(crowd));
    });
    run(&mut crowd, &grid, 8 * SECOND);
    assert!(parted > 0.2 && furthest(&crowd) < 0.1, "{parted}, {}", furthest(&crowd));
    assert!(crowd.agents().iter().all(|agent| agent.velocity() == Vec2::ZERO));
}

#[test]
fn two_who_cannot_pass_in_a_closed_passage_are_reported_and_never_overlap() {
    let (passage, mut crowd) = (open(20, 1), Crowd::default());
    for (from, to) in [(0, 19), (19, 0)] {
        let goal = Goal::Place(crowd.add_place([IVec2::X * to]));
        crowd
            .add(Agent::at(passage.center(IVec2::X * from)).with_radius(0.5).with_goal(goal))
            .unwrap();
    }
    let mut events = Vec::new();
    for _ in 0..150 * SECOND {
        events.extend(crowd.step(&passage));
        assert_eq!(worst_overlap(&crowd), 0.0);
    }
    assert!(
        crowd.agents().iter().all(|agent| events.contains(&Event::HeldUp(agent.id()))),
        "{events:?}"
    );
}

#[test]
fn among_random_walls_every_goal_is_reached_or_reported() {
    let (mut reached, mut held_up) = (0, 0);
    for seed in seeds(24) {
        let mut rng = Rng::new(seed);
        let (cell, widest) = (*rng.pick(&[0.25, 0.5, 1.0, 2.0]).unwrap(), rng.between(0.1..0.5));
        let side = (16.0 / cell) as u32;
        let grid =
            Grid::from_fn(side, side, |_| rng.chance(0.82)).unwrap().with_cell_size(cell).unwrap();
        let (floor, mut crowd) = (Vec::from_iter(grid.open_cells()), Crowd::default());
        crowd.set_exits(rng.pick(&floor).copied());
        for _ in 0..40 {
            let [start, end] = [(); 2].map(|()| grid.center(*rng.pick(&floor).unwrap()));
            let goal = *rng
                .pick(&[Goal::Leave, Goal::Leave, Goal::Stand, Goal::Point(end), Goal::Point(end)])
                .unwrap();
            let agent = Agent::at(start)
                .with_radius(widest * rng.between(0.6..1.0))
                .with_speed(rng.between(0.8..2.5));
            let id = crowd.add(agent.with_goal(goal)).unwrap();
            if worst_overlap(&crowd) > 0.0 {
                crowd.remove(id);
            }
        }
        let (count, is_on_its_way) = (crowd.agents().len(), |agent: &&Agent| {
            !agent.has_arrived() && !agent.is_cut_off() && agent.goal() != Goal::Stand
        });
        while crowd.now().0 < 300 * 60 && crowd.agents().iter().any(|agent| is_on_its_way(&agent)) {
            drop(crowd.step(&grid));
            assert_eq!(worst_overlap(&crowd), 0.0, "seed {seed}");
        }
        let late = Vec::from_iter(crowd.agents().iter().filter(is_on_its_way));
        assert!(late.iter().all(|agent| agent.is_held_up()), "seed {seed}: {late:?}");
        (reached, held_up) = (reached + count - late.len(), held_up + late.len());
    }
    assert!(held_up * 100 < reached, "{held_up} were held up, and {reached} were not");
}
