//! Meshes baked from levels whose measures are known.

use std::ops::ControlFlow;

use v4_navigation::glam::{vec2, vec3};
use v4_navigation::*;

use crate::scenes::*;

fn bake_with(level: &Level, settings: BakeSettings) -> Result<NavMesh, BakeError> {
    NavMesh::bake_with(level, &settings, |_| ControlFlow::Continue(()))
}

fn ground(side: f32) -> Vec<Triangle> {
    quad(rectangle([0.0, 0.0], [side, side], 0.0)).into()
}

#[test]
fn a_floor_loses_its_ledge_and_the_agents_radius_all_round() {
    // One cell of 0.2 m is a ledge, and 0.4 m is the radius: (10 − 2 × 0.6)².
    let stats = bake(ground(10.0)).stats();
    assert_eq!((stats.polygons, stats.islands), (1, 1));
    assert_near(stats.square_meters as f32, 77.44, 1e-3);
}

#[test]
fn a_path_takes_the_stairs_to_the_floor_above_and_a_point_knows_its_storey() {
    let mesh = bake(two_storeys());
    let (below, above) = (at(18.0, 9.0), vec3(18.0, 3.0, 9.0));
    let path = mesh.path(below, above).unwrap();
    assert!(!path.is_partial());
    assert_walkable(&mesh, &path);
    // Out to the lowest steps at about (6.4, 3), up beside the edge to (12.6, 2.4), and back.
    assert_near(path.length(), 13.1 + 1.0 + 6.2 + 8.5, 0.8);
    assert_eq!((path.points()[0], *path.points().last().unwrap()), (below, above));

    let storey = |y: f32| mesh.nearest(below.with_y(y)).unwrap().position.y.round();
    assert_eq!(
        [-5.0, -0.4, 0.9, 1.7, 2.6, 4.7, 40.0].map(storey),
        [0.0, 0.0, 0.0, 0.0, 3.0, 3.0, 3.0]
    );
    assert_eq!(mesh.height_at(below.with_y(1.0)), Some(0.0));
    assert_near(mesh.height_at(vec3(9.0, 2.0, 1.5)).unwrap(), 1.6, 0.11);
    assert_eq!(mesh.height_at(at(-1.0, 5.0)), None);
}

#[test]
fn the_hole_round_a_pillar_is_square_to_it_and_bevelled() {
    let mesh = bake([ground(12.0), boxes(&[([5.0, 0.0, 5.0], [7.0, 1.0, 7.0])])].concat());
    let beside = [4.9, 6.0, 7.1]
        .map(|x| mesh.raycast(mesh.nearest(at(x, 2.0)).unwrap(), Vec2::Y * 9.0).end.position.z);
    assert_near(beside[1], 4.6, 1e-4);
    assert_near(beside[0], beside[2], 1e-4);
    // The nearest that it comes to a corner of the pillar is within a voxel's half of the radius.
    assert_near(
        mesh.nearest(at(5.0, 5.0).with_y(-0.3)).unwrap().position.distance(at(5.0, 5.0)),
        0.4,
        0.1,
    );
}

#[test]
fn a_bridge_is_walked_over_and_under() {
    let mut triangles = ground(30.0);
    triangles.extend(quad(rectangle([12.0, 13.0], [18.0, 17.0], 3.0)));
    for (foot, top) in [(4.0, 12.0), (26.0, 18.0)] {
        triangles.extend(quad([
            at(foot, 13.0),
            vec3(top, 3.0, 13.0),
            vec3(top, 3.0, 17.0),
            at(foot, 17.0),
        ]));
    }
    let mesh = bake(triangles);
    let over = mesh.path(at(2.0, 15.0), at(28.0, 15.0)).unwrap();
    assert_eq!(over.length(), 26.0);
    assert_near(over.points().iter().map(|point| point.y).fold(0.0, f32::max), 3.0, 0.1);
    assert_eq!(
        mesh.path(at(15.0, 2.0), at(15.0, 28.0)).unwrap().points(),
        [at(15.0, 2.0), at(15.0, 28.0)]
    );
}

#[test]
fn each_measure_of_the_agent_decides_what_it_can_pass() {
    let passes = |extra: Vec<Triangle>, goal_height: f32, agent: AgentSize| {
        let mesh =
            NavMesh::bake(&Level::new([ground(12.0), extra].concat()).unwrap(), agent).unwrap();
        length(&mesh, at(2.0, 6.0), vec3(10.0, goal_height, 6.0)).is_some()
    };
    let person = AgentSize::default();
    let gap = |width: f32| {
        boxes(&[([5.0, 0.0, 0.0], [6.0, 3.0, 5.0]), ([5.0, 0.0, 5.0 + width], [6.0, 3.0, 12.0])])
    };
    assert_eq!([0.7, 1.0].map(|width| passes(gap(width), 0.0, person)), [false, true]);
    assert!(passes(gap(0.7), 0.0, AgentSize { radius: 0.2, ..person }));

    let beam = |height: f32| boxes(&[([5.0, height, 0.0], [6.0, 4.0, 12.0])]);
    assert_eq!([1.75, 1.85].map(|height| passes(beam(height), 0.0, person)), [false, true]);
    assert!(passes(beam(1.1), 0.0, AgentSize { height: 1.0, ..person }));

    let step = |height: f32| boxes(&[([6.0, 0.0, 0.0], [12.0, height, 12.0])]);
    assert_eq!([0.5, 0.55].map(|height| passes(step(height), height, person)), [true, false]);
    assert_eq!(
        [0.2, 0.25].map(|height| passes(step(height), height, AgentSize { climb: 0.2, ..person })),
        [true, false]
    );

    // A ramp that rises by `height` over 2 m.
    let ramp = |height: f32, agent| {
        let slope =
            quad([at(5.0, 0.0), vec3(7.0, height, 0.0), vec3(7.0, height, 12.0), at(5.0, 12.0)]);
        passes([slope, quad(rectangle([7.0, 0.0], [12.0, 12.0], height))].concat(), height, agent)
    };
    assert_eq!([2.0, 2.2].map(|height| ramp(height, person)), [true, false]);
    assert_eq!(
        [3.4, 3.7].map(|height| ramp(height, AgentSize { slope_degrees: 60.0, ..person })),
        [true, false]
    );
}

#[test]
fn triangles_and_volumes_mark_areas_and_forbid_ground() {
    let strip = |left, right, ground| {
        quad(rectangle([left, 0.0], [right, 40.0], 0.0)).map(|it| Triangle { ground, ..it })
    };
    let strips = [
        strip(0.0, 10.0, Ground::default()),
        strip(10.0, 30.0, WATER.into()),
        strip(30.0, 40.0, Ground::Unwalkable),
    ];
    let mut level = Level::new(strips.concat()).unwrap();
    level.mark_ground(block([2.0, 20.0], [6.0, 30.0]), LADDER).unwrap();
    level.mark_ground(block([14.0, 4.0], [18.0, 8.0]), Ground::Unwalkable).unwrap();
    let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
    let area =
        |x, z| mesh.height_at(at(x, z)).and_then(|_| mesh.area_at(mesh.nearest(at(x, z)).unwrap()));
    assert_eq!(
        [area(9.8, 5.0), area(10.2, 5.0), area(4.0, 28.0)],
        [Some(Area::GROUND), Some(WATER), Some(LADDER)]
    );
    assert_eq!([area(16.0, 6.0), area(13.8, 6.0), area(29.8, 6.0), area(35.0, 6.0)], [None; 4]);
    assert_eq!(mesh.stats().islands, 1);
}

#[test]
fn no_path_bends_at_a_seam_in_the_open_or_along_a_slanting_wall() {
    for slant in [0.13, 0.3, 0.55, 1.0] {
        let along = vec2(1.0, slant).normalize();
        let place = |point: Vec3| lift(vec2(8.0, 8.0) + along.rotate(point.xz())).with_y(point.y);
        let wall = Triangle::box_between([0.0, 0.0, -2.0], [30.0, 3.0, 0.0])
            .map(|it| Triangle::from(it.corners.map(place)));
        let level = Level::new([ground(48.0), wall.into()].concat()).unwrap();
        let mesh =
            bake_with(&level, BakeSettings { tile_cells: 24, ..BakeSettings::default() }).unwrap();
        assert_eq!(mesh.path(at(1.0, 20.0), at(30.0, 46.9)).unwrap().points().len(), 2);

        // From behind one end of the wall to behind the other, across five or more seams.
        let path = mesh.path(place(at(-1.0, -0.1)), place(at(31.0, -0.1))).unwrap();
        let is_mid_wall = |point: &&Vec3| (2.0..28.0).contains(&(point.xz() - 8.0).dot(along));
        assert_eq!(path.points().iter().filter(is_mid_wall).count(), 0, "{slant}: {path:?}");
    }
}

#[test]
fn in_random_buildings_paths_keep_to_the_mesh_and_clear_of_the_level_for_any_tile_size() {
    for seed in seeds(10) {
        let mut rng = Rng::new(seed);
        let level = Level::new(random_building(&mut rng)).unwrap();
        let [mesh, tiled] = [128, 16 + rng.below(30)].map(|tile_cells| {
            bake_with(
                &level,
                BakeSettings { tile_cells, least_island_area: 0.0, ..BakeSettings::default() },
            )
            .unwrap()
        });
        assert_near(
            tiled.stats().square_meters as f32 / mesh.stats().square_meters as f32,
            1.0,
            0.03,
        );
        for _ in 0..30 {
            let [from, to] = [(); 2].map(|()| mesh.random_point(&mut rng).unwrap().position);
            let under = level.raycast(from + Vec3::Y, Vec3::NEG_Y, 2.0).map(|hit| hit.point.y);
            assert!(
                under.is_some_and(|y| (y - from.y).abs() <= 0.55),
                "seed {seed}: {from} is over {under:?}"
            );
            for mesh in [&mesh, &tiled] {
                let path = mesh.path(from, to).unwrap();
                assert_walkable(mesh, &path);
                for [from, to] in path.points().array_windows() {
                    assert!(
                        level.is_clear(from + Vec3::Y, to + Vec3::Y),
                        "seed {seed}: from {from} to {to}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_mesh_is_the_same_on_any_number_of_threads_and_progress_counts_every_tile() {
    let level = Level::new(random_building(&mut Rng::new(1))).unwrap();
    let settings = BakeSettings { tile_cells: 32, ..BakeSettings::default() };
    let hashes = [1, 2, 7].map(|threads| {
        let (pool, mut calls) =
            (rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap(), Vec::new());
        let note = |progress: BakeProgress| {
            calls.push((progress.done, progress.total));
            ControlFlow::Continue(())
        };
        let mesh = pool.install(|| NavMesh::bake_with(&level, &settings, note)).unwrap();
        assert!(
            calls.len() >= 16
                && calls.iter().zip(1..).all(|(call, done)| *call == (done, calls.len()))
        );
        mesh.hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
    assert_ne!(hashes[0], bake(ground(24.0)).hash());
    assert_eq!(
        NavMesh::bake_with(&level, &settings, |_| ControlFlow::Break(())).unwrap_err(),
        BakeError::Cancelled
    );
}

#[test]
fn a_level_that_is_inside_out_is_refused_or_baked_two_sided_and_a_ceiling_is_no_floor() {
    let flipped = |triangles: Vec<Triangle>| {
        Vec::from_iter(
            triangles
                .into_iter()
                .map(|Triangle { corners: [a, b, c], .. }| Triangle::from([a, c, b])),
        )
    };
    let level =
        Level::new(flipped([ground(10.0), boxes(&[([1.0, 0.0, 1.0], [4.0, 3.0, 4.0])])].concat()))
            .unwrap();
    assert_eq!(bake_with(&level, BakeSettings::default()).unwrap_err(), BakeError::InsideOut);
    let two_sided =
        bake_with(&level, BakeSettings { floors: FloorSides::Either, ..BakeSettings::default() })
            .unwrap();
    assert_eq!(length(&two_sided, at(6.0, 1.0), at(6.0, 9.0)), Some(8.0));

    // A box that is inside out is a room: (10 − 2 × 0.4)² of floor, or a cell less at each wall.
    let room = bake(flipped(boxes(&[([0.0; 3], [10.0, 3.0, 10.0])]))).stats();
    assert!(room.islands == 1 && (77.0..84.7).contains(&room.square_meters), "{room:?}");
}

#[test]
fn degenerate_triangles_change_nothing() {
    let slivers =
        [[at(1.0, 5.0); 3], [vec3(1.0, 1.0, 1.0), vec3(2.0, 1.0, 2.0), vec3(9.0, 1.0, 9.0)]]
            .map(Triangle::from);
    assert_eq!(bake([two_storeys(), slivers.into()].concat()).hash(), bake(two_storeys()).hash());
}

#[test]
fn what_cannot_be_baked_is_refused_with_its_cause() {
    let refusal = |triangles: Vec<Triangle>| {
        NavMesh::bake(&Level::new(triangles).unwrap(), AgentSize::default())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(refusal(Vec::new()), "the level has no triangles with any area");
    assert_eq!(refusal(vec![[Vec3::ONE; 3].into()]), "the level has no triangles with any area");
    assert!(refusal(ground(1.0)).ends_with("facing up, and is 1.0 x 0.0 x 1.0 m"));
    assert!(
        refusal(vec![[Vec3::ZERO, Vec3::X * 9.0, Vec3::Y * 9.0].into()])
            .starts_with("nothing is level enough")
    );
    assert!(refusal(ground(30_000.0)).contains("the limit is 268435456"));
    let far_above = quad(rectangle([0.0, 0.0], [9.0, 9.0], 2000.0));
    assert!(
        refusal([ground(9.0), far_above.into()].concat())
            .contains("over 1625 m from bottom to top")
    );
    let tower =
        (0..300).flat_map(|storey| quad(rectangle([0.0, 0.0], [3.0, 3.0], storey as f32 * 3.0)));
    assert!(refusal(tower.collect()).ends_with("more than 60 storeys"));

    for bad in [f32::NAN, f32::INFINITY, 1e30] {
        let triangles = [[Vec3::ZERO, Vec3::X, Vec3::Z], [Vec3::ZERO, Vec3::X, Vec3::splat(bad)]];
        assert_eq!(Level::new(triangles).unwrap_err(), InvalidLevel::OutOfRange(1));
        let agent = AgentSize { radius: bad, ..AgentSize::default() };
        let refused = NavMesh::bake(&Level::new(ground(9.0)).unwrap(), agent).unwrap_err();
        assert!(refused.to_string().starts_with("the agent's radius is from 0 to 50, not "));
    }
    assert_eq!(
        Level::from_arrays(&[[0.0; 3]; 3], &[0, 1, 2, 0, 1, 3]).unwrap_err(),
        InvalidLevel::NoSuchVertex(1)
    );
}

#[test]
fn two_rooms_far_apart_bake_without_the_emptiness_between_them() {
    let far = quad(rectangle([30_000.0, -30_000.0], [30_010.0, -29_990.0], 500.0));
    assert_eq!(bake([ground(10.0), far.into()].concat()).stats().islands, 2);
}

#[test]
fn a_soup_of_triangles_gives_a_sound_mesh_for_any_agent() {
    for seed in seeds(30) {
        let mut rng = Rng::new(seed);
        let mut triangles = ground(10.0);
        for _ in 0..rng.below(60) {
            let (middle, size) = (
                vec3(rng.between(0.0..10.0), rng.between(0.0..4.0), rng.between(0.0..10.0)),
                rng.between(0.0..6.0),
            );
            let corners = [(); 3].map(|()| {
                middle + (vec3(rng.unit(), 0.5 + rng.unit() * 0.3, rng.unit()) - 0.5) * size
            });
            triangles
                .push(Triangle { corners, ground: Area::new(rng.below(3) as u8).unwrap().into() });
        }
        let height = rng.between(0.3..2.0);
        let agent = AgentSize {
            radius: rng.between(0.0..0.4),
            height,
            climb: height * rng.unit(),
            slope_degrees: rng.between(0.0..85.0),
        };
        let settings = BakeSettings {
            agent,
            cell_size: Some(0.2),
            tile_cells: 16 + rng.below(40),
            least_island_area: 0.0,
            floors: FloorSides::Either,
        };
        let mesh = bake_with(&Level::new(triangles).unwrap(), settings).unwrap();
        // Reading a file checks that every polygon is convex.
        assert_eq!(NavMesh::from_bytes(&mesh.to_bytes()).unwrap().hash(), mesh.hash());
        for _ in 0..20 {
            let [from, to] = [(); 2].map(|()| mesh.random_point(&mut rng).unwrap());
            let [from, to] = [from, to].map(|point| mesh.nearest(point.position).unwrap());
            let path = mesh.path(from.position, to.position).unwrap();
            assert_eq!(path.is_partial(), !mesh.is_reachable(from, to), "seed {seed}");
        }
    }
}

#[test]
fn ten_times_the_area_takes_at_most_twelve_times_the_memory() {
    let peak_bytes = |plots: u32| {
        let pillar = |plot: u32| {
            let corner = at((plot % plots) as f32, (plot / plots) as f32) * 8.0
                + at(2.0, (plot * 7 % 5) as f32);
            Triangle::box_between(corner, corner + vec3(3.0, 1.0, 2.0))
        };
        let level = Level::new(
            ground(plots as f32 * 8.0).into_iter().chain((0..plots * plots).flat_map(pillar)),
        )
        .unwrap();
        let bake = || drop(NavMesh::bake(&level, AgentSize::default()).unwrap());
        // Only one thread's allocations are counted.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        pool.install(|| allocation_counter::measure(bake).bytes_max)
    };
    // 38² is 10.03 times 12².
    let (small, large) = (peak_bytes(12), peak_bytes(38));
    assert!(small > 100_000 && large <= 12 * small, "{small} and {large}");
}

#[test]
fn an_opening_four_voxels_wider_than_the_agent_is_found_at_any_angle() {
    for seed in seeds(24) {
        let mut rng = Rng::new(seed);
        let (radius, cell_size, width) =
            if seed % 2 == 0 { (0.4, 0.2, 1.6) } else { (0.3, 0.1, 1.0) };
        let (along, shift) =
            (vec2(1.0, rng.between(-1.0..1.0)).normalize(), vec2(rng.unit(), rng.unit()));
        let place = |point: Vec3| lift(shift + 3.0 + along.rotate(point.xz())).with_y(point.y);
        let walls = boxes(&[
            ([-9.0, 0.0, 0.0], [-width / 2.0, 1.5, 0.2]),
            ([width / 2.0, 0.0, 0.0], [9.0, 1.5, 0.2]),
        ]);
        let level = Level::new(
            ground(7.0).into_iter().chain(walls.iter().map(|wall| wall.corners.map(place).into())),
        )
        .unwrap();
        let agent = AgentSize { radius, ..AgentSize::default() };
        let mesh = bake_with(
            &level,
            BakeSettings { agent, cell_size: Some(cell_size), ..BakeSettings::default() },
        )
        .unwrap();
        assert!(length(&mesh, place(at(0.0, -1.5)), place(at(0.0, 1.5))).is_some(), "seed {seed}");
    }
}
