//! What happens when one motion cuts another short, hides it or is held back.

use v4_animation::{Clip, Event, Placement, Quat, Refusal, Seconds, Transform, Vec3};

use crate::locomotion::IN_PLACE;
use crate::slider::{Player, TICK, assert_close, motion, read};

const SOMERSAULT: &str = r#""layers": [{ "name": "Body", "states": { "Idle": { "clip": "high" } } }, { "name": "Over" }],
  "montages": { "Roll": { "clip": "roll" }, "Fall": { "clip": "high" }, "Die": { "slot": "Over", "clip": "twist" } }"#;

#[test]
fn a_somersault_that_is_cut_short_anywhere_does_not_flip() {
    let mut motion = motion();
    let frames = (0..=24_u8).map(|frame| {
        let turn = Quat::from_rotation_x((f32::from(frame) * 15.0).to_radians());
        let above = Transform::new(Vec3::Y, Quat::IDENTITY);
        [Transform::new(Vec3::ZERO, turn), above, above, above]
    });
    let roll = Clip::from_frames("roll", &motion.skeleton, Seconds(1.0 / 24.0), frames).unwrap();
    motion.clips.push(roll);
    let mut player = Player::of(read(SOMERSAULT, &motion).unwrap());
    let idle = player.animator.clone();
    for (ticks, next) in (1..60).flat_map(|at| [None, Some("Fall"), Some("Die")].map(|it| (at, it)))
    {
        player.animator = idle.clone();
        player.play("Roll");
        player.ticks(ticks);
        match next {
            Some(next) => player.play(next),
            None => assert!(player.animator.stop(&player.graph, "Roll")),
        }
        let mut last = player.positions()[3];
        for _ in 0..250 {
            player.step(0.001);
            let tip = player.positions()[3];
            // The tip is 2 m from the root, so a flip moves it by metres.
            assert!(tip.distance(last) < 0.4, "{next:?} after {ticks}: from {last} to {tip}");
            last = tip;
        }
    }
}

const WALKER: &str = r#""parameters": { "speed": 0, "x": 0, "jump": "trigger", "matches": false },
  "clips": { "walk": { "notifies": { "Step": [0.1, 0.5, 0.9, 1.3, 1.7, 2.1, 2.5, 2.9, 3.3, 3.7] } } },
  "layers": [{ "name": "Body", "entry": "Move", "states": {
      "Move": { "blend": { "by": "speed", "clips": ["idle", "walk"] }, "transitions": [
        { "to": "Air", "when": "jump" }, { "to": "Match", "when": "matches == true" }] },
      "Air": { "clip": "idle", "momentum": true },
      "Match": { "matching": { "by": ["x", "speed"], "clips": ["idle", "walk"] } } } },
    { "name": "Arms", "mask": { "Spine": 1 } }, { "name": "Whole" }],
  "montages": { "Wave": { "slot": "Arms", "clip": "idle", "hold": true },
    "Die": { "slot": "Whole", "clip": "idle", "hold": true } }"#;

fn walker(speed: f32) -> Player {
    let mut player = Player::of(read(WALKER, &IN_PLACE).expect("valid"));
    player.set("speed", speed);
    player.ticks(60);
    player
}

fn steps_in_ten_seconds(player: &mut Player) -> usize {
    player.ticks(30);
    player.ticks(600).iter().filter(|event| *event == "Step").count()
}

#[test]
fn steps_are_heard_while_the_legs_are_seen_to_walk() {
    for matches in [false, true] {
        let mut player = walker(1.3);
        player.set("matches", matches);
        player.play("Wave");
        let steps = steps_in_ten_seconds(&mut player);
        // A step of the walk takes 0.4 s.
        assert!((24..=26).contains(&steps), "{steps} with {matches}");
        player.play("Die");
        assert_eq!(steps_in_ten_seconds(&mut player), 0);
    }
    assert!(steps_in_ten_seconds(&mut walker(0.3)) > 5);
    assert_eq!(steps_in_ten_seconds(&mut walker(0.0)), 0);
}

#[test]
fn a_state_with_momentum_keeps_the_speed_that_it_began_with() {
    let mut player = walker(1.0);
    player.animator.trigger(&player.graph, "jump").unwrap();
    let start = player.animator.placement().position.z;
    player.ticks(60);
    assert!((player.animator.placement().position.z - start - 1.0).abs() < 0.01);
}

#[test]
fn a_parameter_takes_only_its_own_kind_of_value() {
    let Player { mut animator, graph, .. } = walker(1.0);
    let before = animator.clone();
    assert!(matches!(animator.trigger(&graph, "speed"), Err(Refusal::WrongKind(_))));
    assert!(matches!(animator.set(&graph, "matches", 5), Err(Refusal::WrongKind(_))));
    assert_eq!(animator, before);
}

#[test]
fn a_layer_whose_weight_is_a_flag_fades() {
    let mut player = Player::new(
        r#""parameters": { "up": false }, "layers": [{ "name": "Body", "states": { "A": { "clip": "low" } } },
          { "name": "Arms", "weight": "up", "blend": 0.4, "states": { "B": { "clip": "high" } } }]"#,
    );
    player.set("up", true);
    for height in [0.5, 1.0] {
        player.step(0.2);
        assert_close(player.height("Upper"), height);
    }
    player.set("up", false);
    player.step(0.2);
    assert_close(player.height("Upper"), 0.5);
}

fn combo(sections: &str) -> String {
    format!(
        r#""layers": [{{ "name": "Body", "states": {{ "A": {{ "clip": "low" }} }} }}],
          "montages": {{ "Combo": {{ "sections": [{sections}] }} }}"#
    )
}

#[test]
fn reading_the_graph_again_keeps_the_section_and_pairs_its_windows() {
    let jab = r#"{ "name": "Jab", "clip": "top", "windows": { "Fist": [0.1, 0.5] } }"#;
    let mut player = Player::new(&combo(jab));
    player.play("Combo");
    assert!(player.step(0.3).contains(&"Fist opens".into()));
    let (closes, finishes) = ("Fist closes", "Combo finishes");
    for (sections, wanted) in [
        (format!(r#"{{ "name": "New", "clip": "low" }}, {jab}"#), vec![closes, finishes]),
        (r#"{ "name": "Jab", "clip": "top" }"#.into(), vec![closes, finishes]),
        (jab.replace("0.1", "0.4"), vec![closes, "Fist opens", closes, finishes]),
        (jab.replace("Fist", "Foot"), vec![closes, "Foot opens", "Foot closes", finishes]),
    ] {
        let mut edited = Player::new(&combo(&sections));
        edited.animator = player.animator.clone().restore(&edited.graph).unwrap();
        assert_close(edited.height("Upper"), 3.0);
        assert_eq!(edited.ticks(60), wanted);
    }
}

const LUNGE: &str = r#""layers": [{ "name": "Body", "states": { "A": { "clip": "low" } } }],
  "montages": { "Wave": { "clip": "top" }, "Lunge": { "clip": "lunge", "blend-in": 0,
    "notifies": { "Go": 0, "Sync": 0.8 }, "warp": { "window": ["Go", "Sync"], "align": { "behind": 0 } } } }"#;

/// Lunges 4 m at a wall 1 m ahead, which goes after so many ticks. Returns the longest step, and the
/// event at the sync marker.
fn lunge(wall_lasts: usize) -> (f32, Event) {
    let mut player = Player::new(LUNGE);
    player.play("Lunge");
    let Player { mut animator, graph, .. } = player;
    animator.warp_to(&graph, "Lunge", Placement::new(Vec3::Z * 4.0, 0.0)).expect("it warps");
    let (mut longest, mut events) = (0.0_f32, Vec::new());
    for tick in 0..55 {
        events.extend(animator.step(&graph, TICK));
        longest = longest.max(animator.root_motion().position.length());
        if tick < wall_lasts {
            animator.set_placement(Placement::new(animator.placement().position.min(Vec3::Z), 0.0));
        }
    }
    let is_the_end =
        |event: &Event| matches!(event, Event::Landed { .. } | Event::FellShort { .. });
    (longest, events.into_iter().find(is_the_end).expect("it passed the marker"))
}

#[test]
fn a_warp_that_is_held_back_catches_up_if_it_can_and_never_leaps() {
    // Unhindered, it goes 4 m in 48 ticks.
    let (longest, end) = lunge(60);
    assert!(longest < 2.1 * 4.0 / 48.0, "{longest}");
    assert!(matches!(end, Event::FellShort { at, .. } if at.position.z < 1.2), "{end}");
    let (_, end) = lunge(20);
    assert!(matches!(end, Event::Landed { at, .. } if (at.position.z - 4.0).abs() < 1e-3), "{end}");

    let mut player = Player::new(LUNGE);
    player.play("Wave");
    let refusal = player.animator.warp_to(&player.graph, "Wave", Placement::default());
    assert!(matches!(refusal, Err(Refusal::NoWarp(_))));
}
