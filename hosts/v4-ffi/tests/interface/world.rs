//! Meshes, senses and crowds.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use v4::*;

use crate::calls::*;

fn is_cut_in_two(mesh: V4Handle) -> bool {
    let (from, to, mut is_partial) = (at(2., 0., 3.), at(18., 0., 3.), false);
    let flag = &raw mut is_partial;
    let points =
        list(|all, room, count| unsafe { v4_mesh_path(mesh, from, to, flag, all, room, count) });
    assert_eq!(points.last().expect("one").x > 17.0, !is_partial);
    is_partial
}

fn watch(perception: V4Handle, level: V4Level) -> V4Mind {
    for _ in 0..120 {
        ok(unsafe { v4_perception_step(perception, level) });
    }
    result(|mind| unsafe { v4_perception_minds(perception, &1, 1, mind) })
}

#[test]
fn doors_obstacles_and_links_change_paths() {
    let mesh = mesh();
    let [open, closed] = [V4DoorState::Open, V4DoorState::Closed].map(MaybeUninit::new);
    let door = result(|door| unsafe { v4_mesh_add_door(mesh, wall(), closed, door) });
    assert!(is_cut_in_two(mesh));
    ok(unsafe { v4_mesh_set_door(mesh, door, open) });
    assert!(!is_cut_in_two(mesh));
    ok(v4_mesh_remove_door(mesh, door));

    let crate_ = result(|id| unsafe { v4_mesh_add_obstacle(mesh, wall(), id) });
    let end = result(|end| unsafe { v4_mesh_move(mesh, &at(8., 0., 3.), &at(5., 0., 0.), 1, end) });
    assert!((9.0..9.9).contains(&end.x), "{end:?}");
    let link =
        result(|id| unsafe { v4_mesh_add_link(mesh, at(8., 0., 3.), at(12., 0., 3.), false, id) });
    assert!(!is_cut_in_two(mesh));
    ok(v4_mesh_remove_link(mesh, link));
    assert!(is_cut_in_two(mesh));
    ok(v4_mesh_move_obstacle(mesh, crate_, V4Box { size: at(1., 1., 1.), ..wall() }));
    assert!(!is_cut_in_two(mesh));
    ok(v4_mesh_remove_obstacle(mesh, crate_));
    assert_eq!(v4_mesh_remove_obstacle(mesh, crate_), V4Status::Refused);
}

#[test]
fn a_mesh_from_bytes_walks_the_same_and_is_not_taken_for_open_ground() {
    let baked = mesh();
    let file = list(|bytes, room, count| unsafe { v4_mesh_to_bytes(baked, bytes, room, count) });
    let mesh = result(|it| unsafe { v4_mesh_from_bytes(file.as_ptr(), file.len(), it) });
    assert_eq!(hash(mesh), hash(baked));
    let floor = result(|it| unsafe { v4_mesh_nearest(mesh, &at(5., 1.5, 3.), 1, it) });
    assert!(floor.y.abs() < 0.1 && floor.x == 5.0, "{floor:?}");
    let level = V4Level { mesh, ..V4Level::default() };
    assert_eq!(unsafe { v4_perception_step(perception(), level) }, V4Status::InvalidArgument);
}

#[test]
fn a_closed_door_a_ray_cast_or_a_disguise_hides_a_target() {
    let open = watch(perception(), V4Level::default());
    assert_eq!((open.alertness, open.lead), (V4Alertness::Hostile, at(13., 1., 3.)));

    let (mesh, closed) = (mesh(), MaybeUninit::new(V4DoorState::Closed));
    result(|door| unsafe { v4_mesh_add_door(mesh, wall(), closed, door) });
    assert_eq!(watch(perception(), V4Level { mesh, ..V4Level::default() }).suspicion, 0.0);

    unsafe extern "C" fn blocked(rays: *mut c_void, from: V4Vec3, to: V4Vec3) -> i32 {
        unsafe { *rays.cast::<u32>() += u32::from((from.x, to.x) == (7.0, 13.0)) };
        0
    }
    let mut rays = 0_u32;
    let level = V4Level { mesh: 0, is_clear: Some(blocked), user: (&raw mut rays).cast() };
    assert_eq!(watch(perception(), level).suspicion, 0.0);
    assert_eq!(rays, 20, "ten a second");

    let fooled = perception();
    ok(unsafe { v4_perception_accept_disguise(fooled, 1, c"Outfit".as_ptr()) });
    ok(unsafe { v4_perception_set_disguise(fooled, 2, c"Outfit.Chef".as_ptr()) });
    assert_eq!(watch(fooled, V4Level::default()).suspicion, 0.0);
    let known =
        list(|all, room, count| unsafe { v4_perception_memories(fooled, 1, all, room, count) });
    assert_eq!((known[0].target, known[0].is_seen), (2, true));
}

#[test]
fn a_sound_is_an_event_with_its_place_and_source() {
    let all = perception();
    let (kind, position) = (MaybeUninit::new(V4StimulusKind::Sound), at(4., 1., 3.));
    let sound = V4Stimulus { kind, position, loudness: 10.0, observer: 0, source: 2 };
    ok(unsafe { v4_perception_submit(all, sound) });
    let mut events = (0..6).flat_map(|_| {
        ok(unsafe { v4_perception_step(all, V4Level::default()) });
        list(|events, room, count| unsafe { v4_perception_events(all, events, room, count) })
    });
    let heard = events.find(|event| event.kind == V4PerceptionEventKind::Heard).expect("one");
    assert_eq!((heard.observer, heard.target, heard.position), (1, 2, position));
}

#[test]
fn an_agent_goes_to_a_place_and_then_leaves_by_the_nearer_exit() {
    let ((crowd, agent), mesh) = (crowd(), mesh());
    let walk = |goal: V4Goal| {
        ok(unsafe { v4_crowd_set_goals(crowd, &agent, &goal, 1) });
        Vec::from_iter((0..600).flat_map(|_| {
            ok(v4_crowd_step(crowd, mesh));
            list(|events, room, count| unsafe { v4_crowd_events(crowd, events, room, count) })
        }))
    };
    let place = result(|it| unsafe { v4_crowd_add_place(crowd, &at(15., 0., 3.), 1, it) });
    let events = walk(V4Goal { place, speed: 3.0, ..goal(V4GoalKind::Place, at(0., 0., 0.)) });
    assert_eq!(events, [V4CrowdEvent { agent, by: 0, kind: V4CrowdEventKind::Arrived }]);
    let there = list(|all, room, count| unsafe { v4_crowd_agents(crowd, all, room, count) })[0];
    assert!(there.id == agent && there.has_arrived && there.position.x > 14.0, "{there:?}");

    ok(unsafe { v4_crowd_set_exits(crowd, [at(1., 0., 3.), at(19., 0., 3.)].as_ptr(), 2) });
    let events = walk(goal(V4GoalKind::Leave, at(0., 0., 0.)));
    assert_eq!(events, [V4CrowdEvent { agent, by: 1, kind: V4CrowdEventKind::Escaped }]);
    assert_eq!(unsafe { v4_crowd_remove(crowd, &agent, 1) }, V4Status::Refused);
}
