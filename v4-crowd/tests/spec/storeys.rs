//! Crowds on navigation meshes.

use std::io::Write;

use v4_core::{Rng, StateHash};
use v4_crowd::glam::vec3;
use v4_crowd::*;
use v4_navigation::{
    AgentSize, Area, DoorState, Files, Filter, Level, Link, LinkDirection, Navigation, Volume,
};

use crate::scenes::*;

const STREET_DOORS: [Vec3; 2] = [vec3(14.0, 0.0, -1.0), vec3(29.0, 0.0, 9.0)];

fn office() -> (Level, NavMesh) {
    let level =
        Level::load(&Files::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/examples")), "office.obj")
            .unwrap();
    let mesh = NavMesh::bake(&level, AgentSize::default()).unwrap();
    (level, mesh)
}

/// Two floors of 12 × 12 m, one 4 m over the other.
fn decks() -> NavMesh {
    let deck =
        |y: f32| [vec3(0.0, y, 0.0), vec3(12.0, y, 0.0), vec3(12.0, y, 12.0), vec3(0.0, y, 12.0)];
    NavMesh::from_polygons([deck(0.0), deck(4.0)], AgentSize::default()).unwrap()
}

/// Up to `count` who do not overlap, wherever there is a way to `exit`.
fn scattered(mesh: &NavMesh, exit: Vec3, count: usize, radius: f32, rng: &mut Rng) -> Crowd {
    let (mut crowd, exit) = (Crowd::default(), mesh.nearest(exit).unwrap());
    for _ in 0..count {
        let spot = mesh.random_point(rng).unwrap();
        let is_free =
            crowd.agents().iter().all(|other| other.feet().distance(spot.position) > 3.0 * radius);
        if is_free && mesh.is_reachable(spot, exit) {
            crowd.add(Agent::at(spot.position).with_radius(radius).with_goal(Goal::Leave)).unwrap();
        }
    }
    crowd
}

/// One step, in which nobody is rescued or leaves the floor.
#[track_caller]
fn step_checked(crowd: &mut Crowd, mesh: &NavMesh) -> Vec<Event> {
    let events = Vec::from_iter(crowd.step(mesh));
    assert!(!events.iter().any(|event| matches!(event, Event::Rescued(_))));
    for agent in crowd
        .agents()
        .iter()
        .filter(|agent| !agent.is_on_link() && crowd.now().0.is_multiple_of(10))
    {
        let floor = mesh.nearest(agent.feet()).unwrap().position;
        // A mesh is exact to 3 mm for each kilometre from the origin.
        let slack = 0.003 * (floor.abs().max_element() / 1000.0).max(1.0);
        assert!(
            (floor - agent.feet()).abs().cmplt(vec3(slack, 0.3, slack)).all(),
            "{agent:?} is off {floor}"
        );
    }
    events
}

#[test]
fn a_hundred_who_cross_a_building_every_way_each_reach_a_point_of_their_own() {
    let (_, mesh) = office();
    for (seed, steering) in
        seeds(4).zip([Steering::EveryFourthStep, Steering::EveryStep].into_iter().cycle())
    {
        let (rng, mut settings) = (&mut Rng::new(seed), Settings::default());
        settings.steering = steering;
        let [starts, goals] = [(); 2].map(|()| scattered(&mesh, STREET_DOORS[0], 120, 0.3, rng));
        let mut crowd = Crowd::new(settings);
        for (start, goal) in starts.agents().iter().zip(goals.agents()) {
            crowd.add(Agent::at(start.feet()).with_goal(Goal::Position(goal.feet()))).unwrap();
        }
        settle(&mut crowd, 240, |crowd| drop(step_checked(crowd, &mesh)));
        assert!(crowd.agents().iter().all(Agent::has_arrived), "seed {seed}");
    }
}

#[test]
fn three_storeys_empty_by_the_stairs_and_the_host_learns_each_ones_exit() {
    let (_, mesh) = office();
    for (count, radius) in [(400, 0.2), (150, 0.4)] {
        let mut crowd = scattered(&mesh, STREET_DOORS[0], count, radius, &mut Rng::new(1));
        for storey in [0.0, 3.2, 6.4] {
            let is_on_it = |agent: &&Agent| (agent.height() - storey).abs() < 0.1;
            assert!(crowd.agents().iter().filter(is_on_it).count() > count / 8, "at {storey} m");
        }
        crowd.set_exit_points(STREET_DOORS).unwrap();
        let (count, mut by_exit) = (crowd.agents().len(), [0, 0]);
        settle(&mut crowd, 240, |crowd| {
            let events = step_checked(crowd, &mesh);
            let escaped = events.into_iter().filter(|event| matches!(event, Event::Escaped(_)));
            assert!(escaped.eq(crowd.escapes().iter().map(|escape| Event::Escaped(escape.agent))));
            for escape in crowd.escapes() {
                assert!(escape.feet.distance(STREET_DOORS[escape.exit]) < 1.3);
                by_exit[escape.exit] += 1;
            }
        });
        assert!(
            by_exit[0] + by_exit[1] == count && by_exit.iter().all(|it| *it > count / 5),
            "{by_exit:?}"
        );
    }
}

#[test]
fn on_a_grid_too_the_host_learns_the_exit() {
    let mut crowd = crowd_of([Vec2::new(2.5, 0.5), Vec2::new(17.5, 0.5)], Goal::Leave);
    crowd.set_exits([IVec2::new(19, 0), IVec2::new(99, 0), IVec2::ZERO]);
    let mut escapes = Vec::new();
    settle(&mut crowd, 5, |crowd| {
        drop(crowd.step(&open(20, 1)));
        escapes.extend(crowd.escapes().iter().map(|escape| (escape.agent.index(), escape.exit)));
    });
    escapes.sort_unstable();
    assert_eq!(escapes, [(0, 2), (1, 0)]);
}

#[test]
fn those_on_another_storey_neither_touch_nor_slow_nor_frighten_a_walker() {
    let walk = |upstairs: usize| {
        let (mesh, mut crowd) = (decks(), Crowd::default());
        let id = crowd
            .add(Agent::at([1.0, 0.0, 6.0]).with_goal(Goal::Point(Vec2::new(11.0, 6.0))))
            .unwrap();
        for spot in scatter(Vec2::splat(12.0), 3.0, 1).into_iter().take(upstairs) {
            crowd.add(Agent::at([spot.x, 4.0, spot.y]).with_speed(0.0)).unwrap();
        }
        assert_eq!(crowd.alarm([6.0, 4.0, 6.0], 3.0).unwrap() > 0, upstairs > 0);
        run(&mut crowd, &mesh, 6 * SECOND);
        let walker = crowd.agent(id).unwrap();
        (walker.feet(), walker.is_in_panic())
    };
    assert_eq!(walk(1000), walk(0));
}

#[test]
fn a_shot_does_not_startle_through_a_floor_what_it_would_in_the_open() {
    let ((level, mesh), mut crowd) = (office(), Crowd::default());
    let [_, above] = [[10.0, 0.0, 8.0], [12.0, 3.2, 8.0]]
        .map(|at| crowd.add(Agent::at(at).with_goal(Goal::Stand)).unwrap());
    run(&mut crowd, &mesh, 1);
    assert_eq!(crowd.startle(&Stimulus::<()>::sound([12.0, 0.0, 8.0], 10.0), &level), Ok(1));
    assert!(!crowd.agent(above).unwrap().is_in_panic());
}

#[test]
fn a_point_on_another_storey_is_reached_or_reported() {
    let (_, mut mesh) = office();
    let (start, mut crowd) = (vec3(14.0, 0.0, 4.0), Crowd::default());
    let (top, overhead) = (vec3(14.0, 6.4, 4.0), vec3(14.0, 30.0, 4.0));
    let id = crowd.add(Agent::at(start).with_goal(Goal::Position(top))).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 50 * SECOND), [Event::Arrived(id)]);
    assert!(crowd.agent(id).unwrap().feet().distance(top) < 0.3);
    // Behind a wall, on the storey that it is on.
    crowd.set_goal(id, Goal::Point(Vec2::new(2.0, 16.0))).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 25 * SECOND), [Event::Arrived(id)]);
    assert!(crowd.agent(id).unwrap().feet().distance(vec3(2.0, 6.4, 16.0)) < 0.3);

    let door = mesh
        .add_door(Volume::cuboid(vec3(5.0, 7.4, 11.5), vec3(2.0, 2.0, 0.2)), DoorState::Closed)
        .unwrap();
    crowd.set_goal(id, Goal::Position(top)).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 40 * SECOND), [Event::CutOff(id)]);
    mesh.set_door(door, DoorState::Open).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 25 * SECOND), [Event::Arrived(id)]);
    crowd.set_goal(id, Goal::Position(overhead)).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 5 * SECOND), [Event::CutOff(id)]);
}

#[test]
fn two_crowds_queue_for_a_ladder_and_take_it_by_turns() {
    for (radius, to) in
        [(0.2, vec3(6.0, 4.0, 6.0)), (0.45, vec3(6.5, 4.0, 6.0)), (0.3, vec3(11.0, 4.0, 11.0))]
    {
        let (mut mesh, mut crowd) = (decks(), Crowd::default());
        let ladder = mesh.add_link(Link::two_way(vec3(6.0, 0.0, 6.0), to)).unwrap();
        for (from, to) in [(0.0, 4.0), (4.0, 0.0)] {
            let place = crowd.add_place_at((1..12).map(|z| vec3(0.5, to, z as f32))).unwrap();
            for at in 0..12 {
                let goal = if at % 3 == 0 {
                    Goal::Position(vec3(11.0, to, 1.0 + at as f32 / 2.0))
                } else {
                    Goal::Place(place)
                };
                let spot = vec3(2.0 + (at % 4) as f32 * 2.5, from, 1.0 + (at / 4) as f32 * 1.2);
                crowd.add(Agent::at(spot).with_radius(radius).with_goal(goal)).unwrap();
            }
        }
        let mut ways = Vec::new();
        settle(&mut crowd, 180, |crowd| {
            for event in step_checked(crowd, &mesh) {
                if let Event::LeftLink(id, link) = event {
                    assert_eq!(link, ladder);
                    ways.push(crowd.agent(id).unwrap().height() > 2.0);
                }
            }
            let mut ends =
                crowd.agents().iter().filter_map(|agent| Some(crowd.crossing(agent.id())?.to.y));
            assert!(ends.next().is_none_or(|first| ends.all(|end| end == first)));
        });
        assert_eq!((ways.len(), ways.iter().filter(|is_up| **is_up).count()), (24, 12));
        assert!(ways.chunk_by(|one, other| one == other).count() >= 4, "{ways:?}");
    }
}

#[test]
fn a_link_takes_the_time_of_its_length_and_one_that_is_closed_or_forbidden_is_not_taken() {
    const STAFF: Area = Area::new(1).unwrap();
    let lift = Link {
        length: 10.0,
        area: STAFF,
        ..Link::one_way(vec3(2.0, 0.0, 2.0), vec3(2.0, 4.0, 2.0))
    };
    let (mut mesh, mut crowd) = (decks(), Crowd::default());
    let link = mesh.add_link(Link { direction: LinkDirection::Closed, ..lift }).unwrap();
    crowd.set_exit_points([vec3(10.0, 4.0, 10.0)]).unwrap();
    let id = crowd.add(Agent::at([2.0, 0.0, 2.0]).with_speed(2.0).with_goal(Goal::Leave)).unwrap();
    assert_eq!(run(&mut crowd, &mesh, SECOND), [Event::CutOff(id)]);
    mesh.set_link(link, lift).unwrap();
    assert_eq!(run(&mut crowd, &mesh.filtered(&Filter::default().without(STAFF)), SECOND), []);
    assert_eq!(run(&mut crowd, &mesh, 5 * SECOND / 2), [Event::EnteredLink(id, link)]);
    assert!((1.85..2.0).contains(&crowd.agent(id).unwrap().height()));
    assert_eq!(run(&mut crowd, &mesh, 3 * SECOND), [Event::LeftLink(id, link)]);
}

#[test]
fn one_in_panic_takes_a_further_exit_rather_than_pass_the_threat() {
    let (_, mesh) = office();
    let exit_with = |threat: Vec3| {
        let mut crowd = Crowd::default();
        crowd.set_exit_points(STREET_DOORS).unwrap();
        let id = crowd.add(Agent::at([14.0, 0.0, 6.0])).unwrap();
        crowd.scare(id, threat).unwrap();
        while crowd.escapes().is_empty() && crowd.now().0 < 20 * 60 {
            drop(crowd.step(&mesh));
        }
        crowd.escapes()[0].exit
    };
    let threats =
        [vec3(14.0, 1.5, 12.0), vec3(14.0, 1.5, 2.0), vec3(14.0, 3.2, 2.0), vec3(14.0, 0.0, 4.0)];
    assert_eq!(threats.map(exit_with), [0, 1, 0, 1]);
}

#[test]
fn those_off_the_mesh_or_under_a_crate_are_put_on_free_floor_of_their_own_storey() {
    let (mut mesh, mut crowd) = (decks(), Crowd::default());
    let spots = [[-3.0, 4.0, 6.0], [6.0, 5.5, 6.0], [6.5, 4.0, 6.0], [6.0, 0.0, 6.0]];
    let ids = spots.map(|at| crowd.add(Agent::at(at).with_goal(Goal::Stand)).unwrap());
    assert_eq!(run(&mut crowd, &mesh, SECOND), [Event::Rescued(ids[0])]);
    mesh.add_obstacle(Volume::cuboid(vec3(6.0, 4.5, 6.0), vec3(2.0, 1.0, 4.0))).unwrap();
    assert_eq!(run(&mut crowd, &mesh, 1).len(), 2);
    assert_eq!(ids.map(|id| crowd.agent(id).unwrap().height()), [4.0, 4.0, 4.0, 0.0]);
    assert_eq!(worst_overlap(&crowd), 0.0);
}

#[test]
fn threads_vectors_and_a_save_change_no_bit_on_a_mesh() {
    let (_, mut mesh) = office();
    mesh.add_link(Link::one_way(vec3(14.0, 6.4, 1.0), vec3(14.0, 0.0, -1.0))).unwrap();
    let door = mesh
        .add_door(Volume::cuboid(vec3(1.6, 4.2, 5.3), vec3(2.0, 2.0, 0.2)), DoorState::Open)
        .unwrap();
    let mut rng = Rng::new(2);
    let mut start = scattered(&mesh, STREET_DOORS[0], 3500, 0.15, &mut rng);
    start.set_exit_points(STREET_DOORS).unwrap();
    for agent in start.agents().to_vec() {
        let point = Goal::Position(mesh.random_point(&mut rng).unwrap().position);
        start.set_goal(agent.id(), *rng.pick(&[Goal::Leave, Goal::Roam, point]).unwrap()).unwrap();
    }
    assert!(start.agents().len() > 1024);
    start.alarm([14.0, 3.2, 9.0], 3.0).unwrap();
    let end = |execution, threads, is_saved: bool| {
        let (mut crowd, mut mesh, mut events) = (start.clone(), mesh.clone(), Vec::new());
        for (round, ticks) in [1, 2, 3, 50, 1, 2, 150, 1, 100].into_iter().enumerate() {
            if is_saved {
                crowd = serde_json::from_str::<Crowd>(&serde_json::to_string(&crowd).unwrap())
                    .unwrap()
                    .restore()
                    .unwrap();
            }
            mesh.set_door(door, if round % 4 == 0 { DoorState::Closed } else { DoorState::Open })
                .unwrap();
            crowd.set_execution(execution);
            events.extend(on_threads(threads, || run(&mut crowd, &mesh, ticks)));
        }
        assert!(events.iter().any(|event| matches!(event, Event::EnteredLink(..))));
        StateHash::of(&(crowd, events))
    };
    let others = [(Execution::Fastest, 2, false), (Execution::NoVectors, 3, true)];
    assert_eq!(
        others.map(|(execution, threads, is_saved)| end(execution, threads, is_saved)),
        [end(Execution::OneThread, 1, false); 2]
    );
}

#[test]
fn other_peoples_levels_empty_with_nobody_off_the_mesh_or_overlapping() {
    const FOLDER: &str =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/navigation/levels");
    if !std::path::Path::new(FOLDER).is_dir() {
        // Past the harness's capture of output.
        let _ = writeln!(std::io::stderr(), "skipped: there is no ../shared/data/navigation");
        return;
    }
    for name in ["dungeon.obj", "nav_test.obj", "undulating.obj"] {
        let mesh = NavMesh::bake(
            &Level::load(&Files::folder(FOLDER), name).unwrap(),
            AgentSize::default(),
        )
        .unwrap();
        for seed in seeds(1) {
            let mut rng = Rng::new(seed);
            let exit = mesh.random_point(&mut rng).unwrap().position;
            let mut crowd = scattered(&mesh, exit, 150, 0.2 + 0.1 * (seed % 4) as f32, &mut rng);
            crowd.set_exit_points([exit]).unwrap();
            settle(&mut crowd, 600, |crowd| drop(step_checked(crowd, &mesh)));
            assert!(crowd.agents().is_empty(), "{name}");
        }
    }
}
