//! Rays, steps, random points, fields and searches that are spread over ticks.

use v4_navigation::glam::{vec2, vec3};
use v4_navigation::*;

use crate::scenes::*;

#[test]
fn a_ray_follows_the_stairs_up_and_ends_at_the_far_edge() {
    let mesh = bake(two_storeys());
    let ray = mesh.raycast(mesh.nearest(at(2.0, 1.5)).unwrap(), vec2(100.0, 0.0));
    assert!(ray.end.position.abs_diff_eq(vec3(19.4, 3.0, 1.5), 1e-4), "{ray:?}");
    assert_eq!(ray.wall, Some(Vec2::NEG_X));
}

#[test]
fn a_step_slides_along_a_slanting_wall_and_stops_in_a_corner() {
    let mesh =
        NavMesh::from_polygons([[at(0.0, 0.0), at(10.0, 0.0), at(0.0, 10.0)]], AgentSize::point())
            .unwrap();
    let end = |x, z| mesh.move_along(mesh.nearest(at(2.0, 4.0)).unwrap(), vec2(x, z)).position;
    // It meets the wall at (6, 4) with 2 m to go, of which √2 is along the wall.
    assert!(end(6.0, 0.0).abs_diff_eq(at(7.0, 3.0), 1e-4), "{}", end(6.0, 0.0));
    assert!(end(-9.0, -9.0).abs_diff_eq(Vec3::ZERO, 1e-4));
    assert!(end(1e4, 0.0).abs_diff_eq(at(10.0, 0.0), 0.2));
    assert!(mesh.height_at(end(1e30, -1e30)).is_some());
    assert_eq!(end(f32::NAN, 1.0), at(2.0, 4.0));
}

#[test]
fn a_walker_who_blunders_about_never_leaves_the_mesh_or_its_island_or_goes_through_a_floor() {
    for seed in seeds(5) {
        let mut rng = Rng::new(seed);
        let level = Level::new(random_building(&mut rng)).unwrap();
        let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
        let start = mesh.nearest(at(1.0, 12.0)).unwrap();
        let (mut walker, mut step) = (start, Vec2::ZERO);
        for _ in 0..4000 {
            step = (step + vec2(rng.between(-0.05..0.05), rng.between(-0.05..0.05)))
                .clamp_length_max(0.3);
            let before = std::mem::replace(&mut walker, start).position;
            walker = mesh.move_along(mesh.nearest(before).unwrap(), step);
            assert!(walker.position.xz().distance(before.xz()) <= step.length() + 1e-4);
            assert!(
                level.is_clear(before + Vec3::Y, walker.position + Vec3::Y),
                "seed {seed}: {before}"
            );
            assert!(mesh.area_at(walker).is_some() && mesh.is_reachable(start, walker));
        }
    }
}

#[test]
fn random_points_are_spread_by_area_and_follow_from_the_seed() {
    let mut mesh = floor(40.0, 10.0);
    mesh.add_obstacle(block([10.0, -1.0], [20.0, 11.0])).unwrap();
    mesh.add_area(block([39.0, 9.0], [41.0, 11.0]), WATER).unwrap();
    let draw = |seed| {
        let mut rng = Rng::new(seed);
        Vec::from_iter((0..3000).map(|_| mesh.random_point(&mut rng).unwrap().position))
    };
    let count = |range: std::ops::Range<f32>| {
        draw(1).iter().filter(|point| range.contains(&point.x)).count() as f32
    };
    // Each third should have 1,000, with a deviation of 26.
    [0.0..10.0, 20.0..30.0, 30.0..40.0]
        .into_iter()
        .for_each(|third| assert_near(count(third), 1000.0, 90.0));
    assert!(count(10.001..19.999) == 0.0 && draw(1) == draw(1) && draw(1) != draw(2));

    let (fish, mut rng) = (Filter::default().without(Area::GROUND), Rng::new(1));
    assert!((0..20).all(|_| {
        mesh.filtered(&fish)
            .random_point(&mut rng)
            .unwrap()
            .position
            .xz()
            .cmpge(vec2(39.0, 9.0))
            .all()
    }));
    let center = mesh.nearest(at(9.0, 5.0)).unwrap();
    let near = Vec::from_iter(
        (0..200).map(|_| mesh.random_point_near(center, 4.0, &mut rng).unwrap().position),
    );
    assert!(near.iter().all(|point| point.distance(center.position) <= 4.0 && point.x <= 10.0));
    assert!(near.iter().any(|point| point.x < 5.5));
    assert!(
        (0..50).all(|_| mesh.random_point_near(center, 25.0, &mut rng).unwrap().position.x <= 10.0)
    );
    assert_eq!(
        [0.0, -1.0, f32::NAN].map(|radius| mesh.random_point_near(center, radius, &mut rng)),
        [Some(center); 3]
    );
}

#[test]
fn agents_who_follow_a_field_get_to_the_nearest_goal_by_the_shortest_way() {
    for seed in seeds(4) {
        let mut rng = Rng::new(seed);
        let mesh = bake(random_building(&mut rng));
        let goals = [(); 2].map(|()| mesh.random_point(&mut rng).unwrap().position);
        let field = mesh.distance_field(&[goals[0], goals[1], Vec3::NAN, Vec3::splat(900.0)]);
        for _ in 0..20 {
            let mut agent = mesh.random_point(&mut rng).unwrap();
            let nearest = goals
                .iter()
                .filter_map(|goal| length(&mesh, agent.position, *goal))
                .reduce(f32::min);
            assert_near(
                field.heading(agent).map_or(-1.0, |heading| heading.distance),
                nearest.unwrap_or(-1.0),
                2e-3,
            );
            let Some(nearest) = nearest else { continue };
            for _ in 0..(nearest / 0.1) as u32 + 25 {
                let next = field.heading(agent).unwrap().next;
                agent = mesh.move_along(agent, (next - agent.position).xz().clamp_length_max(0.1));
            }
            assert!(
                goals.iter().any(|goal| goal.distance(agent.position) < 0.02),
                "seed {seed}: stuck at {agent:?}"
            );
        }
    }
}

/// A floor of 60 × 10 m, with 14 walls that a path must weave between.
fn slalom() -> NavMesh {
    let lane = |number: u32| {
        let (left, gap) = (4.0 * number as f32, if number.is_multiple_of(2) { 0.0 } else { 8.0 });
        [
            rectangle([left, 0.0], [left + 3.0, 10.0], 0.0),
            rectangle([left + 3.0, gap], [left + 4.0, gap + 2.0], 0.0),
        ]
    };
    NavMesh::from_polygons((0..15).flat_map(lane), AgentSize::point()).unwrap()
}

fn calls_and_path(mut search: PathSearch, mesh: &NavMesh, work: u32) -> (u32, NavPath) {
    (1..10_000).find_map(|calls| Some((calls, search.advance(mesh, work)?.unwrap()))).unwrap()
}

#[test]
fn a_search_spread_over_ticks_gives_the_same_path_on_the_same_tick_after_a_save() {
    let (mut mesh, from, to) = (slalom(), at(1.0, 5.0), at(58.0, 5.0));
    mesh.add_obstacle(block([21.0, 4.0], [22.0, 6.0])).unwrap();
    let (calls, path) = calls_and_path(PathSearch::new(from, to), &mesh, 3);
    assert!(calls > 10 && path == mesh.path(from, to).unwrap());
    assert_eq!(calls_and_path(PathSearch::new(from, to), &mesh, 1).0.div_ceil(3), calls);
    let mut search = PathSearch::new(from, to);
    for made in 1..calls {
        assert_eq!(search.advance(&mesh, 3), None);
        let saved = postcard::from_bytes(&postcard::to_allocvec(&search).unwrap()).unwrap();
        assert_eq!(
            [saved, search.clone()].map(|copy| calls_and_path(copy, &mesh, 3)),
            [(); 2].map(|()| (calls - made, path.clone()))
        );
    }
}

#[test]
fn a_search_ends_though_the_mesh_changes_on_every_tick_and_never_leads_through_a_door_that_shut() {
    let (mut mesh, from, to) = (slalom(), at(1.0, 5.0), at(58.0, 5.0));
    let (cart, mut search) =
        (mesh.add_obstacle(block([29.0, 3.0], [30.0, 7.0])).unwrap(), PathSearch::new(from, to));
    let (_, first) = calls_and_path(search.clone(), &mesh, 3);
    assert_eq!(search.advance(&mesh, 3), None);
    let found = (1..100).find_map(|tick| {
        mesh.move_obstacle(
            cart,
            block([29.0, 3.0 - tick as f32 * 0.01], [30.0, 7.0 + tick as f32 * 0.01]),
        )
        .unwrap();
        search.advance(&mesh, 3)
    });
    assert_eq!(found, Some(Ok(first)));

    assert_eq!(search.advance(&mesh, 10), None);
    mesh.add_door(block([11.4, -1.0], [11.6, 3.0]), DoorState::Closed).unwrap();
    let (_, path) = calls_and_path(search, &mesh, 10);
    assert!(path.is_partial() && path.points().iter().all(|point| point.x <= 11.4));
}

#[test]
fn ends_that_are_off_the_mesh_or_not_numbers_get_a_refusal_or_a_partial_path() {
    let mesh = floor(10.0, 10.0);
    assert_eq!(mesh.path(Vec3::NAN, Vec3::ZERO), Err(NoPath::NotFinite));
    assert_eq!(mesh.path(Vec3::ZERO, Vec3::INFINITY), Err(NoPath::NotFinite));
    assert_eq!(mesh.path(at(-9.0, 5.0), Vec3::ZERO), Err(NoPath::StartOffGround));
    for (goal, end) in [
        (at(14.0, 5.0), at(10.0, 5.0)),
        (vec3(5.0, 9.0, 5.0), at(5.0, 5.0)),
        (at(f32::MAX, 5.0), at(10.0, 5.0)),
    ] {
        let path = mesh.path(at(1.0, 5.0), goal).unwrap();
        assert!(path.is_partial() && path.points() == [at(1.0, 5.0), end], "{path:?}");
    }
    assert_eq!(length(&mesh, at(3.0, 3.0), vec3(3.0, 1.7, 3.0)), Some(0.0));
    let made_up = NavPoint { position: at(3.0, 3.0), region: u64::MAX };
    assert_eq!(mesh.move_along(made_up, Vec2::X).position, at(4.0, 3.0));
}
