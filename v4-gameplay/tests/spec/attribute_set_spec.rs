//! `AttributeSetSpec`: the arithmetic of attributes and effects. Each figure is worked by hand.

use proptest::prelude::*;
use v4_gameplay::{Call, Event};

use crate::rig::{HERO, Rig};

/// `Free`, from `base`, under one lasting effect for each modifier.
fn under(base: f32, modifiers: &[(&str, f32)]) -> Rig {
    let effect = |(at, (op, amount)): (usize, &(&str, f32))| {
        format!(r#""E{at}": {{ "lasts": "forever", "{op}": {{ "Free": {amount} }} }}"#)
    };
    let mut rig =
        Rig::new(&modifiers.iter().enumerate().map(effect).collect::<Vec<_>>().join(","), "");
    rig.hero.set_base(&rig.defs, "Free", base).expect("a creature has it");
    for at in 0..modifiers.len() {
        rig.apply(&format!("E{at}"));
    }
    rig
}

fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 1e-3, "{value} is not {expected}");
}

const MIXED: [(&str, f32); 6] = [
    ("add", 20.0),
    ("multiply", 1.5),
    ("multiply", 1.5),
    ("divide", 2.0),
    ("compound", 1.5),
    ("final", 7.0),
];

#[test]
fn a_timed_bonus_comes_and_goes() {
    let mut rig = Rig::new(r#""Haste": { "lasts": 1, "add": { "Speed": 50 } }"#, "");
    rig.apply("Haste");
    rig.run(59);
    assert_eq!(rig.get("Speed"), 650.0);
    rig.run(1);
    assert_eq!(rig.get("Speed"), 600.0);
}

#[test]
fn multipliers_add_their_bonuses() {
    assert_near(under(500.0, &[("multiply", 1.1); 2]).get("Free"), 600.0);
    for (a, b, factor) in [(1.5, 1.5, 2.0), (0.5, 0.5, 0.0), (1.1, 0.5, 0.6), (5.0, 5.0, 9.0)] {
        assert_near(under(100.0, &[("multiply", a), ("multiply", b)]).get("Free"), 100.0 * factor);
    }
}

#[test]
fn compounds_multiply_and_divisors_add() {
    assert_eq!(under(100.0, &[("compound", 1.5); 2]).get("Free"), 225.0);
    assert_eq!(under(300.0, &[("divide", 2.0); 2]).get("Free"), 100.0);
    assert_eq!(under(300.0, &[("divide", 0.5); 2]).get("Free"), 300.0, "a zero sum is left out");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(4),
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_operation_together_gives_187_in_any_order(order in Just(MIXED.to_vec()).prop_shuffle()) {
        prop_assert_eq!(under(100.0, &order).get("Free"), 187.0);
    }
}

#[test]
fn a_value_explains_itself() {
    let rig = under(100.0, &MIXED);
    assert_eq!(
        rig.hero.explain(&rig.defs, "Free").unwrap().to_string(),
        "187 = (base 100 + 20 (E0)) × (1 + 0.5 (E1) + 0.5 (E2)) ÷ 2 (E3) × 1.5 (E4) + 7 (E5)"
    );
}

#[test]
fn the_oldest_override_wins_unless_one_has_priority() {
    let mut rig = Rig::new(
        r#""Old": { "lasts": 9, "override": { "Free": 1 } }, "New": { "lasts": 9, "override": { "Free": 2 } },
           "Urgent": { "lasts": 1, "override": { "Free": 3 }, "priority": 1 }"#,
        "",
    );
    let old = rig.apply("Old");
    rig.apply("New");
    assert_eq!(rig.get("Free"), 1.0);
    rig.apply("Urgent");
    assert_eq!(rig.get("Free"), 3.0);
    rig.run(60);
    rig.revoke(old);
    assert_eq!(rig.get("Free"), 2.0);
}

#[test]
fn an_instant_effect_writes_the_base_under_a_lasting_one() {
    let mut rig = Rig::new(
        r#""Giant": { "lasts": 9, "multiply": { "Free": 2 } }, "Cut": { "add": { "Free": -30 } }"#,
        "",
    );
    rig.apply("Giant");
    rig.apply("Cut");
    assert_eq!((rig.hero.base("Free"), rig.get("Free")), (Some(70.0), 140.0));
}

#[test]
fn five_seconds_of_poison_pulse_five_times_or_six() {
    for (on_apply, left) in [(false, 75.0), (true, 70.0)] {
        let poison = r#""lasts": 5, "period": 1, "add": { "Health": -5 }"#;
        let mut rig =
            Rig::new(&format!(r#""Poison": {{ {poison}, "pulses_on_apply": {on_apply} }}"#), "");
        rig.apply("Poison");
        rig.run(600);
        assert_eq!(rig.get("Health"), left);
    }
}

#[test]
fn five_stacks_of_a_tenth_more_make_a_half_more() {
    let mut rig = Rig::new(
        r#""Rage": { "lasts": 9, "multiply": { "Free": 1.1 }, "stacking": { "limit": 5 } }"#,
        "",
    );
    let receipts = [(); 6].map(|()| rig.apply("Rage"));
    assert_near(rig.get("Free"), 150.0);
    assert_eq!(receipts[5], None);
}

#[test]
fn a_stack_limit_counts_for_each_source_or_for_the_target() {
    for (per, expected) in [("source", 160.0), ("target", 130.0)] {
        let stacking = format!(r#""stacking": {{ "limit": 3, "per": "{per}" }}"#);
        let mut rig = Rig::new(
            &format!(r#""Mark": {{ "lasts": 9, "add": {{ "Free": 10 }}, {stacking} }}"#),
            "",
        );
        for _ in 0..3 {
            rig.apply("Mark");
            rig.suffer("Mark");
        }
        assert_eq!(rig.get("Free"), expected);
    }
}

#[test]
fn a_second_application_refreshes_keeps_or_extends_the_timer() {
    for (timer, seconds) in [("refresh", 14), ("keep", 10), ("extend", 20)] {
        for limit in [1, 2] {
            let stacking = format!(r#""stacking": {{ "limit": {limit}, "timer": "{timer}" }}"#);
            let mut rig = Rig::new(&format!(r#""Ward": {{ "lasts": 10, {stacking} }}"#), "");
            rig.apply("Ward");
            rig.run(4 * 60);
            rig.apply("Ward");
            rig.run((seconds - 4) * 60 - 1);
            assert_eq!(rig.hero.stacks("Ward"), limit, "{timer}");
            rig.run(1);
            assert_eq!(rig.hero.stacks("Ward"), 0, "{timer}");
        }
    }
}

#[test]
fn the_base_is_bounded_and_lasting_effects_are_bounded_together() {
    for (lasts, second) in [("", 600.0), (r#""lasts": 9,"#, 900.0)] {
        let effects = format!(
            r#""Up": {{ {lasts} "add": {{ "Speed": 700 }} }}, "Down": {{ {lasts} "add": {{ "Speed": -400 }} }}"#
        );
        let mut rig = Rig::new(&effects, "");
        rig.apply("Up");
        assert_eq!(rig.get("Speed"), 1000.0);
        rig.apply("Down");
        assert_eq!(rig.get("Speed"), second);
    }
}

#[test]
fn a_capped_bonus_leaves_no_trace() {
    let mut rig = Rig::new(r#""Huge": { "lasts": "forever", "add": { "Capped": 500 } }"#, "");
    let receipt = rig.apply("Huge");
    let explanation = rig.hero.explain(&rig.defs, "Capped").unwrap();
    assert_eq!(explanation.to_string(), "300 = base 100 + 500 (Huge), bounded from 600");
    assert!(rig.revoke(receipt));
    assert_eq!(rig.get("Capped"), 100.0);
    assert!(!rig.revoke(receipt));
}

#[test]
fn an_attribute_follows_the_one_that_bounds_it() {
    let mut rig = Rig::new(
        r#""Frail": { "lasts": 1, "add": { "MaxHealth": -140 } },
           "Grow": { "add": { "MaxHealth": 100, "Health": 500 } }"#,
        "",
    );
    rig.apply("Frail");
    rig.run(60);
    assert_eq!((rig.get("Health"), rig.get("MaxHealth")), (60.0, 200.0));
    rig.apply("Grow");
    assert_eq!(rig.get("Health"), 300.0);
}

#[test]
fn armor_takes_fifty_damage_down_to_forty() {
    let mut rig = Rig::new(
        r#""Hit": { "add": { "Health": "-caller.Damage * 100 / (100 + target.Armor)" } }"#,
        "",
    );
    rig.hero.apply(&rig.defs, Call::new("Hit").value("Damage", 50.0)).unwrap();
    assert_eq!(rig.get("Health"), 60.0);
}

const TEMPORARY: &str = r#""Stand": { "lasts": 1, "add": { "Health": 50 } }, "Hit": { "add": { "Health": -60 } },
    "Revive": { "override": { "Health": 60 } }, "Rally": { "lasts": 1, "final": { "Health": 50 } }"#;

fn deaths(events: &[Event<u32>]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Died { .. })).count()
}

#[test]
fn temporary_health_does_not_kill_when_it_expires() {
    // The first absorbs 50 of the 120. The second absorbs nothing, so the base is at -20.
    for (temporary, left) in [("Stand", 30.0), ("Rally", 1.0)] {
        let mut rig = Rig::new(TEMPORARY, "");
        rig.apply_all(&[temporary, "Hit", "Hit"]);
        assert_eq!(rig.get("Health"), 30.0);
        assert_eq!((deaths(&rig.run(60)), rig.get("Health")), (0, left));
    }
}

#[test]
fn temporary_health_does_not_make_a_pawn_immortal() {
    let mut rig = Rig::new(TEMPORARY, "");
    rig.apply_all(&["Stand", "Hit", "Hit", "Hit"]);
    assert!(rig.run(60).iter().any(|it| matches!(it, Event::Died { by: Some(HERO), .. })));
    assert_eq!((rig.get("Health"), rig.hero.base("Health")), (0.0, Some(0.0)));
}

#[test]
fn death_fires_once_in_a_tick_and_again_in_a_later_life() {
    let mut rig = Rig::new(TEMPORARY, "");
    rig.apply_all(&["Hit", "Hit", "Hit", "Revive", "Hit", "Revive"]);
    assert_eq!(deaths(&rig.run(1)), 1);
    rig.apply("Hit");
    assert_eq!(deaths(&rig.run(1)), 1);
}

#[test]
fn a_death_on_the_tick_of_a_respawn_is_reported() {
    let mut rig = Rig::new(TEMPORARY, "");
    rig.apply_all(&["Hit", "Hit"]);
    rig.run(1);
    rig.hero.respawn(&rig.defs);
    rig.apply_all(&["Hit", "Hit"]);
    assert_eq!(deaths(&rig.run(1)), 1);
}
