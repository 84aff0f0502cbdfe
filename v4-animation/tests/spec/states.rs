//! A graph's state machines, blends and layers.

use v4_animation::{Quat, Refusal, Vec3};
use v4_core::Rng;

use crate::assert_near;
use crate::slider::{Player, TICK, assert_close};

const NESTED: &str = r#""parameters": { "speed": 0, "grounded": true, "dodge": "trigger", "dead": false },
  "layers": [{
    "name": "Body", "transitions": [{ "to": "Dead", "when": "dead" }],
    "entry": "Ground", "states": {
      "Ground": {
        "transitions": [{ "to": "Air", "when": "not grounded" }, { "to": "Dodge", "when": "dodge" }],
        "entry": "Idle", "states": {
          "Idle": { "clip": "low", "transitions": [{ "to": "Move", "when": "speed>0.5 and time >= 0.25 or speed == 9" }] },
          "Move": { "clip": "high", "transitions": [{ "to": "Idle", "when": "speed <= 0.5", "blend": 0.5, "interruptible": false }] },
          "Dodge": { "clip": "rise", "loop": false, "speed": 2, "transitions": [{ "to": "Idle", "when": "done" }] } } },
      "Air": { "clip": "top", "transitions": [{ "to": "Ground", "when": "grounded" }] },
      "Dead": { "clip": "low" } } }]"#;

#[test]
fn conditions_are_read_with_and_before_or() {
    let mut player = Player::new(NESTED);
    player.set("speed", 1);
    assert_eq!([0.125; 3].map(|it| player.step(it).join("")), ["", "", "Body enters Move"]);
    let mut player = Player::new(NESTED);
    player.set("SPEED", 9);
    assert_eq!(player.step(0.125), ["Body enters Move"]);
    assert!(["Move", "Ground"].iter().all(|state| player.animator.is_in(&player.graph, *state)));
    assert!(!player.animator.is_in(&player.graph, "Idle"));
}

#[test]
fn an_outer_transition_comes_first_and_a_group_is_entered_at_its_first_state() {
    let mut player = Player::new(NESTED);
    player.set("speed", 9);
    player.set("grounded", false);
    assert_eq!(player.ticks(5), ["Body enters Air"]);
    player.set("grounded", true);
    assert_eq!(player.ticks(5), ["Body enters Idle", "Body enters Move"]);
    player.set("grounded", false);
    player.set("dead", true);
    assert_eq!(player.ticks(60), ["Body enters Dead"]);
    assert_eq!(player.animator.state(&player.graph, "Body"), Some("Dead"));
}

#[test]
fn a_trigger_lasts_one_step_and_can_restart_its_state() {
    let mut player = Player::new(NESTED);
    for _ in 0..2 {
        player.animator.trigger(&player.graph, "dodge").unwrap();
        assert_eq!(player.ticks(20), ["Body enters Dodge"]);
    }
    // At twice its speed, the clip is over after 30 ticks.
    assert!(player.ticks(9).is_empty());
    assert_eq!(player.ticks(3), ["Body enters Idle"]);
}

#[test]
fn a_transition_that_is_not_interruptible_runs_to_its_end() {
    let mut player = Player::new(NESTED);
    player.set("speed", 9);
    player.ticks(30);
    player.set("speed", 0);
    assert_eq!(player.step(0.125), ["Body enters Idle"]);
    player.set("grounded", false);
    assert_eq!([0.125; 4].map(|it| player.step(it).join("")), ["", "", "", "Body enters Air"]);
}

#[test]
fn a_blend_begins_at_the_old_pose_and_speed_and_ends_on_the_new_clip() {
    let mut player = Player::new(
        r#""parameters": { "go": false }, "layers": [{ "name": "Body", "entry": "A", "states": {
          "A": { "clip": "rise", "transitions": [{ "to": "B", "when": "go", "blend": 0.4 }] }, "B": { "clip": "top" } } }]"#,
    );
    player.step(0.5);
    player.set("go", true);
    // It was at 0.5 and rising at 1 a second.
    player.step(0.0005);
    assert!((player.height("Tip") - 0.5005).abs() < 5e-5);
    // Half way: 2.5 short, times 1/8 × 5/2; and 1 × 0.2 s × 1/8 beyond.
    player.step(0.1995);
    assert!((player.height("Tip") - (3.0 - 0.78125 + 0.025)).abs() < 1e-3);
    player.step(0.2001);
    assert_close(player.height("Tip"), 3.0);
}

#[test]
fn no_run_of_interruptions_makes_a_joint_jump() {
    let keys = r#""parameters": { "pick": 0 }, "layers": [{
      "name": "Body",
      "entry": "A", "states": { "A": { "clip": "low" }, "B": { "clip": "top" }, "C": { "clip": "bend" }, "D": { "clip": "twist" } },
      "transitions": [{ "to": "A", "when": "pick == 0" }, { "to": "B", "when": "pick == 1" },
        { "to": "C", "when": "pick == 2" }, { "to": "D", "when": "pick == 3" }] }]"#;
    let (mut player, mut rng, mut entries) = (Player::new(keys), Rng::new(3), 0);
    for _ in 0..2000 {
        let before = ["Root", "Upper"].map(|name| player.joint(name));
        player.set("pick", rng.below(4));
        entries += player.step(1e-5).len();
        for (before, after) in before.iter().zip(["Root", "Upper"].map(|name| player.joint(name))) {
            assert_near(after.translation, before.translation, 2e-3);
            assert!(
                after.rotation.abs_diff_eq(before.rotation, 1e-3)
                    || after.rotation.abs_diff_eq(-before.rotation, 1e-3)
            );
        }
        entries += player.step(rng.between(0.0..0.05)).len();
    }
    assert!(entries > 900, "{entries}");
}

#[test]
fn a_blend_space_is_linear_between_its_points_and_holds_beyond_them() {
    let space = |by: &str, points: &str| {
        Player::new(&format!(
            r#""parameters": {{ "x": 0, "y": 0 }}, "layers": [{{ "name": "Body", "states": {{
              "A": {{ "blend": {{ "by": {by}, "smoothing": 0, "points": {points} }} }} }} }}]"#
        ))
    };
    let height = |player: &mut Player, x: f32, y: f32| {
        player.set("x", x);
        player.set("y", y);
        player.ticks(1);
        player.height("Tip")
    };
    let mut line = space(r#""x""#, r#"{ "top": 10, "low": -2, "high": 2 }"#);
    for (x, wanted) in [(-5.0, 0.0), (0.0, 0.5), (2.0, 1.0), (8.0, 2.5), (99.0, 3.0)] {
        assert_close(height(&mut line, x, 0.0), wanted);
    }
    // The height is x + 3y within the triangle.
    let mut plane = space(r#"["x", "y"]"#, r#"{ "low": [0, 0], "high": [1, 0], "top": [0, 1] }"#);
    for (x, y, wanted) in [(0.25, 0.5, 1.75), (0.5, -4.0, 0.5), (1.0, 1.0, 2.0), (-1.0, 7.0, 3.0)] {
        assert_close(height(&mut plane, x, y), wanted);
    }
}

#[test]
fn a_blend_space_follows_its_parameter_with_a_half_life() {
    let mut player = Player::new(
        r#""parameters": { "x": 0 }, "layers": [{ "name": "Body", "states": {
          "A": { "blend": { "by": "x", "smoothing": 0.1, "points": { "low": 0, "high": 1 } } } } }]"#,
    );
    player.set("x", 1);
    player.ticks(12);
    assert_close(player.height("Tip"), 0.75);
}

/// `layer` is an object that lacks its name.
fn layered(base: &str, layer: &str) -> Player {
    let keys = &layer[1..];
    Player::new(&format!(
        r#""parameters": {{ "w": 1, "on": false }}, "layers": [{{ "name": "Body", "states": {{ "A": {{ "clip": "{base}" }} }} }}, {{ "name": "Over", {keys}]"#
    ))
}

#[test]
fn a_mask_passes_down_the_tree_until_a_joint_has_its_own_weight() {
    let over = |mask: &str| {
        layered(
            "high",
            &format!(
                r#"{{ "mask": {mask}, "weight": "w", "states": {{ "B": {{ "clip": "top" }} }} }}"#
            ),
        )
    };
    let heights = |player: &mut Player| ["Lower", "Upper", "Tip"].map(|name| player.height(name));
    assert_eq!(heights(&mut over(r#"{ "Upper": 1 }"#)), [1.0, 3.0, 3.0]);
    let mut player = over(r#"{ "Root": 0.5, "Tip": 0 }"#);
    assert_eq!(heights(&mut player), [2.0, 2.0, 1.0]);
    player.set("w", 0.5);
    assert_eq!(heights(&mut player), [1.5, 1.5, 1.0]);
}

#[test]
fn an_empty_state_fades_its_layer_out() {
    let mut player = layered(
        "high",
        r#"{ "entry": "Off", "states": { "Off": {}, "On": { "clip": "top" } },
          "transitions": [{ "to": "On", "when": "on", "blend": 1 }, { "to": "Off", "when": "not on", "blend": 1 }] }"#,
    );
    let mut after = |is_on: bool| {
        player.set("on", is_on);
        player.step(0.5);
        player.height("Tip")
    };
    assert_eq!([false, true, true, false, false].map(&mut after), [1.0, 2.0, 3.0, 2.0, 1.0]);
}

#[test]
fn an_additive_layer_adds_its_difference_from_its_reference() {
    let additive = |rest: &str, clip: &str| {
        format!(r#"{{ "mode": "additive", {rest} "states": {{ "B": {{ "clip": "{clip}" }} }} }}"#)
    };
    assert_close(
        layered("high", &additive(r#""reference": "high", "weight": 0.5,"#, "top")).height("Tip"),
        2.0,
    );
    let mut player = layered("top", &additive("", "rise"));
    player.step(0.25);
    assert_close(player.height("Tip"), 3.25);
    let mut player = layered("bend", &additive(r#""reference": "low", "weight": 0.5,"#, "bend"));
    assert!(
        player.joint("Upper").rotation.angle_between(Quat::from_rotation_z(135_f32.to_radians()))
            < 1e-3
    );
}

#[test]
fn a_layer_in_model_space_faces_its_own_way_whatever_is_under_it() {
    for (mode, wanted) in [("override", Vec3::Z), ("model-space", Vec3::Y)] {
        let layer = format!(
            r#"{{ "mask": {{ "Upper": 1 }}, "mode": "{mode}", "states": {{ "B": {{ "clip": "bend" }} }} }}"#
        );
        let mut player = layered("twist", &layer);
        assert_near(
            player.joint("Root").rotation * player.joint("Upper").rotation * Vec3::X,
            wanted,
            1e-5,
        );
    }
}

#[test]
fn aiming_shares_a_turn_among_joints_with_no_roll() {
    let mut player = Player::new(
        r#""parameters": { "left": 60, "up": 30 }, "layers": [{ "name": "Body", "states": { "A": { "clip": "low" } } }],
          "aim": { "by": ["left", "up"], "joints": { "Tip": 0.5, "Upper": 0.5 } }"#,
    );
    let (upper, tip) = (player.joint("Upper").rotation, player.joint("Tip").rotation);
    assert_near(upper * tip * Vec3::Z, [0.75, 0.5, 0.433_013], 1e-5);
    assert_close((upper * tip * Vec3::X).y, 0.0);
    assert_close((upper * Vec3::Z).y, 0.258_819);
}

#[test]
fn a_states_notifies_fire_once_a_lap_at_any_step_and_backward() {
    let keys = r#""parameters": { "rate": 1 }, "clips": { "low": { "notifies": { "A": 0, "B": [0.25, 0.5], "C": 1 } } },
      "layers": [{ "name": "Body", "states": { "S": { "clip": "low", "speed": "rate" } } }]"#;
    for steps in [1, 7, 200] {
        let mut player = Player::new(keys);
        let mut run = |rate: f32, seconds: f32| {
            player.set("rate", rate);
            (0..steps).flat_map(|_| player.step(seconds / steps as f32)).collect::<String>()
        };
        assert_eq!(run(1.0, 2.3), "ABBCABBCAB", "{steps}");
        assert_eq!(run(-2.0, 0.95), "BACBBACB", "{steps}");
    }
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let mut player = Player::new(NESTED);
    let (graph, before) = (&player.graph, player.animator.clone());
    let unknown = player.animator.set(graph, "sped", 1.0).unwrap_err();
    assert_eq!(unknown.to_string(), "unknown parameter `sped`; did you mean `speed`?");
    assert_eq!(unknown.tag().as_str(), "Animation.Unknown");
    assert_eq!(player.animator.set(graph, "speed", f32::NAN), Err(Refusal::OutOfRange));
    assert!(player.animator.play(graph, "Wave").is_err());
    for seconds in [f32::NAN, -1.0, 0.0] {
        assert!(player.step(seconds).is_empty());
    }
    assert_eq!(player.animator, before);
    player.step(TICK.0);
    assert_ne!(player.animator, before);
}
