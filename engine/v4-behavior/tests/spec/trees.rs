//! What each kind of node does.

use v4_behavior::{Brain, Kind, Node, Refusal, Seconds, Tick, TickRate, Tree, TreeDef, Value};

use crate::stage::{Play, read, vocabulary};

#[test]
fn a_sequence_runs_its_children_in_turn_and_the_root_begins_again() {
    let mut play = Play::new(
        r#"{ "sequence": [{ "task": "eat", "with": { "ticks": 2 } }, { "wait": 0.5 },
          { "task": "run", "with": { "ticks": 1, "fails": true } }, { "task": "sing" }] }"#,
    );
    assert_eq!(play.ticks(2), "+eat");
    assert_eq!(play.ticks(30), "eat ok");
    assert_eq!(play.ticks(1), "+run");
    assert_eq!(play.ticks(1), "run failed, +eat");
}

#[test]
fn an_earlier_branch_interrupts_and_only_a_while_ends_its_own() {
    let mut play = Play::new(
        r#"{ "priority": [{ "task": "run", "while": "a" }, { "task": "eat", "if": "b" }, { "task": "work" }] }"#,
    );
    let steps = ["", "b", "", "a", "ab", "b"].map(|flags| play.with(flags));
    assert_eq!(steps, ["+work", "work cut, +eat", "", "eat cut, +run", "", "run cut, +eat"]);
}

#[test]
fn a_branch_that_fails_does_not_interrupt_again_until_its_condition_has_been_false() {
    let mut play = Play::new(
        r#"{ "priority": [{ "task": "run", "if": "a", "with": { "ticks": 0, "fails": true } }, { "task": "work" }] }"#,
    );
    let tries = "work cut, +run, run failed, +work";
    assert_eq!(["", "a", "a", "", "a"].map(|it| play.with(it)), ["+work", tries, "", "", tries]);
}

#[test]
fn an_event_interrupts_once_and_begins_its_branch_again() {
    let mut play = Play::new(
        r#"{ "priority": [{ "task": "run", "on": "bang", "with": { "ticks": 5 } }, { "task": "work" }] }"#,
    );
    assert_eq!([play.ticks(3), play.bang()], ["+work", "work cut, +run"]);
    assert_eq!([play.ticks(3), play.bang()], ["", "run cut, +run"]);
    assert_eq!([play.ticks(4), play.ticks(60)], ["", "run ok, +work"]);
    let refusal = play.brain.signal(&play.tree, "bnag").unwrap_err();
    assert_eq!(refusal.to_string(), "unknown event `bnag`; did you mean `bang`?");
}

#[test]
fn a_cooldown_counts_from_the_end_and_a_timeout_from_the_beginning() {
    let mut play = Play::new(
        r#"{ "priority": [{ "task": "sing", "timeout": 0.5, "cooldown": 1 }, { "task": "work" }] }"#,
    );
    assert_eq!([play.ticks(30), play.ticks(1)], ["+sing", "sing cut, +work"]);
    assert_eq!([play.ticks(59), play.ticks(1)], ["", "work cut, +sing"]);
}

#[test]
fn parallel_branches_end_as_their_until_says() {
    for (until, wanted) in [
        ("all", "run ok, eat ok, sing ok, +work"),
        ("any", "run ok, eat cut, sing cut, +work"),
        ("first", "run ok, eat ok, sing cut, +work"),
    ] {
        let mut play = Play::new(&format!(
            r#"{{ "sequence": [{{ "until": "{until}", "parallel": [{{ "task": "eat", "with": {{ "ticks": 2 }} }},
              {{ "task": "run", "with": {{ "ticks": 1 }} }}, {{ "task": "sing", "with": {{ "ticks": 3 }} }}] }}, {{ "task": "work" }}] }}"#
        ));
        assert_eq!([play.ticks(1), play.ticks(5)], ["+eat, +run, +sing", wanted]);
    }
}

#[test]
fn a_hold_lasts_as_long_as_its_node() {
    let mut play = Play::new(
        r#"{ "priority": [{ "task": "run", "with": { "ticks": 2 }, "cooldown": 9,
          "hold": { "task": "sing", "with": { "ticks": "1000 * (not a)", "fails": true } } }, { "task": "work" }] }"#,
    );
    assert_eq!(play.clone().ticks(3), "+sing, +run, run ok, sing cut, +work");
    assert_eq!(play.clone().with("a"), "+sing, sing failed, +work");
    assert_eq!([play.with(""), play.with("a")], ["+sing, +run", "sing failed, run cut, +work"]);
}

#[test]
fn states_nest_and_the_outer_transitions_come_first() {
    let mut play = Play::new(
        r#"{ "states": [
          { "name": "Calm", "transitions": [{ "on": "bang", "to": "Fleeing" }], "states": [
            { "name": "Working", "task": "work", "transitions": [{ "if": "a", "to": "Eating" }] },
            { "name": "Eating", "task": "eat", "with": { "ticks": 2 }, "transitions": [{ "after": "success", "to": "Working" }] }] },
          { "name": "Fleeing", "task": "run", "transitions": [{ "if": "b", "to": "Calm" }] }] }"#,
    );
    assert_eq!(
        ["", "a", "", ""].map(|it| play.with(it)),
        ["+work", "work cut, +eat", "", "eat ok, +work"]
    );
    assert!(play.brain.is_in(&play.tree, "calm") && !play.brain.is_in(&play.tree, "Eating"));
    play.stage.flags[0] = true;
    assert_eq!([play.bang(), play.with("b")], ["work cut, +run", "run cut, +work"]);
}

pub(crate) const FIGHTER: &str = r#"{ "utility": [
  { "name": "Attack", "for-each": "foes", "as": "foe", "score": "threat(foe)", "task": "run", "with": { "on": "foe" } },
  { "name": "Heal", "score": "1 - health", "task": "eat" },
  { "name": "Gloat", "if": "a", "score": 9, "task": "sing" }] }"#;

#[test]
fn a_utility_scores_each_target_and_does_not_dither() {
    let mut play = Play::new(FIGHTER);
    (play.stage.health, play.stage.threats) = (1.0, vec![0.3, 0.4]);
    assert_eq!(play.ticks(1), "+run#1");
    for tick in 0..100 {
        play.stage.threats[0] = [0.3, 0.49][tick % 2];
        assert_eq!(play.ticks(1), "");
    }
    // A quarter more than 0.4.
    play.stage.threats[0] = 0.51;
    assert_eq!(play.ticks(1), "run cut, +run#0");
    play.stage.health = 0.3;
    assert_eq!(play.ticks(1), "run cut, +eat");
    (play.stage.health, play.stage.threats) = (1.0, Vec::new());
    assert_eq!(play.ticks(9), "eat cut");
}

#[test]
fn a_utility_falls_back_on_the_next_best() {
    let mut play = Play::new(
        r#"{ "utility": [{ "score": 1, "task": "eat" }, { "score": "2 * (not a)", "task": "run", "with": { "ticks": 1, "fails": true } }] }"#,
    );
    assert_eq!(play.ticks(20), "+run, run failed, +eat");
    assert_eq!([play.with("a"), play.with("")], ["", "eat cut, +run"]);
}

#[test]
fn random_numbers_are_even_and_differ_from_brain_to_brain() {
    let mut play = Play::new(
        r#"{ "inertia": "forever", "utility": [{ "score": "random", "task": "eat" }, { "score": "random", "task": "run" }] }"#,
    );
    let eats = (0..1000).filter(|seed| {
        play.brain = Brain::new(&play.tree, *seed, play.now);
        let log = play.ticks(5);
        assert!(log == "+eat" || log == "+run", "{log}");
        log == "+eat"
    });
    assert!((450..550).contains(&eats.count()));
}

#[test]
fn each_use_of_a_subtree_has_its_own_timers_and_its_condition_interrupts() {
    let tree = read(
        r#""think": 0, "subtrees": { "Snack": { "task": "eat", "with": { "ticks": 1 }, "if": "a", "cooldown": 9 } },
          "root": { "priority": [{ "use": "Snack" }, { "use": "snack" }, { "task": "work" }] }"#,
    );
    let mut play = Play::of(tree.unwrap());
    let steps = ["", "a", "a", "a", "a"].map(|it| play.with(it));
    assert_eq!(steps, ["+work", "work cut, +eat", "eat ok, +eat", "eat ok, +work", ""]);
}

#[test]
fn expressions_bind_as_in_arithmetic() {
    for (text, wanted) in [
        ("1 + 2 * 3 - 4 / 8", 6.5),
        ("-(1 + 2) * -2", 6.0),
        ("10 - 3 - 2", 5.0),
        ("max(health, 0.1) + min(1, abs(-3))", 1.5),
        ("a or b and c", 1.0),
        ("not a or not health > 0.4", 0.0),
        ("(foe == none) + (a == true) + (b != false) + (health <= 0.5)", 3.0),
    ] {
        let mut play = Play::new(&format!(r#"{{ "set": {{ "count": "{text}" }} }}"#));
        play.stage.health = 0.5;
        play.with("a");
        assert_eq!(play.brain.get("count"), Some(Value::Number(wanted)), "{text}");
    }
}

#[test]
fn the_blackboard_takes_only_values_of_its_kinds_and_a_change_wakes_the_brain() {
    let mut play =
        Play::new(r#"{ "priority": [{ "task": "run", "if": "count > 1" }, { "task": "work" }] }"#);
    assert_eq!((play.ticks(600), play.stage.calls), ("+work".into(), 1));
    assert_eq!(play.brain.wakes_at(), None);
    for value in [Value::Flag(true), Value::Number(f32::NAN), Value::None] {
        let refusal = play.brain.set(&play.tree, "count", value);
        assert_eq!(refusal, Err(Refusal::WrongKind(Kind::Number)));
    }
    play.brain.set(&play.tree, "Count", 2.0).unwrap();
    assert_eq!(play.ticks(1), "work cut, +run");
}

#[test]
fn brains_think_ten_times_a_second_and_not_all_in_one_tick() {
    let root = Node::priority([Node::task("run").when("a"), Node::task("work")]);
    let tree = Tree::build(&TreeDef::new(root), &vocabulary(), TickRate::DEFAULT).unwrap();
    let (mut play, mut by_delay) = (Play::of(tree), [0; 6]);
    for seed in 0..600 {
        (play.brain, play.now) = (Brain::new(&play.tree, seed, Tick(0)), Tick(0));
        play.with("");
        by_delay[(0..6).position(|_| !play.with("a").is_empty()).unwrap()] += 1;
    }
    assert!(by_delay.iter().all(|count| (70..130).contains(count)), "{by_delay:?}");
}

#[test]
fn a_tree_in_rust_does_what_its_file_does() {
    let bite = Node::sequence([Node::task("eat").with("ticks", "0"), Node::wait(Seconds(0.1))]);
    let root = Node::sequence([Node::subtree("Bite").repeat(3), Node::task("work")]);
    let written = TreeDef::new(root).subtree("Bite", bite);
    let built = Tree::build(&written, &vocabulary(), TickRate::DEFAULT).unwrap();
    let file = read(
        r#""subtrees": { "Bite": { "sequence": [{ "task": "eat", "with": { "ticks": 0 } }, { "wait": 0.1 }] } },
          "root": { "sequence": [{ "use": "Bite", "repeat": 3 }, { "task": "work" }] }"#,
    );
    for mut play in [built, file.unwrap()].map(Play::of) {
        assert_eq!([play.ticks(18), play.ticks(1)], [&*["+eat, eat ok"; 3].join(", "), "+work"]);
    }
}

#[test]
fn a_loop_that_does_not_wait_is_stopped_and_named_and_cleans_up() {
    for (spinning, name) in [
        (
            r#"{ "name": "Spin", "repeat": "forever", "task": "eat", "with": { "ticks": 0 } }"#,
            "Spin",
        ),
        (
            r#"{ "name": "Echo", "states": [
              { "name": "One", "if": "true", "transitions": [{ "after": "either", "to": "Two" }] },
              { "name": "Two", "if": "true", "transitions": [{ "after": "either", "to": "One" }] }] }"#,
            "Echo",
        ),
    ] {
        let mut play =
            Play::new(&format!(r#"{{ "parallel": [{{ "task": "work" }}, {spinning}] }}"#));
        let runaway = play.brain.step(&play.tree, &mut play.stage, Tick(0)).unwrap_err();
        let wanted = format!("`{name}` loops without waiting, so its brain has been stopped");
        assert_eq!(runaway.to_string(), wanted);
        assert!(play.ticks(0).ends_with("work cut") && play.ticks(60).is_empty());
        assert!(play.explain().starts_with(&format!("stopped: {name} loops")));
    }
}

#[test]
fn a_group_interrupts_by_the_conditions_and_scores_of_its_children() {
    for group in [
        r#"{ "sequence": [{ "if": "a" }, { "task": "run" }] }"#,
        r#"{ "priority": [{ "task": "eat", "if": "b" }, { "task": "run", "if": "a" }] }"#,
        r#"{ "utility": [{ "task": "run", "score": "a" }] }"#,
    ] {
        let mut play = Play::new(&format!(r#"{{ "priority": [{group}, {{ "task": "work" }}] }}"#));
        assert_eq!(["", "", "a"].map(|it| play.with(it)), ["+work", "", "work cut, +run"]);
    }
}

#[test]
fn a_target_that_fails_makes_way_for_the_next() {
    let hunter = |keys: &str| {
        let mut play = Play::new(&format!(
            r#"{{ "utility": [{{ "score": 0.1, "task": "work" }}, {{ {keys} "for-each": "foes", "as": "foe", "score": "threat(foe)",
              "task": "run", "with": {{ "on": "foe", "ticks": 1, "fails": true }} }}] }}"#
        ));
        play.stage.threats = vec![0.9, 0.5];
        play
    };
    let mut play = hunter("");
    assert_eq!(play.ticks(60), "+run#0, run failed, +run#1, run failed, +work");
    assert!(play.explain().contains("not run: it has failed on every target"));
    play.stage.threats.push(0.3);
    assert_eq!(play.ticks(1), "work cut, +run#2");

    let log = hunter(r#""cooldown": 0.5,"#).ticks(100);
    let tried = Vec::from_iter(log.split(", ").filter(|line| line.starts_with("+run")));
    assert_eq!(tried, ["+run#0", "+run#1", "+run#0", "+run#1"]);
}
