//! Short ways to make the calls that many tests need.

use std::ffi::CStr;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use v4::*;

pub(crate) const KIT: &str = r#"{ "version": 2,
  "stat_blocks": { "Person": { "attributes": { "Health": { "base": 100, "min": 0 }, "Speed": { "base": 4 } } } },
  "effects": {
    "Cut": { "damage": 30 },
    "Graze": { "damage": 1, "chance": 0.5 },
    "Chill": { "lasts": 9, "multiply": { "Speed": 0.5 } },
    "Frost": { "lasts": 9, "aura": { "effect": "Slow", "radius": 3 } },
    "Slow": { "lasts": "forever", "add": { "Speed": -1 } }
  },
  "abilities": {
    "Strike": { "cooldown": 1, "steps": [{ "hit": "Cut" }] },
    "Shoot": { "steps": [{ "launch": { "kind": "Arrow", "hit": ["Cut"] }, "with": { "Speed": 40 } }] }
  } }"#;

pub(crate) fn message() -> String {
    unsafe { CStr::from_ptr(v4_last_error()) }.to_string_lossy().into()
}

pub(crate) fn refusal() -> String {
    unsafe { CStr::from_ptr(v4_last_refusal()) }.to_string_lossy().into()
}

#[track_caller]
pub(crate) fn ok(status: V4Status) {
    assert_eq!(status, V4Status::Ok, "{}", message());
}

/// The one result of a call.
#[track_caller]
pub(crate) fn result<T>(call: impl FnOnce(*mut T) -> V4Status) -> T {
    let mut result = MaybeUninit::uninit();
    ok(call(result.as_mut_ptr()));
    unsafe { result.assume_init() }
}

/// The list of a call, after asking for its length.
#[track_caller]
pub(crate) fn list<T>(call: impl Fn(*mut T, usize, *mut usize) -> V4Status) -> Vec<T> {
    let mut count = 0;
    let status = call(null_mut(), 0, &mut count);
    assert_eq!(status, if count == 0 { V4Status::Ok } else { V4Status::TooSmall }, "{}", message());
    let mut items = Vec::with_capacity(count);
    ok(call(items.as_mut_ptr(), count, &mut count));
    unsafe { items.set_len(count) };
    items
}

pub(crate) fn at(x: f32, y: f32, z: f32) -> V4Vec3 {
    V4Vec3 { x, y, z }
}

pub(crate) fn key(name: &CStr) -> u64 {
    unsafe { v4_key(name.as_ptr()) }
}

pub(crate) fn hash(object: V4Handle) -> u64 {
    result(|hash| unsafe { v4_hash(object, hash) })
}

pub(crate) fn save(object: V4Handle) -> Vec<u8> {
    list(|bytes, room, count| unsafe { v4_save(object, bytes, room, count) })
}

pub(crate) fn restore(object: V4Handle, bytes: &[u8]) -> V4Status {
    unsafe { v4_restore(object, bytes.as_ptr(), bytes.len()) }
}

/// Pawns 1 and 2.
pub(crate) fn pawns() -> V4Handle {
    let name = c"kit.json".as_ptr();
    let pawns = result(|it| unsafe { v4_pawns_create(name, KIT.as_ptr(), KIT.len(), 60, it) });
    ok(unsafe { v4_pawns_add(pawns, [2, 1].as_ptr(), 2, c"Person".as_ptr(), 0) });
    pawns
}

/// A floor from (0, 0) to (20, 6).
pub(crate) fn mesh() -> V4Handle {
    let corners = [at(0., 0., 0.), at(0., 0., 6.), at(20., 0., 6.), at(20., 0., 0.)];
    let indices = [0, 1, 2, 0, 2, 3];
    result(|it| unsafe { v4_mesh_bake(corners.as_ptr(), 4, indices.as_ptr(), 6, null(), it) })
}

/// Observer 1 looks at target 2 from 6 m away.
pub(crate) fn perception() -> V4Handle {
    let all = result(|it| unsafe { v4_perception_create(null(), it) });
    let eyes = V4Eyes { id: 1, position: at(7., 1., 3.), facing: at(1., 0., 0.) };
    ok(unsafe { v4_perception_add_observer(all, eyes, c"Guards".as_ptr(), null()) });
    let target = V4Position { id: 2, position: at(13., 1., 3.) };
    ok(unsafe { v4_perception_add_target(all, target, c"Thieves".as_ptr()) });
    all
}

pub(crate) fn goal(kind: V4GoalKind, vector: V4Vec3) -> V4Goal {
    V4Goal { kind: MaybeUninit::new(kind), vector, speed: 0.0, place: 0 }
}

/// A crowd, and its one agent, who walks from x = 2 to x = 6.
pub(crate) fn crowd() -> (V4Handle, u64) {
    let crowd = result(|it| unsafe { v4_crowd_create(null(), it) });
    let goal = goal(V4GoalKind::Position, at(6., 0., 3.));
    let agent = V4NewAgent { position: at(2., 0., 3.), radius: 0.0, goal };
    (crowd, result(|id| unsafe { v4_crowd_add(crowd, &agent, 1, id) }))
}

/// Brain 1 sings until its flag `is_tired` is set.
pub(crate) fn brains() -> V4Handle {
    let tree = r#"{ "version": 1, "blackboard": { "is_tired": false }, "root": { "priority": [
        { "name": "Rest", "if": "is_tired", "task": "stand" },
        { "sequence": [{ "task": "sing", "with": { "number": 3, "point": "me" } }, { "task": "patrol" }] }
    ] } }"#;
    let brains = result(|it| unsafe { v4_brains_create(60, &c"sing".as_ptr(), 1, it) });
    ok(unsafe { v4_brains_load_tree(brains, c"bard".as_ptr(), tree.as_ptr(), tree.len()) });
    ok(unsafe { v4_brains_add(brains, 1, c"Bard".as_ptr(), 0) });
    brains
}

pub(crate) fn think(brains: V4Handle, mesh: V4Handle) -> V4Status {
    let body = V4Position { id: 1, position: at(2., 0., 3.) };
    unsafe { v4_brains_step(brains, &body, 1, V4Level { mesh, ..V4Level::default() }, 0, 0) }
}

/// A wall across the floor at x = 10.
pub(crate) fn wall() -> V4Box {
    V4Box { center: at(10., 1.5, 3.), size: at(0.2, 3., 8.), yaw: 0.0 }
}
