//! A level's faults, and a loadout's.

use serde_json::json;
use v4_core::Simulation;
use v4_field::{Genre, Mission, Plan, Setup};
use v4_stealth::Stealth;

use crate::game::Draft;
use crate::rooms::{arena, camp, customs, hotel, marsh, part};
use v4_field::view::GenreView;

#[track_caller]
fn assert_finds<G: GenreView>(draft: Draft<G>, words: &str) {
    let start = |plan| Mission::start(&plan, &draft.setup).map(drop).map_err(|it| it.to_string());
    let found = Plan::<G>::load(&draft.files)
        .map_err(|it| it.to_string())
        .and_then(start)
        .and_then(|()| v4_field::view::check::<G>(&draft.files).map_err(|it| it.to_string()))
        .err()
        .unwrap_or_default();
    assert!(found.contains(words), "no `{words}` in: {found}");
}

#[test]
fn each_fault_of_a_level_is_named_with_its_place() {
    for (pointer, value, words) in [
        ("/rows/4", json!("#..#"), "rows[4]: it has 4 cells, and the first row has 30"),
        ("/rows/1", json!("?".repeat(30)), "rows[1]: `?`, at x = 0, is not among the tiles"),
        ("/rows", json!(vec!["."; 129]), "there can be 1 to 128 rows, not 129"),
        ("/scale", json!(0), "4 to 32 pixels to a metre"),
        ("/tiles/ab", json!({ "color": "#000000" }), "one character, not `ab`"),
        (
            "/cast/1/kind",
            json!("gaurd"),
            "cast[1].kind: unknown kind `gaurd`; did you mean `guard`?",
        ),
        ("/cast/1/stops", json!([]), "cast[1].stops: there can be 1 to 32 stops"),
        ("/cast/1/stops/0/at", json!([0, 0]), "cast[1].stops[0].at: [0, 0] is not floor"),
        ("/cast/1/refuge", json!([1, 1]), "no open way leads from the first stop to [1, 1]"),
        ("/cast/0", part("guard", [5, 4], "east"), "nobody is on the side `friend`"),
        ("/cast/2", part("guard", [9, 9], "east"), "no sentry of the kind `broker`"),
        ("/kinds/guard/radius", json!(-1), "kinds.guard.radius: it must be from 0.1 to 4, not -1"),
        ("/kinds/guard/stats", json!({ "Mana": 1 }), "kinds.guard: "),
        ("/title", json!("x".repeat(45)), "1 to 44 characters, not 45"),
        ("/song", json!("gaal"), "song: unknown song `gaal`"),
        ("/tuning/accuracy", json!(55), "tuning.accuracy: it must be from 0 to 1, not 55"),
        ("/tuning/zones/stafff", json!({ "class": 1 }), "tuning.zones.stafff: no tile"),
        ("/kinds/guard/accepts", json!(["Outfitt"]), "kinds.guard.accepts: no outfit has the tag"),
        ("/tiles/e/marks", json!([]), "no tile in its rows has the mark `exit`"),
        ("/tuning/guests", json!(5000), "5000 guests do not fit"),
    ] {
        assert_finds(hotel(3).set(pointer, value), words);
    }
    assert_finds(customs(3).set("/tuning/grenade", json!("dazler")), "did you mean `dazzler`?");
    assert_finds(
        camp(3).set("/tuning/specialists/scout/takedowns", json!(["Garotte"])),
        "did you mean `Garrote`?",
    );
    assert_finds(
        arena(3).set("/tuning/attacks/cut/then", json!("backhnad")),
        "did you mean `backhand`?",
    );
    assert_finds(
        arena(3).set("/tuning/pause", json!([2, 1])),
        "tuning.pause[1]: it must be from 2 to 60",
    );

    assert_finds(marsh().set("/tuning/menu/0", json!("soldier")), "`soldier` is no building");
    assert_finds(
        marsh().set("/tuning/roles/hive/is", json!("building")),
        "each side needs a `base`",
    );
}

#[test]
fn a_knob_that_the_cell_would_not_use_or_that_it_lacks_is_a_finding() {
    let renamed = || {
        hotel(3).edit("director", |file| {
            let knobs = file["arms"]["Stealth"]["knobs"].as_object_mut().unwrap();
            let knob = knobs.remove("search-time").unwrap();
            knobs.insert("patience".into(), knob);
        })
    };
    assert_finds(renamed(), "the cell needs the knob `search-time`");
    assert_finds(renamed(), "the cell does nothing with the knob `patience`");
}

#[test]
fn a_loadout_is_held_to_its_cell_its_slots_and_its_points() {
    for (ids, words) in [
        (&["dazzler"][..], "`dazzler` is a gadget of the Tactical cell, not of Stealth"),
        (
            &["nap-mine", "sleep-dart", "strobe-pen"],
            "these gadgets cost 7 points, and a loadout has 6",
        ),
        (&["acid-pick", "tracer-burr", "sill-bell", "strobe-pen"], "up to 3 gadgets, not 4"),
        (&["acid-pick", "ACID-PICK"], "is in the loadout twice"),
    ] {
        assert_finds(ids.iter().copied().fold(hotel(3), Draft::gadget), words);
    }
}

#[test]
fn with_no_host_the_mode_equips_the_hero_and_a_fault_in_either_file_has_its_place() {
    let standard = |draft: Draft<Stealth>| Plan::<Stealth>::standard(&draft.files);
    let plan = standard(Draft::shipped()).unwrap();
    let mission = Mission::start(&plan, &Setup::new(Stealth::MODE)).unwrap();
    let world = mission.world(&plan);
    let hero = world.hero().unwrap();
    assert!(world.can(hero, "Stealth.Sneak"));
    // The first of the mode's three, in order of id.
    assert_eq!(world.in_hand(hero).unwrap().0.id.as_str(), "pocket-dusk");

    let in_mode = |key: &'static str, value| {
        Draft::shipped().edit("mode", |it| it["experiences"][Stealth::MODE][key] = value)
    };
    let typo = json!([{ "to": "Player", "grant-abilities": ["Stealth.Snaek"] }]);
    let gadget = json!([{ "to": "Player", "add-components": [{ "gadget": "nap-mien" }] }]);
    for (draft, file, cause) in [
        (in_mode("actions", gadget), "stealth/mode.json:", "did you mean `nap-mine`?"),
        (Draft::shipped().set("/title", json!("")), "stealth/level.json:", "1 to 44 characters"),
        (in_mode("actions", typo), "stealth/mode.json:", "did you mean `Stealth.Sneak`?"),
        (in_mode("features", json!([])), Stealth::MODE, "does not list the feature `Stealth`"),
    ] {
        let found = standard(draft).unwrap_err().to_string();
        assert!(found.contains(file) && found.contains(cause), "{found}");
    }
}

#[test]
fn a_modes_gadgets_come_in_order_of_id_however_they_are_listed() {
    let gadgets = json!([{ "gadget": "tracer-burr" }, { "gadget": "acid-pick" }]);
    let draft = Draft::<Stealth>::shipped().edit("mode", |it| {
        it["experiences"][Stealth::MODE]["actions"] =
            json!([{ "to": "Player", "add-components": gadgets }]);
    });
    let plan = Plan::<Stealth>::standard(&draft.files).unwrap();
    let mission = Mission::start(&plan, &draft.setup).unwrap();
    let world = mission.world(&plan);
    assert_eq!(world.in_hand(world.hero().unwrap()).unwrap().0.id.as_str(), "acid-pick");
}

#[test]
fn a_strategy_level_is_shown_whole_whatever_its_scale() {
    let game = marsh().set("/scale", json!(32)).start();
    // 30 × 13 metres in 640 × 312 pixels is 21 pixels to a metre, which leaves 10 and 39 to spare.
    let corners = [[0.0, 0.0], [30.0, 13.0]].map(|it| game.view.pixel_of(it.into()).to_array());
    assert_eq!(corners, [[5, 24 + 19], [635, 24 + 19 + 273]]);
}

/// The warnings about who and what cannot be reached, once column 15 of the room is that tile.
fn walled_off<G: GenreView>(draft: Draft<G>, tile: char) -> Vec<String> {
    let draft = draft.edit("level", |level| {
        for row in &mut level["rows"].as_array_mut().expect("rows")[4..12] {
            let old = row.as_str().expect("a row");
            *row = json!(format!("{}{tile}{}", &old[..15], &old[16..]));
        }
    });
    let plan = Plan::<G>::load(&draft.files).expect("it can still be played");
    let warnings = plan.warnings().iter().map(|warning| warning.message().to_owned());
    warnings.filter(|warning| warning.contains("walled off")).collect()
}

#[test]
fn foes_and_exits_that_are_walled_off_are_found() {
    let far_foe = "cast[2]: no friend can get at the `rifleman` at [28, 5]: it is walled off";
    assert_eq!(walled_off(customs(3), '#'), [far_foe]);
    // A door is kicked in, and a rifle reaches over water.
    assert!(['.', '+', '~'].iter().all(|tile| walled_off(customs(3), *tile).is_empty()));
    let pistol = customs(3).set("/kinds/operator/gun/range", json!(5));
    assert_eq!(walled_off(pistol, '~'), [far_foe]);

    // The target and the exit must be walked to. A guard need only be in sight.
    let places =
        |warnings: Vec<String>| Vec::from_iter(warnings.iter().map(|it| it[..7].to_owned()));
    assert_eq!(places(walled_off(hotel(20), '#')), ["cast[1]", "cast[2]", "rows: n"]);
    assert_eq!(places(walled_off(hotel(20), '~')), ["cast[2]", "rows: n"]);
    assert_eq!(places(walled_off(camp(20), '~')), ["cast[2]", "rows: n"]);
    assert!(walled_off(hotel(20), '+').is_empty());
    assert_eq!(places(walled_off(arena(20), '~')), ["cast[1]", "cast[2]"]);
}

#[test]
fn a_key_that_would_do_nothing_is_found() {
    let gun = json!({ "damage": 1, "range": 9, "every": 1 });
    assert_finds(
        hotel(3).set("/kinds/agent/gun", gun),
        "kinds.agent.gun: it has no effect in this cell",
    );
    assert_finds(
        customs(3).set("/cast/1/reserve", json!(true)),
        "cast[1].reserve: it has no effect",
    );
    assert_finds(customs(3).set("/tiles/e/marks", json!(["suply"])), "did you mean `supply`?");
    assert_finds(
        camp(3).set("/cast/0/stops/0/sweeps", json!(9)),
        "sweeps: it has no effect without",
    );
    assert_finds(camp(3).set("/cast/1/stops/0/seconds", json!(9)), "with one stop stays there");
    assert_finds(marsh().set("/kinds/spitter/senses", json!({})), "senses: it has no effect");
    assert_finds(marsh().set("/kinds/worker/look/hat", json!("#000000")), "hat: it has no effect");
}
