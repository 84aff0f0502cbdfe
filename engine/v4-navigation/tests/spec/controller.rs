//! A capsule that moves and slides.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

fn yard(extra: impl IntoIterator<Item = Triangle>) -> Level {
    Level::new(quad(rectangle([-20.0, -20.0], [20.0, 20.0], 0.0)).into_iter().chain(extra)).unwrap()
}

/// Each tick's result, at 60 Hz with gravity.
fn walk(level: &Level, mut feet: Vec3, velocity: Vec3, ticks: usize) -> Vec<Moved> {
    let mut rising = velocity.y;
    let tick = |_| {
        rising -= 9.8 / 60.0;
        let moved =
            level.move_and_slide(feet, velocity.with_y(rising) / 60.0, &AgentSize::default());
        feet = moved.position;
        rising = if moved.ground.is_some() || moved.ceiling.is_some() { 0.0 } else { rising };
        moved
    };
    (0..ticks).map(tick).collect()
}

fn end(level: &Level, feet: Vec3, velocity: Vec3, ticks: usize) -> Vec3 {
    walk(level, feet, velocity, ticks)[ticks - 1].position
}

#[test]
fn it_lands_and_slides_along_a_wall_a_radius_away() {
    let level = yard(boxes(&[
        ([5.0, 0.0, -20.0], [5.1, 3.0, 20.0]),
        ([-20.0, 0.0, 9.0], [20.0, 3.0, 9.1]),
    ]));
    let last = walk(&level, vec3(0.0, 2.0, 0.0), vec3(3.0, 0.0, 2.0), 180)[179];
    assert!(last.position.abs_diff_eq(at(4.6, 6.0), 0.01), "{last:?}");
    assert!(
        last.ground.unwrap().abs_diff_eq(Vec3::Y, 1e-3)
            && last.wall.unwrap().abs_diff_eq(Vec3::NEG_X, 1e-3)
    );
    assert!(end(&level, Vec3::ZERO, vec3(3.0, 0.0, 2.0), 400).abs_diff_eq(at(4.6, 8.6), 0.01));
}

#[test]
fn no_speed_takes_it_through_a_wall_of_one_triangle() {
    let level =
        yard(quad([at(5.0, -20.0), at(5.0, 20.0), vec3(5.0, 9.0, 20.0), vec3(5.0, 9.0, -20.0)]));
    for speed in [6.0, 100.0, 1e4, 1e30] {
        let moved = level.move_and_slide(Vec3::ZERO, Vec3::X * speed, &AgentSize::default());
        assert!(moved.position.abs_diff_eq(at(4.6, 0.0), 0.01), "{speed}: {moved:?}");
    }
    assert_eq!(
        level.move_and_slide(Vec3::ZERO, Vec3::NAN, &AgentSize::default()).position,
        Vec3::ZERO
    );
}

#[test]
fn it_takes_stairs_both_ways_at_any_pace_and_never_leaves_the_ground() {
    let level = Level::new(two_storeys()).unwrap();
    for speed in [0.5, 1.4, 7.0] {
        let ticks = (12.0 / speed * 60.0) as usize;
        for (from, to) in
            [(at(3.0, 1.5), vec3(15.0, 3.0, 1.5)), (vec3(15.0, 3.0, 1.5), at(3.0, 1.5))]
        {
            let moves = walk(&level, from, Vec3::X * speed * (to.x - from.x).signum(), ticks);
            assert!(
                moves[ticks - 1].position.abs_diff_eq(to, 0.15),
                "{speed}: {:?}",
                moves[ticks - 1]
            );
            assert!(moves.iter().all(|moved| moved.ground.is_some()));
        }
    }
}

#[test]
fn it_climbs_a_step_and_a_slope_only_up_to_the_agents_limits() {
    let step = |height: f32| {
        end(&yard(boxes(&[([2.0, 0.0, -5.0], [9.0, height, 5.0])])), Vec3::ZERO, Vec3::X * 2.0, 120)
    };
    assert!(step(0.5).abs_diff_eq(vec3(4.0, 0.5, 0.0), 0.05), "{}", step(0.5));
    assert!(step(0.55).abs_diff_eq(at(1.6, 0.0), 0.01), "{}", step(0.55));

    let slope = |rise: f32| {
        yard(quad([at(2.0, -5.0), at(2.0, 5.0), vec3(12.0, rise, 5.0), vec3(12.0, rise, -5.0)]))
    };
    // On a 3-4-5 slope a sphere of 0.4 m rests 0.1 m over the point under its middle.
    let gentle = end(&slope(7.5), Vec3::ZERO, Vec3::X * 2.0, 180);
    assert!(gentle.abs_diff_eq(vec3(6.0, 3.1, 0.0), 0.02), "{gentle}");
    assert!(end(&slope(7.5), gentle, Vec3::ZERO, 60).abs_diff_eq(gentle, 0.01));
    assert!(end(&slope(12.0), Vec3::ZERO, Vec3::X * 2.0, 180).y < 0.05);
    assert!(end(&slope(12.0), vec3(6.0, 6.0, 0.0), Vec3::ZERO, 180).y < 0.05);
}

#[test]
fn it_falls_off_a_ledge_hits_its_head_and_does_not_fit_under_a_beam() {
    let level = yard(boxes(&[
        ([-5.0, 0.0, -5.0], [0.0, 2.0, 5.0]),
        ([5.0, 2.2, -5.0], [9.0, 3.0, 5.0]),
        ([12.0, 1.6, -5.0], [13.0, 3.0, 5.0]),
    ]));
    let moves = walk(&level, vec3(-1.0, 2.0, 0.0), Vec3::X * 2.0, 120);
    assert!(
        moves.iter().any(|moved| moved.ground.is_none())
            && moves[119].position.abs_diff_eq(at(3.0, 0.0), 0.05)
    );
    let jump = walk(&level, at(7.0, 0.0), Vec3::Y * 6.0, 60);
    assert_near(jump.iter().find(|moved| moved.ceiling.is_some()).unwrap().position.y, 0.4, 0.01);
    // Its head's sphere is centred 0.2 m under the beam: √(0.4² − 0.2²) from it.
    assert_near(end(&level, at(10.0, 0.0), Vec3::X * 2.0, 120).x, 12.0 - 0.3464, 0.01);
    assert!(
        level
            .move_and_slide(vec3(3.0, -0.2, 0.0), Vec3::ZERO, &AgentSize::default())
            .position
            .abs_diff_eq(at(3.0, 0.0), 1e-3)
    );
}

#[test]
fn in_random_buildings_it_passes_through_nothing() {
    for seed in seeds(6) {
        let (mut rng, agent) = (Rng::new(seed), AgentSize::default());
        let level = Level::new(random_building(&mut rng)).unwrap();
        let mesh = NavMesh::bake(&level, agent).unwrap();
        for _ in 0..8 {
            let start = mesh.random_point(&mut rng).unwrap().position + Vec3::Y * 0.01;
            let velocity =
                vec3(rng.between(-9.0..9.0), rng.between(-3.0..6.0), rng.between(-9.0..9.0));
            for [before, after] in walk(&level, start, velocity, 120).array_windows() {
                let [from, to] = [before, after].map(|moved| moved.position + Vec3::Y * 0.9);
                assert!(level.is_clear(from, to), "seed {seed}: from {from} to {to}");
                for side in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
                    let reach = if side.y == 0.0 { 0.38 } else { 0.88 };
                    assert_eq!(level.raycast(to, side, reach), None, "seed {seed}: at {to}");
                }
            }
        }
    }
}

#[test]
fn whether_it_climbs_a_step_does_not_depend_on_its_pace_or_its_angle() {
    for (climb, height) in
        [(0.5, 0.3), (0.5, 0.4), (0.5, 0.5), (0.5, 0.55), (0.15, 0.15), (0.15, 0.25)]
    {
        let (level, agent) = (
            yard(boxes(&[([0.5, 0.0, -19.0], [9.0, height, 19.0])])),
            AgentSize { climb, ..AgentSize::default() },
        );
        for (toward, along) in
            [(0.001, 0.0), (0.004, 0.02), (0.009, 0.0), (0.009, 0.05), (0.03, 0.0), (0.2, 0.1)]
        {
            let step =
                |feet, _| level.move_and_slide(feet, vec3(toward, -0.002, along), &agent).position;
            let feet = (0..(1.2 / toward) as u32).fold(Vec3::ZERO, step);
            let expected = if height <= climb { height } else { 0.0 };
            assert!(
                (feet.y - expected).abs() < 0.01,
                "a step of {height} m at {toward} m a call: {feet}"
            );
        }
    }
}
