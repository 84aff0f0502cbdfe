//! Doors and obstacles, and saving and rewinding them.

use v4_navigation::glam::vec3;
use v4_navigation::*;

use crate::scenes::*;

/// Ground of 20 × 12 m, with a wall at x = 10 and a doorway in it from z = 5 to z = 7.
fn two_rooms() -> (NavMesh, Volume) {
    let walls = [([9.8, 0.0, 0.0], [10.2, 3.0, 5.0]), ([9.8, 0.0, 7.0], [10.2, 3.0, 12.0])];
    let triangles = [boxes(&[([0.0, -0.2, 0.0], [20.0, 0.0, 12.0])]), boxes(&walls)].concat();
    (bake(triangles), Volume::cuboid(vec3(10.0, 1.0, 6.0), vec3(0.05, 2.0, 2.0)))
}

#[test]
fn a_closed_door_gives_a_partial_path_that_ends_a_radius_short_of_it() {
    let ((mut mesh, leaf), from, to) = (two_rooms(), at(2.0, 6.0), at(18.0, 6.0));
    let (open, door) = (mesh.revision(), mesh.add_door(leaf, DoorState::Closed).unwrap());
    let [here, there] = [from, to].map(|point| mesh.nearest(point).unwrap());
    let path = mesh.path(from, to).unwrap();
    assert!(path.is_partial() && !mesh.is_reachable(here, there) && mesh.revision() != open);
    assert_near(path.length(), 8.0 - 0.025 - 0.4, 1e-3);
    assert_eq!(mesh.stats().islands, 2);

    mesh.set_door(door, DoorState::Open).unwrap();
    assert!(mesh.is_reachable(here, there) && length(&mesh, from, to) == Some(16.0));
    mesh.remove_door(door).unwrap();
    assert_eq!((mesh.revision(), mesh.remove_door(door)), (open, Err(Refusal::UnknownId)));
}

#[test]
fn a_restricted_door_lets_through_only_those_whose_filter_allows_it() {
    let ((mut mesh, leaf), from, to) = (two_rooms(), at(2.0, 6.0), at(18.0, 6.0));
    let (staff_only, civilian) = (LADDER, Filter::default().without(LADDER));
    let door = mesh.add_door(leaf, DoorState::Restricted(staff_only)).unwrap();
    assert_eq!(
        (length(&mesh, from, to), length(&mesh.filtered(&civilian), from, to)),
        (Some(16.0), None)
    );
    mesh.add_area(block([5.0, 0.0], [15.0, 12.0]), WATER).unwrap();
    assert_eq!(length(&mesh.filtered(&civilian), from, to), None);
    mesh.set_door(door, DoorState::Open).unwrap();
    assert_eq!(length(&mesh.filtered(&civilian), from, to), Some(16.0));
}

#[test]
fn a_crate_takes_its_own_area_and_the_agents_radius_and_only_on_its_storey() {
    let mut mesh = bake(two_storeys());
    let before = mesh.stats().square_meters;
    // It reaches right up to the floor above.
    let id = mesh.add_obstacle(Volume::cuboid(vec3(16.0, 1.5, 7.0), vec3(2.0, 3.0, 1.0))).unwrap();
    // 2.8 × 1.8, less four bevels with legs of (2 − √2) × 0.4.
    assert_near((before - mesh.stats().square_meters) as f32, 5.04 - 0.1098, 1e-3);
    let across =
        |mesh: &NavMesh, y: f32| length(mesh, vec3(13.0, y, 7.0), vec3(19.0, y, 7.0)).unwrap();
    assert!(across(&mesh, 0.0) > 6.3 && across(&mesh, 3.0) == 6.0);

    // One that hangs 1.7 m over the ground is in the way, and one at 1.9 m is not.
    for (bottom, is_in_the_way) in [(1.7, true), (1.9, false)] {
        mesh.move_obstacle(id, Volume::cylinder(vec3(16.0, bottom + 0.25, 7.0), 0.5, 0.5)).unwrap();
        assert_eq!(across(&mesh, 0.0) > 6.0, is_in_the_way);
    }
    mesh.remove_obstacle(id).unwrap();
    assert_eq!(mesh.stats().square_meters, before);
}

#[test]
fn an_agent_under_a_crate_that_was_just_dropped_gets_out() {
    let mut mesh = floor(10.0, 10.0);
    let agent = mesh.nearest(at(4.5, 5.0)).unwrap();
    mesh.add_obstacle(block([4.0, 4.0], [6.0, 6.0])).unwrap();
    assert_eq!(mesh.move_along(agent, Vec2::ZERO).position, at(4.0, 5.0));
    assert_eq!(
        (length(&mesh, agent.position, at(1.0, 5.0)), mesh.area_at(agent)),
        (Some(3.0), None)
    );
    mesh.add_obstacle(block([-1.0, -1.0], [11.0, 11.0])).unwrap();
    assert_eq!(mesh.path(agent.position, Vec3::ZERO), Err(NoPath::StartOffGround));
    assert_eq!((mesh.nearest(Vec3::ZERO), mesh.random_point(&mut Rng::new(1))), (None, None));
    assert_eq!(mesh.move_along(agent, Vec2::X), agent);
}

#[test]
fn a_volume_with_no_thickness_still_blocks() {
    let mut mesh = floor(10.0, 10.0);
    mesh.add_obstacle(Volume::around([at(5.0, 0.0), vec3(5.0, 2.0, 10.0)])).unwrap();
    assert_eq!(length(&mesh, at(1.0, 5.0), at(9.0, 5.0)), None);
}

#[test]
fn a_refusal_changes_nothing() {
    let mut mesh = floor(10.0, 10.0);
    let id = mesh.add_obstacle(block([4.0, 4.0], [6.0, 6.0])).unwrap();
    let before = (mesh.changes().clone(), mesh.revision());
    for bad in [Vec3::NAN, Vec3::INFINITY, Vec3::splat(1e9)] {
        assert_eq!(mesh.add_obstacle(Volume::cuboid(bad, Vec3::ONE)), Err(Refusal::InvalidVolume));
        assert_eq!(
            mesh.move_obstacle(id, Volume::cylinder(Vec3::ZERO, bad.x, 1.0)),
            Err(Refusal::InvalidVolume)
        );
        assert_eq!(mesh.add_link(Link::two_way(at(1.0, 1.0), bad)), Err(Refusal::ToOffMesh));
    }
    assert_eq!(mesh.add_area(Volume::around([]), WATER), Err(Refusal::InvalidVolume));
    assert_eq!(
        mesh.add_door(block([0.0; 2], [1.0; 2]).turned(f32::NAN), DoorState::Open),
        Err(Refusal::InvalidVolume)
    );
    assert_eq!(
        mesh.add_link(Link { length: -1.0, ..Link::two_way(at(1.0, 1.0), at(2.0, 1.0)) }),
        Err(Refusal::LinkLength)
    );
    assert_eq!(mesh.remove_link(LinkId(0)), Err(Refusal::UnknownId));
    assert_eq!((mesh.changes().clone(), mesh.revision()), before);
}

/// Makes one change of any kind.
fn change(mesh: &mut NavMesh, rng: &mut Rng) {
    let [one, other] = [(); 2].map(|()| mesh.random_point(rng).unwrap().position);
    let volume =
        Volume::cuboid(one + Vec3::Y, vec3(rng.between(0.0..3.0), 2.0, rng.between(0.0..2.0)))
            .turned(rng.below(8) as f32 * 0.4);
    let changes = mesh.changes().clone();
    match rng.below(8) {
        0 | 1 => drop(mesh.add_obstacle(volume).unwrap()),
        2 => drop(mesh.add_door(volume, DoorState::Closed).unwrap()),
        3 => drop(mesh.add_area(volume, WATER).unwrap()),
        4 => drop(mesh.add_link(Link::one_way(one, other)).unwrap()),
        5 => changes.obstacles().take(1).for_each(|(id, _)| mesh.remove_obstacle(id).unwrap()),
        6 => changes
            .obstacles()
            .last()
            .into_iter()
            .for_each(|(id, _)| mesh.move_obstacle(id, volume.clone()).unwrap()),
        _ => {
            for (id, ..) in changes.doors() {
                mesh.set_door(
                    id,
                    *rng.pick(&[DoorState::Open, DoorState::Closed, DoorState::Restricted(LADDER)])
                        .unwrap(),
                )
                .unwrap();
            }
        }
    }
}

/// The hash of many answers, each of which is checked against the others.
fn answers(mesh: &NavMesh) -> StateHash {
    let (mut rng, wader) =
        (Rng::new(7), Filter::default().with_cost(WATER, 3.0).unwrap().without(LADDER));
    let mut paths = Vec::new();
    for mesh in [mesh.filtered(&Filter::default()), mesh.filtered(&wader)] {
        for _ in 0..6 {
            let [from, to] = [(); 2].map(|()| mesh.random_point(&mut rng).unwrap());
            let path = mesh.path(from.position, to.position).unwrap();
            assert_eq!(path.is_partial(), !mesh.is_reachable(from, to), "from {from:?} to {to:?}");
            assert_walkable(&mesh, &path);
            paths.push((path, mesh.move_along(from, (to.position - from.position).xz())));
        }
    }
    StateHash::of(&(paths, mesh.revision(), mesh.stats().islands, mesh.stats().polygons))
}

#[test]
fn whatever_came_between_a_restored_mesh_gives_the_same_answers_to_the_bit() {
    for seed in seeds(6) {
        let mut rng = Rng::new(seed);
        let baked = bake(random_building(&mut rng));
        let (mut mesh, mut history) = (baked.clone(), Vec::new());
        for _ in 0..8 {
            (0..5).for_each(|_| change(&mut mesh, &mut rng));
            history.push((mesh.changes().clone(), answers(&mesh), mesh.clone()));
        }
        for _ in 0..4 {
            let (changes, expected, clone) = rng.pick(&history).unwrap();
            mesh.restore(changes).unwrap();
            let mut loaded = NavMesh::from_bytes(&baked.to_bytes()).unwrap();
            loaded
                .restore(&serde_json::from_str(&serde_json::to_string(changes).unwrap()).unwrap())
                .unwrap();
            assert_eq!([&mesh, &loaded, clone].map(answers), [*expected; 3], "seed {seed}");
            assert_eq!(
                &postcard::from_bytes::<Changes>(&postcard::to_allocvec(changes).unwrap()).unwrap(),
                changes
            );
            change(&mut mesh, &mut rng);
        }
        mesh.restore(&Changes::default()).unwrap();
        assert_eq!(answers(&mesh), answers(&baked));
    }
}

#[test]
fn saved_changes_of_version_1_load_and_edited_ones_are_refused_or_work() {
    let text = r#"{ "version": 1, "next_id": 5, "items": {
        "0": { "obstacle": { "outline": [[4, 0], [6, 0], [6, 8], [4, 8]], "bottom": 0, "top": 2 } },
        "2": { "door": [{ "outline": [[5, 8], [5, 10]], "bottom": 0, "top": 2 }, "closed"] },
        "3": { "area": [{ "outline": [[0, 0], [1, 0], [0, 1]], "bottom": 0, "top": 2 }, 1] },
        "4": { "link": { "from": [3, 0, 1], "to": [7, 0, 1], "direction": "one_way", "length": 9, "area": 2 } } } }"#;
    let (mut mesh, changes) = (floor(10.0, 10.0), serde_json::from_str::<Changes>(text).unwrap());
    mesh.restore(&changes).unwrap();
    assert_eq!(mesh.path(at(2.0, 1.0), at(8.0, 1.0)).unwrap().cost(), 11.0);
    assert_eq!(length(&mesh, at(8.0, 1.0), at(2.0, 1.0)), None);
    let newer = serde_json::from_str::<Changes>(&text.replace("\"version\": 1", "\"version\": 2"));
    assert!(newer.unwrap_err().to_string().starts_with("format version 2 is not known"));

    let off_mesh =
        serde_json::from_str(&text.replace("[7, 0, 1]", "[70, 0, 1]").replace("closed", "open"))
            .unwrap();
    assert_eq!(
        (mesh.restore(&off_mesh).unwrap_err().field(), mesh.changes()),
        ("items.4", &changes)
    );
    v4_core::save::edit_test(&changes, 1, 400, |edited| {
        let mut mesh = mesh.clone();
        mesh.restore(&edited)?;
        _ = mesh.path(at(2.0, 1.0), at(8.0, 9.0));
        _ = mesh.add_obstacle(block([1.0, 1.0], [2.0, 2.0]));
        Ok(())
    })
    .unwrap();
}

#[test]
fn an_agent_under_a_crate_stays_on_its_storey_and_its_side_of_a_wall_or_a_door() {
    let gets_to = |mesh: &mut NavMesh, standing: Vec3, volume: Volume| {
        let agent = mesh.nearest(standing).unwrap();
        mesh.add_obstacle(volume).unwrap();
        let moved = mesh.move_along(agent, Vec2::ZERO).position;
        assert_eq!(
            [
                mesh.nearest(standing).unwrap().position,
                mesh.path(standing, standing).unwrap().points()[0]
            ],
            [moved; 2]
        );
        moved
    };
    let upstairs = vec3(16.0, 3.0, 6.0);
    let moved = gets_to(
        &mut bake(two_storeys()),
        upstairs,
        Volume::cuboid(vec3(16.0, 3.5, 6.0), vec3(4.0, 1.0, 7.0)),
    );
    assert_eq!((moved.y, moved.distance(upstairs).round()), (3.0, 2.0));

    let (mut mesh, leaf) = two_rooms();
    assert!(gets_to(&mut mesh, at(9.3, 2.0), block([7.0, 0.0], [9.8, 4.0])).x < 9.5);
    mesh.add_door(leaf, DoorState::Closed).unwrap();
    assert!(gets_to(&mut mesh, at(9.4, 6.0), block([7.0, 4.0], [9.8, 8.0])).x < 9.5);
}

#[test]
fn an_agent_caught_in_a_forbidden_area_walks_out_by_the_nearest_way() {
    let (mut mesh, careful) = (floor(20.0, 20.0), Filter::default().without(WATER));
    let mut agent = mesh.nearest(at(6.0, 10.0)).unwrap();
    mesh.add_area(block([2.0, 2.0], [18.0, 18.0]), WATER).unwrap();
    let (ground, goal) = (mesh.filtered(&careful), at(1.0, 10.0));
    assert_eq!(ground.path(agent.position, goal).unwrap().points(), [at(2.0, 10.0), goal]);
    let field = ground.distance_field(&[goal]);
    for step in 1..=10 {
        agent = ground.move_along(
            agent,
            (field.heading(agent).unwrap().next - agent.position).xz().clamp_length_max(0.5),
        );
        assert_eq!(agent.position, at(6.0 - 0.5 * step as f32, 10.0));
    }
    assert_eq!(ground.move_along(agent, Vec2::X * 5.0).position, at(2.0, 10.0));
}

#[test]
fn obstacles_added_or_moved_together_carve_as_they_do_one_by_one_and_one_refusal_stops_all() {
    let crates = |shift: f32| {
        (0..5).map(move |at| block([at as f32 + shift, 2.0], [at as f32 + 1.5, 3.0 + at as f32]))
    };
    let (mut together, mut singly) = (floor(10.0, 10.0), floor(10.0, 10.0));
    let ids = together.add_obstacles(crates(0.0)).unwrap();
    together.move_obstacles(ids.iter().copied().zip(crates(0.7))).unwrap();
    crates(0.7).for_each(|volume| _ = singly.add_obstacle(volume).unwrap());
    let with_bad = || crates(0.2).take(4).chain([Volume::around([])]);
    assert_eq!(together.add_obstacles(with_bad()), Err(Refusal::InvalidVolume));
    assert_eq!(
        together.move_obstacles(ids.into_iter().zip(with_bad())),
        Err(Refusal::InvalidVolume)
    );
    assert_eq!((together.changes(), together.stats()), (singly.changes(), singly.stats()));
}
