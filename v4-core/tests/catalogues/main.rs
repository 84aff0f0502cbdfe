//! The roster, the gadgets, the takedowns and the cheats.

mod cheats;
mod gadget_library_spec;
mod operator_roster_spec;
mod takedown_library_spec;

use serde_json::Value;
use v4_core::content::{Files, Findings};

/// With the value at a JSON `pointer` replaced, or taken out if `value` is `null`.
fn edited(files: Files, path: &str, pointer: &str, value: Value) -> Files {
    let mut json: Value =
        serde_json::from_slice(&files.bytes(path).expect("built in")).expect("JSON");
    let (parent, key) = pointer.rsplit_once('/').expect("a pointer");
    match (json.pointer_mut(parent).expect("it is there"), value) {
        (Value::Array(list), Value::Null) => _ = list.remove(key.parse().expect("an index")),
        (Value::Array(list), value) => list[key.parse::<usize>().expect("an index")] = value,
        (Value::Object(members), Value::Null) => _ = members.remove(key),
        (object, value) => object[key] = value,
    }
    files.with(path, serde_json::to_vec_pretty(&json).expect("JSON"))
}

#[track_caller]
fn assert_finds<T>(checked: Result<T, Findings>, words: &str) {
    let found = checked.err().unwrap_or_default();
    assert!(
        found.iter().any(|it| it.message().contains(words) && it.line().is_some()),
        "no `{words}` in:\n{found}"
    );
}
