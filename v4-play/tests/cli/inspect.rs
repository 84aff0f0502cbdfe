//! `v4 inspect`. `page` drives what it writes in a browser.

use serde_json::{Value, json};

use crate::shell::Shell;

fn named<'a>(list: &'a Value, key: &str, name: &str) -> &'a Value {
    let found = list.as_array().into_iter().flatten().find(|item| item[key] == name);
    found.unwrap_or_else(|| panic!("there is no {name} in {list}"))
}

#[test]
fn a_tick_is_printed_by_name_with_what_each_library_says() {
    let shell = Shell::new();
    shell.v4("run Tactics.Patrol --input idle --ticks 30 --record idle.v4r");
    let ran = shell.v4("inspect idle.v4r --tick 30");
    assert_eq!(
        (ran.status, &ran.json["tick"], ran.json["events"].is_array()),
        (Some(0), &json!(30), true)
    );
    let entities = ran.json["entities"].as_array().expect("a list");
    let officer =
        entities.iter().find(|it| it["name"].as_str().is_some_and(|it| it.starts_with("officer ")));
    let (panels, shapes) =
        officer.map(|it| (&it["panels"], &it["shapes"])).expect("the camp has officers");
    let value = |title, name| &named(&named(panels, "title", title)["rows"], "name", name)["value"];
    assert_eq!(
        (value("Perception", "Alertness"), value("Attributes", "Health")),
        (&json!("Calm"), &json!(60.0))
    );
    for title in ["Behavior", "Routine", "Animation"] {
        assert!(named(panels, "title", title)["rows"][0].is_object(), "{title}");
    }
    // The level gives an officer 9 m of sight.
    assert_eq!(named(shapes, "layer", "cones")["form"]["cone"]["range"], 9.0);
    shell.v4("inspect idle.v4r --tick 31").assert_refused("ticks 0 to 30");
}

#[test]
fn a_page_is_written_for_a_range_and_two_runs_part_where_their_inputs_do() {
    let shell = Shell::new();
    shell.v4("run Arcade.Contra --input idle --ticks 200 --record idle.v4r");
    shell.v4("run Arcade.Contra --input random --ticks 200 --record random.v4r");
    let ran = shell.v4("inspect idle.v4r --from 50 --to 999");
    assert_eq!(
        [&ran.json["out"], &ran.json["from"], &ran.json["to"]],
        [&json!("idle.html"), &json!(50), &json!(200)]
    );
    let page = std::fs::read_to_string(shell.path("idle.html")).expect("it was written");
    assert!(
        page.starts_with("<!doctype html>") && !page.contains("http:") && !page.contains("https:")
    );

    assert_eq!(
        shell.v4("inspect idle.v4r --against random.v4r --out both.html").json["first_difference"],
        1
    );
    let same = shell.v4("inspect idle.v4r --against idle.v4r --out same.html");
    assert!(
        same.status == Some(0) && same.json["out"].is_null() && !shell.path("same.html").exists()
    );

    shell.v4("inspect idle.v4r --from 201").assert_refused("ticks 0 to 200");
    shell.v4("inspect idle.v4r --out idle.v4r").assert_refused("named twice");
    shell.v4("inspect idle.html").assert_refused("idle.html: this is not a recording");
    shell.v4("content mine arcade/tuning.json");
    shell.edit("mine/arcade/tuning.json", "\"run_speed\": 760", "\"run_speed\": 700");
    let other = shell.v4("inspect idle.v4r --content mine");
    assert!(other.status == Some(1) && other.stderr.contains("other content"), "{other:?}");
}
