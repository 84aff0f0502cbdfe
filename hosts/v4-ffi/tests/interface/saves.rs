use std::fs;
use std::mem::MaybeUninit;
use std::path::Path;
use std::ptr::null_mut;

use v4::*;
use v4_core::Rng;

use crate::calls::*;

const KINDS: [&str; 5] = ["pawns", "perception", "mesh", "crowd", "brains"];

fn fresh() -> [V4Handle; 5] {
    [pawns(), perception(), mesh(), crowd().0, brains()]
}

fn step([pawns, perception, mesh, crowd, brains]: [V4Handle; 5]) -> [V4Status; 4] {
    let looked = unsafe { v4_perception_step(perception, V4Level { mesh, ..V4Level::default() }) };
    [v4_pawns_step(pawns), looked, v4_crowd_step(crowd, mesh), think(brains, mesh)]
}

/// One of each kind, a second into a game.
fn played() -> [V4Handle; 5] {
    let all = fresh();
    ok(unsafe { v4_pawns_apply(all[0], 2, c"Chill".as_ptr(), 1.0, null_mut()) });
    result(|it| unsafe {
        v4_mesh_add_door(all[2], wall(), MaybeUninit::new(V4DoorState::Open), it)
    });
    (0..60).flat_map(|_| step(all)).for_each(ok);
    all
}

#[test]
fn a_save_and_a_clone_go_on_as_the_original_does() {
    let (original, loaded) = (played(), fresh());
    let cloned = original.map(|object| result(|it| unsafe { v4_clone(object, it) }));
    for (from, to) in original.into_iter().zip(loaded) {
        assert_ne!(hash(to), hash(from));
        ok(restore(to, &save(from)));
    }
    for all in [original, loaded, cloned] {
        (0..120).flat_map(|_| step(all)).for_each(ok);
        assert_eq!(all.map(hash), original.map(hash));
    }
}

/// The files stand for people's saves, so never write them again.
#[test]
fn saves_of_version_1_open_whole() {
    let (all, folder) = (fresh(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1"));
    for (kind, object) in KINDS.into_iter().zip(all) {
        ok(restore(object, &fs::read(folder.join(format!("{kind}.json"))).expect("it is there")));
    }
    let [pawns, perception, mesh, crowd, brains] = all;
    assert_eq!(result(|it| unsafe { v4_pawns_get(pawns, c"Speed".as_ptr(), &2, 1, it) }), 2.0);
    assert!(result(|it| unsafe { v4_perception_minds(perception, &1, 1, it) }).has_lead);
    ok(v4_mesh_remove_door(mesh, 0));
    let walked = result(|it| unsafe { v4_crowd_get(crowd, &1, 1, it) }).position.x - 2.0;
    assert!((0.5..=1.34).contains(&walked), "{walked}");
    ok(unsafe { v4_brains_end_task(brains, 1, c"sing".as_ptr(), true) });
}

#[test]
fn a_save_of_another_kind_or_a_later_version_is_refused() {
    let [pawns, _, _, crowd, _] = played();
    assert_eq!(restore(crowd, &save(pawns)), V4Status::BadSave);
    assert_eq!(message(), "the save is of pawns, and not of crowd");
    let later = String::from_utf8_lossy(&save(crowd)).replacen(":1,", ":2,", 1);
    assert_eq!(restore(crowd, later.as_bytes()), V4Status::BadSave);
    assert!(message().contains("version 2"), "{}", message());
}

#[test]
fn a_damaged_save_is_refused_and_changes_nothing_or_else_plays_on() {
    let (all, mut rng) = (played(), Rng::new(1));
    let (saves, mut refused) = (all.map(save), 0);
    for _ in 0..3000 {
        let which = rng.below(5) as usize;
        let (object, mut damaged) = (all[which], saves[which].clone());
        let (before, at) = (hash(object), rng.below(damaged.len() as u32) as usize);
        let with = *rng.pick(&["9", "-", "0", "99999999999", "e30", ""]).expect("one");
        damaged.splice(at..at + rng.below(2) as usize, with.bytes());
        match restore(object, &damaged) {
            V4Status::Ok => {
                assert!(!(0..8).flat_map(|_| step(all)).any(|it| it == V4Status::Panic))
            }
            status => {
                assert_eq!((status, hash(object)), (V4Status::BadSave, before), "{}", message());
                refused += 1;
            }
        }
        ok(restore(object, &saves[which]));
    }
    assert!((1000..2900).contains(&refused), "{refused}");
}
