//! When periodic effects pulse and channels hit.

use crate::fight::Fight;
use crate::rig::Rig;

#[test]
fn a_period_or_a_channel_keeps_its_rate_between_ticks_and_within_one() {
    for (every, seconds, expected) in
        [(0.025, 10, 400.0), (0.005, 1, 200.0), (0.11, 11, 100.0), (0.7, 2, 2.0), (1e-9, 1, 5929.0)]
    {
        let effects = format!(
            r#""Drip": {{ "lasts": {seconds}, "period": {every}, "add": {{ "Free": 1 }} }}, "Drop": {{ "add": {{ "Free": 1 }} }}"#
        );
        let beam = format!(
            r#""Beam": {{ "steps": [{{ "channel": {{ "hit": "Drop", "every": {every}, "lasts": {seconds} }} }}] }}"#
        );
        let mut rig = Rig::new(&effects, &beam);
        rig.apply("Drip");
        rig.cast("Beam").unwrap();
        rig.run(60 * seconds + 10);
        // The last is held to 51 of a tick's 5,040 parts: 60 × 5,040 ÷ 51.
        assert_eq!(
            [rig.get("Free"), rig.foe.get("Free").unwrap()],
            [100.0 + expected; 2],
            "{every}"
        );
    }
}

const SLOW: &str = r#""Slow": { "lasts": "forever", "period": 10, "add": { "Free": 1 }, "suspended_by": ["Off"],
    "stacking": { "limit": 2 } }"#;

#[track_caller]
fn assert_pulses_after(rig: &mut Rig, ticks: u32, gain: f32) {
    rig.run(ticks - 1);
    assert_eq!(rig.get("Free"), 100.0);
    rig.run(1);
    assert_eq!(rig.get("Free"), 100.0 + gain);
}

#[test]
fn the_time_to_a_pulse_stands_still_while_suspended() {
    let mut rig = Rig::new(SLOW, "");
    rig.apply("Slow");
    rig.run(60);
    let off = rig.tag("Off");
    rig.run(60);
    // A stack that joins meanwhile waits with it.
    rig.apply("Slow");
    rig.revoke(off);
    assert_pulses_after(&mut rig, 9 * 60, 2.0);
}

#[test]
fn an_effect_that_lands_suspended_begins_its_period_when_it_wakes() {
    let mut rig = Rig::new(SLOW, "");
    let off = rig.tag("Off");
    rig.apply("Slow");
    rig.run(700);
    rig.revoke(off);
    assert_pulses_after(&mut rig, 600, 1.0);
}

/// A pawn that was just loaded takes the long way through its next tick.
#[test]
fn a_lone_pulse_leaves_the_same_state_and_events_by_the_short_way_as_by_the_long() {
    let Fight { defs, pawns, .. } = Fight::new(
        r#""damage": [{ "name": "Barrier", "absorb": "Barrier" }],
        "effects": { "0": { "lasts": 3, "period": "0.1 / level", "damage": "1 / level" }, "1": { "lasts": 0.3, "add": { "Barrier": 2 } },
          "2": { "lasts": 2, "period": 0.01, "add": { "Mana": -0.1 }, "emits": ["Drained"] }, "3": { "lasts": 0.4, "add": { "Health": 3 } },
          "4": { "lasts": 1, "period": 0.25, "add": { "Armor": 1 }, "suspended_by": ["Busy"] }, "5": { "lasts": 0.5, "multiply": { "Armor": 2 } } },
        "abilities": { "Rest": { "buffer": 0.1, "grants_tags": ["Busy"], "steps": [{ "wait": 0.2 }] },
          "Flinch": { "activation": { "on": "Damage.Taken" }, "chance": 0.2, "steps": [{ "gain": "1" }] } }"#,
    );
    for seed in 0..20 {
        let (mut pawn, mut rng) = (pawns[0].clone(), v4_core::Rng::new(seed));
        for ability in &["Rest", "Flinch"][..1 + seed as usize % 2] {
            pawn.grant(&defs, *ability).unwrap();
        }
        for _ in 0..600 {
            match rng.below(250) {
                effect @ 0..6 => drop(
                    pawn.apply(
                        &defs,
                        v4_gameplay::Call::new(&effect.to_string())
                            .level([1.0, 9.0][rng.below(2) as usize]),
                    )
                    .unwrap(),
                ),
                6..10 => drop(pawn.activate(&defs, "Rest", [])),
                _ => {}
            }
            let mut loaded: v4_gameplay::Pawn<usize> =
                serde_json::from_str(&serde_json::to_string(&pawn).unwrap()).unwrap();
            assert!(pawn.step(&defs).eq(loaded.step(&defs)), "seed {seed}");
            assert_eq!(pawn, loaded, "seed {seed}");
        }
    }
}
