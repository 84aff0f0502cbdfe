//! One small level for all cells, and a cast for each.

use serde_json::{Value, json};
use v4_arpg::ActionRpg;
use v4_rts::Rts;
use v4_stealth::Stealth;
use v4_tactical::Tactical;
use v4_tactics::Tactics;

use crate::game::Draft;
use v4_field::view::GenreView;

/// A door at 6,3, a bin at 3,4, an alarm at 1,5, and along y = 11 a bush, cover, water, a drop and umber.
const ROWS: [&str; 13] = [
    "##############################",
    "#ssssssssssssssssssssssssssss#",
    "#ssssssssssssssssssssssssssss#",
    "######+#######################",
    "#..b.........................#",
    "#a...........................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#............................#",
    "#...........................e#",
    "#.*..x...~...v...u...........#",
    "##############################",
];

pub(crate) fn part(kind: &str, at: [i32; 2], faces: &str) -> Value {
    json!({ "kind": kind, "stops": [{ "at": at, "faces": faces }] })
}

pub(crate) fn room<G: GenreView>(cast: impl IntoIterator<Item = Value>) -> Draft<G> {
    let tile = |is: &str, marks: &[&str]| json!({ "is": is, "color": "#808080", "marks": marks });
    let tiles = json!({
        "#": tile("wall", &[]), ".": tile("floor", &[]), "+": tile("door", &[]), "s": tile("floor", &["staff"]),
        "b": tile("cover", &["bin"]), "a": tile("floor", &["alarm"]), "e": tile("floor", &["exit"]), "x": tile("cover", &[]),
        "~": tile("water", &[]), "v": tile("drop", &[]), "u": tile("cover", &["umber"]),
        "*": { "color": "#808080", "marks": ["hiding"], "light": 0 },
    });
    Draft::shipped()
        .edit("level", |level| _ = level.as_object_mut().expect("a level").remove("storeys"))
        .set("/rows", json!(ROWS))
        .set("/tiles", tiles)
        .set("/scale", json!(20))
        .set("/cast", cast.into_iter().collect())
}

/// The hero at 5,4, and a foe `ahead` of it, both facing east. In each of these, part 2 is a foe far off.
fn with_a_foe<G: GenreView>([hero, foe, other]: [&str; 3], ahead: i32) -> Draft<G> {
    room([
        part(hero, [5, 4], "east"),
        part(foe, [5 + ahead, 4], "east"),
        part(other, [28, 5], "east"),
    ])
}

pub(crate) fn hotel(ahead: i32) -> Draft<Stealth> {
    with_a_foe(["agent", "guard", "broker"], ahead)
        .set("/tuning/guests", json!(0))
        .set("/tuning/zones", json!({ "staff": { "class": 1 } }))
}

pub(crate) fn customs(ahead: i32) -> Draft<Tactical> {
    with_a_foe(["operator", "rifleman", "rifleman"], ahead)
}

pub(crate) fn camp(ahead: i32) -> Draft<Tactics> {
    with_a_foe(["scout", "soldier", "officer"], ahead)
}

pub(crate) fn arena(ahead: i32) -> Draft<ActionRpg> {
    with_a_foe(["champion", "master", "master"], ahead).set("/tuning/phases", json!([]))
}

/// The keep, a worker, a soldier, a hive, and a swarmling of its own. No building has a garrison.
pub(crate) fn marsh() -> Draft<Rts> {
    let cast = [
        ("keep", [10, 7]),
        ("worker", [14, 9]),
        ("soldier", [2, 8]),
        ("hive", [26, 6]),
        ("swarmling", [20, 1]),
    ];
    let bare =
        |draft: Draft<Rts>, kind| draft.set(&format!("/tuning/roles/{kind}/garrison"), json!(0));
    ["keep", "barracks", "hive"]
        .into_iter()
        .fold(room(cast.map(|(kind, at)| part(kind, at, "west"))), bare)
}
