//! Routines on a mesh, chasing, looking around, and a character with a body.

use v4_core::{Rng, Tag};
use v4_crowd::{Agent, Crowd, Goal};
use v4_navigation::{AgentSize, Link, LinkDirection, Volume};
use v4_perception::{Alertness, Observer, OpenGround, Perception, Stimulus, Target};
use v4_schedules::Event::{Began, Blocked, Finished};
use v4_schedules::glam::vec3;
use v4_schedules::*;

const GUARDS: Tag = Tag::new("Guards");
/// At 1 m/s: 2 s of watching, 6 m, a ladder that counts as 4 m, 6 m, 3 s, and the same 16 m back.
const WATCH: &str = r#"{ "version": 2, "routines": { "Watch": { "speed": 1, "looking": 4, "nodes": [
  { "waypoint": [2, 0, 2], "task": "Gate", "seconds": 2 },
  { "waypoint": [2, 4, 2], "task": "Roof", "seconds": 3 } ] } } }"#;

fn routine() -> Routine {
    Routines::read(&Document::new("watch.json", WATCH), TickRate::DEFAULT)
        .unwrap()
        .find("Watch")
        .unwrap()
        .clone()
}

fn ladder() -> Link {
    Link::two_way(vec3(8.0, 0.0, 2.0), vec3(8.0, 4.0, 2.0))
}

/// Two floors of 30 × 30 m, one 4 m over the other, and a ladder.
fn tower() -> (NavMesh, LinkId) {
    let deck =
        |y: f32| [vec3(0.0, y, 0.0), vec3(30.0, y, 0.0), vec3(30.0, y, 30.0), vec3(0.0, y, 30.0)];
    let mut mesh = NavMesh::from_polygons([deck(0.0), deck(4.0)], AgentSize::default()).unwrap();
    let link = mesh.add_link(ladder()).unwrap();
    (mesh, link)
}

fn seconds(count: u32) -> Ticks {
    Ticks(count * 60)
}

#[track_caller]
fn assert_at(character: &Character, feet: Vec3) {
    assert!(character.feet().distance(feet) < 0.02, "{} is not {feet}", character.feet());
}

#[test]
fn a_round_goes_up_a_ladder_and_down_again_as_foretold() {
    let (routine, (mesh, link)) = (routine(), tower());
    let mut guard = Character::new(&routine, &mesh);
    let climbing = guard.forecast(&routine, &mesh, seconds(37 * 1000 + 9));
    assert_at(&climbing, vec3(8.0, 1.0, 2.0));
    assert_eq!(climbing.link(), Some(link));
    let events = guard.advance(&routine, &mesh, seconds(37));
    let expected =
        [(0, Began(0)), (2, Finished(0)), (18, Began(1)), (21, Finished(1)), (37, Began(0))];
    assert_eq!(events, expected.map(|(second, event)| (Tick(second * 60), event)));
    assert_eq!((guard.feet(), guard.link()), (vec3(2.0, 0.0, 2.0), None));
}

#[test]
fn one_who_is_called_away_on_a_ladder_climbs_to_its_end_first_and_a_closed_one_blocks_the_node() {
    let (routine, (mut mesh, link)) = (routine(), tower());
    let mut guard = Character::new(&routine, &mesh);
    guard.advance(&routine, &mesh, seconds(11));
    guard.investigate([8.0, 0.0, 5.0]);
    // A metre to the top, four down, and one of the three to the noise.
    assert_at(&guard.forecast(&routine, &mesh, seconds(6)), vec3(8.0, 0.0, 3.0));
    guard.advance(&routine, &mesh, seconds(8));
    mesh.set_link(link, Link { direction: LinkDirection::Closed, ..ladder() }).unwrap();
    assert!(
        guard.advance(&routine, &mesh, seconds(5)).iter().any(|(_, event)| *event == Blocked(1))
    );
}

#[test]
fn a_long_step_is_many_short_ones_and_a_save_changes_nothing_on_a_mesh() {
    let (routine, (mesh, _)) = (routine(), tower());
    for seed in 0..20 {
        let (mut rng, mut long) = (Rng::new(seed), Character::new(&routine, &mesh));
        let mut short = long.clone();
        for _ in 0..8 {
            let (time, lead) = (
                rng.below(900),
                vec3(rng.between(0.0..12.0), 4.0 * rng.below(2) as f32, rng.between(0.0..9.0)),
            );
            let events = Vec::from_iter(
                (0..=time).flat_map(|tick| short.advance(&routine, &mesh, Ticks(tick.min(1)))),
            );
            assert_eq!((long.advance(&routine, &mesh, Ticks(time)), &long), (events, &short));
            let saved: Character =
                serde_json::from_str(&serde_json::to_string(&long).unwrap()).unwrap();
            assert_eq!(saved.restore(&routine, &mesh).as_ref(), Ok(&long));
            let react = *rng
                .pick(&[Character::investigate as fn(&mut _, Vec3), Character::chase, |_, _| {}])
                .unwrap();
            react(&mut long, lead);
            react(&mut short, lead);
        }
    }
}

#[test]
fn with_y_up_a_noise_is_sought_on_the_ground_under_it_and_on_its_own_storey() {
    let (grid, (mesh, _)) = (Grid::from_fn(30, 30, |_| true).unwrap(), tower());
    let heeds = |noise: Vec3, ground: &dyn AsNav| {
        let (routine, mut perception) = (routine(), Perception::default());
        perception.add_observer(0, Observer::new(GUARDS).at([2.0, 1.6, 2.0])).unwrap();
        perception.submit(Stimulus::sound(noise, 25.0)).unwrap();
        (0..6).for_each(|_| drop(perception.step(&OpenGround)));
        let mut guard = Character::new(&routine, &ground);
        guard.heed(&routine, perception.observer(0).unwrap());
        let walked =
            (0..40).map(|second| guard.forecast(&routine, &ground, seconds(second)).feet());
        assert_eq!(
            guard.activity(&routine),
            Activity::Interrupted(Interruption::Investigating(Vec2::new(10.0, 20.0)))
        );
        walked.max_by(|one, other| one.z.total_cmp(&other.z)).unwrap()
    };
    assert_eq!(heeds(vec3(10.0, 0.0, 20.0), &grid), vec3(10.5, 0.0, 20.5));
    assert_eq!(heeds(vec3(10.0, 0.0, 20.0), &mesh), vec3(10.0, 0.0, 20.0));
    assert_eq!(heeds(vec3(10.0, 5.0, 20.0), &mesh), vec3(10.0, 4.0, 20.0));
}

#[test]
fn a_hostile_guard_runs_at_its_lead_and_then_looks_to_both_sides() {
    let (routine, (mesh, _), mut perception) = (routine(), tower(), Perception::default());
    let mut guard = Character::new(&routine, &mesh);
    perception.add_observer(0, Observer::new(GUARDS)).unwrap();
    perception.submit(Stimulus::damage(0, [2.0, 1.0, 12.0])).unwrap();
    (0..6).for_each(|_| drop(perception.step(&OpenGround)));
    guard.heed(&routine, perception.observer(0).unwrap());
    guard.advance(&routine, &mesh, seconds(2));
    assert!(guard.is_chasing());
    assert_at(&guard, vec3(2.0, 0.0, 6.0));
    // It is there after 5 s, and looks for 4: 80° to each side of the way that it came.
    let facing = |second| guard.forecast(&routine, &mesh, seconds(second)).facing();
    for (second, x, y) in [(3, 0.0, 1.0), (4, -0.985, 0.174), (5, 0.0, 1.0), (6, 0.985, 0.174)] {
        assert!(
            facing(second).distance(Vec2::new(x, y)) < 0.002,
            "{} after {second} s",
            facing(second)
        );
    }
    guard.investigate([2.0, 12.0]);
    assert_at(&guard.forecast(&routine, &mesh, seconds(2)), vec3(2.0, 0.0, 8.0));
}

#[test]
fn one_call_takes_a_guard_its_agent_and_its_eyes_up_the_ladder_through_a_crowd() {
    let (routine, (mesh, _)) = (routine(), tower());
    let (mut guard, mut crowd, mut perception) =
        (Character::new(&routine, &mesh), Crowd::default(), Perception::default());
    let agent = crowd.add(Agent::at(guard.feet()).with_speed(1.0)).unwrap();
    for at in [[5.0, 0.0, 2.0], [8.0, 0.0, 2.3], [8.0, 4.0, 2.0], [4.0, 4.0, 2.1]] {
        crowd.add(Agent::at(at).with_goal(Goal::Stand)).unwrap();
    }
    perception.add_observer('g', Observer::new(GUARDS)).unwrap();
    perception.add_target('g', Target::new(GUARDS)).unwrap();
    let mut began = Vec::new();
    for _ in 0..100 * 60 {
        let events = guard
            .step(
                &routine,
                &mesh,
                Body::observer(&mut perception, 'g').with_agent(&mut crowd, agent),
            )
            .unwrap();
        let feet = crowd.agent(agent).unwrap().feet();
        assert!(guard.feet().distance(feet) < 1.5);
        assert_eq!(perception.observer('g').unwrap().position(), feet + Vec3::Y * 1.6);
        assert_eq!(perception.target('g').unwrap().position(), feet + Vec3::Y * 1.2);
        began.extend(events.into_iter().filter_map(|(_, event)| {
            if let Began(node) = event { Some((node, feet.y)) } else { None }
        }));
        drop(crowd.step(&mesh));
        drop(perception.step(&OpenGround));
    }
    assert_eq!(began[..5], [(0, 0.0), (1, 4.0), (0, 0.0), (1, 4.0), (0, 0.0)]);

    let before = (guard.clone(), perception.clone());
    crowd.remove(agent);
    let refusal = guard.step(
        &routine,
        &mesh,
        Body::observer(&mut perception, 'g').with_agent(&mut crowd, agent),
    );
    assert_eq!((refusal, (guard, perception)), (Err(Refusal::UnknownAgent), before));
}

#[test]
fn in_a_flat_game_that_call_keeps_the_observer_flat_and_heeds_it() {
    let grid = Grid::from_fn(30, 30, |_| true).unwrap();
    let routine =
        Routine::new([Node::new([1, 1], "Stand", Seconds(60.0))], TickRate::DEFAULT).unwrap();
    let (mut guard, mut perception) = (Character::new(&routine, &grid), Perception::default());
    perception.add_observer(0, Observer::new(GUARDS)).unwrap();
    perception.add_target(1, Target::new(Tag::new("Spies")).at([9.5, 1.5])).unwrap();
    for _ in 0..150 {
        guard.step(&routine, &grid, Body::observer(&mut perception, 0)).unwrap();
        drop(perception.step(&grid));
    }
    let mind = perception.observer(0).unwrap();
    assert!(
        mind.alertness() == Alertness::Hostile && guard.is_chasing() && guard.position().x > 4.0
    );
    assert_eq!(mind.position(), guard.position().extend(0.0));
}

#[test]
fn a_waypoint_that_is_neither_a_cell_nor_a_point_is_refused_with_its_place() {
    for waypoint in ["[1.5, 2]", "[1]", "[1, 2, 3, 4]"] {
        let findings = Routines::read(
            &Document::new("watch.json", &WATCH.replace("[2, 4, 2]", waypoint)),
            TickRate::DEFAULT,
        );
        let message = findings.unwrap_err().to_string();
        assert!(
            message.contains("watch.json:3") && message.contains("two whole numbers for a cell"),
            "{message}"
        );
    }
}

#[test]
fn a_guard_stops_short_of_one_whom_it_sees_and_resumes_once_when_they_have_gone() {
    let (routine, (mesh, _), mut perception) = (routine(), tower(), Perception::default());
    let mut guard = Character::new(&routine, &mesh);
    perception.add_observer(0, Observer::new(GUARDS)).unwrap();
    perception.add_target(1, Target::new(Tag::new("Spies")).at([8.0, 1.2, 2.0])).unwrap();
    let mut run = |guard: &mut Character, spy: Vec3| {
        perception.move_target(1, spy).unwrap();
        let mut resumptions = 0;
        for _ in 0..20 * 60 {
            let events = guard.step(&routine, &mesh, Body::observer(&mut perception, 0)).unwrap();
            resumptions += events.iter().filter(|(_, event)| *event == Event::Resumed).count();
            drop(perception.step(&OpenGround));
        }
        (resumptions, perception.observer(0).unwrap().alertness())
    };
    // The second is near enough to the first to count as the same lead.
    for x in [8.0, 9.0] {
        assert_eq!(run(&mut guard, vec3(x, 1.2, 2.0)), (0, Alertness::Hostile));
        assert!((guard.position().x - (x - 1.5)).abs() < 0.1 && guard.facing().x > 0.999);
    }
    assert_eq!(run(&mut guard, vec3(900.0, 1.2, 2.0)), (1, Alertness::Calm));
}

#[test]
fn a_lead_just_under_the_floor_above_is_investigated_from_below() {
    let (routine, (mesh, _)) = (routine(), tower());
    let mut guard = Character::new(&routine, &mesh);
    guard.investigate(vec3(2.0, 3.7, 5.0));
    assert_at(&guard.forecast(&routine, &mesh, seconds(4)), vec3(2.0, 0.0, 5.0));
}

#[test]
fn with_an_agent_a_character_takes_a_ladder_at_its_own_speed_and_never_jumps() {
    let mesh = tower().0;
    for speed in [0.5, 3.0] {
        let (routine, mut crowd) = (routine().with_speed(speed).unwrap(), Crowd::default());
        let mut guard = Character::new(&routine, &mesh);
        let agent = crowd.add(Agent::at(guard.feet())).unwrap();
        let arrival = (0..60 * 60).find(|_| {
            let before = guard.feet();
            let events = guard.step(&routine, &mesh, Body::agent(&mut crowd, agent)).unwrap();
            drop(crowd.step(&mesh));
            assert!(guard.feet().distance(before) < 0.6, "from {before} to {}", guard.feet());
            events.iter().any(|(_, event)| *event == Began(1))
        });
        let late = arrival.unwrap() as f32 / 60.0 - (2.0 + 16.0 / speed);
        assert!(late.abs() < 1.5, "{late} s late at {speed} m/s");
        assert_eq!(crowd.agent(agent).unwrap().speed(), Agent::WALKING_SPEED);
    }
}

#[test]
fn one_on_whom_a_crate_is_dropped_at_its_task_is_put_beside_it() {
    let (routine, (mut mesh, _)) = (routine(), tower());
    let mut guard = Character::new(&routine, &mesh);
    guard.advance(&routine, &mesh, seconds(1));
    mesh.add_obstacle(Volume::cuboid(vec3(2.0, 0.5, 2.0), Vec3::ONE)).unwrap();
    guard.advance(&routine, &mesh, Ticks::ONE);
    assert!((guard.position() - 2.0).abs().max_element() > 0.5, "{}", guard.feet());
}
