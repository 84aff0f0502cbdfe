//! A tree that changes while it runs.

use v4_behavior::Value;

use crate::stage::{Play, read, tree};

const MEAL: &str = r#"{ "name": "Meal", "sequence": [{ "set": { "count": 7 } }, { "task": "eat", "with": { "ticks": 10 } }, { "task": "work" }] }"#;

#[test]
fn a_task_that_is_still_there_goes_on() {
    let mut play = Play::new(&format!(r#"{{ "priority": [{MEAL}] }}"#));
    assert_eq!(play.ticks(5), "+eat");
    let meal = MEAL.replace("10", "20").replace("[{", r#"[{ "task": "sing" }, {"#);
    play.tree = tree(&format!(r#"{{ "priority": [{{ "task": "run", "if": "a" }}, {meal}] }}"#));
    assert_eq!([play.ticks(15), play.ticks(1)], ["", "eat ok, +work"]);
    assert_eq!(play.with("a"), "work cut, +run");
}

#[test]
fn a_task_that_has_gone_is_cleaned_up_and_the_blackboard_stays() {
    let mut play = Play::new(MEAL);
    play.ticks(5);
    play.tree =
        read(r#""blackboard": { "count": 0, "foe": 3 }, "root": { "task": "run" }"#).unwrap();
    assert_eq!(play.ticks(1), "eat cut, +run");
    let values = ["count", "foe"].map(|name| play.brain.get(name));
    assert_eq!(values, [7.0, 3.0].map(|it| Some(Value::Number(it))));
}

#[test]
fn a_cooldown_outlasts_a_reload_and_a_sleeping_brain_sees_a_new_condition() {
    let song = r#"{ "task": "sing", "with": { "ticks": 0 }, "cooldown": 1 }"#;
    let mut play = Play::new(&format!(r#"{{ "priority": [{song}, {{ "task": "work" }}] }}"#));
    play.ticks(30);
    play.tree =
        tree(&format!(r#"{{ "priority": [{{ "if": "a" }}, {song}, {{ "task": "work" }}] }}"#));
    assert_eq!([play.ticks(30), play.ticks(1)], ["", "work cut, +sing, sing ok, +work"]);

    let rule = |limit| {
        format!(
            r#"{{ "states": [{{ "task": "work", "transitions": [{{ "if": "count > {limit}", "to": "run" }}] }}, {{ "task": "run" }}] }}"#
        )
    };
    let mut play = Play::new(&rule(1));
    play.ticks(30);
    play.tree = tree(&rule(-1));
    assert_eq!(play.ticks(1), "work cut, +run");
}

#[test]
fn each_edit_takes_effect_within_its_new_time() {
    for (root, old, new) in [
        (r#"{ "sequence": [{ "wait": "forever" }, { "task": "run" }] }"#, r#""forever""#, "1"),
        (
            r#"{ "priority": [{ "task": "work", "timeout": 99, "cooldown": 9 }, { "task": "run" }] }"#,
            "99",
            "0.4",
        ),
        (
            r#"{ "priority": [{ "task": "run", "with": { "ticks": 0 }, "cooldown": "forever" }, { "task": "work" }] }"#,
            r#""forever""#,
            "0.4",
        ),
        (r#"{ "parallel": [{ "task": "work" }] }"#, "}]", r#"}, { "task": "run" }]"#),
        (
            r#"{ "priority": [{ "task": "run", "if": "a" }, { "task": "work" }] }"#,
            r#", "if": "a""#,
            "",
        ),
    ] {
        let mut play = Play::new(root);
        play.ticks(30);
        assert_eq!(play.clone().ticks(31), "", "{root}");
        play.tree = tree(&root.replace(old, new));
        assert!(play.ticks(31).contains("+run"), "{root}");
    }
}
