//! What a careless caller does gets an error, and changes nothing.

use std::ffi::c_void;
use std::mem::MaybeUninit;
use std::ptr::null;

use v4::*;

use crate::calls::*;

#[test]
fn a_stale_made_up_or_mistaken_handle_finds_nothing() {
    let (stale, _) = crowd();
    ok(v4_destroy(stale));
    let (heir, _) = crowd();
    for handle in [stale, u64::MAX, heir + (1 << 32), pawns()] {
        assert_eq!(v4_crowd_step(handle, 0), V4Status::BadHandle);
    }
    assert_eq!(message(), "the handle is of pawns, and not of crowd");
    assert_eq!(v4_destroy(stale), V4Status::BadHandle);
    assert_eq!(v4_copy(heir, pawns()), V4Status::BadHandle);
    assert_eq!(v4_crowd_step(0, 0), V4Status::Null);
    ok(v4_crowd_step(heir, 0));
}

#[test]
fn a_batch_with_one_bad_item_changes_nothing_and_names_it() {
    let ((crowd, agent), senses, pawns) = (crowd(), perception(), pawns());
    let before = [crowd, senses, pawns].map(hash);
    let expect = |status, place: &str| {
        assert_ne!(status, V4Status::Ok);
        assert!(message().starts_with(place), "{}", message());
    };
    let good = V4NewAgent {
        position: at(3., 0., 3.),
        radius: 0.0,
        goal: goal(V4GoalKind::Roam, at(0., 0., 0.)),
    };
    let (agents, mut ids) = ([good, V4NewAgent { radius: 9.0, ..good }], [0; 2]);
    expect(unsafe { v4_crowd_add(crowd, agents.as_ptr(), 2, ids.as_mut_ptr()) }, "agents[1]: ");

    let kind = unsafe { std::mem::transmute::<u32, MaybeUninit<V4GoalKind>>(77) };
    let goals = [good.goal, V4Goal { kind, ..good.goal }];
    let status = unsafe { v4_crowd_set_goals(crowd, [agent; 2].as_ptr(), goals.as_ptr(), 2) };
    expect(status, "goals[1]: `kind` cannot be 77");
    expect(unsafe { v4_crowd_remove(crowd, [agent, 0].as_ptr(), 2) }, "ids[1]: ");

    let moves = |id| [1.0, f32::NAN].map(|x| V4Position { id, position: at(x, 0., 1.) });
    expect(unsafe { v4_crowd_set_positions(crowd, moves(agent).as_ptr(), 2) }, "agents[1]: ");
    expect(unsafe { v4_perception_move_targets(senses, moves(2).as_ptr(), 2) }, "targets[1]: ");
    let eyes =
        [1.0, 0.0].map(|x| V4Eyes { id: 1, position: at(1., 1., 1.), facing: at(x, 0., 0.) });
    expect(unsafe { v4_perception_move_observers(senses, eyes.as_ptr(), 2) }, "eyes[1]: ");

    let person = c"Person".as_ptr();
    expect(
        unsafe { v4_pawns_add(pawns, [5, 6, 5].as_ptr(), 3, person, 0) },
        "5 has a pawn already",
    );
    expect(unsafe { v4_pawns_remove(pawns, [1, 9].as_ptr(), 2) }, "9 has no pawn");
    assert_eq!([crowd, senses, pawns].map(hash), before);
}

#[test]
fn text_and_counts_that_cannot_be_right_are_refused() {
    let pawns = pawns();
    let add = |ids, count, name| unsafe { v4_pawns_add(pawns, ids, count, name, 0) };
    assert_eq!(add(&7, 1, c"\xff".as_ptr()), V4Status::InvalidArgument);
    assert_eq!(add(&7, usize::MAX, c"Person".as_ptr()), V4Status::InvalidArgument);
    assert_eq!(add(&0, 1, c"Person".as_ptr()), V4Status::InvalidArgument);
    ok(add(null(), 0, c"Person".as_ptr()));
    let status = unsafe { v4_crowd_create(cr#"{ "sed": 1 }"#.as_ptr(), &mut 0) };
    assert_eq!(status, V4Status::BadContent);
    assert!(message().contains("`seed`"), "{}", message());
}

#[test]
fn a_ray_cast_can_use_or_even_destroy_the_object_that_is_being_stepped() {
    unsafe extern "C" fn meddle(user: *mut c_void, _: V4Vec3, _: V4Vec3) -> i32 {
        let (senses, statuses) = unsafe { &mut *user.cast::<(V4Handle, Vec<V4Status>)>() };
        statuses.extend([v4_perception_remove(*senses, 2), v4_destroy(*senses)]);
        1
    }
    let (senses, mut user) = (perception(), (0, Vec::<V4Status>::new()));
    user.0 = senses;
    let level = V4Level { mesh: 0, is_clear: Some(meddle), user: (&raw mut user).cast() };
    let steps = [(); 7].map(|()| unsafe { v4_perception_step(senses, level) });
    assert_eq!(steps[5..], [V4Status::Ok, V4Status::BadHandle]);
    assert_eq!(user.1, [V4Status::Busy, V4Status::Ok]);
}

#[test]
fn crowds_on_several_threads_share_a_mesh() {
    let mesh = mesh();
    let walk = move || {
        let (crowd, _) = crowd();
        (0..200).for_each(|_| ok(v4_crowd_step(crowd, mesh)));
        hash(crowd)
    };
    let threads = [(); 4].map(|()| std::thread::spawn(walk));
    assert_eq!(threads.map(|thread| thread.join().expect("no panic")), [walk(); 4]);
}
