//! Graphs with one fault each.

use v4_animation::{AnimGraph, Document};

use crate::slider::{Player, motion};

const GRAPH: &str = r#"{ "version": 1,
  "parameters": { "speed": 0, "jump": "trigger", "armed": false },
  "clips": { "part": { "source": "rise", "from": 0.2, "to": 0.8, "notifies": { "Step": 0.1 } } },
  "layers": [
    { "name": "Body", "entry": "Move", "states": {
      "Move": { "blend": { "by": "speed", "points": { "low": 0, "high": 1 } },
        "transitions": [{ "to": "Jump", "when": "jump and speed > 1", "blend": 0.1 }] },
      "Jump": { "clip": "part", "loop": false } } },
    { "name": "Arms", "mask": { "Upper": 1 }, "weight": "armed" }],
  "aim": { "by": ["speed", "speed"], "joints": { "Tip": 1 } },
  "montages": {
    "Swing": { "slot": "Arms", "clip": "top", "windows": { "Blade": [0.25, 0.75] } },
    "Combo": { "sections": [{ "name": "One", "clip": "lunge", "next": "Two" }, { "name": "Two", "clip": "bend" }] } } }"#;

/// What is replaced, with what, and the line and the words of the one error.
const FAULTS: [(&str, &str, u32, &str); 30] = [
    (r#""version": 1"#, r#""version": 2"#, 1, "format version 2 is not known"),
    (r#""trigger""#, r#""triger""#, 2, "expected a number, true, false or \"trigger\""),
    (r#""armed": false"#, r#""armed": false, "Done": 0"#, 2, "means something else in a condition"),
    (r#""rise""#, r#""rose""#, 3, "clips.part.source: unknown clip `rose`; did you mean `rise`?"),
    (r#""to": 0.8"#, r#""to": 8"#, 3, "it is at 8 s, and `rise` lasts from 0 to 1.000 s"),
    (r#""Step": 0.1"#, r#""Left step": 0.1"#, 3, "tag"),
    (r#""from": 0.2"#, r#""mirror": true"#, 3, "no two joints are named as a left and a right"),
    (r#""Body","#, r#""Body", "weight": 0.5,"#, 5, "the first layer is the whole pose"),
    (r#""by": "speed""#, r#""by": "sped""#, 6, "unknown parameter `sped`; did you mean `speed`?"),
    (r#""by": "speed""#, r#""by": "jump""#, 6, "`jump` is a trigger, and this needs a number"),
    (r#""high": 1"#, r#""high": 0"#, 6, "`low` is at the same point as `high`"),
    (r#""high": 1"#, r#""high": [1, 1]"#, 6, "as many numbers as `by` has parameters: 1"),
    (
        r#""points": { "low": 0, "high": 1 }"#,
        r#""clips": ["low", "high"]"#,
        6,
        "neither `high` nor `low` walks or runs",
    ),
    (r#""to": "Jump""#, r#""to": "Jmup""#, 7, "unknown state `Jmup`; did you mean `Jump`?"),
    ("speed > 1", "speed >", 7, "expected a test such as `speed > 1`"),
    ("jump and speed", "jump && speed", 7, "join tests with `and` and `or`"),
    ("jump and", "jmp and", 7, "unknown parameter `jmp`; did you mean `jump`?"),
    (r#""blend": 0.1"#, r#""blend": 99"#, 7, "it is 99, and must be from 0 to 60"),
    (r#""to": "Jump""#, r#""to": "Move""#, 8, "layers[0].states.Jump: no transition leads here"),
    (r#""clip": "part""#, r#""clip": "prat""#, 8, "unknown clip `prat`; did you mean `part`?"),
    (r#""loop""#, r#""lop""#, 8, "unknown key `lop`; did you mean `loop`?"),
    (r#""clip": "part", "loop": false"#, "", 8, "a state of the first layer needs a `clip`"),
    (r#""Upper": 1"#, r#""Uper": 1"#, 9, "unknown bone `Uper`; did you mean `Upper`?"),
    (r#""slot": "Arms""#, r#""slot": "Arm""#, 12, "unknown layer `Arm`; did you mean `Arms`?"),
    ("[0.25, 0.75]", "[0.75, 0.25]", 12, "a window must open before it closes"),
    (r#""next": "Two""#, r#""next": "Tow""#, 13, "unknown section `Tow`; did you mean `Two`?"),
    (
        r#""next": "Two""#,
        r#""warp": { "window": ["A", "B"], "align": { "facing": 1 } }"#,
        13,
        "`lunge` has no marker `A`",
    ),
    (r#""entry": "Move", "#, "", 5, "it has several states, so it needs an `entry`"),
    (r#""entry": "Move""#, r#""entry": "Mope""#, 5, "unknown state `Mope`; did you mean `Move`?"),
    (r#""bend" }"#, r#""bend" }, { "name": "one", "clip": "low" }"#, 13, "`one` is given twice"),
];

#[test]
fn each_fault_is_refused_with_its_line() {
    for (from, to, line, words) in FAULTS {
        let text = GRAPH.replacen(from, to, 1);
        let found = AnimGraph::read(&Document::new("hero.json", &text), &motion()).expect_err(to);
        let is_it = |fault: &v4_animation::ContentError| {
            fault.line() == Some(line) && fault.message().contains(words)
        };
        assert!(found.iter().len() == 1 && found.iter().all(is_it), "{to}: {found}");
    }
}

#[test]
fn several_faults_are_all_reported() {
    let text = [3, 8, 22, 25]
        .iter()
        .fold(GRAPH.to_owned(), |text, at| text.replacen(FAULTS[*at].0, FAULTS[*at].1, 1));
    let found = AnimGraph::read(&Document::new("hero.json", &text), &motion()).unwrap_err();
    assert_eq!(Vec::from_iter(found.iter().filter_map(|fault| fault.line())), [3, 6, 9, 13]);
}

#[test]
fn letter_case_the_order_of_keys_and_line_ends_make_no_difference() {
    let trace = |text: &str| {
        let mut player =
            Player::of(AnimGraph::read(&Document::new("hero.json", text), &motion()).unwrap());
        player.set("speed", 2);
        player.set("jump", 1);
        player.play("Swing");
        (player.ticks(25).join("\n").to_lowercase(), player.positions())
    };
    let shouted = format!(
        "\u{feff}{}",
        GRAPH.to_uppercase().replace("FALSE", "false").replace('\n', "\r\n\r\n")
    );
    assert_eq!(trace(&shouted), trace(GRAPH));
    let sorted = serde_json::from_str::<serde_json::Value>(GRAPH).unwrap().to_string();
    assert_eq!(trace(&sorted), trace(GRAPH));
}

#[test]
fn no_value_in_any_place_makes_a_graph_panic_or_hang() {
    let words = Vec::from_iter(GRAPH.split_inclusive([' ', ',', ']']));
    let (mut read, motion) = (0, motion());
    for (at, word) in
        words.iter().enumerate().filter(|(_, word)| !word.contains([':', '{', '}', '[']))
    {
        let end = word.trim_start_matches(|it| !" ,]".contains(it));
        for value in [
            "0", "-1", "1e-30", "1e6", "3e38", "true", "null", "\"\"", "\"low\"", "\"One\"", "{}",
            "[]",
        ] {
            let text = [&words[..at].concat(), value, end, &words[at + 1..].concat()].concat();
            let Ok(graph) = AnimGraph::read(&Document::new("hero.json", &text), &motion) else {
                continue;
            };
            let mut player = Player::of(graph);
            for montage in ["Swing", "Combo"] {
                _ = player.animator.play_at(&player.graph, montage, 90.0);
                _ = player.animator.set(&player.graph, "jump", 1);
                for seconds in [0.01, 1e9, 1e-20] {
                    player.step(seconds);
                    assert!(player.positions().iter().all(|it| it.is_finite()), "{text}");
                }
            }
            read += 1;
        }
    }
    assert!(read > 40, "{read}");
}
