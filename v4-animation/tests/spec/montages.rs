//! Montages: sections, notifies, windows, root motion and warps.

use v4_animation::{Event, Placement, Refusal, Seconds, Tag, Vec3};
use v4_core::Rng;

use crate::assert_near;
use crate::slider::{Player, assert_close};

const MONTAGES: &str = r#""parameters": { "damage": 0 },
  "clips": { "first": { "source": "rise", "to": 0.5 }, "second": { "source": "rise", "from": 0.5 } },
  "layers": [{ "name": "Body", "states": { "Idle": { "clip": "high" } } }, { "name": "Arms", "mask": { "Upper": 1 } }],
  "montages": {
    "Swing": { "slot": "Arms", "clip": "top", "blend-in": 0.2, "blend-out": 0.4,
      "notifies": { "Start": 0, "Hit": 0.5, "End": 1 }, "windows": { "Blade.Edge": [0.25, 0.75] } },
    "Wave": { "slot": "Arms", "clip": "low", "blend-in": 0.2 },
    "Charge": { "sections": [
      { "name": "In", "clip": "first", "notifies": { "A": 0.1 } },
      { "name": "Loop", "clip": "low", "next": "Loop", "notifies": { "B": 0, "C": 1 }, "windows": { "W": [0, 1] } },
      { "name": "Out", "clip": "second", "notifies": { "D": 0.4 } }] },
    "Halves": { "blend-in": 0.05, "sections": [{ "name": "One", "clip": "first" }, { "name": "Two", "clip": "second" }] },
    "React": { "choose": { "by": "damage", "from": { "Heavy": 40, "Light": 0 } },
      "sections": [{ "name": "Light", "clip": "low" }, { "name": "Heavy", "clip": "top" }] },
    "Die": { "clip": "rise", "hold": true, "notifies": { "Still": 1 } },
    "Rise": { "clip": "top", "only-from": ["Die"] },
    "Lunge": { "clip": "lunge", "notifies": { "Go": 0.1, "Sync": 0.8 },
      "warp": { "window": ["Go", "Sync"], "align": { "facing": 1 } } } }"#;

fn playing(montage: &str, speed: f32) -> Player {
    let mut player = Player::new(MONTAGES);
    player.animator.play_at(&player.graph, montage, speed).expect("it has that");
    player
}

#[test]
fn each_notify_and_window_comes_once_at_any_step_and_speed_and_backward() {
    let forward = ["Start", "Blade.Edge opens", "Hit", "Blade.Edge closes", "End"];
    let backward = ["End", "Blade.Edge opens", "Hit", "Blade.Edge closes", "Start"];
    let mut rng = Rng::new(5);
    for case in 0..300 {
        let speed =
            [1.0, -1.0, 0.25, -4.0, rng.between(0.2..50.0), rng.between(-50.0..-0.2)][case % 6];
        let (mut player, mut events) = (playing("Swing", speed), Vec::new());
        while events.last().is_none_or(|last| last != "Swing finishes") {
            // Quarters land exactly on the marks.
            events.extend(
                player.step([0.25, rng.between(0.0..0.05), rng.between(0.0..9.0)][case / 6 % 3]),
            );
        }
        assert_eq!(
            events[1..events.len() - 1],
            if speed > 0.0 { forward } else { backward },
            "case {case}"
        );
        assert!(player.ticks(60).is_empty());
    }
}

#[test]
fn turning_back_anywhere_keeps_windows_paired() {
    let mut rng = Rng::new(9);
    for _ in 0..200 {
        let (mut player, mut is_open) = (playing("Swing", 1.0), false);
        for step in 0..12 {
            _ = player.animator.set_speed(
                &player.graph,
                "Swing",
                [1.0, 1.0, -1.0, 0.0][rng.below(4) as usize],
            );
            if step == 11 {
                player.animator.stop(&player.graph, "Swing");
            }
            for event in player.step(0.125).iter().filter(|it| it.starts_with("Blade")) {
                assert_eq!(event.ends_with("closes"), is_open);
                is_open = !is_open;
            }
            assert_eq!(player.animator.is_window_open(&player.graph, &Tag::new("Blade")), is_open);
        }
        assert!(!is_open);
    }
}

#[test]
fn a_section_loops_until_it_is_told_where_to_go() {
    let lap = ["Charge begins Loop", "B", "W opens", "W closes", "C"];
    for steps in [1, 3, 500] {
        let mut player = playing("Charge", 1.0);
        let run = |player: &mut Player, seconds: f32| {
            Vec::from_iter((0..steps).flat_map(|_| player.step(seconds / steps as f32)))
        };
        assert_eq!(
            run(&mut player, 2.75),
            [&["Charge begins In", "A"][..], &lap, &lap, &lap[..3]].concat()
        );
        let position = player.animator.position(&player.graph, "Charge").unwrap();
        assert!(position.section == "Loop" && (position.time.0 - 0.25).abs() < 1e-3);
        player.animator.set_speed(&player.graph, "Charge", -1.0).unwrap();
        assert_eq!(run(&mut player, 0.5), ["W closes", "B", "Charge begins Loop", "C", "W opens"]);
        player.animator.set_speed(&player.graph, "Charge", 1.0).unwrap();
        player.animator.set_next(&player.graph, "Charge", "Out").unwrap();
        assert_eq!(
            run(&mut player, 9.0),
            ["W closes", "C", "Charge begins Out", "D", "Charge finishes"]
        );
    }
}

#[test]
fn a_jump_closes_the_windows_that_it_leaves() {
    let mut player = playing("Charge", 1.0);
    player.step(1.0);
    player.animator.jump_to(&player.graph, "Charge", "In").unwrap();
    player.animator.finish_after_section(&player.graph, "Charge").unwrap();
    assert_eq!(player.step(9.0), ["W closes", "Charge begins In", "A", "Charge finishes"]);
    let refusal = player.animator.jump_to(&player.graph, "Charge", "In").unwrap_err();
    assert_eq!(refusal.to_string(), "the montage `Charge` is not playing");
}

#[test]
fn a_montage_blends_in_and_out_within_its_slots_mask() {
    let mut player = playing("Swing", 1.0);
    for (seconds, wanted) in [(0.1, 2.0), (0.4, 3.0)] {
        player.step(seconds);
        assert_close(player.height("Tip"), wanted);
        assert_close(player.height("Lower"), 1.0);
    }
    assert!(player.animator.stop(&player.graph, "Swing"));
    assert_eq!(player.step(0.2), ["Blade.Edge closes", "Swing is stopped"]);
    assert_close(player.height("Tip"), 2.0);
    assert!(!player.animator.stop(&player.graph, "Swing") && player.step(0.21).is_empty());
    assert_close(player.height("Tip"), 1.0);
}

#[test]
fn one_montage_takes_over_from_another_without_the_layer_showing_through() {
    let mut player = playing("Swing", 1.0);
    player.step(0.3);
    player.play("Wave");
    assert_eq!(player.step(0.1), ["Blade.Edge closes", "Swing is interrupted", "Wave begins"]);
    // Half of 3 and half of 0, with none of the layer's 1.
    assert_close(player.height("Tip"), 1.5);
}

#[test]
fn sections_that_are_cut_from_one_clip_play_as_it_does() {
    let mut player = playing("Halves", 1.0);
    player.ticks(5);
    for tick in 6..60_u8 {
        player.ticks(1);
        assert_close(player.height("Tip"), f32::from(tick) / 60.0);
    }
}

#[test]
fn a_parameter_chooses_the_section() {
    for (damage, section) in [(0.0, "Light"), (39.9, "Light"), (40.0, "Heavy")] {
        let mut player = Player::new(MONTAGES);
        player.set("damage", damage);
        player.play("React");
        assert_eq!(player.step(5.0), [format!("React begins {section}"), "React finishes".into()]);
    }
}

#[test]
fn a_montage_can_hold_its_last_pose_and_another_can_begin_only_from_it() {
    let mut player = Player::new(MONTAGES);
    assert!(matches!(player.animator.play(&player.graph, "Rise"), Err(Refusal::NotFromHere(_))));
    player.play("Die");
    assert_eq!(player.ticks(300), ["Die begins", "Still"]);
    assert_close(player.height("Tip"), 1.0);
    player.play("Rise");
    assert_eq!(player.ticks(1), ["Die is interrupted", "Rise begins"]);
}

#[test]
fn root_motion_moves_the_character_and_is_taken_out_of_the_pose() {
    let mut player = playing("Lunge", 1.0);
    player.animator.set_placement(Placement::new(Vec3::X, 90_f32.to_radians()));
    player.ticks(30);
    assert_near(player.animator.placement().position, [2.0, 0.0, 0.0], 1e-4);
    assert_near(player.animator.root_motion().position, [0.0, 0.0, 2.0 / 60.0], 1e-5);
    assert_near(player.joint("Root").translation, Vec3::ZERO, 1e-5);
    player.ticks(90);
    assert_near(player.animator.placement().position, [3.0, 0.0, 0.0], 1e-4);
}

#[test]
fn a_warp_lands_on_a_target_that_moves_at_any_step() {
    for seconds in [1.0 / 240.0, 1.0 / 60.0, 0.3, 2.0] {
        let (mut player, mut landings) = (playing("Lunge", 1.5), Vec::new());
        for step in 0..300_u16 {
            let target = Placement::new(
                Vec3::new(2.0 + f32::from(step) * seconds, 0.0, 3.0),
                90_f32.to_radians(),
            );
            _ = player.animator.warp_to(&player.graph, "Lunge", target);
            for event in player.animator.step(&player.graph, Seconds(seconds)) {
                if let Event::Landed { at, .. } = event {
                    landings.push((at, target));
                }
            }
        }
        let [(at, target)] = landings[..] else { panic!("{landings:?}") };
        assert_near(at.position, target.position + Vec3::X, 0.01);
        assert_near(at.facing(), Vec3::NEG_X, 0.017);
    }
}
